"""Whether a sentence is English, by how much likelier its words are in another language."""

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

from learnerapp.bundled import RESOURCES
from learnerapp.text.syllables import is_pronounced
from learnerapp.text.words import Tokens

TABLE_FILE = RESOURCES / "languages.npz"
# Odds are in tenths of a power of ten. Names and borrowed words give a little; a foreign sentence gives much more.
FOREIGN_ODDS = 35
FOREIGN_ODDS_A_WORD = 7
_LAST_LATIN_LETTER = "\u02af"


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    """Each word's row of log odds, one for each language against English. Row 0 is for unknown words."""
    with np.load(TABLE_FILE) as table:
        words = table["words"].tobytes().decode().split("\n")
        return dict(zip(words, range(len(words)), strict=True)), table["odds"]


def _is_known(word: str) -> bool:
    """Also "sooo", "Hogan's" and "photo-essay", whose parts or plain spellings are in a table."""
    parts = re.split(r"\W", re.sub(r"(.)\1{2,}", r"\1", word))
    return any(len(part) > 1 and (part in _table()[0] or is_pronounced(part)) for part in [word, *parts])


def is_foreign(tokens: Tokens) -> NDArray[np.bool_]:
    row_of, odds = _table()
    rows = np.array([row_of.get(token, 0) for token in tokens.distinct], np.intp)
    initials = np.array(tokens.distinct, "<U1")
    lettered = np.strings.isalpha(initials)
    words = tokens.totals(lettered)
    foreign: NDArray[np.bool_] = 2 * tokens.totals(lettered & (initials > _LAST_LATIN_LETTER)) > words

    # Only sentences that could reach the limit are summed language by language.
    limits = np.maximum(FOREIGN_ODDS, FOREIGN_ODDS_A_WORD * words)
    distinct_odds = odds[rows] * lettered[:, None]
    for sentence in np.flatnonzero(tokens.totals(distinct_odds.max(axis=1)) >= limits).tolist():
        foreign[sentence] |= distinct_odds[tokens.ids[tokens.span(sentence)]].sum(axis=0).max() >= limits[sentence]
    for sentence in np.flatnonzero((tokens.totals(rows > 0) == 0) & (words > 0)).tolist():
        foreign[sentence] |= not any(_is_known(tokens.distinct[at]) for at in tokens.ids[tokens.span(sentence)])
    return foreign


def plainly_english(words: list[str]) -> NDArray[np.bool_]:
    """Which folded words are English ones that no other language uses much more."""
    row_of, odds = _table()
    rows = np.array([row_of.get(word, 0) for word in words], np.intp)
    found: NDArray[np.bool_] = (rows > 0) & (odds[rows].max(axis=1, initial=0) <= 0)
    return found
