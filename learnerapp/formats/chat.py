"""CHAT, the format of TalkBank. Its codes are those of the CHAT manual, chapters 8 to 10."""

import re
from collections.abc import Iterator

from learnerapp.formats.records import Choices, Document, Entry
from learnerapp.formats.sources import Source
from learnerapp.formats.speech import speech
from learnerapp.messages import tr

_MAIN_LINE = re.compile(r"^\*([^\s:]+):(.*(?:\n[ \t].*)*)", re.MULTILINE)
_BULLET = re.compile(r"[\x15•](?:[^\x15•]*?_)?(\d+)_(\d+)-?[\x15•]")
# What the speaker said stays, retraced or not; corrections, events and pauses go.
_CODES = [
    (
        re.compile(
            r"\x15[^\x15]*\x15|\[[^\]]*\]|\((?:\d*:)?[\d.]+\)|&[=*{}]\S*|(?<![^\s<])(?:0(?!\d)\S*|www|#\S*)(?!\S)"
        ),
        " ",
    ),
    (re.compile(r'\+[/."!?]*([.?!])'), r"\1"),
    (re.compile(r'(?<!\S)\+[<^,+"≋≈]|[‡„]'), " "),
    (re.compile(r"&[-+~]?|@[\w:$]+|[<>()⌈⌉⌊⌋↑↓↗↘→⇗⇘≈≋∆∇°◉▁▔☺∬Ϋ∲§∾↻⁎⁇∙ˈˌ^↫≠]|(?<=\w):+"), ""),
    (re.compile(r"(?<=\w)[+_](?=\w)"), " "),
]


def _utterance(speaker: str, line: str) -> Entry:
    times = _BULLET.findall(line)
    line = _BULLET.sub(" ", line)
    for code, replacement in _CODES:
        line = code.sub(replacement, line)
    start, end = (int(times[0][0]) / 1000, int(times[-1][1]) / 1000) if times else (None, None)
    return Entry(line, speaker=speaker, start=start, end=end)


def read_chat(source: Source, choices: Choices) -> Iterator[Document]:
    lines = _MAIN_LINE.findall(source.text())
    if not lines:
        raise source.error(tr("it has no lines of speech, which start with * and a speaker's code"))
    yield Document(source.name, speech(_utterance(*line) for line in lines))
