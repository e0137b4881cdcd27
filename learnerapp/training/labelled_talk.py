"""Transcripts with their labels, and the weight that each has in training."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from learnerapp.classify.labelling import as_transcript
from learnerapp.classify.settings import SETTINGS
from learnerapp.text.stretches import Doubles
from learnerapp.text.talk import Talk
from learnerapp.text.words import Indexes
from learnerapp.training.labelled import Labelled

WRITTEN_FAMILY = "model-written"


@dataclass(frozen=True)
class LabelledTalk:
    """A family's transcripts share a collector or conventions. A group's must stay on one side of a split."""

    talk: Talk
    labels: NDArray[np.str_]
    families: NDArray[np.str_]
    groups: NDArray[np.str_]

    @classmethod
    def of(cls, items: Sequence[Labelled]) -> "LabelledTalk":
        columns = zip(*((item.label, item.family, item.group) for item in items), strict=True)
        return cls(Talk([as_transcript(item.unit) for item in items]), *map(np.array, columns))

    @cached_property
    def names(self) -> list[str]:
        found = sorted(set(self.labels.tolist()))
        return [name for name in SETTINGS if name in found] + [name for name in found if name not in SETTINGS]

    @cached_property
    def answers(self) -> Indexes:
        return np.array([self.names.index(label) for label in self.labels], np.intp)

    def balance(self, rows: Indexes) -> Doubles:
        """Every label weighs the same, and within it every family, but for one of very few documents."""
        kinds = list(zip(self.families[rows].tolist(), self.answers[rows].tolist(), strict=True))
        sizes = Counter(kinds)
        weights = np.array([(2 if kind[0] == WRITTEN_FAMILY else 1) / max(sizes[kind], 8) for kind in kinds])
        weights /= np.bincount(self.answers[rows], weights)[self.answers[rows]]
        balanced: Doubles = weights / weights.sum()
        return balanced

    def sample(self, rows: Indexes, most: int | None) -> Indexes:
        kinds: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for row in np.random.default_rng(0).permutation(rows).tolist():
            kinds[self.families[row], self.labels[row]].append(row)
        return np.array(sorted(chain.from_iterable(kind[:most] for kind in kinds.values())), np.intp)
