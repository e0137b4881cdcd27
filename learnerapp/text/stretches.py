"""Runs of terms to be measured: whole transcripts, excerpts, or the windows of a timeline."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.tagger import FUNCTION_TAGS, tagger
from learnerapp.text.talk import Talk
from learnerapp.text.words import Indexes

Doubles = NDArray[np.float64]


class Stretches:
    """Each lies within one transcript. Their terms are laid end to end, and `owners` says whose each is."""

    def __init__(self, talk: Talk, starts: Indexes, stops: Indexes) -> None:
        self.talk, self.starts, self.sizes, self.size = talk, starts, stops - starts, len(starts)
        self.owners: Indexes = np.repeat(np.arange(self.size), self.sizes)
        self.offsets: Indexes = np.arange(len(self.owners)) - (np.cumsum(self.sizes) - self.sizes)[self.owners]
        self.places: Indexes = self.offsets + starts[self.owners]
        self.ids: Indexes = talk.ids[self.places]

    @classmethod
    def whole(cls, talk: Talk, rows: Indexes | slice = slice(None)) -> "Stretches":
        return cls(talk, talk.edges[:-1][rows], talk.edges[1:][rows])

    def taken(self, rows: Indexes | slice) -> "Stretches":
        return Stretches(self.talk, self.starts[rows], (self.starts + self.sizes)[rows])

    @cached_property
    def tags(self) -> Indexes:
        return self.talk.tags[self.places]

    @property
    def is_function_word(self) -> NDArray[np.bool_]:
        return np.array([tag in FUNCTION_TAGS for tag in tagger().tags])[self.tags]

    @cached_property
    def voices(self) -> Indexes:
        return self.talk.voices[self.places]

    @cached_property
    def voiced(self) -> NDArray[np.bool_]:
        """Whether it is known who speaks most of it."""
        return 2 * self.totals(self.voices >= 0) > self.sizes

    def totals(self, values: NDArray[Any]) -> Doubles:
        return np.bincount(self.owners, values, self.size).astype(np.float64)

    def shares(self, values: NDArray[Any]) -> Doubles:
        shares: Doubles = self.totals(values) / self.sizes.clip(1)
        return shares

    def counts(self, columns: Indexes, width: int, at: Indexes | slice = slice(None)) -> Doubles:
        """A row for each stretch. `columns` are those of the terms `at`; -1 is not counted."""
        cells = np.bincount(self.owners[at] * (width + 1) + columns + 1, minlength=self.size * (width + 1))
        return cells.reshape(self.size, width + 1)[:, 1:].astype(np.float64)
