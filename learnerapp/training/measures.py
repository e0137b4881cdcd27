"""Accuracy, precision, recall and the confusion matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from learnerapp.formats.writers import Batch


@dataclass(frozen=True)
class Confusion:
    """Rows are the true labels, and columns the answers."""

    labels: list[str]
    counts: NDArray[np.intp]

    @classmethod
    def of(cls, truth: Sequence[str], answers: Sequence[str]) -> "Confusion":
        labels = sorted({*truth, *answers})
        place = {label: at for at, label in enumerate(labels)}
        cells = np.array([place[a] * len(labels) + place[b] for a, b in zip(truth, answers, strict=True)], np.intp)
        return cls(labels, np.bincount(cells, minlength=len(labels) ** 2).reshape(len(labels), len(labels)))

    @classmethod
    def from_card(cls, card: dict[str, Any]) -> "Confusion":
        return cls(card["confusion"]["labels"], np.array(card["confusion"]["counts"], np.intp))

    @property
    def accuracy(self) -> float:
        return float(self.counts.trace() / max(self.counts.sum(), 1))

    def _share(self, axis: int) -> dict[str, float]:
        return dict(zip(self.labels, (self.counts.diagonal() / self.counts.sum(axis).clip(1)).tolist(), strict=True))

    @property
    def precision(self) -> dict[str, float]:
        return self._share(0)

    @property
    def recall(self) -> dict[str, float]:
        return self._share(1)

    @property
    def f1(self) -> dict[str, float]:
        return {
            label: 2 * p * self.recall[label] / (p + self.recall[label] or 1) for label, p in self.precision.items()
        }

    @property
    def macro_recall(self) -> float:
        """Over the labels that occur. With two, it is the balanced accuracy."""
        return float(np.array(list(self.recall.values()))[self.counts.any(axis=1)].mean())

    def by_label(self) -> Batch:
        shares = {"P": self.precision, "R": self.recall, "F1": self.f1}
        per_cent = {name: [100 * share for share in column.values()] for name, column in shares.items()}
        return {"label": self.labels, "items": self.counts.sum(1).tolist(), **per_cent}

    def matrix(self) -> Batch:
        return {"true \\ answer": self.labels, **dict(zip(self.labels, self.counts.T.tolist(), strict=True))}


def calibration_error(confidence: NDArray[np.float64], right: NDArray[np.bool_], bins: int = 10) -> float:
    """The expected calibration error, over bins of equal width."""
    gaps = np.bincount((confidence * bins).astype(int).clip(0, bins - 1), confidence - right)
    return float(np.abs(gaps).sum() / len(confidence))
