"""Syllables of a folded word: from CMUdict's pronunciations, and by a rule for words outside them."""

import gzip
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from learnerapp.bundled import RESOURCES
from learnerapp.text.words import CACHED_WORDS

TABLE_FILE = RESOURCES / "syllables.txt.gz"


@cache
def _table() -> dict[str, int]:
    """Line n of the file, counted from 0, holds the words of n syllables."""
    table: dict[str, int] = {}
    for syllables, words in enumerate(gzip.decompress(TABLE_FILE.read_bytes()).decode().split("\n")):
        table.update(dict.fromkeys(words.split(), syllables))
    return table


@cache
def _hyphenator() -> Any:
    import pyphen

    return pyphen.Pyphen(lang="en_US")


def is_pronounced(word: str) -> bool:
    return word in _table()


@lru_cache(CACHED_WORDS)
def syllables(word: str) -> float:
    if word in _table():
        return _table()[word]
    if "-" in word:
        return sum(syllables(part) for part in word.split("-") if part)
    # Pyphen keeps every word that it is asked about, so it is spared numbers and addresses.
    return len(_hyphenator().positions(word)) + 1 if word.replace("'", "").isalpha() else 1


def paper_syllables(word: str) -> float:
    """Li et al., section 3.2: an unknown word has a third as many syllables as letters."""
    return _table().get(word) or sum(map(str.isalnum, word)) / 3


SYLLABLE_RULES: dict[str, Callable[[str], float]] = {"hyphenation": syllables, "thirds": paper_syllables}
