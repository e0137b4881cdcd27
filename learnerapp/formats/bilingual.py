"""Finds the English and the Chinese in one line, and matches the sentences of a paragraph with its translation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import inf, sqrt

from learnerapp.formats.records import Entry, Pairing
from learnerapp.text.chinese import CHARACTER
from learnerapp.text.sentences import chinese_sentences, english_sentences, has_ending
from learnerapp.text.words import HAN, WORD

LATIN = re.compile(r"[A-Za-zＡ-Ｚａ-ｚ]")
_NOT_CHINESE = re.compile(f"[^{HAN}]+")
_SEPARATOR = r"\t|(?<=\s)(?:[/／|｜=]+|[-–—]+)(?=\s)|[|｜]"
_ENGLISH_END = re.compile(
    rf"""(?:[.?!…]++(?!(?<=\d.)\d|[a-z])|[。？！．]++)[”’)）」』]*+(?:["'](?![\w]))?|{_SEPARATOR}"""
)
_EDGES = " \t\u3000\xa0/／|｜="
_DASH = re.compile(r"^[-–—:：]+\s*|\s+[-–—]+$|[—:：]+$|\s*[(（\[【]$")
_CLOSERS = {"(": ")）", "（": ")）", "[": "]", "【": "】"}
_LETTERS_A_CHARACTER = 2.9
_UNPAIRED, _MERGED = 2.6, 1.1
_BAND = 40
_LONGEST_ROW = 60  # words; more in one cell of pasted text is a paragraph


def _is_sentence(english: str, chinese: str, *, abuts: bool) -> bool:
    """Whether Latin words that no mark parts from the Chinese are its translation, not a name within it."""
    words = WORD.findall(english)
    if not LATIN.search(english):
        return False
    if abuts and has_ending(chinese) and len(words) < 4 and not any(word.islower() for word in words[1:]):
        return False
    return len(CHARACTER.findall(chinese)) <= 3 * len(words) + 1 or len(words) >= 5


def _english_within(line: str, start: int, end: int) -> tuple[int, int] | None:
    """The English in a stretch without Chinese characters. Its edges may belong to the Chinese: "Tom.Tom来了"."""
    after_chinese, before_chinese = start > 0, end < len(line)
    breaks = list(_ENGLISH_END.finditer(line, start, end))
    first, last = start, end
    if after_chinese:
        opening = next((b for b in breaks if LATIN.search(line, b.end(), end)), None)
        if opening and (opening[0][0] in "。？！．\t|｜" or len(WORD.findall(line, start, opening.start())) < 2):
            first = opening.end()
        elif (
            before_chinese
            or not _is_sentence(line[start:], line[:start], abuts=line[start].isalnum())
            or line.rstrip().endswith("。")
        ):
            return None
    if before_chinese:
        closing = next((b for b in reversed(breaks) if LATIN.search(line, first, b.start())), None)
        if closing and len(WORD.findall(line, closing.end(), end)) < 4:
            last = closing.end()
        elif not _is_sentence(line[first:end], line[end:], abuts=line[end - 1].isalnum()):
            return None
        elif opener := re.search(r"(?:(?<=[\s/／])\d+|[“《「]+)$", line[max(first, end - 12) : end]):
            last = end - len(opener[0])
    return first, last


def _trimmed(piece: str) -> str:
    return _DASH.sub("", piece.strip(_EDGES)).strip(_EDGES)


def _unwrapped(piece: str) -> str:
    if piece[:1] in _CLOSERS and piece[-1] in _CLOSERS[piece[0]] and piece[0] not in piece[1:]:
        return piece[1:-1].strip()
    opened = any(opener in piece for opener in _CLOSERS)
    return piece[:-1].strip() if piece[-1:] in (")", "）", "]", "】") and not opened else piece


def line_pairs(line: str) -> list[tuple[str, str]]:
    """The (English, Chinese) pairs of a line. A line in one language gives one pair with an empty side."""
    if line.isascii() or not CHARACTER.search(line):
        return [(line, "")]
    if not LATIN.search(line):
        return [("", line)]
    if "\t" in line:
        cells = [cell for typed in line.split("\t") if (cell := typed.strip())]
        english = [cell for cell in cells if not is_chinese(cell) and LATIN.search(cell)]
        if len(english) == 1 and (chinese := list(filter(is_chinese, cells))):
            return [(english[0], "".join(chinese))]
    if not is_chinese(line) and not re.search("[。？！]", line) and _quotes_chinese(line):
        return [(line, "")]
    spans = [
        span
        for gap in _NOT_CHINESE.finditer(line)
        if LATIN.search(gap[0]) and (span := _english_within(line, *gap.span()))
    ]
    if not spans:
        return [("", line)]
    english = [_unwrapped(_trimmed(line[start:end])) for start, end in spans]
    edges = [0, *(edge for span in spans for edge in span), len(line)]
    between = (line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    chinese = [_unwrapped(_trimmed(piece)) for piece in between if CHARACTER.search(piece)]
    if len(english) == len(chinese):
        return list(zip(english, chinese, strict=True))
    return [(" ".join(english), "".join(chinese))]


def is_chinese(text: str) -> bool:
    """A Chinese sentence may hold several English words, and an English one a few characters."""
    if text.isascii() or not (characters := len(CHARACTER.findall(text))):
        return False
    return characters > len(WORD.findall(text)) or "。" in text


def _quotes_chinese(line: str) -> bool:
    """As in "The word 你好 means hello.": no sentence ends before the Chinese, and the English goes on after it."""
    first = CHARACTER.search(line)
    head, rest = (line[: first.start()], line[first.start() :]) if first else (line, "")
    goes_on = bool(re.search(r"[a-z] [a-z]|\.$", rest))
    return goes_on and bool(LATIN.search(head)) and not re.search(r"[.?!/|][^A-Za-z]*(?:\w+ ?){0,2}$", head[-60:])


def _size(chinese: str) -> float:
    """The length that its English would have."""
    return len(chinese) + (_LETTERS_A_CHARACTER - 1) * len(CHARACTER.findall(chinese))


def _gap(english_size: float, chinese_size: float) -> float:
    """After Gale and Church: the lengths of true pairs differ by about the root of their sum."""
    return abs(english_size - chinese_size) / sqrt(english_size + chinese_size + 1) / 1.6


def mismatch(english: str, chinese: str) -> float:
    asks_differently = ("?" in english[-3:]) != ("？" in chinese[-3:] or "?" in chinese[-3:])
    return _gap(len(english), _size(chinese)) + asks_differently


def aligned(english: Sequence[str], chinese: Sequence[str], *, merging: bool = True) -> list[tuple[str, str]]:
    """Every English text once, with its Chinese if it has any. Two may share one translation, or one have two."""
    if len(english) == len(chinese):
        return list(zip(english, chinese, strict=True))
    if not english or not chinese:
        return [(text, "") for text in english] + [("", text) for text in chinese]
    steps = [(1, 1, 0.0), (1, 0, _UNPAIRED), (0, 1, _UNPAIRED)]
    steps += [(2, 1, _MERGED), (1, 2, _MERGED), (3, 1, 2 * _MERGED), (1, 3, 2 * _MERGED)] * merging
    sizes, chinese_sizes = list(map(len, english)), list(map(_size, chinese))
    slope = len(chinese) / len(english)
    # Only a band along the diagonal is searched, and a narrower one in long texts.
    band = slope + (_BAND if len(english) < 1000 else 4)
    best: dict[tuple[int, int], tuple[float, int, int]] = {(0, 0): (0.0, 0, 0)}
    for i in range(len(english) + 1):
        for j in range(max(0, int(i * slope - band)), min(len(chinese), int(i * slope + band)) + 1):
            for taken, given, price in steps:
                if before := best.get((i - taken, j - given)):
                    gap = _gap(sum(sizes[i - taken : i]), sum(chinese_sizes[j - given : j])) if taken and given else 0
                    best[i, j] = min(best.get((i, j), (inf, 0, 0)), (before[0] + price + gap, taken, given))
    pairs: list[tuple[str, str]] = []
    i, j = len(english), len(chinese)
    while i or j:
        _, taken, given = best[i, j]
        translation = "".join(chinese[j - given : j])
        pairs += [(text, translation) for text in reversed(english[i - taken : i] or [""])]
        i, j = i - taken, j - given
    return pairs[::-1]


def sentence_entries(entries: Iterable[Entry]) -> Iterator[Entry]:
    """One entry a sentence. A row of a table stays as it is."""
    row = Pairing.ROW
    for entry in entries:
        if entry.pairing is row or len(english := english_sentences(entry.text)) < 2:
            yield entry
            continue
        chinese = chinese_sentences(entry.zh)
        pairs = [(text, entry.zh) for text in english] if len(chinese) < 2 else aligned(english, chinese)
        pairing = Pairing.PARAGRAPH if entry.zh else entry.pairing
        for text, zh in pairs:
            yield Entry(text, zh, pairing, entry.columns, entry.speaker, entry.start, entry.end)


def pasted_row(entry: Entry) -> Entry:
    """Cells pasted from a table are judged whole, unless they hold paragraphs."""
    return entry._replace(pairing=Pairing.SAME_LINE if entry.text.count(" ") > _LONGEST_ROW else Pairing.ROW)
