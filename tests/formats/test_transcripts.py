import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from learnerapp.errors import UserError
from learnerapp.formats.reader import Reader
from learnerapp.formats.sources import Source
from learnerapp.formats.speech import spoken_words, turns

TALK = [("ANN", "um so so did you go"), ("BOB", "yes we went there"), ("ANN", "good for you")]


def each(shape, only=None):
    rows = ((at, who, text) for at, (who, text) in enumerate(TALK, 1) if only in (None, who))
    return "".join(shape.format(n=at, next=at + 1, who=who, text=text) for at, who, text in rows)


def elan_tier(who):
    annotation = (
        '<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a{n}" TIME_SLOT_REF1="t{n}" TIME_SLOT_REF2="t{next}">'
        "<ANNOTATION_VALUE>{text}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>"
    )
    return f'<TIER TIER_ID="{who}" PARTICIPANT="{who}" LINGUISTIC_TYPE_REF="u">{each(annotation, who)}</TIER>'


def praat_tier(who, size):
    return f'"IntervalTier"\n"{who}"\n0\n4\n{size}\n' + each('{n}\n{next}\n"{text}"\n', who)


def conllu_sentence(who, text):
    words = (f"{n}\t{word}\t_\tX\tXX\t_\t0\tdep\t_\t_\n" for n, word in enumerate(text.split(), 1))
    return f"# speaker = {who}\n# text = {text}\n{''.join(words)}\n"


FILES = {
    "a.txt": each("[00:00:0{n}] {who}: {text} [laughter]\n"),
    "a.csv": "Start,Speaker,Text\n" + each("{n},{who},{text}\n"),
    "a.srt": each("{n}\n00:00:0{n},000 --> 00:00:0{next},000\n{who}: <i>{text}</i>\n\n"),
    "a.vtt": "WEBVTT\n\nNOTE hello\n\n" + each("00:0{n}.000 --> 00:0{next}.000\n<v {who}>{text}</v>\n\n"),
    "a.ass": "[Script Info]\nScriptType: v4.00+\n\n[Events]\n"
    "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
    + each("Dialogue: 0,0:00:0{n}.00,0:00:0{next}.00,Default,{who},0,0,0,,{{\\i1}}{text}\n"),
    "a.cha": "@UTF8\n@Begin\n" + each("*{who}:\t{text} &=laughs \x15{n}000_{next}000\x15\n%mor:\tn|x\n") + "@End\n",
    "a.eaf": "<ANNOTATION_DOCUMENT><TIME_ORDER>"
    + "".join(f'<TIME_SLOT TIME_SLOT_ID="t{n}" TIME_VALUE="{n}000"/>' for n in range(1, 5))
    + f"</TIME_ORDER>{elan_tier('ANN')}{elan_tier('BOB')}</ANNOTATION_DOCUMENT>",
    "a.TextGrid": 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n4\n<exists>\n2\n'
    + praat_tier("ANN", 2)
    + praat_tier("BOB", 1),
    "a.trs": '<Trans><Speakers><Speaker id="ANN" name="ANN"/><Speaker id="BOB" name="BOB"/></Speakers><Episode>'
    + each('<Turn speaker="{who}" startTime="{n}" endTime="{next}"><Sync time="{n}"/>{text}<Event desc="b"/></Turn>')
    + "</Episode></Trans>",
    "a.json": '{"segments": ['
    + each('{{"start": {n}, "end": {next}, "speaker": "{who}", "text": " {text}"}},')[:-1]
    + "]}",
    "a.conllu": "".join(conllu_sentence(*turn) for turn in TALK),
}


def read(name, text):
    documents = Reader().read_sources([Source.of_bytes(name, text.encode())])
    return [entry for document in documents for entry in turns(document.entries)]


@pytest.mark.parametrize("name", FILES)
def test_the_same_talk_in_every_format(name):
    found = read(name, FILES[name])
    assert [(turn.speaker, turn.text) for turn in found] == TALK
    assert name == "a.conllu" or [turn.start for turn in found] == [1, 2, 3]


@pytest.mark.parametrize("name", FILES)
@given(data=st.data())
def test_damage_gives_rows_or_a_clear_error_but_no_crash(name, data):
    text = FILES[name]
    start = data.draw(st.integers(0, len(text)))
    damaged = (
        text[:start] + data.draw(st.text('<>"\n\t:*,9[{', max_size=3)) + text[start + data.draw(st.integers(0, 40)) :]
    )
    with contextlib.suppress(UserError):
        assert all(entry.text or entry.zh for entry in read(name, damaged)) or name in ("a.csv", "a.json")


def test_rolling_captions_are_not_repeated():
    cues = [
        "so we<00:00:01.500><c> went</c>",
        "so we went",
        "so we went\nto the<00:00:03.500><c> shop</c>",
        "to the shop",
    ]
    text = "WEBVTT\n\n" + "".join(f"00:00:0{n}.000 --> 00:00:0{n + 1}.000\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    assert " ".join(entry.text for entry in read("a.vtt", text)) == "so we went to the shop"


def test_cues_are_joined_into_sentences():
    text = "1\n00:00:01,000 --> 00:00:02,000\nWe went to\n\n2\n00:00:02,000 --> 00:00:03,500\nthe shop.\n"
    assert [(entry.text, entry.start, entry.end) for entry in read("a.srt", text)] == [("We went to the shop.", 1, 3.5)]


def test_notes_go_and_speech_stays():
    assert spoken_words("well [applause] I I (laughs) think (and so do you) ♪") == "well I I think (and so do you)"


def test_public_samples_open(shared):
    samples = [path for path in (shared / "formats").glob("*/*") if path.parent.name != "licences"]
    assert len(samples) > 50
    for path in samples:
        assert any(entry.text or entry.zh for document in Reader().read([path]) for entry in document.entries), path


def test_public_samples_have_the_speakers_that_their_list_names(shared):
    listed = re.findall(
        r"\| `(\S+)` \|.*; speakers (?!are )([^;|]+)[;|]", (shared / "formats" / "README.md").read_text("utf-8")
    )
    assert len(listed) > 10
    for name, speakers in listed:
        found = {e.speaker for document in Reader().read([shared / "formats" / name]) for e in document.entries}
        assert all(speaker in speakers for speaker in filter(None, found)), name
        assert any(found), name


def test_one_recording_in_two_formats_gets_one_setting(shared, rows):
    for names in (
        ("trs/interview_plain.trs", "textgrid/long_utf16.TextGrid"),
        ("eaf/interview.eaf", "txt/wrapped_turns.txt"),
    ):
        first, second = rows("setting", *(shared / "formats" / name for name in names))
        assert first["setting"] == second["setting"]
        assert all(first[key] == pytest.approx(second[key], rel=0.05) for key in ("words", "sl", "swr", "fwr", "asn"))


def test_a_sound_note_over_two_lines_is_no_speech(file, rows):
    cues = "1\n00:00:01,000 --> 00:00:02,000\n(radio playing\na slow waltz)\n\n"
    cues += "2\n00:00:03,000 --> 00:00:04,000\nTurn it up.\n"
    assert [row["text"] for row in rows("read", file("a.srt", cues))] == ["Turn it up."]
