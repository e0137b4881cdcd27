"""Feature set 18 of Shi et al.: SL, FWR, SWR, and the tf-idf of tags and words."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from learnerapp.classify.style_space import Feature
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.tagger import tagger
from learnerapp.text.talk_statistics import TalkStatistics, talk_statistics
from learnerapp.text.words import Indexes

NUMBERS = ("sl", "sl_sd", "fwr", "swr")


def term_frequency(counts: Doubles) -> Doubles:
    """Equation 1."""
    weights: Doubles = np.log(counts.clip(1)) + (counts > 0)
    return weights


def paper_numbers(statistics: TalkStatistics) -> Doubles:
    return np.stack([getattr(statistics, name) for name in NUMBERS], 1)


def scaled_numbers(numbers: Doubles, low: Doubles, high: Doubles) -> Doubles:
    """To the range 0 to 1, as LIBSVM's guide advises. What is not available lies in the middle."""
    scaled: Doubles = np.nan_to_num((numbers - low) / (high - low).clip(1e-9), nan=0.5).clip(0, 1)
    return scaled


@dataclass(frozen=True)
class PaperSpace:
    words: list[str]
    # `idf` for the words and then the tags; `low` and `high` for the numbers.
    scales: dict[str, Doubles]

    @cached_property
    def columns(self) -> list[Feature]:
        return [Feature("term", (s,)) for s in self.words + tagger().tags] + [Feature("use", (n,)) for n in NUMBERS]

    @cached_property
    def _rank(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.words)}

    def _word_ids(self, stretches: Stretches) -> Indexes:
        return np.array([self._rank.get(word, -1) for word in stretches.talk.distinct], np.intp)[stretches.ids]

    def places(self, stretches: Stretches, column: int) -> list[tuple[int, int]]:
        if self.columns[column].kind != "term":
            return []
        found = (self._word_ids(stretches) == column) | (stretches.tags + len(self.words) == column)
        return [(at, at + 1) for at in np.flatnonzero(found).tolist()]

    def matrix(self, stretches: Stretches) -> Doubles:
        size = len(self.words)
        counts = stretches.counts(self._word_ids(stretches), size), stretches.counts(stretches.tags, len(tagger().tags))
        blocks = [term_frequency(c) * idf for c, idf in zip(counts, np.split(self.scales["idf"], [size]), strict=True)]
        rows = (np.searchsorted(stretches.talk.edges, stretches.starts, "right") - 1).clip(max=stretches.talk.size - 1)
        numbers = scaled_numbers(
            paper_numbers(talk_statistics(stretches.talk))[rows], self.scales["low"], self.scales["high"]
        )
        return np.hstack(
            [*(block / np.linalg.norm(block, axis=1, keepdims=True).clip(1e-9) for block in blocks), numbers]
        )
