"""Keeps what was said: takes out sound notes and transcription codes, and joins cues into sentences and turns."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from learnerapp.formats.records import Entry, Pairing
from learnerapp.text.sentences import has_ending

TIME = r"(?:\d{1,3}:)?\d{1,3}:\d\d(?:[.,]\d{1,3})?"
_SOUND = re.compile(
    r"(?i)\b(?:laugh|chuckl|giggl|applau|cheer|clap|music|inaudible|indistinct|unintelligible|indiscernible|unclear"
    r"|cross ?-?talk|overlap|silence|pause|noise|cough|sigh|sniff|sneez|gasp|groan|breath|whisper|throat|background"
    r"|beep|phone ring|speaking foreign|interrupt)|笑|掌声|音乐|听不清|沉默"
)
# Conversation analysts put overlapping speech in the brackets that others use for notes.
_SAID = re.compile(
    r"(?i)(?:^|\s)(?:i|you|we|it|that|yeah|yes|no|okay|ok|oh|uh|um|mm+|mhm|hmm+|right|so|well|and|but)\b"
)
_BRACKETED = re.compile(r"\[[^\[\]]{0,200}\]|\{[^{}]{0,200}\}|<[^<>\s][^<>]{0,200}>|【[^【】]{0,80}】|\*[a-z ]{3,30}\*")
_PARENTHESISED = re.compile(r"\(\([^()]{0,200}\)\)|\([^()]{0,200}\)|（[^（）]{0,80}）")
_PAUSE_OR_TIME = re.compile(rf"\(+(?:\.+|\d*\.\d+|{TIME}|x+|\?*)\)+")
_UNHEARD = re.compile(r"\b(?:xxx+|XXX?|yyy|ggg)\b|[♪♫]+|>>+")
_SPLIT_OFF = re.compile(r" (?=(?:n['’]t|['’](?:s|m|re|ve|ll|d))\b|[.,?!;:]+(?: |$))")
_OPENS_A_NOTE = re.compile(r"[\[{<(（【*♪♫>]")
_SPACE_BEFORE_A_MARK = re.compile(r" (?:[.,?!;:'’]|n['’]t)")
_TIER_CODES = [
    (re.compile(r"\bX+\[[^\]]*\]"), " "),
    (re.compile(r"(?<=[\w\]])\([\w' ]+\)"), ""),  # famly(family): what was meant
    (re.compile(r"(?<=[a-z])/(?=(?:'[a-z]{1,2}|n't|3?s|z|ed|ing)\b)3?"), ""),  # SALT's bound morphemes: kid/s
    (re.compile(r"(?<=\w)\|\w+|(?<!\S)\*\w+(?!\S)|(?<!\S)[:;]\d\d\b|(?<=\w)\*[a-z]?\b|[%^~*]"), ""),
    (re.compile(r"(?<=\w)_(?=\w)"), " "),
]
_MOST_CUES_A_SENTENCE = 12
_LONGEST_PAUSE_IN_A_SENTENCE = 5.0


def seconds(time: str) -> float:
    total = 0.0
    for part in time.replace(",", ".").split(":"):
        total = 60 * total + float(part)
    return round(total, 3)


def _unbracket(match: re.Match[str]) -> str:
    inside = match[0][1:-1]
    if match[0][0] == "*":
        return " " if _SOUND.search(inside) else inside
    is_code = match[0][0] == "{" or any(mark in inside for mark in ":@=/") or inside.isupper()
    said = not is_code and not _SOUND.search(inside) and (_SAID.search(inside) or inside.count(" ") > 7)
    return f" {inside} " if said else " "


def _drop_note(match: re.Match[str]) -> str:
    is_sound = match[0].count(" ") < 6 and _SOUND.search(match[0])
    return " " if is_sound or _PAUSE_OR_TIME.fullmatch(match[0]) else match[0]


def spoken_words(text: str) -> str:
    # Searching for these one by one is several times quicker than one pattern for all.
    is_unheard = "xxx" in text or "XX" in text or "yyy" in text or "ggg" in text
    if is_unheard or _OPENS_A_NOTE.search(text) or _SPACE_BEFORE_A_MARK.search(text):
        text = _UNHEARD.sub(" ", _PARENTHESISED.sub(_drop_note, _BRACKETED.sub(_unbracket, text)))
        return _SPLIT_OFF.sub("", " ".join(text.split())).lstrip(".,;: ")
    return " ".join(text.split())


def without_tier_codes(text: str) -> str:
    """The codes that linguists type in ELAN, Praat and Transcriber."""
    for code, replacement in _TIER_CODES:
        text = code.sub(replacement, text)
    return text


def speech(entries: Iterable[Entry]) -> Iterator[Entry]:
    for entry in entries:
        text, zh = spoken_words(entry.text), entry.zh and spoken_words(entry.zh)
        if any(map(str.isalnum, text + zh)):
            yield entry if (text, zh) == entry[:2] else entry._replace(text=text, zh=zh)


def joined(entries: list[Entry]) -> Entry:
    if len(entries) == 1:
        return entries[0]
    text = " ".join(entry.text for entry in entries if entry.text)
    return entries[0]._replace(text=text, zh="".join(entry.zh for entry in entries), end=entries[-1].end, tagged=None)


def _runs_on(cue: Entry, following: Entry) -> bool:
    pause = (following.start or 0) - (cue.end or following.start or 0)
    same_voice = cue.speaker == following.speaker and bool(cue.text) == bool(following.text)
    return same_voice and not has_ending(cue.text) and pause <= _LONGEST_PAUSE_IN_A_SENTENCE


def cues_as_sentences(cues: Iterable[Entry]) -> Iterator[Entry]:
    """Joins cues up to the end of a sentence. Where none comes, the cues are the only units there are."""
    held: list[Entry] = []

    def finished() -> list[Entry]:
        ends = has_ending(held[-1].text) or held[0].text[:1].isupper()
        return [joined(held)] if ends and len(held) <= _MOST_CUES_A_SENTENCE else held

    for cue in speech(cues):
        if held and not _runs_on(held[-1], cue):
            yield from finished()
            held = []
        held.append(cue)
    if held:
        yield from finished()


def turns(entries: Iterable[Entry]) -> Iterator[Entry]:
    """A named speaker's run of entries is one turn."""
    for speaker, run in groupby(entries, lambda entry: None if entry.pairing is Pairing.ROW else entry.speaker):
        if speaker is None:
            yield from run
        else:
            yield joined(list(run))
