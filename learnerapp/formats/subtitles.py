"""SubRip, WebVTT and ASS."""

import html
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from learnerapp.formats.bilingual import is_chinese
from learnerapp.formats.lines import has_speakers, speaker_label
from learnerapp.formats.records import Choices, Document, Entry, Pairing
from learnerapp.formats.sources import Source
from learnerapp.formats.speech import TIME, cues_as_sentences, seconds
from learnerapp.messages import tr
from learnerapp.text.chinese import CHARACTER

_TIMING = re.compile(rf"\s*({TIME})\s*-+>\s*({TIME})")
_VOICE = re.compile(r"<v(?:\.[^\s>]*)?\s+([^>]+)>")
_TAG = re.compile(r"</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}")
_NOTE = re.compile(r"^[(（][^()（）]*[)）](?:\s+|$)|\([A-Z ]{3,}\)|\[[^\[\]]*\]|^[A-Z][A-Z .'-]{1,30}:(?=\s|$)")
_WRAPPED_NOTE = re.compile(r"([(\[][^()\[\]\n]{1,80})\n([^()\[\]\n]{1,80}[)\]])")
_NEW_VOICE = re.compile(r"^(?:[-–—](?!\d)|>>+)\s*")
_CUE_NAME = re.compile(r"\s*(?:\d+|[\da-f-]{20,}\S*)\s*")


class Cue(NamedTuple):
    start: float
    end: float
    lines: list[str]
    speaker: str | None = None


def _timed_cues(lines: Iterable[str], *, is_webvtt: bool) -> Iterator[Cue]:
    """pysubs2 would take WebVTT's notes and cue names for speech, and drop its voices."""
    cue: Cue | None = None
    body: list[str] = []

    def finished(cue: Cue, *, is_last: bool) -> Cue:
        # In WebVTT an empty line ends the text. SubRip files stray from that, so only the next number is taken off.
        if is_webvtt and "" in body:
            del body[body.index("") :]
        elif not is_last and body and _CUE_NAME.fullmatch(body[-1]):
            body.pop()
        return cue._replace(lines=[line for line in body if line.strip()])

    for line in lines:
        if "->" in line and (timing := _TIMING.match(line)):
            if cue:
                yield finished(cue, is_last=False)
            cue, body = Cue(seconds(timing[1]), seconds(timing[2]), []), []
        elif body or line != "\n":
            body.append(line.rstrip("\n"))
    if cue:
        yield finished(cue, is_last=True)


def _unrolled(cues: list[Cue]) -> list[Cue]:
    """Rolling captions show each line again above the next. Elsewhere a repeated line was said twice."""
    shown = [[_TAG.sub("", line).strip() for line in cue.lines] for cue in cues]
    overlaps = [0] + [
        next((size for size in range(len(now), 0, -1) if before[-size:] == now[:size]), 0)
        for before, now in pairwise(shown)
    ]
    rolled = sum(0 < overlap < len(now) for overlap, now in zip(overlaps, shown, strict=True))
    if not rolled or 4 * sum(map(bool, overlaps)) < len(cues):
        return cues
    return [cue._replace(lines=cue.lines[overlap:]) for cue, overlap in zip(cues, overlaps, strict=True)]


def _with_whole_notes(cue: Cue) -> Cue:
    """A sound note may be wrapped over two lines."""
    text = "\n".join(cue.lines)
    if "(" not in text and "[" not in text:
        return cue
    return cue._replace(lines=_WRAPPED_NOTE.sub(r"\1 \2", text).split("\n"))


def _entries(cues: list[Cue]) -> Iterator[Entry]:
    cues = list(map(_with_whole_notes, cues))
    lines = [html.unescape(_TAG.sub("", line)).strip() for cue in cues for line in cue.lines]
    labelled = not any(cue.speaker or _VOICE.search("".join(cue.lines)) for cue in cues) and has_speakers(lines)
    plain, speaker = iter(lines), None
    for cue in cues:
        said: list[tuple[str | None, str]] = []
        speaker = cue.speaker or (speaker if labelled else None)
        for typed in cue.lines:
            line = _NEW_VOICE.sub("", next(plain))
            if voice := _VOICE.search(typed):
                speaker = html.unescape(voice[1]).strip()
            elif labelled and (label := speaker_label(line)) and label.name[0] == label.name[0].upper():
                speaker, line = label.name, label.rest
            if line := _NOTE.sub("", line).strip():
                said.append((speaker, line))
        bilingual = any(CHARACTER.search(line) for _, line in said)
        chinese = [line for _, line in said if bilingual and (is_chinese(line) or _is_mostly_names(line))]
        english = [(name, line) for name, line in said if line not in chinese] or [(speaker, "")]
        zh = "".join(chinese)
        for name, run in groupby(english, lambda line: line[0]):
            text = " ".join(line for _, line in run)
            yield Entry(text, zh, Pairing.NEXT_LINE if zh and text else Pairing.ALONE, None, name, cue.start, cue.end)
            zh = ""


def _is_mostly_names(line: str) -> bool:
    """A Chinese line such as "BERT 和 GPT" has more Latin words than characters, but no English grammar."""
    return bool(CHARACTER.search(line)) and not re.search(r"\b[a-z]+ [a-z]+ [a-z]+\b", line)


def _document(source: Source, cues: list[Cue]) -> Iterator[Document]:
    if not cues:
        raise source.error(tr("it has no subtitles with times"))
    # The two languages may be separate cues with the same times.
    cues.sort(key=lambda cue: cue.start)
    merged: list[Cue] = []
    for cue in cues:
        last = merged[-1] if merged else None
        if last and last[:2] == cue[:2] and (last.speaker == cue.speaker or is_chinese("".join(cue.lines))):
            last.lines.extend([line for line in cue.lines if line not in last.lines])
        else:
            merged.append(cue)
    yield Document(source.name, cues_as_sentences(_entries(_unrolled(merged))))


def read_timed_text(source: Source, choices: Choices) -> Iterator[Document]:
    is_webvtt = next((line for line in source.lines() if line.strip()), "").startswith("WEBVTT")
    return _document(source, list(_timed_cues(source.text().splitlines(True), is_webvtt=is_webvtt)))


def read_ass(source: Source, choices: Choices) -> Iterator[Document]:
    import pysubs2

    try:
        with warnings.catch_warnings(action="ignore"):  # about fields that we do not use
            events = pysubs2.SSAFile.from_string(source.text(), "ass")
    except pysubs2.exceptions.Pysubs2Error as error:
        raise ValueError(error) from error
    spoken = (event for event in events if not event.is_comment and not event.is_drawing)
    return _document(
        source, [Cue(e.start / 1000, e.end / 1000, e.plaintext.split("\n"), e.name or None) for e in spoken]
    )
