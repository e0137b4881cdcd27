"""Answers about sentences: one at a time for people, in columns for bulk work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import chain
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from learnerapp.messages import Text, tr
from learnerapp.text.statistics import Statistics

Label = Literal["spoken", "written"]
NEUTRAL_GRADE = 3.0
MAX_SENTENCE_CHARACTERS = 10_000

JUDGED, NO_WORDS, CHINESE_ONLY, FOREIGN, TOO_LONG = range(5)
NOTES: list[Text | None] = [
    None,
    tr("There are no words to judge."),
    tr("There is only Chinese here. The verdict is about English, so add the English sentence."),
    tr("This does not look like English."),
    tr("This is too long for one sentence: the limit is 10,000 characters."),
]


@dataclass(frozen=True, slots=True)
class Verdict:
    """`score` runs from 1 (spoken) to 5 (written). Text that cannot be judged has a `note` in place of figures."""

    en: str
    zh: str
    label: Label | None
    score: float | None
    confidence: float | None
    neutral: bool | None
    sl: int | None
    asn: float | None
    fk: float | None
    note: str | None


@dataclass(frozen=True)
class Verdicts:
    en: list[str]
    zh: list[str]
    notes: NDArray[np.int8]
    score: NDArray[np.float64]
    confidence: NDArray[np.float64]
    neutral: NDArray[np.bool_]
    sl: NDArray[np.float64]
    asn: NDArray[np.float64]

    @classmethod
    def joined(cls, parts: Sequence["Verdicts"]) -> "Verdicts":
        if not parts:
            return cls([], [], np.empty(0, np.int8), np.empty(0), np.empty(0), np.empty(0, bool), *np.empty((2, 0)))
        en, zh, *figures = ([getattr(part, column.name) for part in parts] for column in fields(cls))
        return cls(list(chain(*en)), list(chain(*zh)), *map(np.concatenate, figures))

    def __len__(self) -> int:
        return len(self.en)

    def __iter__(self) -> Iterator[Verdict]:
        return map(Verdict, *self.columns().values())

    def __getitem__(self, row: int) -> Verdict:
        return next(iter(self.taken([row])))

    def taken(self, rows: Sequence[int] | NDArray[np.intp]) -> "Verdicts":
        en, zh, *figures = (getattr(self, column.name) for column in fields(self))
        at = np.asarray(rows, np.intp)
        return Verdicts([en[row] for row in at], [zh[row] for row in at], *(column[at] for column in figures))

    @property
    def judged(self) -> NDArray[np.bool_]:
        judged: NDArray[np.bool_] = self.notes == JUDGED
        return judged

    @property
    def written(self) -> NDArray[np.bool_]:
        return self.score >= NEUTRAL_GRADE

    @property
    def fk(self) -> NDArray[np.float64]:
        return Statistics(self.sl, self.asn).fk

    def columns(self) -> dict[str, list[Any]]:
        """Plain values under the names of `Verdict`'s fields."""
        figures: dict[str, list[Any]] = {
            "label": ["written" if written else "spoken" for written in self.written.tolist()],
            "score": self.score.round(6).tolist(),
            "confidence": self.confidence.round(6).tolist(),
            "neutral": self.neutral.tolist(),
            "sl": self.sl.astype(int).tolist(),
            "asn": self.asn.round(4).tolist(),
            "fk": self.fk.round(4).tolist(),
        }
        notes: list[Text | None] = [None] * len(self)
        for row in np.flatnonzero(self.notes).tolist():
            notes[row] = NOTES[self.notes[row]]
            for column in figures.values():
                column[row] = None
        return {"en": self.en, "zh": self.zh, **figures, "note": notes}
