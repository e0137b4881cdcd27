import io
import subprocess
import sys
import zipfile

import numpy as np
import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

import learnerapp
from learnerapp.classify.sentence_model import BUNDLED, sentence_model
from learnerapp.training.corpus import Corpus
from learnerapp.training.sentence_figures import graded_figures

CHATTY = (
    "So anyway I was like, you know, I really don't wanna go to that party, but then she kind of talked me into it."
)
FORMAL = "Applications must be submitted in writing."


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (CHATTY, "spoken"),
        ("Me no like this, it's too much hard!", "spoken"),
        (FORMAL, "written"),
        ("Ministry of Water Resources", "written"),
    ],
)
def test_wording_decides_whatever_the_length_or_typing(text, label):
    for typed in (text, text.lower(), text.upper(), text.rstrip("."), text.replace("'", "’")):
        assert learnerapp.label(typed).label == label


def test_a_translation_does_not_overturn_a_clear_case():
    assert learnerapp.label(CHATTY, "根据本条例之规定，当事人应当依法提交书面申请。").label == "spoken"
    assert learnerapp.label(FORMAL, "哎呀，你咋还不来啊？").label == "written"


def test_traditional_characters_weigh_as_simplified_ones():
    assert learnerapp.label(FORMAL, "申請必須以書面提出").score == learnerapp.label(FORMAL, "申请必须以书面提出").score


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("", "no words"),
        ("?!", "no words"),
        ("你好吗", "only Chinese"),
        ("Je ne sais pas pourquoi il est parti.", "English"),
        ("a " * 6000, "limit"),
    ],
)
def test_what_cannot_be_judged_gets_a_note(text, word):
    verdict = learnerapp.label(text)
    assert (verdict.label, verdict.score) == (None, None)
    assert word in verdict.note


@pytest.mark.parametrize("model", ["default", "paper"])
@given(en=st.text("abcdeIé'’.,!? -1😀你", max_size=40), zh=st.text("你好我们的是吗，😀a", max_size=12))
def test_contributions_add_up_and_point_into_the_text_as_typed(model, en, zh):
    found = learnerapp.explain(f"I think {en}", zh, model=model)
    assert found.bias + found.fk_weight + sum(term.weight for term in found.terms) == pytest.approx(found.raw)
    assert all(getattr(found.verdict, term.field)[term.start : term.end] == term.term for term in found.terms)


def test_a_sentence_scores_the_same_alone_as_in_a_batch(registers):
    pairs = [(record["en"], record["zh"]) for record in registers]
    alone = [learnerapp.label(*pair).score for pair in pairs]
    assert [verdict.score for verdict in learnerapp.label_all(pairs)] == pytest.approx(alone, abs=1e-4)


def test_an_idiom_is_one_term():
    terms = learnerapp.explain("I'm up to my ears in work.").terms
    assert {("up to my ears", "idiom"), ("I'm", "contraction")} <= {(term.term, term.kind) for term in terms}


def test_the_api_loads_neither_qt_nor_scikit_learn():
    code = "import sys, learnerapp; learnerapp.explain('Hi there'); learnerapp.setting('hi'); "
    code += "print({'PySide6', 'sklearn'} & set(sys.modules))"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.strip()
        == "set()"
    )


def _with_member(name, array):
    packed, member = io.BytesIO(), io.BytesIO()
    np.save(member, array, allow_pickle=True)
    with zipfile.ZipFile(BUNDLED["paper"]) as source, zipfile.ZipFile(packed, "w") as target:
        for other in set(source.namelist()) - {name}:
            target.writestr(other, source.read(other))
        target.writestr(name, member.getvalue())
    return packed.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"junk", "damaged"),
        (lambda: BUNDLED["paper"].read_bytes()[:5000], "damaged"),
        (lambda: _with_member("extra.npy", np.array([{"a": 1}], object)), "damaged"),
        (lambda: _with_member("header.npy", np.frombuffer(orjson.dumps({"format": 99}), np.uint8)), "newer version"),
    ],
)
def test_a_bad_model_file_is_refused(file, content, cause):
    with pytest.raises(learnerapp.UserError, match=cause):
        sentence_model(file("model.npz", content()))


def test_the_card_states_what_the_model_scores(shared):
    model = sentence_model()
    measured = graded_figures(model, Corpus(shared / "corpus").test_examples("graded/dev*"))
    assert next(iter(model.card["figures"].values())) == pytest.approx(measured, abs=0.006)
