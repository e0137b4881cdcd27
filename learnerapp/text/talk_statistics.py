"""A transcript's statistics: SL, SWR and FWR from Shi et al., with ASN and F-K."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.sentences import has_ending
from learnerapp.text.statistics import Statistics
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.talk import Talk
from learnerapp.text.words import Indexes

NAMES = ("sl", "sl_sd", "swr", "fwr", "asn", "fk")
LENGTH_STEP, LENGTH_BINS = 2, 25
# With more words than this for each, full stops or utterances do not mark sentences.
_LONGEST_MEAN_UNIT = 80


def single_occurrence_ratio(owners: Indexes, ids: Indexes, size: int) -> Doubles:
    most = ids.max(initial=0) + 1
    keys, counts = np.unique(owners * most + ids, return_counts=True)
    ratios: Doubles = np.bincount(keys // most, counts == 1, size) / np.bincount(owners, minlength=size).clip(1)
    return ratios


@dataclass(frozen=True)
class TalkStatistics:
    """One value a transcript; NaN is "not available". `sl_unit` says what stood for a sentence."""

    words: Indexes
    speakers: list[int | None]
    sl_unit: list[str | None]
    sl: Doubles
    sl_sd: Doubles
    swr: Doubles
    fwr: Doubles
    asn: Doubles
    # How many sentences have 1 or 2 words, 3 or 4, and so on. The last bin has no upper end.
    lengths: Indexes

    @property
    def fk(self) -> Doubles:
        return Statistics(self.sl, self.asn).fk


def _units(talk: Talk, words: Doubles, of_sentences: Doubles) -> tuple[Indexes, Doubles, NDArray[np.bool_]]:
    """Each sentence's transcript and length, and which transcripts are punctuated."""
    ended = np.fromiter(map(has_ending, talk.sentences), bool, len(talk.sentences))
    owners, voices = talk.transcript_of_sentence, talk.voice_of_utterance[talk.utterance_of_sentence]
    punctuated = talk.per_transcript(ended) * _LONGEST_MEAN_UNIT >= words.clip(1)
    # In punctuated text a sentence may run over the end of a cue.
    closes = ended | ~punctuated[owners] | (np.diff(owners, append=-1) != 0) | (np.diff(voices, append=-2) != 0)
    lengths = np.diff(np.cumsum(of_sentences)[closes], prepend=0)
    return owners[closes][lengths > 0], lengths[lengths > 0], punctuated


_measured: WeakKeyDictionary[Talk, TalkStatistics] = WeakKeyDictionary()


def talk_statistics(talk: Talk) -> TalkStatistics:
    if talk not in _measured:
        _measured[talk] = _measure(talk)
    return _measured[talk]


def _measure(talk: Talk) -> TalkStatistics:
    tokens, size = talk.tokens, talk.size
    of_sentences = Statistics.of(tokens)
    words = talk.per_transcript(of_sentences.sl)
    owners, lengths, punctuated = _units(talk, words, of_sentences.sl)
    units = np.bincount(owners, minlength=size)
    available = (units > 0) & (punctuated | (units * _LONGEST_MEAN_UNIT >= words))
    divisor, spoken = np.where(available, units, np.nan), np.where(words > 0, words, np.nan)
    sl = words / divisor
    bins = ((lengths.astype(np.intp) - 1) // LENGTH_STEP).clip(max=LENGTH_BINS - 1)
    histogram = np.bincount(owners * LENGTH_BINS + bins, minlength=size * LENGTH_BINS).reshape(size, LENGTH_BINS)
    is_word = tokens.is_word[tokens.ids]
    swr = single_occurrence_ratio(talk.transcript_of_sentence[tokens.sentence_of[is_word]], tokens.ids[is_word], size)
    whole = Stretches.whole(talk)
    return TalkStatistics(
        words=words.astype(np.intp),
        speakers=[len(set(filter(None, transcript.speakers))) or None for transcript in talk.transcripts],
        sl_unit=[
            ("sentences" if p else "utterances") if a else None for p, a in zip(punctuated, available, strict=True)
        ],
        sl=sl,
        sl_sd=np.sqrt(np.bincount(owners, (lengths - sl[owners]) ** 2, size) / divisor),
        swr=swr + 0 * spoken,
        fwr=whole.shares(whole.is_function_word) + 0 * spoken,
        asn=talk.per_transcript(of_sentences.sl * of_sentences.asn) / spoken,
        lengths=histogram * available[:, None],
    )
