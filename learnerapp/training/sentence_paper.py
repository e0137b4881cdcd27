"""The method of Li et al.: binary features and LIBLINEAR's SVM, for their Tables 1 to 3 and for a second model."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from joblib import parallel_config
from scipy.sparse import csr_matrix, hstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.svm import LinearSVC

from learnerapp.classify.labelling import as_pair
from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.verdicts import MAX_SENTENCE_CHARACTERS, NEUTRAL_GRADE
from learnerapp.errors import UserError
from learnerapp.formats.writers import Batch
from learnerapp.messages import tr
from learnerapp.text.chinese import CHARACTER
from learnerapp.text.statistics import Statistics
from learnerapp.text.syllables import paper_syllables
from learnerapp.text.words import WORD, Tokens, fold
from learnerapp.training.corpus import Example
from learnerapp.training.folds import group_folds, groups_of
from learnerapp.training.labelled import Labelled
from learnerapp.training.measures import Confusion
from learnerapp.training.sentence_figures import fitted_calibration, label_confusion, usual_ranges

TABLES = {
    "1": ["CC", "EW", "CC+EW"],
    "2": ["SL", "ASN", "F-K", "SL+ASN", "SL+F-K", "ASN+F-K", "SL+ASN+F-K"],
    "3": ["CC+SL+ASN", "CC+SL+F-K", "CC+ASN+F-K", "CC+SL+ASN+F-K"],
}
FOLDS = 10
ROWS = sum(map(len, TABLES.values())) + 1
# The solver is many times slower on numbers that are far from 1.
_UNITS = {"SL": 10.0, "ASN": 1.0, "F-K": 10.0}


def svm() -> LinearSVC:
    """LIBLINEAR's default problem (L2-regularised, L2 loss, C = 1), solved in the primal, which is quicker here."""
    return LinearSVC(C=1.0, dual=False, tol=1e-3)


def _binary(texts: list[list[str]], fitted_on: int) -> tuple[Any, list[str]]:
    if not any(texts[:fitted_on]):
        return csr_matrix((len(texts), 1)), [""]
    vectorizer = CountVectorizer(analyzer=list, binary=True, dtype=np.float64).fit(texts[:fitted_on])
    return vectorizer.transform(texts), list(vectorizer.get_feature_names_out())


def _features(examples: list[Example], fitted_on: int) -> tuple[dict[str, Any], list[str]]:
    found = Statistics.of(Tokens([example.en for example in examples]), paper_syllables)
    numbers = {"SL": found.sl, "ASN": found.asn, "F-K": found.fk}
    blocks = {name: csr_matrix(values[:, None] / _UNITS[name]) for name, values in numbers.items()}
    blocks["EW"], _ = _binary([list(map(fold, WORD.findall(example.en))) for example in examples], fitted_on)
    blocks["CC"], characters = _binary([CHARACTER.findall(example.zh) for example in examples], fitted_on)
    return blocks, characters


def _two_labels(examples: list[Example], least: int) -> list[Example]:
    labelled = [example for example in examples if example.label in ("spoken", "written")]
    if min(sum(example.label == label for example in labelled) for label in ("spoken", "written")) < least:
        raise UserError(tr("training needs at least 10 spoken and 10 written sentences, and the test one of each"))
    return labelled


def _row(table: str, features: str, closed: float | None, opened: Confusion) -> Batch:
    shares = {"A(C)": closed, "A(O)": opened.accuracy}
    for letter, label in (("S", "spoken"), ("W", "written")):
        shares |= {
            f"F1({letter})": opened.f1[label],
            f"R({letter})": opened.recall[label],
            f"P({letter})": opened.precision[label],
        }
    return {"table": [table], "features": [features]} | {k: [v and round(100 * v, 2)] for k, v in shares.items()}


def _examples(items: list[Labelled]) -> list[Example]:
    return [Example(*as_pair(item.unit), item.label) for item in items if not item.by_grade]


def sentence_experiment(training: list[Labelled], testing: list[Labelled], bundled: SentenceModel) -> Iterator[Batch]:
    """One row at a time. C is the closed test, O the open one; S is spoken, W written."""
    train, test = _two_labels(_examples(training), FOLDS), _two_labels(_examples(testing), 1)
    held_out = {example.en for example in test}
    train = _two_labels([example for example in train if example.en not in held_out] or train, FOLDS)
    blocks, _ = _features(train + test, len(train))
    labels = np.array([example.label for example in train])
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
    for table, rows in TABLES.items():
        for features in rows:
            matrix = hstack([blocks[name] for name in features.split("+")]).tocsr()
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), parallel_config("threading"):
                closed = cross_val_predict(svm(), matrix[: len(train)], labels, cv=folds, n_jobs=-1)
                answers = svm().fit(matrix[: len(train)], labels).predict(matrix[len(train) :])
            opened = Confusion.of([str(example.label) for example in test], answers.tolist())
            yield _row(table, features, float(np.mean(closed == labels)), opened)
    yield _row("", "bundled model", None, label_confusion(bundled, test))


def fit_paper_model(examples: list[Example]) -> SentenceModel:
    """CC+SL+ASN. Some pairs come again without their Chinese, so that English alone is judged by SL and ASN."""
    pairs = _two_labels([example for example in examples if example.zh], FOLDS)
    pairs += [replace(example, zh="") for example in pairs[::4]]
    blocks, characters = _features(pairs, len(pairs))
    matrix = hstack([blocks["CC"], blocks["SL"], blocks["ASN"]]).tocsr()
    fitted = svm().fit(matrix, [example.label for example in pairs])
    *of_characters, of_sl, of_asn = fitted.coef_[0].tolist()
    most = float(MAX_SENTENCE_CHARACTERS)
    grades = np.array([1.0 if example.label == "spoken" else 5.0 for example in pairs])
    return SentenceModel(
        card={},
        bias=NEUTRAL_GRADE + float(fitted.intercept_[0]),
        syllable_rule="thirds",
        sl_curve=[[0, most], [0, most * of_sl / _UNITS["SL"]]],
        asn_curve=[[0, most], [0, most * of_asn]],
        character_weights=dict(zip(characters, of_characters, strict=True)),
        chinese_limit=None,
        calibration=fitted_calibration(NEUTRAL_GRADE + fitted.decision_function(matrix), grades),
        usual_ranges=usual_ranges(pairs),
    )


def with_a_fifth_held_out(items: list[Labelled]) -> tuple[list[Labelled], list[Labelled]]:
    test = set(group_folds(np.array([i.label for i in items]), groups_of(items))[0].tolist())
    return [item for at, item in enumerate(items) if at not in test], [items[at] for at in sorted(test)]
