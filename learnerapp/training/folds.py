"""Splits that keep each group of items on one side."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.words import Indexes
from learnerapp.training.labelled import Labelled


def groups_of(items: Sequence[Labelled]) -> NDArray[np.str_]:
    """Where all of a label lies in one group, that group cannot be left out, so its items stand alone."""
    of_label: dict[str, set[str]] = {}
    for item in items:
        of_label.setdefault(item.label, set()).add(item.group)
    named = [item.group if len(of_label[item.label]) > 1 else f"\0{at}" for at, item in enumerate(items)]
    return np.unique(np.array(named, object), return_inverse=True)[1].astype(str)


def group_folds(labels: NDArray[np.str_], groups: NDArray[np.str_], most: int = 5) -> list[Indexes]:
    """Test rows that keep each group whole, with the labels spread as evenly as the groups allow."""
    # scikit-learn's StratifiedGroupKFold does this too, but refuses labels with fewer items than folds.
    names, of_row = np.unique(groups, return_inverse=True)
    counts = np.zeros((len(names), len(set(labels.tolist()))))
    np.add.at(counts, (of_row, np.unique(labels, return_inverse=True)[1]), 1)
    counts /= counts.sum(0)
    order = np.random.default_rng(0).permutation(len(names))
    filled, fold_of = np.zeros((most, counts.shape[1])), np.zeros(len(names), np.intp)
    for group in order[np.argsort(-counts[order].max(1), kind="stable")].tolist():
        fold_of[group] = np.argmin(filled @ counts[group] + 1e-9 * filled.sum(1))
        filled[fold_of[group]] += counts[group]
    return [np.flatnonzero(fold_of[of_row] == fold) for fold in np.unique(fold_of)]
