"""Names for what the model weighed: contraction, idiom, passive. They group and label terms, and add no weight."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from learnerapp.bundled import RESOURCES
from learnerapp.text.words import TOKEN, fold

WRITTEN_KINDS = frozenset({"connector", "formal", "passive", "nominalisation", "learned", "relative"})
_BE = frozenset({"is", "are", "was", "were", "be", "been", "being"})
_CONTRACTION = re.compile(r".+(?:n't|'m|'re|'ve|'ll|'d)|(?:it|that|he|she|there|here|what|who|where|how|let)'s")
_NOMINALISATION = re.compile(r".{4,}(?:tion|sion|ment|ness|ity|itie|ance|ence|ism)s?")
_LONG_WORD = 9


@cache
def _lists() -> tuple[dict[tuple[str, ...], str], dict[str, int], frozenset[str]]:
    """Each phrase's kind; the longest phrase that starts with a word; the irregular participles."""
    lists = tomllib.loads((RESOURCES / "markers.toml").read_text("utf-8"))
    choices = {name: words.split() for name, words in lists["choices"].items()}
    kind_of: dict[tuple[str, ...], str] = {}
    longest: dict[str, int] = {}
    for kind, listed in lists["kinds"].items():
        for pattern in listed.split(";"):
            slots = [choices.get(token) or [fold(token)] for token in TOKEN.findall(pattern)]
            for phrase in product(*slots) if slots else ():
                kind_of.setdefault(phrase, kind)
                longest[phrase[0]] = max(len(phrase), longest.get(phrase[0], 0))
    return kind_of, longest, frozenset(lists["participles"].split())


def _candidates(tokens: Sequence[str], at: int) -> Iterator[tuple[int, str]]:
    """Where each marker that starts here stops, and its kind, longest first."""
    kind_of, longest, participles = _lists()
    token = tokens[at]
    for stop in range(min(at + longest.get(token, 0), len(tokens)), at, -1):
        if kind := kind_of.get(tuple(tokens[at:stop])):
            yield stop, kind
    if token in _BE and at + 1 < len(tokens):
        stop = at + 2 + (at + 2 < len(tokens) and (tokens[at + 1].endswith("ly") or tokens[at + 1] in ("not", "also")))
        if tokens[stop - 1] in participles or (tokens[stop - 1].endswith("ed") and len(tokens[stop - 1]) > 3):
            yield stop, "passive"
    if _CONTRACTION.fullmatch(token):
        yield at + 1, "contraction"
    elif _NOMINALISATION.fullmatch(token):
        yield at + 1, "nominalisation"
    elif len(token) >= _LONG_WORD and token.isalpha():
        yield at + 1, "learned"


def phrases(tokens: Sequence[str], weights: Sequence[float]) -> Iterator[tuple[int, int, str | None]]:
    """Cuts folded tokens into terms. A marker is named only where the model pulls the same way."""
    at = 0
    while at < len(tokens):
        found: tuple[int, str | None] = at + 1, None
        for stop, kind in _candidates(tokens, at):
            if (sum(weights[at:stop]) > 0) == (kind in WRITTEN_KINDS):
                found = stop, kind
                break
        yield at, *found
        at = found[0]
