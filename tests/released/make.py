"""Writes one file of each stored kind to a new folder, once for each released format: `python make.py FOLDER`."""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import orjson

import learnerapp
from learnerapp.annotation.importing import import_documents
from learnerapp.annotation.project import Project
from learnerapp.bundled import RESOURCES
from learnerapp.classify.network import WindowNetwork
from learnerapp.classify.sentence_model import sentence_model
from learnerapp.formats.reader import Reader
from learnerapp.study.bank import Bank
from learnerapp.study.practice import Practice
from learnerapp.study.questions import Question
from learnerapp.study.store import Store
from learnerapp.text.word_vectors import SPELLING_BUCKETS
from learnerapp.training.labelled import Labelled
from learnerapp.training.own_models import train

folder = Path(sys.argv[1])
folder.mkdir()

with Project.create(folder / "project.learnerapp", "sentences", annotator="A") as project:
    import_documents(project, Reader().read_text("See you!\t再见！\nThe law applies.\nIt is red."))
    project.label([1, 2], "both")
    project.note(1, "注意")
    project.flag([3], True)

with Store(folder / "study.sqlite") as store:
    bank = Bank(store, sentence_model())
    bank.star([("I saw a zebra.", "我看见一匹斑马。")])
    Practice(bank).answer(Question("register", "style", "See you!", "再见！", "spoken", ["spoken", "written"], 0), 1)

# Random weights keep the file small, and have the form of a real model.
chooser = np.random.default_rng(0)
vectors = [chooser.normal(size=(rows, 2)).astype(np.float16) for rows in (2, SPELLING_BUCKETS)]
weights = [
    chooser.normal(0, 0.3, shape).astype(np.float32) for shape in ((3, 2, 2), 2, (3, 2, 2), 2, (2, 2), (2, 2), 2)
]
network = WindowNetwork(np.frombuffer(b"see you", np.uint8), *vectors, *weights)
small = {
    "card": {"name": "Small"},
    "network": network,
    "character_weights": {"见": -0.1},
    "word_weights": {"soon": 0.2},
}
replace(sentence_model(), **small).save(folder / "sentences.npz")

items = [
    Labelled(learnerapp.Transcript([text], [None]), label, text, text)
    for label in ("commentary", "news_report")
    for text in (RESOURCES / "written_transcripts" / f"{label}.txt").read_text("utf-8").split("\n---\n")[:4]
]
train("settings", items, "Small").model.save(folder / "settings.npz")

talk = "Officials said that the road was closed, but I suspect we ought to know better. " * 8
answers = {
    "talk": talk,
    "ranking": learnerapp.setting(talk, model=folder / "settings.npz").ranking,
    "score": learnerapp.label("See you soon!", "再见！", model=folder / "sentences.npz").score,
}
(folder / "answers.json").write_bytes(orjson.dumps(answers, option=orjson.OPT_INDENT_2))
