"""Why a sentence got its score: every contribution, credited to a word or phrase of the text as typed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from learnerapp.classify.markers import phrases
from learnerapp.classify.sentence_model import Evidence, SentenceModel
from learnerapp.classify.verdicts import Verdict, Verdicts
from learnerapp.text.chinese import word_spans
from learnerapp.text.words import TOKEN


@dataclass(frozen=True, slots=True)
class Term:
    """`term` is `[start:end]` of the field `en` or `zh`. A negative weight pulls towards spoken."""

    term: str
    weight: float
    start: int
    end: int
    field: Literal["en", "zh"]
    kind: str | None = None


@dataclass(frozen=True, slots=True)
class Explanation:
    """`bias`, the terms' weights, `sl_weight` and `asn_weight` add up to `raw`. The heaviest term comes first."""

    verdict: Verdict
    terms: list[Term]
    sl_weight: float = 0.0
    asn_weight: float = 0.0
    bias: float = 0.0
    raw: float = 0.0

    @property
    def fk_weight(self) -> float:
        """F-K is a weighted sum of SL and ASN, so it brings nothing of its own."""
        return self.sl_weight + self.asn_weight


def _english_terms(text: str, evidence: Evidence, row: int) -> Iterator[Term]:
    span = evidence.tokens.span(row)
    offsets = [match.span() for match in TOKEN.finditer(text)]
    folded = [evidence.tokens.distinct[at] for at in evidence.tokens.ids[span].tolist()]
    weights = evidence.of_tokens[span].tolist()
    for first, stop, kind in phrases(folded, weights):
        start, end = offsets[first][0], offsets[stop - 1][1]
        if weight := sum(weights[first:stop]):
            yield Term(text[start:end], weight, start, end, "en", kind)


def _chinese_terms(text: str, evidence: Evidence, row: int, *, as_words: bool) -> Iterator[Term]:
    span = slice(*np.searchsorted(evidence.character_rows, [row, row + 1]))
    characters = map(chr, evidence.character_codes[span].tolist())
    weight_of = dict(zip(characters, evidence.of_characters[span].tolist(), strict=True))
    # A character counts once however often it occurs, so its occurrences share its weight.
    times = Counter(text)
    for start, end in word_spans(text) if as_words else pairwise(range(len(text) + 1)):
        if weight := sum(weight_of[character] / times[character] for character in text[start:end]):
            yield Term(text[start:end], weight, start, end, "zh")


def explain(
    model: SentenceModel, en: Sequence[str], zh: Sequence[str], *, chinese_words: bool = True
) -> tuple[Verdicts, list[Explanation]]:
    """Without `chinese_words`, Chinese terms are single characters, and jieba is not loaded."""
    verdicts, evidence = model.weigh(en, zh)
    figures = zip(evidence.of_sl.tolist(), evidence.of_asn.tolist(), evidence.raw.tolist(), strict=True)
    explanations = []
    for row, (verdict, (of_sl, of_asn, raw)) in enumerate(zip(verdicts, figures, strict=True)):
        if verdict.note:
            explanations.append(Explanation(verdict, []))
            continue
        terms = [
            *_english_terms(verdict.en, evidence, row),
            *_chinese_terms(verdict.zh, evidence, row, as_words=chinese_words),
        ]
        terms.sort(key=lambda term: -abs(term.weight))
        explanations.append(Explanation(verdict, terms, of_sl, of_asn, evidence.bias, raw))
    return verdicts, explanations
