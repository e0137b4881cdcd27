"""The model-written pairs that say one thing in spoken and in written English."""

from functools import cache
from typing import NamedTuple

from learnerapp.study.grammar import FOLDER


class Pair(NamedTuple):
    topic: str
    spoken: str
    written: str
    zh: str


@cache
def starter_pairs() -> list[Pair]:
    return [Pair(*line.split("\t")) for line in (FOLDER / "pairs.tsv").read_text("utf-8").splitlines()[1:]]
