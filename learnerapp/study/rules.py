"""The suggestion tables as patterns over tagged words. `resources/study/README.md` gives their notation."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from learnerapp.study.grammar import FOLDER, forms, grammar, is_marked
from learnerapp.text.tagger import treebank_words

Aim = Literal["written", "spoken"]


class Word(NamedTuple):
    """`text` is folded, and the offsets are into the sentence as typed."""

    text: str
    tag: str
    start: int
    end: int


class Slot(NamedTuple):
    # Words and tags; a tag has a capital, so the two cannot be confused.
    allowed: frozenset[str]
    # For each form of a marked verb or noun, the tags that it may stand for.
    form_tags: dict[str, list[str]]
    is_negated: bool
    is_optional: bool

    def fits(self, word: Word) -> bool:
        is_form = word.text in self.form_tags and (word.tag[0] == self.form_tags[word.text][0][0] or not word.start)
        return (is_form or word.text in self.allowed or word.tag in self.allowed) != self.is_negated


@cache
def _slot(written: str) -> Slot:
    is_optional, is_negated = written.startswith("("), len(written) > 1 and written[0] == "!" and written[1] != "/"
    allowed: set[str] = set()
    form_tags: defaultdict[str, list[str]] = defaultdict(list)
    for choice in re.split(r"(?<!\d)/", written[is_negated:].strip("()")):
        for tag, spellings in forms(choice).items() if is_marked(choice) else ():
            for spelling in spellings:
                form_tags[spelling].append(tag)
        listed = grammar()["sets"][choice[1:]] if choice.startswith("@") else grammar()["tags"].get(choice, choice)
        allowed.update(listed.split())
    return Slot(frozenset(allowed), dict(form_tags), is_negated, is_optional)


def _slots(pattern: str) -> list[Slot]:
    return [_slot(part) for item in pattern.split() for part in ((item,) if "/" in item else treebank_words(item))]


def _reach(slots: Sequence[Slot], words: Sequence[Word], at: int, step: int) -> Iterator[int]:
    """Where a match from `at` can stop, the longest first. The first and last of `words` are the sentence's edges."""
    if not slots:
        yield at
        return
    if slots[0].fits(words[min(max(at, 0), len(words) - 1)]):
        yield from _reach(slots[1:], words, at + step, step)
    if slots[0].is_optional:
        yield from _reach(slots[1:], words, at, step)


@dataclass(frozen=True)
class Rule:
    phrase: str
    # `before` runs backwards from the match.
    before: list[Slot]
    match: list[Slot]
    after: list[Slot]
    in_questions: bool
    replacements: list[str]
    kind: str
    reason: str
    reason_zh: str

    def stop(self, words: Sequence[Word], at: int) -> int | None:
        """Where its match from this word stops, if it has one."""
        if (self.in_questions and words[-2].text != "?") or next(_reach(self.before, words, at - 1, -1), None) is None:
            return None
        stops = (stop for stop in _reach(self.match, words, at, 1) if stop < len(words))
        return next((stop for stop in stops if next(_reach(self.after, words, stop, 1), None) is not None), None)


def _rule(entry: str, group: dict[str, str]) -> Rule:
    pattern, _, replacements = entry.partition(" > ")
    in_questions, pattern = "ASKING" in pattern, pattern.replace("ASKING", "")
    before, match, after = re.split(r"[\[\]]", pattern) if "[" in pattern else ("", pattern, "")
    listed = [replacement.strip() for replacement in replacements.split(";") if replacement.strip()]
    slots = _slots(before)[::-1], _slots(match), _slots(after)
    return Rule(match.strip(), *slots, in_questions, listed, group["kind"], group["reason"], group["reason_zh"])


@cache
def rules(aim: Aim) -> list[Rule]:
    groups = tomllib.loads((FOLDER / f"towards_{aim}.toml").read_text("utf-8"))["group"]
    return [_rule(entry, group) for group in groups for entry in re.split(r" \| |\n", group["entries"].strip())]


@cache
def _by_opening(aim: Aim) -> dict[str, list[int]]:
    index = defaultdict(list)
    for number, rule in enumerate(rules(aim)):
        for key in {*rule.match[0].allowed, *rule.match[0].form_tags}:
            index[key].append(number)
    return dict(index)


def matches(words: Sequence[Word], aim: Aim) -> Iterator[tuple[Rule, int, int]]:
    """Each rule that applies, with its first word and the one after its last. No two overlap."""
    listed, index, at = rules(aim), _by_opening(aim), 1
    while at < len(words) - 1:
        best, furthest = None, at
        for number in sorted({*index.get(words[at].text, ()), *index.get(words[at].tag, ())}):
            if (stop := listed[number].stop(words, at) or 0) > furthest:
                best, furthest = listed[number], stop
        if best:
            yield best, at, furthest
        at = max(furthest, at + 1)
