"""Pairs the lines of plain text with their translations, as people paste them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from learnerapp.formats.bilingual import aligned, line_pairs, mismatch, pasted_row
from learnerapp.formats.lines import Line, unmarked
from learnerapp.formats.records import Entry, Layout, Pairing
from learnerapp.text.chinese import CHARACTER
from learnerapp.text.sentences import has_ending
from learnerapp.text.syllables import is_pronounced

# Past this many lines in one language, no block of translations is waited for.
LONGEST_BLOCK = 100_000
_MOST_WRAPPED_LINES = 60
_NARROWEST_COLUMN = 25
_CANNOT_END = re.compile(r"(?:[,;-]|\b(?:the|an?|of|and|or|but|by|than|whose|its|their|our|my|your|from|into|as))$")
_UNPAIRED_RUN, _ACROSS_A_GAP = 2.5, 1.0


class Side(NamedTuple):
    """A line in one language."""

    line: Line
    chinese: bool


def _joined(before: str, after: str) -> str:
    if broken := re.search(r"([A-Za-z]+)[-\u00ad]$", before[-40:]):
        rest = re.match(r"[a-z]*", after)
        whole = is_pronounced((broken[1] + (rest[0] if rest else "")).lower())
        return (before[:-1] if whole else before) + after
    return f"{before} {after}"


def _may_run_on(before: Line, line: Line) -> bool:
    is_short = len(before.text) < _NARROWEST_COLUMN and not (before.text.endswith("-") and line.text[0].islower())
    if line.opens or line.after_gap or is_short or "\t" in before.text + line.text:
        return False
    return not has_ending(before.text) and not CHARACTER.search(before.text) and not CHARACTER.match(line.text)


def _mended(run: list[Line], wrapped_above: bool) -> list[Line]:
    """Joins lines that a page's edge broke. A list typed without full stops must stay a list."""
    evident = [bool(_CANNOT_END.search(a.text[-8:])) or b.text[0].islower() for a, b in pairwise(run)]
    closes = has_ending(run[-1].text) or CHARACTER.search(run[-1].text)
    widest = max(len(line.text) for line in run[:-1])
    full = [len(line.text) >= 0.7 * widest for line in run[:-1]]
    if not closes or (run[0].text[0].islower() and not all(full)):
        evident = [bool(_CANNOT_END.search(line.text[-8:])) for line in run[:-1]]
    mended = [run[0]]
    for line, was_full, is_evident in zip(run[1:], full, evident, strict=True):
        if is_evident or (closes and was_full and (any(evident) or (wrapped_above and widest > 50))):
            mended[-1] = mended[-1]._replace(text=_joined(mended[-1].text, line.text))
        else:
            mended.append(line)
    return mended


def unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    run: list[Line] = []
    wrapped = False
    for line in lines:
        if run and not (len(run) < _MOST_WRAPPED_LINES and _may_run_on(run[-1], line)):
            mended = _mended(run, wrapped) if len(run) > 1 else run
            wrapped = len(mended) < len(run) or (wrapped and not line.after_gap and not line.opens)
            yield from mended
            run = []
        run.append(line)
    yield from _mended(run, wrapped) if len(run) > 1 else run


def _entry(line: Line, text: str, zh: str, pairing: Pairing) -> Entry:
    return Entry(text, zh, pairing if text and zh else Pairing.ALONE, None, line.speaker, line.start)


def _alone(run: list[Side]) -> Iterator[Entry]:
    for line, chinese in run:
        yield _entry(line, *(("", line.text) if chinese else (line.text, "")), Pairing.ALONE)


def _chinese_texts(run: list[Side], wanted: int) -> list[str]:
    """Where there are more lines than the English has, a long one without an ending was broken by a page's edge."""
    texts: list[str] = []
    for line, _ in run:
        was_broken = len(run) > wanted and texts and len(texts[-1]) >= 12 and not has_ending(texts[-1])
        if was_broken and not (line.opens or line.after_gap):
            texts[-1] += line.text
        else:
            texts.append(line.text)
    return texts


def _matched(first: list[Side], second: list[Side]) -> Iterator[Entry]:
    english, chinese = (second, first) if first[0].chinese else (first, second)
    texts = _chinese_texts(chinese, len(english))
    if len(english) == 1 and len(texts) == 1:
        yield _entry(english[0].line, english[0].line.text, texts[0], Pairing.NEXT_LINE)
        return
    lines = iter(english)
    pairing = Pairing.BLOCKS if min(len(english), len(texts)) > 1 else Pairing.NEXT_LINE
    for text, zh in aligned([side.line.text for side in english], texts):
        yield _entry(next(lines).line if text else chinese[0].line, text, zh, pairing)


def _price(first: list[Side], second: list[Side]) -> float:
    """How badly two neighbouring runs fit as a text and its translation."""
    english, chinese = (second, first) if first[0].chinese else (first, second)
    whole = mismatch(" ".join(side.line.text for side in english), "".join(side.line.text for side in chinese))
    apart = second[0].line.after_gap + (second[0].line.opens and not first[-1].line.opens)
    return min(whole, 3.0) + _ACROSS_A_GAP * apart


def _runs(sides: list[Side]) -> list[list[Side]]:
    return [list(run) for _, run in groupby(sides, lambda side: side.chinese)]


def _paired_runs(sides: list[Side], layout: Layout) -> Iterator[Entry]:
    runs = _runs(sides)
    if layout is Layout.BLOCKS:
        runs = _runs(sorted(sides, key=lambda side: side.chinese))
    if len(runs) < 2:
        yield from _alone(sides)
        return

    def price(skipped: int) -> float:
        pairs = zip(runs[skipped::2], runs[skipped + 1 :: 2], strict=False)
        return sum(_price(*pair) for pair in pairs) + _UNPAIRED_RUN * (skipped + (len(runs) - skipped) % 2)

    if layout in (Layout.ENGLISH_FIRST, Layout.CHINESE_FIRST):
        skipped = int(runs[0][0].chinese != (layout is Layout.CHINESE_FIRST))
    else:
        skipped = int(len(runs) > 2 and price(1) < price(0))
    yield from _alone(runs[0] if skipped else [])
    # Among alternating lines, two in one language mean that one has no translation, not that they share one.
    alternating = 4 * sum(len(run) == 1 for run in runs) >= 3 * len(runs)
    for first, second in zip(runs[skipped::2], [*runs[skipped + 1 :: 2], []], strict=False):
        if not second:
            yield from _alone(first)
        elif alternating and all(has_ending(side.line.text) or side.line.opens for side in second[:-1]):
            wrapped_chinese = first[0].chinese and len(_chinese_texts(first, 1)) == 1
            yield from _alone([] if wrapped_chinese else first[:-1])
            yield from _matched(first if wrapped_chinese else first[-1:], second[:1])
            yield from _alone(second[1:])
        else:
            yield from _matched(first, second)


def paired(lines: Iterable[Line], layout: Layout = Layout.AUTOMATIC) -> Iterator[Entry]:
    sides: list[Side] = []
    both = False
    for line in lines if layout is Layout.ONE_LINE_EACH else unwrapped(lines):
        pairs = line_pairs(line.text)
        text, zh = pairs[0]
        if layout is Layout.ENGLISH_ONLY:
            yield from (_entry(line, text, "", Pairing.ALONE) for text, _ in pairs if text)
        elif layout is Layout.ONE_LINE_EACH:
            yield Entry(" ".join(text for text, _ in pairs), "".join(zh for _, zh in pairs), Pairing.ROW)
        elif (text and zh) or not (zh or any(map(str.isalpha, text))):
            yield from _paired_runs(sides, layout)
            sides, both = [], False
            entries = [_entry(line, unmarked(text), unmarked(zh), Pairing.SAME_LINE) for text, zh in pairs]
            yield from map(pasted_row, entries) if "\t" in line.text else entries
        else:
            both = both or (bool(sides) and sides[-1].chinese != bool(zh))
            if len(sides) >= LONGEST_BLOCK * (1 + both):
                entries = list(_paired_runs(sides, layout))
                # The last line may still meet its translation.
                waiting = both and entries[-1].pairing is Pairing.ALONE
                yield from entries[: len(entries) - waiting]
                sides, both = sides[len(sides) - waiting :], False
            sides.append(Side(line, bool(zh)))
    yield from _paired_runs(sides, layout)
