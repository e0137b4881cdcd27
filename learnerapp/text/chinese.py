"""Chinese characters, for features, and Chinese words, for explanations."""

import re
import warnings
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.words import HAN

CHARACTER = re.compile(f"[{HAN}]")
_CODE_BITS = 21


def distinct_characters(texts: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The row and the code point of each character, once for each text that it is in."""
    codes = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), "<u4")
    rows = np.repeat(np.arange(len(texts), dtype=np.int64), np.fromiter(map(len, texts), np.intp, len(texts)))
    keys = np.sort(rows << _CODE_BITS | codes)
    keys = keys[np.diff(keys, prepend=-1) != 0]
    return keys >> _CODE_BITS, keys & (1 << _CODE_BITS) - 1


@cache
def word_cutter() -> Any:
    """Takes most of a second, once."""
    with warnings.catch_warnings(action="ignore"):  # jieba's source has escapes that Python warns about
        import jieba

    # Its own start-up is no quicker, and logs to the console and trusts a file in the shared temporary folder.
    cutter = jieba.Tokenizer()
    cutter.FREQ, cutter.total = cutter.gen_pfdict(cutter.get_dict_file())
    cutter.initialized = True
    return cutter


def word_spans(text: str) -> list[tuple[int, int]]:
    return [(start, end) for _, start, end in word_cutter().tokenize(text)] if text else []
