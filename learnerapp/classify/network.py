"""A small network that gives each token a vote on the grade. The votes, by their shares, add up to its output."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.word_vectors import BLOCK, Floats, WordVectors
from learnerapp.text.words import Tokens

# Empty places between sentences, so that no window sees the next sentence.
GAP = 2
MOST_ATTENTION = 8.0


@dataclass(frozen=True)
class WindowNetwork(WordVectors):
    """Two layers: the near one sees a token and its neighbours, the far one sees three tokens to each side."""

    near_weights: Floats
    near_bias: Floats
    far_weights: Floats
    far_bias: Floats
    # From a token's state to its vote and its claim to attention; from its own vector to the same two.
    vote_weights: Floats
    own_weights: Floats
    vote_bias: Floats

    def _states(self, near: Floats, ids: NDArray[np.intp]) -> Floats:
        """The states of all but the first and last three places of `ids`."""
        states = near[1].take(ids[1:-1], axis=0)
        states += near[0].take(ids[:-2], axis=0)
        states += near[2].take(ids[2:], axis=0)
        np.maximum(states, 0, out=states)
        states[ids[1:-1] < 0] = 0
        far: Floats = states[2:-2] @ self.far_weights[1]
        far += states[:-4] @ self.far_weights[0]
        far += states[4:] @ self.far_weights[2]
        far += self.far_bias
        np.maximum(far, 0, out=far)
        far += states[2:-2]
        return far

    def read_out(self, tokens: Tokens, weights: Floats) -> tuple[NDArray[np.float64], Floats, Floats]:
        """For each token: its share of its sentence, its vote, and `weights` applied to its state."""
        vectors = self.vectors(tokens.distinct)
        near = vectors @ self.near_weights
        near[1] += self.near_bias
        places = np.arange(len(tokens.ids)) + GAP * tokens.sentence_of
        size = len(tokens.ids) + GAP * len(tokens.counts)
        ids = np.full(size + 6, -1)
        ids[places + 3] = tokens.ids
        weights = np.hstack([self.vote_weights, weights])
        outputs = np.empty((size, weights.shape[1]), np.float32)
        for start in range(0, size, BLOCK):
            outputs[start : start + BLOCK] = self._states(near, ids[start : start + BLOCK + 6]) @ weights
        outputs = outputs[places]
        votes, claims = (outputs[:, :2] + (vectors @ self.own_weights + self.vote_bias)[tokens.ids]).T
        attention = np.exp(claims.clip(-MOST_ATTENTION, MOST_ATTENTION), dtype=np.float64)
        # The 1 is a vote for neutral: a few faint words cannot make a sure verdict.
        totals = 1 + np.bincount(tokens.sentence_of, attention, len(tokens.counts))
        return attention / totals[tokens.sentence_of], votes, outputs[:, 2:]

    def contributions(self, tokens: Tokens) -> NDArray[np.float64]:
        """What each token adds to its sentence's raw score."""
        shares, votes, _ = self.read_out(tokens, self.vote_weights[:, :0])
        return shares * votes
