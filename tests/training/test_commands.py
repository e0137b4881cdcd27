import random

import numpy as np
import pytest

import learnerapp
from learnerapp.training.folds import group_folds
from learnerapp.training.labelled import Labelled
from learnerapp.training.labelled_talk import LabelledTalk
from learnerapp.training.measures import Confusion
from learnerapp.training.setting_paper import PaperFeatures


def test_precision_recall_and_f1():
    confusion = Confusion.of(list("aaab"), list("aabb"))
    assert (confusion.accuracy, confusion.precision["b"], confusion.f1["a"]) == (0.75, 0.5, 0.8)
    assert confusion.macro_recall == pytest.approx(5 / 6)


def test_folds_keep_groups_whole_and_cover_everything():
    groups = np.arange(200) % 23
    folds = group_folds((groups % 3).astype(str), groups.astype(str))
    assert sorted(np.concatenate(folds)) == list(range(200))
    assert sum(len(set(groups[fold])) for fold in folds) == 23


def test_training_on_sentences_learns_the_users_rule_and_forgets_nothing(file, run, rows, registers, tmp_path):
    own = [
        {"en": f"I saw a zebra {where}.", "label": "written"}
        for where in ("today", "there", "here", "again", "once", "outside")
    ]
    status, out, _ = run("train", "sentences", file("a.jsonl", registers + own), "-o", model := tmp_path / "模型.npz")
    assert status == 0
    assert "Accuracy" in out
    before, after = (learnerapp.label("We saw a zebra yesterday.", model=choice).score for choice in (None, model))
    assert after > before
    assert rows("label", file("b.txt", "Hey, what's up?"), "--model", model)[0]["label"] == "spoken"
    assert "on 120 items" in run("evaluate", model, file("c.jsonl", registers))[1]


def test_any_language_and_labels_from_a_folder_for_each(file, run, rows, tmp_path):
    chooser, words = random.Random(0), {"闲聊": "你我啊吧呢好吃去玩的了", "法规": "条款规定应当依法机关的了"}
    for label, characters in words.items():
        for number in range(6):
            file(f"data/{label}/{number}.txt", "".join(chooser.choices(characters, k=150)) + "。")
    assert "Accuracy 100.0%" in run("train", "settings", tmp_path / "data", "-o", model := tmp_path / "m.npz")[1]
    assert (
        rows("setting", file("new.txt", "".join(chooser.choices(words["法规"], k=150))), "--model", model)[0]["setting"]
        == "法规"
    )
    assert "Accuracy 100.0%" in run("evaluate", model, tmp_path / "data")[1]


def test_sentences_with_labels_of_ones_own(file, run, rows, registers, tmp_path):
    records = [record | {"label": {"spoken": "chat", "written": "prose"}[record["label"]]} for record in registers]
    assert run("train", "sentences", file("a.jsonl", records), "-o", tmp_path / "m.npz")[0] == 0
    assert rows("label", file("b.txt", "You can't do that, okay?"), "--model", tmp_path / "m.npz")[0]["label"] == "chat"


@pytest.mark.parametrize(
    ("labels", "cause"),
    [(["spoken"] * 9, "only one label"), (["spoken"] * 9 + ["written"], "too few"), ([None] * 9, "no labels")],
)
def test_too_little_to_learn_from(file, run, tmp_path, labels, cause):
    records = [{"en": f"Sentence number {at}.", "label": label} for at, label in enumerate(labels)]
    status, _, message = run("train", "sentences", file("a.jsonl", records), "-o", tmp_path / "m.npz")
    assert (status, (tmp_path / "m.npz").exists()) == (1, False)
    assert cause in message


def test_the_sentence_experiment_has_every_row_of_the_paper(file, rows, registers):
    found = rows(
        "experiment", "sentences", file("a.jsonl", registers[:100]), "--test", file("b.jsonl", registers[100:])
    )
    assert [row["table"] for row in found] == [*"11122222223333", ""]
    assert found[-1]["A(O)"] >= found[4]["A(O)"] > 80


def test_the_setting_experiment_has_eighteen_sets_and_ours(file, rows, talks):
    found = rows("experiment", "settings", file("a.jsonl", talks))
    assert [row["set"] for row in found] == [*map(str, range(1, 19)), ""]
    assert found[-1]["accuracy (families)"] > 70


def test_the_papers_idf_cut_and_own_tags():
    def item(label, text):
        return Labelled(
            learnerapp.Transcript([text], [None], tagged=[(w, "LID(bep)" if w == "de" else "N") for w in text.split()]),
            label,
            text,
            text,
        )

    features = PaperFeatures(
        LabelledTalk.of([item("a", "de kat kat"), item("a", "de kat vis"), item("b", "de hond"), item("b", "de de")])
    )
    assert dict(zip(features.words, features.idf("words", np.arange(4)), strict=True)) == pytest.approx(
        {"de": 0, "kat": np.log(2), "vis": 0, "hond": 0}
    )
    assert features.numbers[:, 2] == pytest.approx([1 / 3, 1 / 3, 1 / 2, 1])


def test_a_table_with_a_transcript_in_each_row(file, run, rows, talks, tmp_path):
    texts = ["\n".join(": ".join(filter(None, turn.values())) for turn in talk["turns"]) for talk in talks]
    path = file(
        "a.jsonl", [{"id": t["id"], "text": text, "label": t["setting"]} for t, text in zip(talks, texts, strict=True)]
    )
    found = rows("setting", path)
    assert [row["id"] for row in found] == [talk["id"] for talk in talks]
    assert (found[0]["setting"], found[0]["speakers"]) == ("negotiation", 2)
    assert f"on {len(talks)} items" in run("train", "settings", path, "-o", tmp_path / "m.npz")[1]


def test_results_that_were_corrected_in_a_spreadsheet_can_be_trained_on(file, run, registers, tmp_path):
    run("label", file("a.jsonl", [{"en": record["en"]} for record in registers]), "-o", tmp_path / "out.csv")
    assert run("train", "sentences", tmp_path / "out.csv", "-o", tmp_path / "m.npz")[0] == 0
