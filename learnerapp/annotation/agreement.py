"""How far people agree: per cent agreement, Cohen's kappa, Krippendorff's alpha and Gwet's AC1."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from learnerapp.errors import UserError
from learnerapp.formats.writers import Batch
from learnerapp.messages import tr
from learnerapp.training.measures import Confusion

Doubles = NDArray[np.float64]
# Each person's label for each item that they labelled.
Ratings = Mapping[str, Mapping[Hashable, str]]
MEASURES = {
    "agreement": tr("Per cent agreement"),
    "cohen_kappa": tr("Cohen's kappa"),
    "krippendorff_alpha": tr("Krippendorff's alpha"),
    "gwet_ac1": tr("Gwet's AC1"),
}
_RESAMPLES = 1000


def _beyond_chance(observed: Doubles, chance: Doubles) -> Doubles:
    corrected: Doubles = (observed - chance) / np.where(chance < 1 - 1e-12, 1 - chance, np.nan)
    return corrected


def _mean_kappa(chosen: Doubles, weights: Doubles) -> Doubles:
    """Cohen (1960), for each pair of people on the items that both labelled."""
    kappas = []
    for first, second in combinations(chosen, 2):
        both = weights * first.sum(1) * second.sum(1)
        both /= both.sum(1, keepdims=True)
        kappas.append(_beyond_chance(both @ (first * second).sum(1), ((both @ first) * (both @ second)).sum(1)))
    mean: Doubles = np.nansum(kappas, axis=0) / np.isfinite(kappas).sum(0)
    return mean


def _measures(chosen: Doubles, weights: Doubles) -> Doubles:
    """`chosen` is 1 at [person, pattern, label]. Each row of `weights` says how many items have each pattern."""
    votes = chosen.sum(0)
    people = votes.sum(1)
    agreeing = (votes * (votes - 1)).sum(1) / np.maximum(people * (people - 1), 1)
    paired = weights * (people > 1)
    observed = paired @ agreeing / paired.sum(1)
    # Krippendorff (2011), nominal data: each item counts by its number of labels.
    totals, size = paired @ votes, paired @ people
    alpha = _beyond_chance(paired @ (people * agreeing) / size, (totals * (totals - 1)).sum(1) / (size * (size - 1)))
    # Gwet (2008): an item with one label still tells how common the labels are.
    shares = weights @ (votes / people[:, None]) / weights.sum(1, keepdims=True)
    ac1 = _beyond_chance(observed, (shares * (1 - shares)).sum(1) / max(votes.shape[1] - 1, 1))
    return np.stack([observed, _mean_kappa(chosen, weights), alpha, ac1])


@dataclass(frozen=True)
class Estimate:
    """With its 95% bootstrap interval over items. None where it is not defined, as with only one label in use."""

    value: float | None
    low: float | None
    high: float | None


class Agreement:
    def __init__(self, ratings: Ratings) -> None:
        self.ratings = ratings
        self.labels = sorted({label for given in ratings.values() for label in given.values()})
        number = {label: at for at, label in enumerate(self.labels)}
        items = list(dict.fromkeys(item for given in ratings.values() for item in given))
        table = [[number[given[item]] if item in given else -1 for item in items] for given in ratings.values()]
        self.items = int(((np.array(table) >= 0).sum(0) > 1).sum()) if items else 0
        if not self.items:
            raise UserError(tr("No item has labels from two people."))
        patterns, self._counts = np.unique(table, axis=1, return_counts=True)
        self._chosen = (patterns[..., None] == np.arange(len(self.labels))).astype(float)

    def estimates(self, label: str | None = None) -> dict[str, Estimate]:
        """With a `label`, the agreement on whether an item has that label or any other."""
        chosen = self._chosen
        if label is not None:
            this = chosen[..., self.labels.index(label)]
            chosen = np.stack([this, chosen.sum(2) - this], 2)
        size = self._counts.sum()
        drawn = np.random.default_rng(0).multinomial(size, self._counts / size, _RESAMPLES)
        with np.errstate(invalid="ignore", divide="ignore"):
            found = _measures(chosen, np.vstack([self._counts, drawn]).astype(float))
        return {
            name: Estimate(float(row[0]), *np.percentile(row[np.isfinite(row)], [2.5, 97.5]).tolist())
            if np.isfinite(row[0])
            else Estimate(None, None, None)
            for name, row in zip(MEASURES, found, strict=True)
        }

    def row(self) -> Batch:
        values = {name: e.value and round(e.value, 6) for name, e in self.estimates().items()}
        return {"items": [self.items]} | {name: [value] for name, value in values.items()}

    def confusion(self) -> Confusion:
        """Summed over pairs of people; the rows are the earlier of the two."""
        pairs = combinations(self._chosen, 2)
        counts = np.sum([(first.T * self._counts) @ second for first, second in pairs], axis=0)
        return Confusion(self.labels, counts.astype(np.intp))
