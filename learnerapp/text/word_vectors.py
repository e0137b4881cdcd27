"""A vector for every token: learnt for the words of a vocabulary, and from its spelling for any other."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import repeat
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.words import CACHED_WORDS

Floats = NDArray[np.float32]

SPELLING_BUCKETS = 1 << 13
SPELLING_PIECES = 12
# Places whose working values fit in the processor's cache.
BLOCK = 1024
_DIGITS = re.compile(r"\d+")


def entry(token: str) -> str:
    """The vocabulary's name for a folded token: which number it is says nothing about register."""
    return token if token.isalpha() else _DIGITS.sub("0", token)


@lru_cache(CACHED_WORDS)
def spelling(word: str) -> tuple[int, ...]:
    """Hashed beginnings, endings and size of a word: all that is known of one outside the vocabulary."""
    marked = f"<{word}>"
    pieces = [marked[:size] for size in (3, 4, 5, 6)] + [marked[-size:] for size in (2, 3, 4, 5, 6)]
    pieces += [marked[-7:-3] + "~", f"#{min(len(word), 15)}", "#" + "".join(sorted(set(word) & set("0'-./")))]
    return tuple(crc32(piece.encode(errors="replace")) % SPELLING_BUCKETS for piece in pieces)


@dataclass(frozen=True)
class WordVectors:
    # The words in UTF-8, with spaces between them.
    vocabulary: NDArray[np.uint8] = field(repr=False)
    word_vectors: NDArray[np.float16]
    spelling_vectors: NDArray[np.float16]

    @cached_property
    def _row_of(self) -> dict[str, int]:
        words = self.vocabulary.tobytes().decode().split(" ")
        return dict(zip(words, range(len(words)), strict=True))

    def vectors(self, tokens: list[str]) -> Floats:
        """One row for each folded token, and a last row of zeros, for places where there is none."""
        row_of = self._row_of
        rows = np.array([*map(row_of.get, tokens, repeat(-1)), 0], np.intp)
        for at in np.flatnonzero(rows < 0).tolist():
            rows[at] = row_of.get(entry(tokens[at]), -1)
        vectors = self.word_vectors.take(rows, axis=0).astype(np.float32)
        unknown = np.flatnonzero(rows < 0)
        pieces = np.array([spelling(entry(tokens[at])) for at in unknown], np.intp).reshape(-1, SPELLING_PIECES)
        vectors[unknown] = self._spelling_vectors[pieces].sum(axis=1)
        vectors[-1] = 0
        return vectors

    @cached_property
    def _spelling_vectors(self) -> Floats:
        return self.spelling_vectors.astype(np.float32)
