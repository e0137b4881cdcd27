import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import learnerapp
from learnerapp.classify.inspection import inspect
from learnerapp.classify.sentence_model import sentence_model
from learnerapp.classify.setting_model import setting_model
from learnerapp.text.tagger import tagger
from learnerapp.text.talk import Transcript


@pytest.fixture
def lecture(samples):
    return next(learnerapp.read_transcripts(samples / "lecture with questions.txt"))


def test_a_ranking_has_all_settings_best_first(samples):
    verdict = learnerapp.setting((samples / "evening bulletin.txt").read_text("utf-8"))
    assert (verdict.setting, verdict.speakers, len(verdict.ranking)) == ("news", None, 14)
    assert list(verdict.ranking.values()) == sorted(verdict.ranking.values(), reverse=True)
    assert sum(verdict.ranking.values()) == pytest.approx(1, abs=1e-4)
    assert "monologue" in verdict.broadly


def test_typing_and_names_do_not_change_the_answer(lecture):
    texts = ["um " + re.sub(r"[^\w' ]", " ", text.lower()) for text in lecture.texts]
    retyped = Transcript(texts, [f"Judge {who}" for who in lecture.speakers], "sermon.txt")
    assert learnerapp.setting(retyped).ranking == pytest.approx(learnerapp.setting(lecture).ranking, abs=0.01)


def test_a_dialogue_without_labels_is_not_taken_for_a_monologue(samples):
    talk = next(learnerapp.read_transcripts(samples / "buying a van.txt"))
    assert learnerapp.setting(Transcript(talk.texts, [None] * len(talk.texts))).setting == "negotiation"


@pytest.mark.parametrize("model", ["default", "paper"])
def test_clues_add_up_and_point_at_their_words(lecture, model):
    found = learnerapp.explain_setting(lecture, model=model)
    assert found.bias + found.rest + sum(clue.weight for clue in found.clues) == pytest.approx(found.margin, abs=1e-4)
    words = [clue for clue in found.clues if clue.kind == "word" and clue.places and clue.term.isalpha()]
    assert words
    for clue in words:
        assert all(clue.term in lecture.texts[turn][start:end].lower() for turn, start, _, end in clue.places)


def test_the_timeline_shows_a_lecture_turning_into_questions(lecture):
    found = inspect(setting_model(), sentence_model(), lecture)
    assert (found.scenes[0].setting, found.scenes[-1].setting) == ("lecture", "classroom")
    assert found.speakers[0].name == "Dr Lin"
    assert sum(speaker.share for speaker in found.speakers) == pytest.approx(1)


def test_short_and_foreign_text_get_a_note_and_their_statistics(lecture):
    words = lecture.texts[0].split()
    assert learnerapp.setting(" ".join(words[:80])).setting
    short, dutch = learnerapp.settings(
        [" ".join(words[:79]), "Ja, dat weet ik niet, maar we gaan morgen naar huis. " * 12]
    )
    assert (short.setting, short.words, dutch.setting, dutch.sl) == (None, 79, None, 11)
    assert "too short" in short.note
    assert "train your own" in dutch.note
    assert learnerapp.setting("").words == 0


def test_statistics_follow_the_paper():
    verdict = learnerapp.setting(Transcript(["The dog saw the", "cat. It ran."], ["A", "A"]))
    assert (verdict.sl, verdict.sl_sd) == (3.5, 1.5)
    assert (verdict.swr, verdict.fwr) == pytest.approx((5 / 7, 3 / 7), abs=1e-4)


def test_without_punctuation_utterances_count_or_nothing_does():
    cues = learnerapp.setting(Transcript(["we went down to the shop"] * 30, [None] * 30))
    stream = learnerapp.setting(Transcript(["we went down to the shop " * 30], [None]))
    assert (cues.sl, cues.sl_unit) == (6, "utterances")
    assert (stream.sl, stream.fk, stream.sl_unit, stream.asn) == (None, None, None, 1)


def test_the_tagger_goes_by_context_without_capitals():
    sentences = [["i", "book", "a", "room"], ["i", "read", "the", "book"]]
    assert [tags[words.index("book")][0] for words, tags in zip(sentences, tagger().tag(sentences), strict=True)] == [
        "V",
        "N",
    ]


@given(
    st.lists(
        st.tuples(st.text("ab I'’.?!…\"，。你😀é-1\u200b", max_size=30), st.sampled_from([None, "A", "B"])), max_size=6
    )
)
def test_any_turns_can_be_inspected_and_places_lie_in_them(turns):
    turns = [*turns, ("We can go there and see it. " * 12, "A")]
    talk = Transcript([text for text, _ in turns], [who for _, who in turns])
    found = inspect(setting_model(), sentence_model(), talk)
    for clue in found.explanation.clues if found.explanation else ():
        assert all(
            0 <= p.start < len(talk.texts[p.turn]) and p.end <= len(talk.texts[p.last_turn]) for p in clue.places
        )
    assert found.verdict.words >= 84
