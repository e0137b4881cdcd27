"""The transcript classifier: each label's raw score is a bias plus each feature times its weight."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from learnerapp.bundled import MODELS
from learnerapp.classify.model_file import ModelFile, kept_model, opened_model
from learnerapp.classify.paper_space import PaperSpace
from learnerapp.classify.style_space import Feature, StyleSpace
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.talk import Talk, Transcript
from learnerapp.text.word_vectors import Floats
from learnerapp.text.words import Indexes

KIND = "settings"
BUNDLED = {"default": MODELS / "settings.npz", "paper": MODELS / "settings-paper.npz"}
LEAST_WORDS = 80
_ROWS_AT_ONCE = 256
_TABLES = ("rates", "centres", "scales")


def softmax(scores: Doubles) -> Doubles:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Doubles = raised / raised.sum(axis=-1, keepdims=True)
    return chances


def sharpness_of(sizes: Indexes, voiced: NDArray[np.bool_], sharpness: list[float]) -> Doubles:
    """`sharpness` is a factor for unknown speakers, one for known ones, and the length at which they are halved."""
    unknown, known, half = sharpness
    return np.where(voiced, known, unknown) * sizes / (sizes + half + 1e-9)


def chances_of(scores: Doubles, sizes: Indexes, voiced: NDArray[np.bool_], sharpness: list[float]) -> Doubles:
    return softmax(scores * sharpness_of(sizes, voiced, sharpness)[:, None])


def in_parts(stretches: Stretches) -> Iterator[Stretches]:
    """A row of features is some thousands of numbers, so only so many are made at a time."""
    if stretches.size <= _ROWS_AT_ONCE:
        yield stretches
        return
    for start in range(0, stretches.size, _ROWS_AT_ONCE):
        yield stretches.taken(slice(start, start + _ROWS_AT_ONCE))


@dataclass(frozen=True)
class SettingModel:
    card: dict[str, Any]
    labels: list[str]
    space: StyleSpace | PaperSpace = field(repr=False)
    # The first index is 0 where the speakers are unknown, and 1 where they are known.
    weights: Floats = field(repr=False)
    bias: Floats = field(repr=False)
    sharpness: list[float]
    # For each label: each statistic's 10th and 90th percentile, and the shares of its sentence `lengths`.
    usual_ranges: dict[str, dict[str, list[float]]] = field(default_factory=dict, repr=False)
    least_words: int = LEAST_WORDS
    english_only: bool = False

    @cached_property
    def first_columns(self) -> Indexes:
        """For each column, the first that measures the same thing."""
        first: dict[Feature, int] = {}
        return np.array([first.setdefault(feature, at) for at, feature in enumerate(self.space.columns)])

    def scores(self, stretches: Stretches) -> Doubles:
        both = [
            self.space.matrix(part).astype(np.float32) @ self.weights + self.bias[:, None]
            for part in in_parts(stretches)
        ]
        unknown, known = np.concatenate(both, axis=1).astype(np.float64)
        values: Doubles = np.where(stretches.voiced[:, None], known, unknown)
        return values

    def chances(self, stretches: Stretches) -> Doubles:
        return chances_of(self.scores(stretches), stretches.sizes, stretches.voiced, self.sharpness)

    def scores_for(self, labels: list[str], stretches: Stretches) -> Doubles:
        """A label that the model does not know gets a score below all others."""
        own = self.scores(stretches)
        padded = np.hstack([own, own.min(axis=1, keepdims=True) - 1])
        return padded[:, [self.labels.index(label) if label in self.labels else -1 for label in labels]]

    def save(self, path: Path) -> None:
        plain = {column.name: getattr(self, column.name) for column in fields(self)}
        space = {column.name: getattr(self.space, column.name) for column in fields(self.space)}
        arrays = {f"{table}.{name}": array for table in _TABLES for name, array in space.pop(table, {}).items()}
        arrays |= {name: plain.pop(name) for name in ("weights", "bias")}
        ModelFile(KIND, plain | {"space": space}, arrays).save(path)

    @classmethod
    def load(cls, path: Path) -> "SettingModel":
        with opened_model(path, KIND) as stored:
            space, arrays = stored.fields.pop("space"), stored.arrays
            for table, name in (key.split(".") for key in arrays if "." in key):
                space.setdefault(table, {})[name] = arrays[f"{table}.{name}"]
            built = StyleSpace(**space) if "pairs" in space else PaperSpace(**space)
            model = cls(**stored.fields, space=built, weights=arrays["weights"], bias=arrays["bias"])
            # Parts that do not fit together show up here, not in the middle of the user's work.
            if model.chances(Stretches.whole(Talk([Transcript(["a"], [None])]))).shape != (1, len(model.labels)):
                raise ValueError("the weights are for other labels")
            return model


def setting_model(choice: str | Path | None = None) -> SettingModel:
    """A bundled model by its name, or the one in a file."""
    return kept_model(SettingModel.load, BUNDLED.get(str(choice or "default")) or Path(str(choice)))
