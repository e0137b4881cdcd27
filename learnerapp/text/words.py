"""Words and punctuation marks, as a teacher would count them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress, count

import numpy as np
from numpy.typing import NDArray

HAN = "\u2e80-\u2fdf\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
CACHED_WORDS = 1 << 17
Indexes = NDArray[np.intp]

_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff"
_APOSTROPHES = "'’‘`´ʼ＇′"
_LETTER = rf"[^\W_{HAN}]"
_JOINER = (
    rf"[{_APOSTROPHES}&\-‐‑{_INVISIBLE}]"
    r"|[.:/](?<=\d.)(?=\d)|,(?<=\d.)(?=\d{3})"  # 3.14, 10:30, 1/2, 1,000
    r"|\.(?<=\b[A-Za-z]\.)(?=[A-Za-z]\b)|\.(?<=\b[Pp][Hh]\.)"  # U.S, e.g, Ph.D
    r"|@(?=[\w-]+\.\w)|\.(?=(?i:com|org|net|edu|gov|cn)\b)"
)
_ADDRESS = r"(?i:https?://|www\.)[!-~]*[A-Za-z0-9/]"
_WORD = rf"{_ADDRESS}|{_LETTER}++(?:[\u0300-\u036f]++{_LETTER}*+|(?:{_JOINER}){_LETTER}++)*+"
# A full stop is no token, so that typing it or not changes nothing.
_MARK = rf"\.{{2,}}|-{{2,}}|—+|…+|[^\w\s.。．{_INVISIBLE}{HAN}]"

WORD = re.compile(_WORD)
TOKEN = re.compile(f"{_WORD}|{_MARK}")
TOKEN_OR_CHARACTER = re.compile(f"{_WORD}|{_MARK}|[{HAN}]")

_PLAIN_MARKS = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys("“”„«»「」", '"') | dict.fromkeys("‐‑", "-") | {"、": ","}
)
_ACCENT = re.compile(f"[\u0300-\u036f{_INVISIBLE}]")


def fold(token: str) -> str:
    """One spelling for a token, whatever its case, accents, width and kind of apostrophe."""
    if not token.isascii():
        token = _ACCENT.sub("", unicodedata.normalize("NFKD", token.translate(_PLAIN_MARKS))) or token
    if token.startswith(("--", "—", "–")):
        return "--"
    return "..." if token.startswith("..") else token.casefold()


@lru_cache(CACHED_WORDS)
def _folded_tokens(chunk: str, pattern: re.Pattern[str] = TOKEN) -> tuple[str, ...]:
    bare = chunk.removesuffix(".")
    return (bare.lower(),) if bare.isascii() and bare.isalnum() else tuple(map(fold, pattern.findall(chunk)))


@lru_cache(CACHED_WORDS)
def _folded_tokens_and_characters(chunk: str) -> tuple[str, ...]:
    return _folded_tokens.__wrapped__(chunk, TOKEN_OR_CHARACTER)


def numbered(groups: Sequence[Sequence[str]]) -> tuple[list[str], Indexes, Indexes]:
    """The distinct items, each item's place among them, and the size of each group."""
    numbering: defaultdict[str, int] = defaultdict(count().__next__)
    sizes = np.fromiter(map(len, groups), np.intp, len(groups))
    ids = np.fromiter(map(numbering.__getitem__, chain.from_iterable(groups)), np.intp, sizes.sum())
    return list(numbering), ids, sizes


def expanded(ids: Indexes, parts: Sequence[Sequence[str]]) -> tuple[list[str], Indexes, Indexes]:
    """Puts its parts in the place of each item: the distinct parts, their ids, and the item that each came from."""
    distinct, part_ids, sizes = numbered(parts)
    lengths = sizes[ids]
    origins = np.repeat(np.arange(len(ids)), lengths)
    shifts = np.cumsum(sizes)[ids] - np.cumsum(lengths)
    return distinct, part_ids[np.arange(len(origins)) + shifts[origins]], origins


class Tokens:
    """The folded tokens of a batch of sentences. Work on a token is done once for each of `distinct`."""

    def __init__(self, sentences: Sequence[str], *, with_chinese: bool = False) -> None:
        # No token holds a space, so the slow pattern need only see each distinct chunk.
        chunks, chunk_ids, sizes = numbered(list(map(str.split, sentences)))
        cut = _folded_tokens_and_characters if with_chinese else _folded_tokens
        self.distinct, self.ids, origins = expanded(chunk_ids, list(map(cut, chunks)))
        self.sentence_of: Indexes = np.repeat(np.arange(len(sentences)), sizes)[origins]
        self.counts: Indexes = np.bincount(self.sentence_of, minlength=len(sentences))
        self.is_word: NDArray[np.bool_] = np.array([token[0].isalnum() for token in self.distinct], bool)
        self.distinct_words: list[str] = list(compress(self.distinct, self.is_word.tolist()))
        self._ends = np.cumsum(self.counts)

    def span(self, sentence: int) -> slice:
        """Where a sentence's tokens lie in `ids`."""
        return slice(self._ends[sentence] - self.counts[sentence], self._ends[sentence])

    def totals(self, value_of_distinct: NDArray[np.generic]) -> NDArray[np.float64]:
        """Each sentence's sum of a value that is given once for each distinct token."""
        values = value_of_distinct.astype(np.float64)[self.ids]
        return np.bincount(self.sentence_of, values, len(self.counts)).astype(np.float64)
