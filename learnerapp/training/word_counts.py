"""Counts words and phrases in speech and in writing, for the word cards."""

import gzip
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from learnerapp.study.word_card import COUNTS_FILE, LONGEST_PHRASE
from learnerapp.text.sentences import english_sentences
from learnerapp.text.words import Tokens
from learnerapp.training.corpus import Corpus

_CONVERSATION = {"face_to_face", "interview", "telephone", "discussion", "classroom"}
# Written text that stands in for these settings.
_PROSE = {"brown_opinion", "brown_reportage", "gmb_voa", "onestop_features", "squires_essays"}
# A source weighs by its size up to this many words, so that neither a huge nor a tiny one decides.
_FULL_WEIGHT = 60_000
_LEAST_TIMES, _LEAST_SOURCES = 10, 3


def _sentences(corpus: Corpus) -> Iterator[tuple[str, bool, str]]:
    """Each one's source, whether it is written, and its text."""
    examples = corpus.training_examples("sentences/*")
    yield from ((e.source, e.label == "written", e.en) for e in examples if e.label)
    counted = {example.source for example in examples}
    for record in corpus.training_records("transcripts/*"):
        source = record["source"]
        if (
            record["language"] == "en"
            and source not in counted
            and (source in _PROSE or record["setting"] in _CONVERSATION)
        ):
            yield from (
                (source, source in _PROSE, text) for turn in record["turns"] for text in english_sentences(turn["text"])
            )


def write_word_counts(corpus: Corpus) -> None:
    numbering: defaultdict[tuple[str, bool], int] = defaultdict(lambda: len(numbering))
    of_sentences, texts = zip(
        *((numbering[source, written], text) for source, written, text in _sentences(corpus)), strict=True
    )
    tokens, is_written = Tokens(texts), np.array([written for _, written in numbering])
    sources, is_word = np.array(of_sentences)[tokens.sentence_of], tokens.is_word[tokens.ids]
    sizes = np.bincount(sources, is_word)
    weights = sizes.clip(max=_FULL_WEIGHT)
    a_million = 1e6 * weights / np.bincount(is_written, weights)[is_written.astype(int)] / sizes
    usable = np.array([token[0].isalpha() and token.isascii() for token in tokens.distinct])[tokens.ids]
    starts, keys, lines = np.flatnonzero(usable), tokens.ids[usable], []
    for length in range(1, LONGEST_PHRASE + 1):
        _, first, which, times = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
        spread = np.bincount(np.unique(which * len(sizes) + sources[starts]) // len(sizes))
        speech, writing = (
            np.bincount(which, (a_million * (is_written == side))[sources[starts]]) for side in (False, True)
        )
        kept = (times >= _LEAST_TIMES) & (spread >= _LEAST_SOURCES)
        for at in np.flatnonzero(kept).tolist():
            words = tokens.ids[starts[first[at]] :][:length]
            lines.append(f"{' '.join(tokens.distinct[word] for word in words)}\t{speech[at]:.1f}\t{writing[at]:.1f}")
        following = (starts + length).clip(max=len(usable) - 1)
        goes_on = kept[which] & usable[following] & (tokens.sentence_of[following] == tokens.sentence_of[starts])
        starts, keys = starts[goes_on], (which * len(tokens.distinct) + tokens.ids[following])[goes_on]
    COUNTS_FILE.write_bytes(gzip.compress("\n".join(sorted(lines)).encode(), mtime=0))
