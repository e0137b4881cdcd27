"""The sentence classifier: bias + English tokens + Chinese characters + SL + ASN is its raw score."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from learnerapp.bundled import MODELS
from learnerapp.classify import verdicts
from learnerapp.classify.model_file import ModelFile, kept_model, opened_model
from learnerapp.classify.network import WindowNetwork
from learnerapp.classify.verdicts import MAX_SENTENCE_CHARACTERS, NEUTRAL_GRADE, Verdicts
from learnerapp.text.chinese import CHARACTER, distinct_characters
from learnerapp.text.language import is_foreign
from learnerapp.text.statistics import Statistics
from learnerapp.text.syllables import SYLLABLE_RULES
from learnerapp.text.words import Tokens

Doubles = NDArray[np.float64]
KIND = "sentences"
BUNDLED = {"default": MODELS / "sentences.npz", "paper": MODELS / "sentences-paper.npz"}
BATCH = 8192


def grade_of(raw: Doubles) -> Doubles:
    """The raw score has no ends; the grade levels off towards 1 and 5."""
    grade: Doubles = NEUTRAL_GRADE + 2 * np.tanh((raw - NEUTRAL_GRADE) / 2)
    return grade


def raw_of(grade: Doubles) -> Doubles:
    raw: Doubles = NEUTRAL_GRADE + 2 * np.arctanh(((grade - NEUTRAL_GRADE) / 2).clip(-0.999999, 0.999999))
    return raw


@dataclass(frozen=True)
class Calibration:
    """A grade is on its label's side of 3 with even odds when the raw score is `margin` away from 3."""

    spoken_margin: float
    written_margin: float
    spread: float
    neutral_from: float

    def chances(self, raw: Doubles) -> tuple[Doubles, Doubles]:
        """The probabilities of a grade below 3, and of one above."""
        lean = raw - NEUTRAL_GRADE
        below, above = (-lean - self.spoken_margin) / self.spread, (lean - self.written_margin) / self.spread
        return (1 + np.tanh(below / 2)) / 2, (1 + np.tanh(above / 2)) / 2

    def three_ways(self, raw: Doubles) -> Doubles:
        """A row for each score: the probabilities of spoken, both and written."""
        below, above = self.chances(raw)
        return np.stack([below, (1 - below - above).clip(0), above], 1)


@dataclass(frozen=True)
class Evidence:
    """A batch's contributions: one for each token, each distinct Chinese character, and each sentence's SL and ASN."""

    tokens: Tokens
    statistics: Statistics
    of_tokens: Doubles
    character_rows: NDArray[np.int64]
    character_codes: NDArray[np.int64]
    of_characters: Doubles
    of_sl: Doubles
    of_asn: Doubles
    bias: float

    @property
    def raw(self) -> Doubles:
        size = len(self.of_sl)
        english = np.bincount(self.tokens.sentence_of, self.of_tokens, size)
        return (
            self.bias + self.of_sl + self.of_asn + english + np.bincount(self.character_rows, self.of_characters, size)
        )


@dataclass(frozen=True)
class SentenceModel:
    card: dict[str, Any]
    bias: float
    syllable_rule: str
    # A curve is its corners: a row of values and a row of contributions.
    sl_curve: list[list[float]]
    asn_curve: list[list[float]]
    character_weights: dict[str, float] = field(repr=False)
    # All the Chinese together adds less than this, so that a stiff translation overturns no clear case.
    chinese_limit: float | None
    calibration: Calibration
    # For each label and statistic, its 10th and 90th percentile.
    usual_ranges: dict[str, dict[str, list[float]]]
    word_weights: dict[str, float] = field(default_factory=dict, repr=False)
    network: WindowNetwork | None = field(default=None, repr=False)

    @cached_property
    def _weight_of_code(self) -> Doubles:
        codes = list(map(ord, self.character_weights))
        weights = np.zeros(max(codes, default=0) + 2)
        weights[codes] = list(self.character_weights.values())
        return weights

    def evidence(self, en: Sequence[str], zh: Sequence[str]) -> Evidence:
        tokens = Tokens(en)
        statistics = Statistics.of(tokens, SYLLABLE_RULES[self.syllable_rule])
        of_tokens = self.network.contributions(tokens) if self.network else np.zeros(len(tokens.ids))
        if self.word_weights:
            of_tokens += np.array([self.word_weights.get(token, 0.0) for token in tokens.distinct])[tokens.ids]
        rows, codes = distinct_characters(zh)
        of_characters = self._weight_of_code.take(codes, mode="clip")
        if self.chinese_limit:
            totals = np.bincount(rows, of_characters, len(zh))
            of_characters /= np.hypot(1, totals / self.chinese_limit)[rows]
        of_sl = np.interp(statistics.sl, self.sl_curve[0], self.sl_curve[1])
        of_asn = np.interp(statistics.asn, self.asn_curve[0], self.asn_curve[1])
        return Evidence(tokens, statistics, of_tokens, rows, codes, of_characters, of_sl, of_asn, self.bias)

    def weigh(self, en: Sequence[str], zh: Sequence[str]) -> tuple[Verdicts, Evidence]:
        too_long = np.fromiter(map(len, en), np.intp, len(en)) > MAX_SENTENCE_CHARACTERS
        read = ["" if skip else text for text, skip in zip(en, too_long, strict=True)] if too_long.any() else en
        evidence = self.evidence(read, zh)
        raw = evidence.raw
        below, above = self.calibration.chances(raw)
        notes = _notes(read, zh, evidence.tokens)
        notes[too_long] = verdicts.TOO_LONG
        confidence = np.where(raw < NEUTRAL_GRADE, below, above)
        neutral = 1 - below - above >= self.calibration.neutral_from
        sl, asn = evidence.statistics.sl, evidence.statistics.asn
        return Verdicts(list(en), list(zh), notes, grade_of(raw), confidence, neutral, sl, asn), evidence

    def judge(self, en: Sequence[str], zh: Sequence[str] | None = None) -> Verdicts:
        zh = zh or [""] * len(en)
        starts = range(0, len(en), BATCH)
        return Verdicts.joined([self.weigh(en[at : at + BATCH], zh[at : at + BATCH])[0] for at in starts])

    def save(self, path: Path) -> None:
        plain = {column.name: getattr(self, column.name) for column in fields(self) if column.name != "network"}
        ModelFile(KIND, plain, asdict(self.network) if self.network else {}).save(path)

    @classmethod
    def load(cls, path: Path) -> "SentenceModel":
        with opened_model(path, KIND) as stored:
            plain: dict[str, Any] = stored.fields | {"calibration": Calibration(**stored.fields["calibration"])}
            if stored.arrays:
                plain["network"] = WindowNetwork(**stored.arrays)
            model = cls(**plain)
            # Parts that do not fit together show up here, not in the middle of the user's work.
            model.calibration.chances(model.evidence(["a"], ["一"]).raw)
            return model


def _notes(en: Sequence[str], zh: Sequence[str], tokens: Tokens) -> NDArray[np.int8]:
    notes = np.where(is_foreign(tokens), verdicts.FOREIGN, verdicts.JUDGED).astype(np.int8)
    lettered = [token.isalpha() or any(map(str.isalpha, token)) for token in tokens.distinct]
    words = tokens.totals(np.array(lettered, bool))
    for row in np.flatnonzero(words == 0).tolist():
        notes[row] = verdicts.CHINESE_ONLY if CHARACTER.search(en[row] + zh[row]) else verdicts.NO_WORDS
    for row, text in enumerate(en):
        # A Chinese sentence may hold a name in Latin letters, and an English one a Chinese word.
        if not text.isascii() and not notes[row] and len(CHARACTER.findall(text)) > 2 * words[row]:
            notes[row] = verdicts.CHINESE_ONLY
    return notes


def sentence_model(choice: str | Path | None = None) -> SentenceModel:
    """A bundled model by its name, or the one in a file."""
    return kept_model(SentenceModel.load, BUNDLED.get(str(choice or "default")) or Path(str(choice)))
