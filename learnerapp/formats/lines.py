"""What opens a line of plain text and is not part of it: a number, a bullet, a time, a speaker's name."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from learnerapp.formats.speech import TIME, seconds
from learnerapp.text.words import HAN

_MARKER = re.compile(
    r"\s*(?:[(（\[【]\d{1,6}[)）\]】]|\d{1,6}\s?[.．、)）](?!\d)|\d{1,6}[:：](?!\d)|\d{1,6}(?=\t)|[①-⑳]|[一二三四五六七八九十]{1,3}、"
    r"|[(（]?[a-hA-H][)）]\s|[a-h]\.\s|[•·●○◦▪■□◆◇★☆►▶➢➤✓\uf0b7]|[-–—*+]\s|#{1,6}\s"
    r"|(?i:english|chinese|en|zh|cn|英文|英语|中文|汉语|原文|译文|翻译|例句)\s?[:：])\s*"
)
_BEFORE, _WITHIN, _AFTER = (rf"[\[(]?(?P<time{n}>{TIME})(?:\s*(?:-+>?|–)\s*{TIME})?[\])]?" for n in range(3))
_NAME = r"(?P<name>[^\W\d_][\w.'’#&-]*+(?:,? {1}[\w.'’#&-]++){0,5}?)(?: ?\([^()]{1,40}\)){0,3}?"
_LABELS = [
    re.compile(rf"\s*(?:{_BEFORE}[\s-]*)?[*\[]*{_NAME}\]?\s*(?:{_WITHIN})?\**\s?"
               rf"[:：](?!//|(?<=\d.)\d)\**\s*(?:{_AFTER}(?:\t\s*|\s*$|(?<=[\])])\s*))?"),
    re.compile(rf"\s*{_BEFORE}\t{_NAME}\t"),
    re.compile(rf"\s*\[{_NAME}\]\s+{_AFTER}\s*"),
    re.compile(rf"\s*{_NAME}(?:\s{{2,}}|\t|\s(?=[\[(]|\d\d:\d\d:)){_AFTER}\s*$"),
]  # fmt: skip
_TIME_ALONE = re.compile(rf"\s*{_BEFORE}(?::?\s*$|\t\s*|(?<=[\])]):?\s*|(?<=:\d\d:\d\d)\s+)")
_NOT_NAMES = frozenset(
    """note notes nb ps p.s. example examples e.g. warning caution tip hint step title date time location place duration
    subject topic source summary abstract keywords attendees participants speakers transcript re to from cc http https
    first second third finally remember update 注 注意 标题 日期 时间 地点 例如""".split()  # noqa: SIM905
)
_PARTICLES = frozenset(["of", "the", "for", "and", "de", "van", "von", "der", "da", "al", "bin", "group"])
_ROLE = re.compile(r"(?i)speaker|presenter|narrator|lecturer|teacher|professor|host|anchor|reporter|说话人|发言人")
_CHINESE_NAME = re.compile(rf"[{HAN}]{{1,4}} ?\w?")


class Line(NamedTuple):
    text: str
    # A number or a name opened it, so it continues no other line.
    opens: bool = False
    after_gap: bool = False
    speaker: str | None = None
    start: float | None = None


class Label(NamedTuple):
    name: str
    start: float | None
    rest: str


def _is_name(name: str, *, timed: bool) -> bool:
    words = name.split()
    if words[0].lower() in _NOT_NAMES or any(len(word) > 5 and word.endswith(".") for word in words[:-1]):
        return False
    if re.search(f"[{HAN}]", name):
        return bool(_CHINESE_NAME.fullmatch(name)) and not name.endswith(("说", "道", "问", "是"))
    return timed or len(words) == 1 or all(not word[0].islower() or word in _PARTICLES for word in words[1:])


def speaker_label(line: str) -> Label | None:
    head = line[:160]
    if ":" in head or "：" in head:
        for pattern in _LABELS:
            if match := pattern.match(line):
                time = next((value for key, value in match.groupdict().items() if value and key != "name"), None)
                if _is_name(match["name"], timed=bool(time) and "\t" in match[0]):
                    return Label(match["name"], seconds(time) if time else None, line[match.end() :])
    return None


def unmarked(line: str) -> str:
    return line[marker.end() :] if (marker := _MARKER.match(line)) else line


def has_speakers(sample: Sequence[str]) -> bool:
    """One colon after a word may be anything; labels come again, or open most lines."""
    lines = [unmarked(line) for line in sample if line.strip()]
    labels = {number: label for number, line in enumerate(lines) if (label := speaker_label(line))}
    if not labels:
        return False
    times = Counter(label.name.casefold() for label in labels.values())
    repeated = sum(count for count in times.values() if count > 1)
    first, label = next(iter(labels.items()))
    if first < 4 and (label.start is not None or _ROLE.match(label.name) or len(label.name) == 1):
        return True
    if len(labels) == 1:
        return first == 0 and len(" ".join(lines).split()) > 60 and (label.name.isupper() or label.name.istitle())
    few_names = len(times) <= 4 and (2 if first else 4) * len(labels) >= len(lines)
    return few_names or (2 * repeated >= len(labels) and (first < 20 or 10 * repeated >= len(lines)))


def bare_lines(lines: Iterable[str], *, with_speakers: bool) -> Iterator[Line]:
    """A speaker goes on until the next is named. A name or a time on a line of its own belongs to the next line."""
    spelling: dict[str, str] = {}
    speaker, start, opens, after_gap = None, None, False, False
    for typed in lines:
        text = unmarked(typed)
        opens = opens or len(text) < len(typed)
        if with_speakers and (label := speaker_label(text)):
            speaker, text, opens = spelling.setdefault(label.name.casefold(), label.name), label.rest, True
            start = start if label.start is None else label.start
        elif ":" in text[:12] and (time := _TIME_ALONE.match(text)):
            start, text, opens = seconds(time["time0"]), text[time.end() :], True
        if text := text.strip():
            yield Line(text, opens, after_gap, speaker, start)
            start, opens, after_gap = None, False, False
        elif not typed.strip():
            after_gap = True
