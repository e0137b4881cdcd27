"""Fits a setting model that goes by style and turn-taking, so that it holds on sources that it has not seen."""

import tomllib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression, Ridge

from learnerapp.bundled import RESOURCES
from learnerapp.classify.setting_model import SettingModel, in_parts
from learnerapp.classify.settings import SETTINGS
from learnerapp.classify.style_space import VOICED_BLOCKS, StyleSpace, Vocabulary, beyond_chance
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.talk import terms_of
from learnerapp.text.words import Indexes
from learnerapp.training.labelled_talk import LabelledTalk

# Ridge scores spread this many times less than logistic ones.
_RIDGE_SCALE = 9.0


@dataclass(frozen=True)
class Recipe:
    words: int = 3000
    common: int = 600
    roles: int = 150
    pairs: int = 3000
    # The length of each block of numbers, against 1 for the terms.
    blocks: dict[str, float] = field(default_factory=lambda: {"classes": 0.6, "use": 0.25, "turns": 0.4, "role": 0.25})
    ridge_penalty: float = 0.004
    logistic_penalty: float = 0.0017
    # How much more a term counts where it differs between labels but not between the families of one label.
    steadiness: float = 0.125
    # More documents of one family and label teach next to nothing.
    most_of_a_kind: int | None = None
    # Words that count only as their tags.
    ignored: frozenset[str] = frozenset()


def _widespread(keys: Indexes, families: Indexes, most: int) -> list[int]:
    """The keys that the most families use, and among those the most frequent."""
    width = families.max(initial=0) + 1
    used, times = np.unique(keys * width + families, return_counts=True)
    distinct, which, spread = np.unique(used // width, return_inverse=True, return_counts=True)
    order = np.lexsort((-np.bincount(which, times), -spread))[:most]
    return [int(key) for key in distinct[order[spread[order] > 1]]]


def word_classes() -> dict[str, list[str]]:
    listed = tomllib.loads((RESOURCES / "word_classes.toml").read_text("utf-8"))
    return {
        name: list(dict.fromkeys(" ".join(chain(*map(terms_of, phrase.split("_")))) for phrase in phrases.split()))
        for name, phrases in listed.items()
    }


def choose_vocabulary(stretches: Stretches, families: Sequence[str], recipe: Recipe) -> Vocabulary:
    numbers = np.unique(families, return_inverse=True)[1]
    # With few families, their words cannot be told from their topics; each document then stands for one.
    of_terms = numbers[stretches.owners] if numbers.max() >= 10 else stretches.owners
    words = [stretches.talk.distinct[at] for at in _widespread(stretches.ids, of_terms, recipe.words)]
    words = [word for word in words if word not in recipe.ignored]
    common, roles = min(recipe.common, len(words)), min(recipe.roles, len(words))
    singles = Vocabulary(words, common, roles, [], {})
    symbols, ids, inner = singles.symbols(common), singles.symbol_ids(stretches, common), stretches.offsets > 0
    keys = _widespread((np.roll(ids, 1) * len(symbols) + ids)[inner], of_terms[inner], recipe.pairs)
    pairs = [[symbols[at] for at in divmod(key, len(symbols))] for key in keys]
    return Vocabulary(words, common, roles, pairs, word_classes())


def _steadiness(terms: Doubles, answers: Indexes, families: NDArray[np.str_]) -> Doubles:
    """Each term's variance between labels, over its variance between the families of one label."""
    centres, spreads = [], []
    for answer in np.unique(answers):
        own, of_family = terms[answers == answer], np.unique(families[answers == answer], return_inverse=True)[1]
        shares = (1 / np.bincount(of_family)[of_family]).astype(terms.dtype)
        means = csr_matrix((shares, (of_family, np.arange(len(own))))) @ own
        centres.append(means.mean(0))
        spreads.append(means.var(0))
    within = np.mean(spreads, 0)
    steadiness: Doubles = np.var(centres, 0) / (within + 0.1 * np.median(within) + 1e-12)
    return steadiness


def _standardised(block: Doubles, weights: Doubles, length: float, *, together: bool) -> tuple[Doubles, Doubles]:
    """The centres and scales that give a block's rows this mean length. `together` keeps the columns' proportions."""
    centres = np.average(block, 0, weights)
    variances = np.average((block - centres) ** 2, 0, weights)
    spreads = np.full_like(variances, variances.mean()) if together else variances
    return centres, length / np.sqrt(spreads * len(spreads)).clip(1e-3) * (variances > 1e-12)


def _head(matrix: Doubles, answers: Indexes, weights: Doubles, recipe: Recipe) -> tuple[Doubles, Doubles]:
    """Ridge and logistic regression err differently, and their sum is still one weight a feature."""
    weights = weights / np.bincount(answers, weights)[answers] / (answers.max() + 1)
    ridge = Ridge(recipe.ridge_penalty, solver="cholesky").fit(matrix, np.eye(answers.max() + 1)[answers], weights)
    # The penalty goes into the weights, because scikit-learn's versions give its parameter different names.
    logistic = LogisticRegression(tol=5e-4, max_iter=500).fit(matrix, answers, weights / recipe.logistic_penalty)
    # With two labels, scikit-learn gives only the second one's weights.
    both = np.array([[-0.5], [0.5]]) if answers.max() == 1 else np.eye(answers.max() + 1)
    return (
        _RIDGE_SCALE * ridge.coef_ + both @ logistic.coef_
    ).T, _RIDGE_SCALE * ridge.intercept_ + both @ logistic.intercept_


def fit_settings(data: LabelledTalk, rows: Indexes, recipe: Recipe) -> SettingModel:
    """The model knows the labels of these rows. It is not yet calibrated, and has no card."""
    rows = data.sample(rows, recipe.most_of_a_kind)
    known, answers = np.unique(data.answers[rows], return_inverse=True)
    whole, weights = Stretches.whole(data.talk, rows), data.balance(rows)
    vocabulary = choose_vocabulary(whole, data.families[rows].tolist(), recipe)
    measured = [
        {k: block.astype(np.float32) for k, block in vocabulary.measure(part).items()} for part in in_parts(whole)
    ]
    blocks: dict[str, Any] = {name: np.vstack([part.pop(name) for part in measured]) for name in vocabulary.features}
    rates = {name: np.average(blocks[name] ** 2, 0, weights) for name in ("terms", "classes")}
    blocks |= {name: beyond_chance(blocks[name], usual, whole.sizes) for name, usual in rates.items()}
    # A lecture without labels still shows what one speaker's turns look like.
    alone = [label in SETTINGS and "monologue" in SETTINGS[label].kinds for label in data.labels[rows].tolist()]
    voiced = whole.voiced | alone
    hears_voices = len(set(answers[voiced])) == len(known)
    centres, scales = {}, {}
    for name, block in blocks.items():
        counted = weights * voiced if name in VOICED_BLOCKS and hears_voices else weights
        centres[name], scales[name] = _standardised(block, counted, recipe.blocks.get(name, 1), together=name == "role")
    scales["terms"] = _steadiness(blocks["terms"], answers, data.families[rows]) ** recipe.steadiness
    space = StyleSpace(**asdict(vocabulary), rates=rates, centres=centres, scales=scales)
    heads = [_head(space.scaled(blocks, np.zeros_like(voiced)), answers, weights, recipe)]
    if hears_voices:
        heads.append(_head(space.scaled(blocks, voiced)[voiced], answers[voiced], weights[voiced], recipe))
    head_weights, biases = (np.array(both, np.float32) for both in zip(heads[0], heads[-1], strict=True))
    return SettingModel({}, [data.names[at] for at in known], space, head_weights, biases, [1.0, 1.0, 0.0])
