"""Moves a model towards a person's labels. Only the change is penalised, so a few labels cannot make it forget."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit

from learnerapp.classify.labelling import SENTENCE_LABELS, Unit, as_pair, as_transcript
from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.setting_model import SettingModel, in_parts, sharpness_of, softmax
from learnerapp.classify.verdicts import NEUTRAL_GRADE
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.talk import Talk
from learnerapp.text.words import Indexes

# From scores, the loss and its slope at each score.
Loss = Callable[[Doubles], tuple[float, Doubles]]


def _least_change(matrix: Any, scores: Doubles, loss: Loss, freedom: float) -> Doubles:
    """The weights to add. `freedom` is the variance of a Gaussian prior on each."""
    shape, turned = (matrix.shape[1], *scores.shape[1:]), matrix.T

    def total(flat: Doubles) -> tuple[float, Doubles]:
        value, slope = loss(scores + matrix @ flat.reshape(shape))
        return value + float(flat @ flat) / (2 * freedom), (turned @ slope).ravel() + flat / freedom

    found = minimize(
        total, np.zeros(np.prod(shape)), jac=True, method="L-BFGS-B", options={"maxiter": 80, "ftol": 1e-6}
    )
    change: Doubles = found.x.reshape(shape)
    return change


class SentenceAdapter:
    """Changes how the network's states and word vectors vote, each word's own weight, and the bias."""

    FREEDOMS = (0.03, 0.3)
    _WORD, _BIAS = 0.6, 0.5

    def __init__(self, base: SentenceModel, units: Sequence[Unit]) -> None:
        assert base.network
        self.base, self.network, self.labels = base, base.network, SENTENCE_LABELS
        pairs = list(map(as_pair, units))
        evidence = base.evidence([en for en, _ in pairs], [zh for _, zh in pairs])
        tokens, self.scores = evidence.tokens, evidence.raw
        shares, _, states = self.network.read_out(tokens, np.eye(len(self.network.far_bias), dtype=np.float32))
        pooling = csr_matrix((shares, (tokens.sentence_of, np.arange(len(shares)))), (len(pairs), len(shares)))
        pooled = [pooling @ states, pooling @ self.network.vectors(tokens.distinct)[tokens.ids]]
        # Fixed by the model, not by the labelled sentences, of which there may be only a few.
        self._scales = [
            1 / np.linalg.norm(states, axis=1).mean(),
            1 / np.linalg.norm(self.network.word_vectors[:2000].astype(float), axis=1).mean(),
        ]
        words = csr_matrix(
            (np.full(len(shares), self._WORD), (tokens.sentence_of, tokens.ids)), (len(pairs), len(tokens.distinct))
        )
        dense = np.hstack(
            [*(3 * s * p for s, p in zip(self._scales, pooled, strict=True)), np.full((len(pairs), 1), self._BIAS)]
        )
        self._words, self.matrix = tokens.distinct, hstack([dense, words]).tocsr()

    def change(self, rows: Indexes, answers: Indexes, freedom: float) -> Doubles:
        c = self.base.calibration
        edges = NEUTRAL_GRADE + np.array([-1e3, -c.spoken_margin, c.written_margin, 1e3])

        def loss(raw: Doubles) -> tuple[float, Doubles]:
            """The ordinal logistic likelihood, in a form that holds far from the edges."""
            low, high = (raw - edges[answers]) / c.spread, (edges[answers + 1] - raw) / c.spread
            return float(np.logaddexp(0, -low).sum() + np.logaddexp(0, -high).sum()), (
                expit(-high) - expit(-low)
            ) / c.spread

        return _least_change(self.matrix[rows], self.scores[rows], loss, freedom)

    def chances(self, scores: Doubles) -> Doubles:
        return self.base.calibration.three_ways(scores)

    def answers(self, scores: Doubles) -> Indexes:
        is_neutral = self.chances(scores)[:, 1] >= self.base.calibration.neutral_from
        return np.where(is_neutral, 1, 2 * (scores >= NEUTRAL_GRADE))

    def model(self, change: Doubles) -> SentenceModel:
        sizes = np.cumsum([len(self.network.vote_weights), len(self.network.own_weights), 1])
        of_states, of_vectors, of_bias, of_words = np.split(change, sizes)
        votes, own = self.network.vote_weights.copy(), self.network.own_weights.copy()
        votes[:, 0] += 3 * self._scales[0] * of_states
        own[:, 0] += 3 * self._scales[1] * of_vectors
        weights = {word: w for word, w in zip(self._words, (self._WORD * of_words).round(5).tolist(), strict=True) if w}
        network = replace(self.network, vote_weights=votes, own_weights=own)
        return replace(
            self.base, bias=self.base.bias + self._BIAS * float(of_bias[0]), word_weights=weights, network=network
        )


class SettingAdapter:
    """Changes every weight, within the span of the labelled transcripts' features."""

    FREEDOMS = (10.0, 60.0)

    def __init__(self, base: SettingModel, units: Sequence[Unit]) -> None:
        self.base, self.labels = base, base.labels
        whole = Stretches.whole(Talk(list(map(as_transcript, units))))
        self._factors = sharpness_of(whole.sizes, whole.voiced, base.sharpness)[:, None]
        self.scores = base.scores(whole) * self._factors
        self.matrix = np.vstack([base.space.matrix(part) for part in in_parts(whole)]) * self._factors

    def change(self, rows: Indexes, answers: Indexes, freedom: float) -> Doubles:
        wanted, matrix = np.eye(len(self.labels))[answers], self.matrix[rows]

        def loss(scores: Doubles) -> tuple[float, Doubles]:
            chances = softmax(scores)
            return float(-np.log((chances * wanted).sum(1) + 1e-300).sum()), chances - wanted

        values, vectors = np.linalg.eigh(matrix @ matrix.T)
        roots, vectors = np.sqrt(values[values > 1e-6]), vectors[:, values > 1e-6]
        change: Doubles = matrix.T @ (
            vectors / roots @ _least_change(vectors * roots, self.scores[rows], loss, freedom)
        )
        return change

    def chances(self, scores: Doubles) -> Doubles:
        return softmax(scores)

    def answers(self, scores: Doubles) -> Indexes:
        answers: Indexes = scores.argmax(1)
        return answers

    def model(self, change: Doubles) -> SettingModel:
        return replace(self.base, weights=(self.base.weights + change).astype(np.float32))
