import csv
import random
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from learnerapp.classify.sentence_model import sentence_model
from learnerapp.errors import UserError
from learnerapp.study.bank import STARRED, Bank, Search, keyword_span
from learnerapp.study.pairs import starter_pairs
from learnerapp.study.practice import Practice
from learnerapp.study.store import Store, open_or_set_aside
from learnerapp.study.word_card import word_card

OWN = [
    ("Hey, that's my zebra!", "嘿，那是我的斑马！"),
    ("The zebra is classified as a species of the genus Equus.", "斑马属于马属。"),
]


@pytest.fixture
def bank(tmp_path):
    with Store(tmp_path / "study.sqlite") as store:
        yield Bank(store, sentence_model())


def test_search_in_both_languages_with_filters(bank):
    assert len({pair.zh for pair in starter_pairs()}) >= 300
    bank.add_collection("animals", OWN)
    found = [
        [(e.en, e.zh) for e in bank.find(search)]
        for search in (Search("ZEBRA"), Search("的斑马"), Search("zebra", "written"), Search("zebra", length=0))
    ]
    assert found == [OWN, OWN[:1], OWN[1:], OWN[:1]]
    assert keyword_span("Oh, that’s it", "that's") == (4, 10)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("\"*:()^{}-+ ORNEAT\0斑\\'", max_size=8))
def test_a_search_is_only_ever_text(bank, text):
    assert all(not text.strip() or keyword_span(e.en + e.zh, text) for e in bank.find(Search(text), 5))


def test_a_collection_is_added_once_and_its_removal_keeps_stars(bank):
    bank.add_collection("animals", OWN)
    with pytest.raises(UserError, match="already"):
        bank.add_collection("again", OWN)
    assert (bank.star(OWN[:1]), bank.star(OWN[:1])) == (1, 0)
    bank.remove_collection(max(bank.collections()))
    assert [example.collection for example in bank.find(Search("zebra"))] == [STARRED]
    bank.unstar(OWN)
    assert not bank.find(Search("zebra"))


def test_an_interrupted_import_shows_nothing(bank):
    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bank.add_collection("animals", OWN, stop)
    assert not bank.find(Search("zebra"))


def test_a_mistake_comes_back_and_is_then_put_off(bank):
    practice, past = Practice(bank), datetime.now(UTC) - timedelta(hours=1)
    questions = practice.new_round(random.Random(0))
    assert (len(questions), {question.form for question in questions}) == (10, {"register", "situation", "misfit"})
    missed = questions[4]
    assert not practice.answer(missed, missed.answer - 1, past)
    assert practice.answer(questions[0], questions[0].answer, past)
    assert practice.due() == [missed] == practice.new_round(random.Random(1))[:1]
    for _ in range(2):
        practice.answer(missed, missed.answer)
    assert practice.mistakes(datetime.now(UTC) + timedelta(hours=12)) == []
    assert sum(found.answers for found in practice.progress()) == 4


def test_anki_export_keeps_text_as_text(bank, tmp_path):
    bank.star([('#1 is <b> & "so"\tbig', "很大")])
    assert Practice(bank).export_to_anki(tmp_path / "a.txt") == 1
    *headers, note = (tmp_path / "a.txt").read_text("utf-8").splitlines()
    assert headers == ["#separator:tab", "#html:true", "#tags column:3"]
    assert next(csv.reader([note], delimiter="\t"))[0] == "#1 is &lt;b&gt; &amp; &quot;so&quot;\tbig"


def test_restoring_keeps_what_it_replaces(bank, tmp_path, file):
    bank.star(OWN[:1])
    bank.store.back_up(tmp_path / "backup")
    bank.star(OWN[1:])
    with pytest.raises(UserError, match="damaged"):
        bank.store.restore(file("junk", "not a database at all"))
    with Store(bank.store.restore(tmp_path / "backup")) as before:
        assert (bank.starred(), Bank(before, bank.model).starred()) == (set(OWN[:1]), set(OWN))


def test_a_damaged_file_is_set_aside(file):
    store, kept = open_or_set_aside(file("study.sqlite", "not a database at all"))
    store.close()
    assert kept.read_text() == "not a database at all"


def test_word_cards():
    kids, however = word_card("Kids"), word_card("however")
    assert (kids.verdict[0], however.verdict[0], word_card("zzyzx").verdict[0], word_card("你好")) == (
        "spoken",
        "written",
        None,
        None,
    )
    assert ("children" in kids.more_written, "but" in however.more_spoken, however.syllables) == (True, True, 3)
    assert "然而" in however.meanings
