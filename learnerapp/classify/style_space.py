"""The features of the setting model: common words, tag patterns, word classes, turn-taking and roles."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learnerapp.classify.talk_measures import TURN_MEASURES, WORD_MEASURES, measure_places, turn_taking, word_use
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.tagger import tagger
from learnerapp.text.words import Indexes

# Blocks that can be measured only where the speakers are known.
VOICED_BLOCKS = ("turns", "role")
_ROLE_SMOOTHING = 100  # terms


class Feature(NamedTuple):
    """`parts` are words in small letters and tags in capitals, or the name of a class or a measure."""

    kind: str
    parts: tuple[str, ...]


@dataclass(frozen=True)
class Vocabulary:
    """A word outside `words` counts as its tag. The first `common` of them form pairs, the first `roles` roles."""

    words: list[str]
    common: int
    roles: int
    pairs: list[list[str]]
    # Each class's phrases, with spaces between their terms.
    classes: dict[str, list[str]]

    def symbols(self, size: int) -> list[str]:
        return self.words[:size] + tagger().tags

    def symbol_ids(self, stretches: Stretches, size: int) -> Indexes:
        """Each term's place in `symbols(size)`."""
        ranks = np.fromiter(map(self._rank.get, stretches.talk.distinct, repeat(size)), np.intp)[stretches.ids]
        return np.where(ranks < size, ranks, size + stretches.tags)

    @cached_property
    def _rank(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.words)}

    @cached_property
    def _pair_table(self) -> Indexes:
        place = {symbol: at for at, symbol in enumerate(self.symbols(self.common))}
        table = np.full((len(place), len(place)), -1)
        for column, (first, second) in enumerate(self.pairs):
            table[place[first], place[second]] = column
        return table

    def pair_ids(self, stretches: Stretches) -> Indexes:
        """The place in `pairs` of the pair that ends at each term, or -1."""
        symbols = self.symbol_ids(stretches, self.common)
        return np.where(stretches.offsets > 0, self._pair_table[np.roll(symbols, 1), symbols], -1)

    @cached_property
    def _phrases(self) -> list[tuple[list[str], int]]:
        return [(phrase.split(), at) for at, phrases in enumerate(self.classes.values()) for phrase in phrases]

    def class_places(self, stretches: Stretches, only: int | None = None) -> Iterator[tuple[int, Indexes, int]]:
        """For each phrase that occurs: its class, the terms where it starts, and its length."""
        number, ids = stretches.talk.number_of, stretches.ids
        wanted = ((words, at) for words, at in self._phrases if only in (None, at) and words[0] in number)
        phrases = [([number[w] for w in words], at) for words, at in wanted if all(w in number for w in words)]
        is_first = np.zeros(len(number), bool)
        is_first[[words[0] for words, _ in phrases]] = True
        starts = np.flatnonzero(is_first[ids])
        firsts, starts = np.divmod(np.sort(ids[starts] * len(ids) + starts), max(len(ids), 1))
        edges = np.searchsorted(firsts, np.arange(len(number) + 1))
        for words, at in phrases:
            found = starts[edges[words[0]] : edges[words[0] + 1]]
            for step, word in enumerate(words[1:], 1):
                found = found[ids.take(found + step, mode="clip") == word]
                found = found[stretches.offsets.take(found + step, mode="clip") > stretches.offsets[found]]
            yield at, found, len(words)

    @cached_property
    def features(self) -> dict[str, list[Feature]]:
        singles = [Feature("term", (symbol,)) for symbol in self.symbols(len(self.words))]
        return {
            "terms": singles + [Feature("term", tuple(pair)) for pair in self.pairs],
            "classes": [Feature("class", (name,)) for name in self.classes],
            "use": [Feature("use", (name,)) for name in WORD_MEASURES],
            "turns": [Feature("turns", (name,)) for name in TURN_MEASURES],
            "role": [Feature("role", ("role",))] * (self.roles + len(tagger().tags)),
        }

    def _role(self, stretches: Stretches, main: Indexes) -> Doubles:
        """What the main speaker says more than the others: one asks and the other tells, or all talk alike."""
        symbols, width = self.symbol_ids(stretches, self.roles), self.roles + len(tagger().tags)
        everyone = stretches.counts(symbols, width)
        own = stretches.counts(np.where(stretches.voices == main[stretches.owners], symbols, -1), width)
        prior = _ROLE_SMOOTHING * everyone / stretches.sizes.clip(1)[:, None]
        first, rest = (
            np.sqrt((c + prior) / (c.sum(1, keepdims=True) + _ROLE_SMOOTHING)) for c in (own, everyone - own)
        )
        difference: Doubles = first - rest
        return difference

    def measure(self, stretches: Stretches) -> dict[str, Doubles]:
        """The blocks of `features`, with a row for each stretch. Square roots even out rare and common terms."""
        sizes = stretches.sizes.clip(1)[:, None]
        singles = stretches.counts(self.symbol_ids(stretches, len(self.words)), len(self.words) + len(tagger().tags))
        pairs = stretches.counts(self.pair_ids(stretches), len(self.pairs))
        classes = np.zeros((stretches.size, len(self.classes)))
        for at, found, _ in self.class_places(stretches):
            classes[:, at] += np.bincount(stretches.owners[found], minlength=stretches.size)
        turns, main = turn_taking(stretches)
        return {
            "terms": np.sqrt(np.hstack([singles, pairs]) / sizes),
            "classes": np.sqrt(classes / sizes),
            "use": word_use(stretches),
            "turns": turns,
            "role": self._role(stretches, main),
        }


def beyond_chance(roots: Doubles, rates: Doubles, sizes: Indexes) -> Doubles:
    """A short text lacks most rare terms by chance. Without this, its length would pass for its style."""
    expected = np.sqrt(-rates * np.expm1(-rates * sizes[:, None].astype(roots.dtype)), dtype=roots.dtype)
    return roots - expected


@dataclass(frozen=True)
class StyleSpace(Vocabulary):
    # For the blocks of counts, each feature's usual share of a text.
    rates: dict[str, Doubles]
    centres: dict[str, Doubles]
    scales: dict[str, Doubles]

    @cached_property
    def columns(self) -> list[Feature]:
        return [feature for block in self.features.values() for feature in block]

    def scaled(self, blocks: dict[str, Doubles], voiced: NDArray[np.bool_]) -> Doubles:
        parts = {name: ((b - self.centres[name]) * self.scales[name]).astype(b.dtype) for name, b in blocks.items()}
        parts["terms"] /= np.linalg.norm(parts["terms"], axis=1, keepdims=True).clip(1e-9)
        for name in VOICED_BLOCKS:
            parts[name] *= voiced[:, None]
        return np.hstack(list(parts.values()))

    def places(self, stretches: Stretches, column: int) -> list[tuple[int, int]]:
        """Where a feature occurs in one stretch: each first term, and the term after the last."""
        kind, parts = self.columns[column]
        singles = len(self.words) + len(tagger().tags)
        if kind == "class":
            found = self.class_places(stretches, list(self.classes).index(parts[0]))
            return sorted((start, start + size) for _, starts, size in found for start in starts.tolist())
        if kind != "term":
            return measure_places(stretches, parts[0])
        ids = self.symbol_ids(stretches, len(self.words)) if column < singles else self.pair_ids(stretches) + singles
        return [(last + 1 - len(parts), last + 1) for last in np.flatnonzero(ids == column).tolist()]

    def matrix(self, stretches: Stretches) -> Doubles:
        blocks = self.measure(stretches)
        blocks |= {name: beyond_chance(blocks[name], rates, stretches.sizes) for name, rates in self.rates.items()}
        return self.scaled(blocks, stretches.voiced)
