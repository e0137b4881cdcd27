"""Why a transcript got its setting and not the runner-up, and how the setting changes along it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from learnerapp.classify.setting_model import SettingModel
from learnerapp.classify.style_space import Feature
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.talk import Talk
from learnerapp.text.words import Indexes

_MOST_OF_A_KIND = 8
_PRICE_OF_A_CHANGE = 3.0  # in the logarithm of a probability
_WINDOW, _STEP, _MOST_STEPS = 400, 150, 60  # terms


class Place(NamedTuple):
    """From an offset in one utterance to an offset in the same or a later one."""

    turn: int
    start: int
    last_turn: int
    end: int


@dataclass(frozen=True, slots=True)
class Clue:
    """`kind` is word, pattern, class, turns or use. `is_frequent` is False for evidence such as "rarely says I"."""

    term: str
    kind: str
    weight: float
    is_frequent: bool
    places: list[Place]


@dataclass(frozen=True, slots=True)
class SettingExplanation:
    """`bias`, the clues' weights and `rest` add up to `margin`: the raw score of `setting` less that of `rival`."""

    setting: str
    rival: str
    clues: list[Clue]
    rest: float
    bias: float
    margin: float


def kind_of_feature(feature: Feature) -> str:
    if feature.kind == "term":
        return "pattern" if any(part.isupper() for part in feature.parts) else "word"
    return "turns" if feature.kind == "role" else feature.kind


def _place(offsets: Indexes, start: int, stop: int) -> Place:
    first, last = offsets[start].tolist(), offsets[stop - 1].tolist()
    return Place(first[0], first[1], last[0], last[2])


def explain_setting(model: SettingModel, talk: Talk, row: int, most_places: int | None = None) -> SettingExplanation:
    stretch = Stretches.whole(talk, slice(row, row + 1))
    values, head = model.space.matrix(stretch)[0], int(stretch.voiced[0])
    scores = values @ model.weights[head] + model.bias[head]
    best, rival = np.argsort(-scores, kind="stable")[:2].tolist()
    weights = values * (model.weights[head, :, best].astype(np.float64) - model.weights[head, :, rival])
    # Several columns may measure one thing, and are then one clue.
    firsts = model.first_columns
    weights = np.bincount(firsts, weights, len(firsts))
    chosen: defaultdict[str, list[Clue]] = defaultdict(list)
    offsets = talk.term_offsets(row)
    for column in np.argsort(-weights)[:400].tolist():
        feature = model.space.columns[column]
        if weights[column] > 0 and len(chosen[kind := kind_of_feature(feature)]) < _MOST_OF_A_KIND:
            places = [_place(offsets, *span) for span in model.space.places(stretch, column)[:most_places]]
            is_frequent = kind in ("turns", "use") or bool(values[column] > 0 and places)
            chosen[kind].append(Clue(" ".join(feature.parts), kind, float(weights[column]), is_frequent, places))
    clues = sorted((clue for found in chosen.values() for clue in found), key=lambda clue: -clue.weight)
    rest = float(weights.sum()) - sum(clue.weight for clue in clues)
    bias = float(model.bias[head, best]) - float(model.bias[head, rival])
    return SettingExplanation(
        model.labels[best], model.labels[rival], clues, rest, bias, float(scores[best] - scores[rival])
    )


class Scene(NamedTuple):
    place: Place
    setting: str
    confidence: float


def _steady_path(chances: Doubles) -> list[int]:
    """The likeliest run of settings when each change has a price (Viterbi), so that the timeline does not flicker."""
    totals = np.log(chances + 1e-12)
    for step in range(1, len(totals)):
        totals[step] += np.maximum(totals[step - 1], totals[step - 1].max() - _PRICE_OF_A_CHANGE)
    path = [int(totals[-1].argmax())]
    for before in totals[-2::-1]:
        path.append(path[-1] if before[path[-1]] >= before.max() - _PRICE_OF_A_CHANGE else int(before.argmax()))
    return path[::-1]


def timeline(model: SettingModel, talk: Talk, row: int) -> list[Scene]:
    """Each step is judged with the talk on both sides of it. A short transcript has no timeline."""
    first, stop = talk.edges[row : row + 2].tolist()
    if stop - first < 2 * _WINDOW:
        return []
    edges = np.linspace(0, stop - first, min((stop - first) // _STEP, _MOST_STEPS) + 1).astype(np.intp)
    reach = max(0, _WINDOW - int(edges[1])) // 2
    windows = Stretches(talk, (first + edges[:-1] - reach).clip(first), (first + edges[1:] + reach).clip(max=stop))
    offsets, chances = talk.term_offsets(row), model.chances(windows)
    return [
        Scene(_place(offsets, edges[step], edges[step + 1]), model.labels[at], float(chances[step, at]))
        for step, at in enumerate(_steady_path(chances))
    ]
