"""What retraining found. It stands apart so that the window can hold it without loading scikit-learn."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from learnerapp.training.measures import Confusion


class Change(NamedTuple):
    text: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class Comparison:
    """`old` and `new` are on the same labels, which neither had learnt from."""

    path: Path
    labels: int
    old: Confusion | None
    new: Confusion
    # Among `compared` items that nobody has labelled.
    changes: list[Change]
    compared: int
