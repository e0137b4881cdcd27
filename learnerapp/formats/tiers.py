"""Time-aligned tiers, from ELAN, Praat and Transcriber."""

import re
from collections.abc import Iterator
from itertools import chain
from statistics import fmean
from typing import NamedTuple
from xml.etree.ElementTree import Element

from learnerapp.formats.records import Choices, Document, Entry
from learnerapp.formats.sources import Source
from learnerapp.formats.speech import joined, speech, without_tier_codes
from learnerapp.formats.xml_files import xml_root
from learnerapp.messages import tr

_NOT_SPEECH = re.compile(
    r"(?i)(?:^|[\W_])(?:phones?|phonemes?|phon|segments?|syllables?|syl|pos|tags?|lemmas?|gloss|morph\w*|pitch|tones?|breaks"
    r"|comments?|notes?|background|noises?|events?|gestures?|gaze|errors?|mute|topics?|translation|misc|mau|kan)(?:$|[\W_])"
)
_UNIT = re.compile(
    r"(?i)(?:^|[\W_]+)(words?|phrases?|utterances?|utt|sentences?|transcript\w*|text|ortho\w*|ort|default)(?:$|[\W_]+)"
)
_SILENCES = frozenset({"sp", "sil", "spn", "#", "_", "<p:>"})
_PAUSE_BETWEEN_UTTERANCES = 0.5
# Praat's manual: only strings and free-standing numbers count, so the long and the short form read alike.
_PRAAT_VALUE = re.compile(r'"((?:[^"]++|"")*+)"|(?<!\S)(-?\d[\d.]*(?:[eE][-+]?\d+)?)(?!\S)|!.*')


class Tier(NamedTuple):
    name: str
    speaker: str | None
    spans: list[tuple[float, float, str]]

    @property
    def words_a_span(self) -> float:
        return fmean(len(text.split()) for _, _, text in self.spans)


def _utterances(tier: Tier) -> list[Entry]:
    spans = [Entry(without_tier_codes(text), speaker=tier.speaker, start=a, end=b) for a, b, text in tier.spans]
    if tier.words_a_span > 1.05 or not re.search("(?i)word", tier.name):
        return spans
    runs: list[list[Entry]] = []
    for word in spans:
        if not runs or (word.start or 0) - (runs[-1][-1].end or 0) > _PAUSE_BETWEEN_UTTERANCES:
            runs.append([])
        runs[-1].append(word)
    return list(map(joined, runs))


def _merged(source: Source, tiers: list[Tier]) -> Iterator[Document]:
    tiers = [tier._replace(spans=[s for s in tier.spans if s[2].strip() and s[2] not in _SILENCES]) for tier in tiers]
    tiers = [tier for tier in tiers if tier.spans and not _NOT_SPEECH.search(tier.name)]
    # A tier of words repeats the speaker's tier of utterances, where there is one.
    fuller = {tier.speaker for tier in tiers if not re.search("(?i)word", tier.name)}
    tiers = [
        t for t in tiers if not (re.search("(?i)word", t.name) and (t.speaker in fuller or (fuller and not t.speaker)))
    ]
    entries = sorted(chain(*map(_utterances, tiers)), key=lambda entry: entry.start or 0)
    yield Document(source.name, speech(entries))


def _speaker_in(name: str) -> str | None:
    """ "Mary - words" is Mary's; "words" is nobody's."""
    return _UNIT.sub(" ", name).strip(' "') or None


def read_textgrid(source: Source, choices: Choices) -> Iterator[Document]:
    """Read by hand, because praatio and others refuse a whole file for one faulty tier."""
    found = (match for match in _PRAAT_VALUE.finditer(source.text()) if match[0][0] != "!")
    values = [float(match[2]) if match[2] else match[1].replace('""', '"') for match in found]
    if "TextGrid" not in values[:2]:
        raise source.error(tr("it is damaged, or not what its name says"))
    starts = [at for at, value in enumerate(values) if value in ("IntervalTier", "TextTier")]
    tiers = []
    for start, stop in zip(starts, [*starts[1:], len(values)], strict=False):
        name, body = str(values[start + 1]), values[start + 5 : stop]
        if values[start] == "IntervalTier" and not _NOT_SPEECH.search(name):
            if stop == len(values) and len(body) < 3 * float(values[start + 4]):
                raise source.error(tr("it ends too soon; it may be cut off"))
            spans = [(float(a), float(b), str(text)) for a, b, text in zip(*[iter(body)] * 3, strict=False)]
            tiers.append(Tier(name, _speaker_in(name), spans))
    return _merged(source, tiers)


def read_elan(source: Source, choices: Choices) -> Iterator[Document]:
    root = xml_root(source)
    times, last = {}, 0.0
    for slot in root.iter("TIME_SLOT"):  # a slot without a time lies just after the one before it
        last = times[slot.get("TIME_SLOT_ID")] = float(slot.get("TIME_VALUE") or 1000 * last) / 1000
    tiers = []
    for tier in root.iter("TIER"):
        if not tier.get("PARENT_REF"):
            spans = [
                (
                    times[span.get("TIME_SLOT_REF1")],
                    times[span.get("TIME_SLOT_REF2")],
                    span.findtext("ANNOTATION_VALUE") or "",
                )
                for span in tier.iter("ALIGNABLE_ANNOTATION")
            ]
            name = tier.get("TIER_ID", "")
            tiers.append(Tier(name, tier.get("PARTICIPANT") or _speaker_in(name), spans))
    return _merged(source, tiers)


def _turn_entries(turn: Element, names: dict[str, str]) -> Iterator[Entry]:
    voices = [names.get(code, code) for code in turn.get("speaker", "").split()]
    speaker, start, said = voices[0] if voices else None, float(turn.get("startTime", 0)), [turn.text or ""]
    for mark in turn:
        if mark.tag in ("Sync", "Who"):
            time = float(mark.get("time", start))
            yield Entry(" ".join(said), speaker=speaker, start=start, end=time if time > start else None)
            start, said = time, []
            if mark.tag == "Who" and int(mark.get("nb", 1)) <= len(voices):
                speaker = voices[int(mark.get("nb", 1)) - 1]
        said.append(mark.tail or "")
    yield Entry(" ".join(said), speaker=speaker, start=start, end=float(turn.get("endTime", start)))


def read_transcriber(source: Source, choices: Choices) -> Iterator[Document]:
    root = xml_root(source)
    names = {speaker.get("id", ""): speaker.get("name", "") for speaker in root.iter("Speaker")}
    entries = (entry for turn in root.iter("Turn") for entry in _turn_entries(turn, names))
    yield Document(source.name, speech(entry._replace(text=without_tier_codes(entry.text)) for entry in entries))
