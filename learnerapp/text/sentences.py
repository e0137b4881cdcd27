"""Where sentences end."""

import re
from collections.abc import Iterator

import sentencex

_CLOSERS = "\"'”’)）」』】"
_INNER_END = re.compile(rf"[.?!。？！…][{_CLOSERS}]*+\s*+[^\W\d]")
_ENDING = re.compile(rf"[.?!。？！…．][{_CLOSERS}]*+\s*+$")
_CHINESE_SENTENCE = re.compile(rf"[^。？！?!]*+[。？！?!]++[{_CLOSERS}]*+|[^。？！?!]++")
# sentencex takes "no.", "May." and the like for abbreviations, and needs a space after a full stop, which Chinese
# typists leave out.
_MISSED_END = re.compile(
    r"[.?!。？！]"  # a pattern that starts with a set of characters is searched many times faster
    r"(?:(?:(?<=\b[Nn]o\.)|(?<=\bam\.)) +(?=[A-Z])|(?<=[a-z]{2}[.?!])(?=[A-Z][a-z' ])|(?<=[。？！]) *(?=[A-Z])"
    r"|(?<=[a-z]{2}\.) +(?=(?:I|We|You|He|She|It|They|Th(?:e|is|at|ere|en)|Wh(?:at|y|en)|How|But|And|So|My)\b[^.]))"
)
_TITLE = re.compile(r"\b(?:Mrs?|Ms|Dr|Prof|St|Mt|vs|Vol|vol)\.$")


def has_ending(text: str) -> bool:
    return text.endswith((".", "?", "!")) or bool(_ENDING.search(text[-12:]))


def _cut_further(piece: str) -> Iterator[str]:
    start = 0
    for end in _MISSED_END.finditer(piece):
        if not _TITLE.search(piece, max(0, end.start() - 5), end.start() + 1):
            yield piece[start : end.start() + 1]
            start = end.end()
    yield piece[start:]


def english_sentences(paragraph: str) -> list[str]:
    """Each is a stretch of the paragraph, unchanged but for the space around it."""
    if not _INNER_END.search(paragraph):
        return [paragraph.strip()] if paragraph.strip() else []
    pieces = (part for piece in sentencex.segment("en", paragraph) for part in _cut_further(piece))
    return [sentence for piece in pieces if (sentence := piece.strip())]


def chinese_sentences(paragraph: str) -> list[str]:
    return [sentence for piece in _CHINESE_SENTENCE.findall(paragraph) if (sentence := piece.strip())]
