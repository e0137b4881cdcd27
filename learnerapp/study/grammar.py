"""The little English morphology that suggestions need."""

import re
import tomllib
from functools import cache
from typing import Any

from learnerapp.bundled import RESOURCES

FOLDER = RESOURCES / "study"
_TAKES_AN = re.compile(r"(?i)(?!uni(?![mnd])|us[eu]|uti|eu|one\b|once)[aeiou]|hour|honest|hono|heir")


@cache
def grammar() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "grammar.toml").read_text("utf-8"))


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search(r"(?:[sxz]|[cs]h|go)$", word) else "s")


@cache
def verb_forms(verb: str) -> dict[str, list[str]]:
    """By Penn tag. The first spelling is the one to write."""
    irregular = {base: rest for base, *rest in map(str.split, grammar()["irregular_verbs"].split(";"))}
    stem = verb + verb[-1] if verb in grammar()["doubling_verbs"].split() else verb
    regular = re.sub(r"(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"
    past, *participles = irregular.get(verb, [regular, regular])
    present, running = "has" if verb == "have" else _with_s(verb), re.sub(r"(?<!e)e$", "", stem) + "ing"
    return {"VB": [verb], "VBP": [verb], "VBZ": [present], "VBD": [past], "VBN": participles, "VBG": [running]}


def noun_forms(noun: str) -> dict[str, list[str]]:
    return {"NN": [noun], "NNS": [grammar()["irregular_nouns"].get(noun) or _with_s(noun)]}


def forms(marked: str) -> dict[str, list[str]]:
    """Of `verb~` or `noun+`."""
    return verb_forms(marked[:-1]) if marked.endswith("~") else noun_forms(marked[:-1])


def is_marked(word: str) -> bool:
    return len(word) > 1 and word.endswith(("~", "+"))


def article_for(word: str) -> str:
    return "an" if _TAKES_AN.match(word) else "a"
