"""Cross-validates a setting model, and calibrates it on the answers that it gave to transcripts it had not seen."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from learnerapp.classify.setting_model import SettingModel, chances_of
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.talk_statistics import NAMES, talk_statistics
from learnerapp.text.words import Indexes
from learnerapp.training.folds import group_folds
from learnerapp.training.labelled_talk import LabelledTalk
from learnerapp.training.measures import Confusion, calibration_error

Fit = Callable[[LabelledTalk, Indexes], SettingModel]
EXCERPTS = (300, 100)
_OFFSET_PENALTY = 0.008


def excerpts(whole: Stretches, length: int) -> Stretches:
    """A run of so many terms from anywhere in each, or all of a shorter one."""
    sizes = whole.sizes.clip(max=length)
    starts = whole.starts + np.random.default_rng(0).integers(0, whole.sizes - sizes + 1)
    return Stretches(whole.talk, starts, starts + sizes)


def fold_models(data: LabelledTalk, folds: Iterable[Indexes], fit: Fit) -> Iterator[tuple[Indexes, SettingModel]]:
    for test in folds:
        train = np.setdiff1d(np.arange(data.talk.size), test)
        if len(set(data.answers[train])) > 1:
            yield test, fit(data, train)


@dataclass(frozen=True)
class Unseen:
    """Raw scores from models that had not seen the rows: for each whole transcript, then for excerpts of it."""

    data: LabelledTalk
    rows: Indexes
    scores: Doubles
    sizes: Indexes
    voiced: NDArray[np.bool_]

    @classmethod
    def of(cls, data: LabelledTalk, models: Iterable[tuple[Indexes, SettingModel]]) -> "Unseen":
        rows, parts = [], []
        for test, model in models:
            whole = Stretches.whole(data.talk, test)
            views = [whole, *(excerpts(whole, length) for length in EXCERPTS if whole.sizes.max() > length)]
            views += [whole] * (len(EXCERPTS) + 1 - len(views))
            scored = {id(view): model.scores_for(data.names, view) for view in dict.fromkeys(views)}
            parts.append([np.array(c) for c in zip(*((scored[id(v)], v.sizes, v.voiced) for v in views), strict=True)])
            rows.append(test)
        scores, sizes, voiced = (np.concatenate(column, axis=1) for column in zip(*parts, strict=True))
        return cls(data, np.concatenate(rows), scores, sizes, voiced)

    def chances(self, values: Doubles, at: Indexes, view: int = 0) -> Doubles:
        """`values` are the logarithms of a model's `sharpness`, and then an offset for each label."""
        sharpness = np.exp(values[:3]).tolist()
        return chances_of(self.scores[view, at] + values[3:], self.sizes[view, at], self.voiced[view, at], sharpness)

    def calibration(self, at: Indexes) -> Doubles:
        weights, answers = self.data.balance(self.rows[at]), self.data.answers[self.rows[at]]
        start = np.concatenate([np.log([0.7, 0.7, np.median(self.sizes[0]) / 10 + 1]), np.zeros(len(self.data.names))])
        # With few documents, a flawless cross-validation must not make the model certain.
        doubt = 1 / (len(at) + 2)

        def loss(values: Doubles) -> float:
            total = _OFFSET_PENALTY * (values[3:] ** 2).sum() + doubt * ((values - start) ** 2).sum()
            for view, share in enumerate((0.7, 0.15, 0.15)):
                total -= share * weights @ np.log(self.chances(values, at, view)[np.arange(len(at)), answers] + 1e-12)
            return float(total)

        fitted: Doubles = minimize(loss, start, method="L-BFGS-B", options={"ftol": 1e-6}).x
        return fitted

    def calibrated(self, model: SettingModel) -> SettingModel:
        values = self.calibration(np.arange(len(self.rows)))
        return replace(model, bias=(model.bias + values[3:]).astype(np.float32), sharpness=np.exp(values[:3]).tolist())

    def fair_chances(self, apart: NDArray[np.str_]) -> Doubles:
        """For each view. The calibration too is fitted without the rows that it is used on."""
        found = np.empty_like(self.scores)
        for at in group_folds(self.data.labels[self.rows], apart[self.rows]):
            others = np.setdiff1d(np.arange(len(self.rows)), at)
            values = self.calibration(others if len(others) else at)
            found[:, at] = [self.chances(values, at, view) for view in range(len(found))]
        return found

    def confusion(self, chances: Doubles) -> Confusion:
        return Confusion.of(self.data.labels[self.rows].tolist(), [self.data.names[at] for at in chances.argmax(1)])

    def figures(self, chances: Doubles) -> dict[str, float]:
        confusion, answers = self.confusion(chances), self.data.answers[self.rows]
        among_three = (np.argsort(-chances)[:, :3] == answers[:, None]).any(1)
        return {
            "Accuracy": confusion.accuracy,
            "Macro recall": confusion.macro_recall,
            **({"Right label among the first three": float(among_three.mean())} if chances.shape[1] > 3 else {}),
            "Recall of the weakest label": min(confusion.recall[name] for name in set(self.data.labels[self.rows])),
            "Expected calibration error": calibration_error(chances.max(1), chances.argmax(1) == answers),
        }


def usual_ranges(data: LabelledTalk, rows: Indexes) -> dict[str, dict[str, list[float]]]:
    statistics = talk_statistics(data.talk)
    ranges: dict[str, dict[str, list[float]]] = {}
    for label in data.names:
        own = rows[data.labels[rows] == label]
        columns = {name: getattr(statistics, name)[own] for name in NAMES}
        known = {name: values[~np.isnan(values)] for name, values in columns.items()}
        ranges[label] = {name: np.percentile(v, [10, 90]).round(3).tolist() for name, v in known.items() if len(v)}
        shares = (statistics.lengths[own] / statistics.lengths[own].sum(1, keepdims=True).clip(1)).sum(0)
        ranges[label]["lengths"] = (shares / max(shares.sum(), 1)).round(4).tolist()
    return ranges
