"""Calibrates a sentence model, and measures it."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.stats import spearmanr

from learnerapp.classify.sentence_model import Calibration, Doubles, SentenceModel
from learnerapp.classify.verdicts import NEUTRAL_GRADE, Verdicts
from learnerapp.text.statistics import Statistics
from learnerapp.text.words import Tokens
from learnerapp.training.corpus import Example
from learnerapp.training.measures import Confusion, calibration_error


def judged(model: SentenceModel, examples: list[Example], *, chinese: bool = True) -> Verdicts:
    return model.judge([e.en for e in examples], [e.zh for e in examples] if chinese else None)


def label_confusion(model: SentenceModel, examples: list[Example], *, chinese: bool = True) -> Confusion:
    """On the examples that have a label. One that gets no verdict counts as wrong."""
    labelled = [example for example in examples if example.label]
    answers = judged(model, labelled, chinese=chinese).columns()["label"]
    return Confusion.of([str(example.label) for example in labelled], [answer or "no verdict" for answer in answers])


def grades_of(examples: list[Example]) -> Doubles:
    return np.array([example.grade for example in examples], float)


def fitted_calibration(raw: Doubles, grades: Doubles) -> Calibration:
    """An ordinal logistic fit. `neutral` is set where it is given about as often as it is due."""

    def loss(values: Doubles) -> float:
        below, above = Calibration(values[0], values[1], values[2], 0).chances(raw)
        chance = np.select([grades < NEUTRAL_GRADE, grades > NEUTRAL_GRADE], [below, above], 1 - below - above)
        return float(-np.log(chance.clip(1e-9)).mean())

    margins = minimize(loss, [0.5, 0.5, 0.3], bounds=[(0, 9), (0, 9), (0.02, 9)]).x.round(4).tolist()
    below, above = Calibration(margins[0], margins[1], margins[2], 0).chances(raw)
    due = float(np.mean(grades == NEUTRAL_GRADE))
    neutral_from = round(float(np.quantile(1 - below - above, 1 - due)), 4) if due else 1.0
    return Calibration(margins[0], margins[1], margins[2], neutral_from)


def calibrated(model: SentenceModel, unseen: list[Example]) -> SentenceModel:
    raw = model.evidence([e.en for e in unseen], [e.zh for e in unseen]).raw
    return replace(model, calibration=fitted_calibration(raw, grades_of(unseen)))


def usual_ranges(examples: list[Example]) -> dict[str, dict[str, list[float]]]:
    ranges = {}
    for label in ("spoken", "written"):
        found = Statistics.of(Tokens([example.en for example in examples if example.label == label]))
        columns = {"sl": found.sl, "asn": found.asn, "fk": found.fk}
        ranges[label] = {name: np.percentile(values, [10, 90]).round(2).tolist() for name, values in columns.items()}
    return ranges


def correlation(model: SentenceModel, examples: list[Example]) -> float:
    return float(spearmanr(judged(model, examples).score, grades_of(examples))[0])


def graded_figures(model: SentenceModel, examples: list[Example]) -> dict[str, float]:
    verdicts, grades = judged(model, examples), grades_of(examples)
    is_neutral = grades == NEUTRAL_GRADE
    both = np.sum(verdicts.neutral & is_neutral)
    on_its_side = np.where(verdicts.written, grades > NEUTRAL_GRADE, grades < NEUTRAL_GRADE)
    return {
        "Balanced accuracy, with Chinese": label_confusion(model, examples).macro_recall,
        "Balanced accuracy, English alone": label_confusion(model, examples, chinese=False).macro_recall,
        "Spearman's correlation": correlation(model, examples),
        "Precision of neutral": float(both / max(verdicts.neutral.sum(), 1)),
        "Recall of neutral": float(both / max(is_neutral.sum(), 1)),
        "Expected calibration error": calibration_error(verdicts.confidence, on_its_side),
    }
