"""Table II of Shi, Wiggers and Jonker on the user's transcripts, with our recipe in the last row."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from learnerapp.formats.writers import Batch
from learnerapp.text.stretches import Stretches
from learnerapp.text.words import Indexes
from learnerapp.training.folds import group_folds
from learnerapp.training.labelled import Labelled, check_enough
from learnerapp.training.labelled_talk import LabelledTalk
from learnerapp.training.measures import Confusion
from learnerapp.training.setting_paper import FEATURE_SETS, RBF_SETS, PaperFeatures, paper_answers
from learnerapp.training.setting_recipe import Recipe, fit_settings

SPLITS = 6
_RANDOM_PARTS = 6  # the paper tests on 2,000 of 12,767


class SettingTables(NamedTuple):
    rows: Batch
    # For each split, the best of the paper's feature sets and its confusion matrix.
    best: dict[str, tuple[int, Confusion]]


def _ours(data: LabelledTalk, test: Indexes) -> list[str]:
    train = np.setdiff1d(np.arange(data.talk.size), test)
    if len(set(data.answers[train])) < 2:
        return [str(data.labels[train[0]])] * len(test)
    model = fit_settings(data, train, Recipe())
    return [model.labels[at] for at in model.scores(Stretches.whole(data.talk, test)).argmax(1)]


def setting_experiment(items: Sequence[Labelled], report: Callable[[int], object] = int) -> SettingTables:
    """`report` is told how many of the `SPLITS` are done."""
    check_enough(items, 3)
    data = LabelledTalk.of(items)
    features, each = PaperFeatures(data), np.arange(len(items)).astype(str)
    families = next(apart for apart in (data.families, data.groups, each) if len(set(apart.tolist())) > 2)
    splits = {
        "random": (group_folds(data.labels, each, _RANDOM_PARTS)[:1], each),
        "families": (group_folds(data.labels, families), families),
    }
    numbers = range(1, len(FEATURE_SETS) + 1)
    rows: Batch = {
        "set": [*map(str, numbers), ""],
        "features": [*map(", ".join, FEATURE_SETS), "our recipe"],
        "method": [*("libsvm" if number in RBF_SETS else "liblinear" for number in numbers), "ridge + logistic"],
    }
    best, done = {}, 0
    for name, (folds, apart) in splits.items():
        answers = []
        for test in folds:
            answers.append(np.array([*paper_answers(features, test, apart), _ours(data, test)]))
            report(done := done + 1)
        truth = data.labels[np.concatenate(folds)].tolist()
        confusions = [Confusion.of(truth, found) for found in np.concatenate(answers, axis=1).tolist()]
        rows[f"accuracy ({name})"] = [round(100 * confusion.accuracy, 2) for confusion in confusions]
        rows[f"macro recall ({name})"] = [round(100 * confusion.macro_recall, 2) for confusion in confusions]
        best[name] = max(enumerate(confusions[:-1], 1), key=lambda found: found[1].accuracy)
    return SettingTables(rows, best)
