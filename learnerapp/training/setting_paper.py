"""The method of Shi, Wiggers and Jonker: their 18 feature sets with SVMs, for Table II and for a second model."""

import warnings
from typing import Any

import numpy as np
from joblib import Parallel, delayed
from scipy.sparse import csr_matrix, hstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import normalize
from sklearn.svm import SVC, LinearSVC

from learnerapp.classify.paper_space import PaperSpace, paper_numbers, scaled_numbers, term_frequency
from learnerapp.classify.setting_model import SettingModel
from learnerapp.text.stretches import Doubles
from learnerapp.text.tagger import FUNCTION_TAGS, tagger
from learnerapp.text.talk_statistics import single_occurrence_ratio, talk_statistics
from learnerapp.text.words import Indexes, numbered
from learnerapp.training.folds import group_folds
from learnerapp.training.labelled_talk import LabelledTalk

_N, _TRI = "SL, FWR, SWR", "POS-trigrams"
FEATURE_SETS = [
    ["POS"], ["words"], ["FW"], [_TRI], [_N], [_N, "FW"], ["POS", "FW"], ["POS", "words"], [_N, "POS"],
    [_N, "FW", "POS"], [_N, "words"], [_N, "FW", _TRI], [_N, _TRI], [_N, _TRI, "words"], ["FW", _TRI],
    [_TRI, "words"], ["POS", _TRI], [_N, "POS", "words"],
]  # fmt: skip
RBF_SETS = (1, 5, 9)
_LEAST_OCCURRENCES = 3
_COSTS, _RBF_COSTS, _GAMMAS = (0.1, 1.0, 10.0), (1.0, 10.0, 100.0), (0.3, 1.0)
# Beside Penn's: those of Universal Dependencies, and of the Spoken Dutch Corpus without their features.
_OTHER_FUNCTION_TAGS = {"ADP", "AUX", "CCONJ", "DET", "INTJ", "PART", "PRON", "SCONJ", "LID", "TSW", "VG", "VNW", "VZ"}


def _counts(owners: Indexes, keys: Indexes, size: int, width: int) -> Any:
    return csr_matrix((np.ones(len(keys)), (owners, keys)), (size, max(width, 1)))


class PaperFeatures:
    """Counts for all documents. Where every file brings its own words and tags, those are used."""

    def __init__(self, data: LabelledTalk) -> None:
        self.data, talk = data, data.talk
        self.words, words, names, tags, owners = talk.distinct, talk.ids, tagger().tags, talk.tags, talk.transcript_of
        self.numbers = paper_numbers(talk_statistics(talk))
        own = [[pair for pair in t.tagged or () if any(map(str.isalnum, pair[0]))] for t in talk.transcripts]
        if all(own):
            self.words, words, sizes = numbered([[word.casefold() for word, _ in pairs] for pairs in own])
            names, tags, _ = numbered([[tag for _, tag in pairs] for pairs in own])
            owners = np.repeat(np.arange(talk.size), sizes)
        function = np.array([name.split("(")[0] in FUNCTION_TAGS | _OTHER_FUNCTION_TAGS for name in names])[tags]
        if all(own):
            self.numbers[:, 2] = np.bincount(owners, function) / np.bincount(owners)
            self.numbers[:, 3] = single_occurrence_ratio(owners, words, talk.size)
        within = owners[2:] == owners[:-2]
        triples = ((tags[:-2] * len(names) + tags[1:-1]) * len(names) + tags[2:])[within]
        distinct, trigrams = np.unique(triples, return_inverse=True)
        self.counts = {
            "words": _counts(owners, words, talk.size, len(self.words)),
            "FW": _counts(owners[function], words[function], talk.size, len(self.words)),
            "POS": _counts(owners, tags, talk.size, len(names)),
            _TRI: _counts(owners[2:][within], trigrams, talk.size, len(distinct)),
        }

    def idf(self, name: str, train: Indexes) -> Doubles:
        """log sqrt(N/df * S/sf), and 0 for a term that occurs less than three times."""
        counts, answers = self.counts[name][train], self.data.answers[train]
        documents = np.asarray((counts > 0).sum(0)).ravel()
        settings = np.asarray(
            (csr_matrix(answers == np.unique(answers)[:, None], dtype=float) @ counts > 0).sum(0)
        ).ravel()
        idf = np.log(len(train) / documents.clip(1) * len(set(answers)) / settings.clip(1)) / 2
        return np.where(np.asarray(counts.sum(0)).ravel() >= _LEAST_OCCURRENCES, idf, 0)

    def bounds(self, train: Indexes) -> tuple[Doubles, Doubles]:
        numbers = self.numbers[train]
        return np.fmin.reduce(numbers, initial=1e9), np.fmax.reduce(numbers, initial=-1e9)

    def blocks(self, train: Indexes) -> dict[str, Any]:
        """For all documents, with the weights of the training ones."""
        blocks = {_N: csr_matrix(scaled_numbers(self.numbers, *self.bounds(train)))}
        for name, counts in self.counts.items():
            weighted = csr_matrix((term_frequency(counts.data), counts.indices, counts.indptr), counts.shape)
            blocks[name] = normalize(weighted.multiply(self.idf(name, train)).tocsr())
            blocks[name].eliminate_zeros()
        return blocks


def _svm(cost: float) -> LinearSVC:
    return LinearSVC(C=cost, dual=True, tol=0.1, random_state=0)  # LIBLINEAR's own defaults


def _answers(number: int, matrix: Any, labels: Any, train: Indexes, test: Indexes, setting: tuple[float, float]) -> Any:
    cost, gamma = setting
    if len(set(labels[train])) < 2:
        return labels[train[:1]].repeat(len(test))
    if number not in RBF_SETS:
        return _svm(cost).fit(matrix[train], labels[train]).predict(matrix[test])
    dense = matrix.toarray()
    return (
        SVC(C=cost, gamma=gamma / (dense[train].var(0).sum() or 1))
        .fit(dense[train], labels[train])
        .predict(dense[test])
    )


def paper_answers(features: PaperFeatures, test: Indexes, apart: Any) -> list[Any]:
    """Each feature set's answers for the test rows. Its grid is searched on a part of the training rows."""
    labels = features.data.labels
    train = np.setdiff1d(np.arange(len(labels)), test)
    trial = train[group_folds(labels[train], apart[train])[0]]
    rest, blocks = np.setdiff1d(train, trial), features.blocks(train)

    def run(number: int) -> Any:
        matrix = hstack([blocks[name] for name in FEATURE_SETS[number - 1]]).tocsr()
        grid = [(c, g) for c in _RBF_COSTS for g in _GAMMAS] if number in RBF_SETS else [(c, 0.0) for c in _COSTS]
        best = max(
            grid,
            key=lambda s: (
                np.mean(_answers(number, matrix, labels, rest, trial, s) == labels[trial]) if len(rest) else 0
            ),
        )
        return _answers(number, matrix, labels, train, test, best)

    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return list(Parallel(-1, "threading")(delayed(run)(number) for number in range(1, len(FEATURE_SETS) + 1)))


def fit_paper_settings(features: PaperFeatures, rows: Indexes) -> SettingModel:
    """Feature set 18, with every setting and family weighing the same. Needs three labels or more."""
    data, blocks, idf = features.data, features.blocks(rows), features.idf("words", rows)
    kept = np.flatnonzero(idf)
    matrix = hstack([blocks["words"][:, kept], blocks["POS"], blocks[_N]]).tocsr()[rows]
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = _svm(1.0).fit(matrix, data.answers[rows], len(rows) * data.balance(rows))
    low, high = features.bounds(rows)
    scales = {"idf": np.concatenate([idf[kept], features.idf("POS", rows)]), "low": low, "high": high}
    weights, bias = np.array([fitted.coef_.T] * 2, np.float32), np.array([fitted.intercept_] * 2, np.float32)
    space = PaperSpace([features.words[at] for at in kept], scales)
    return SettingModel({}, [data.names[at] for at in fitted.classes_], space, weights, bias, [1.0, 1.0, 0.0])
