"""Fits a model on the user's labels, and says how well it does on those that it was not fitted on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learnerapp.classify.labelling import SENTENCE_LABELS, Model, guesses
from learnerapp.classify.sentence_model import SentenceModel, sentence_model
from learnerapp.classify.setting_model import LEAST_WORDS
from learnerapp.classify.verdicts import NEUTRAL_GRADE
from learnerapp.errors import UserError
from learnerapp.messages import tr
from learnerapp.text.stretches import Doubles
from learnerapp.text.words import Indexes
from learnerapp.training.adapting import SentenceAdapter, SettingAdapter
from learnerapp.training.cards import LICENCE, card
from learnerapp.training.folds import group_folds, groups_of
from learnerapp.training.labelled import Labelled, check_enough
from learnerapp.training.labelled_talk import LabelledTalk
from learnerapp.training.measures import Confusion
from learnerapp.training.setting_figures import Unseen, fold_models, usual_ranges
from learnerapp.training.setting_recipe import Recipe, fit_settings

LEAST_OF_A_LABEL = 3
MOST_FROM_NOTHING = 30_000
NO_ANSWER = "no answer"
_TEST = "The training labels, cross-validated with each group kept whole"


class Trained(NamedTuple):
    model: Model
    # For each item, the answer of a model that was fitted without its group.
    answers: list[str]


def _with_card(model: Model, name: str, method: str, items: Sequence[Labelled], answers: list[str]) -> Trained:
    confusion = Confusion.of([item.label for item in items], answers)
    made = card(
        name, method, {_TEST: {"Accuracy": confusion.accuracy, "Macro recall": confusion.macro_recall}}, confusion
    )
    return Trained(replace(model, card=made | {"licence": LICENCE}), answers)


def least_wrong_change(
    adapter: SentenceAdapter | SettingAdapter, rows: Indexes, answers: Indexes, groups: NDArray[np.str_]
) -> tuple[Doubles, Doubles]:
    """The change, with as much freedom as cross-validates best, and the rows' cross-validated scores."""
    each, folds = np.arange(len(rows)), group_folds(answers.astype(str), groups)

    def unseen(freedom: float) -> Doubles:
        scores: Doubles = adapter.scores[rows]
        for test in folds:
            train = np.setdiff1d(each, test)
            scores[test] += adapter.matrix[rows[test]] @ adapter.change(rows[train], answers[train], freedom)
        return scores

    tried = {freedom: unseen(freedom) for freedom in adapter.FREEDOMS}
    freedom = max(tried, key=lambda key: np.log(adapter.chances(tried[key])[each, answers] + 1e-6).sum())
    return adapter.change(rows, answers, freedom), tried[freedom]


def adapted(base: Model, items: Sequence[Labelled], name: str) -> Trained:
    units = [item.unit for item in items]
    adapter = SentenceAdapter(base, units) if isinstance(base, SentenceModel) else SettingAdapter(base, units)
    answers = np.array([adapter.labels.index(item.label) for item in items])
    change, scores = least_wrong_change(adapter, np.arange(len(items)), answers, groups_of(items))
    two_way = isinstance(base, SentenceModel) and all(item.label != "both" for item in items)
    found = 2 * (scores >= NEUTRAL_GRADE) if two_way else adapter.answers(scores)
    method = f"{base.card['name']}, moved towards {len(items):,} labels."
    return _with_card(adapter.model(change), name, method, items, [adapter.labels[at] for at in found])


def from_nothing(kind: str, items: Sequence[Labelled], name: str) -> Trained:
    """For any language and any labels."""
    check_enough(items, LEAST_OF_A_LABEL)
    if len(items) > MOST_FROM_NOTHING:
        raise UserError(tr("a model with labels of your own can learn from 30,000 items at most"))
    data, fit = LabelledTalk.of(items), partial(fit_settings, recipe=Recipe())
    unseen = Unseen.of(data, fold_models(data, group_folds(data.labels, groups_of(items)), fit))
    rows = np.arange(len(items))
    shortest = max(1, int(np.percentile(np.diff(data.talk.edges), 5)) // 2)
    model = replace(
        unseen.calibrated(fit(data, rows)),
        usual_ranges=usual_ranges(data, rows),
        least_words=1 if kind == "sentences" else min(LEAST_WORDS, shortest),
    )
    answers = np.full(len(items), NO_ANSWER, object)
    answers[unseen.rows] = [data.names[at] for at in unseen.scores[0].argmax(1)]
    method = f"Ridge plus logistic regression on words, patterns and turn-taking, fitted on {len(items):,} labels."
    trained = _with_card(model, name, method, items, answers.tolist())
    trained.model.card["unit"] = "sentence" if kind == "sentences" else "transcript"
    return trained


def as_register_labels(items: Sequence[Labelled]) -> list[Labelled] | None:
    """None if the labels are others than spoken, both and written."""
    renamed = [replace(item, label="both") if item.label == "neutral" else item for item in items]
    return renamed if {item.label for item in renamed} <= set(SENTENCE_LABELS) else None


def train(kind: str, items: Sequence[Labelled], name: str) -> Trained:
    check_enough(items, LEAST_OF_A_LABEL)
    if kind == "sentences" and (registers := as_register_labels(items)):
        return adapted(sentence_model(), registers, name)
    return from_nothing(kind, items, name)


def answers_of(model: Model, items: Sequence[Labelled], *, two_way: bool) -> list[str]:
    """With `two_way`, a sentence model gives the side that it leans to, and never "both"."""
    found: list[str | None] = []
    for start in range(0, len(items), 2048):
        found += [label for label, _ in guesses(model, [i.unit for i in items[start : start + 2048]], two_way=two_way)]
    return [label or NO_ANSWER for label in found]
