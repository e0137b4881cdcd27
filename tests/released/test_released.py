"""What a release stored opens, whole, in every later one. The folders here are never made again."""

import shutil
from pathlib import Path

import orjson
import pytest

import learnerapp
from learnerapp.annotation.project import Project
from learnerapp.classify.sentence_model import sentence_model
from learnerapp.study.bank import Bank, Search
from learnerapp.study.practice import Practice
from learnerapp.study.store import Store


@pytest.fixture(params=["version_1"])
def folder(request, tmp_path):
    return shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "copy")


def test_a_project_keeps_its_labels_notes_and_history(folder):
    with Project(folder / "project.learnerapp") as project:
        first, _, third = project.items([1, 2, 3])
        assert (first.zh, first.label, first.guess, third.flagged, project.marks([1])[0].note) == (
            "再见！",
            "both",
            "spoken",
            1,
            "注意",
        )
        assert project.history.play(redo=False)
        assert not project.items([3])[0].flagged


def test_the_study_file_keeps_its_stars_and_mistakes(folder):
    with Store(folder / "study.sqlite") as store:
        practice = Practice(Bank(store, sentence_model()))
        assert [example.en for example in practice.bank.find(Search("斑马"))] == ["I saw a zebra."]
        assert practice.answer(practice.mistakes()[0], 0)


def test_models_give_the_answers_that_they_gave(folder):
    answers = orjson.loads((folder / "answers.json").read_bytes())
    assert learnerapp.label("See you soon!", "再见！", model=folder / "sentences.npz").score == pytest.approx(
        answers["score"], abs=1e-4
    )
    assert learnerapp.setting(answers["talk"], model=folder / "settings.npz").ranking == pytest.approx(
        answers["ranking"], abs=0.02
    )
