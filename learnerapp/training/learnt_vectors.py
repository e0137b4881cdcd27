"""The PyTorch side of `WordVectors`, and the optimiser that the sentence model and the tagger share."""

from collections.abc import Callable
from itertools import chain
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from learnerapp.text.word_vectors import SPELLING_BUCKETS, entry, spelling
from learnerapp.text.words import Indexes
from learnerapp.training.lessons import Lexicon


class LearntVectors(nn.Module):
    """A word's vector is the sum of three: from its spelling, from the teacher's view of it, and one of its own."""

    def __init__(self, lexicon: Lexicon, distinct: list[str], ids: Indexes, width: int, own_from: int) -> None:
        super().__init__()
        self.known = len(lexicon.words)
        self.words = list(dict.fromkeys(chain(lexicon.words, map(entry, distinct))))
        row_of = {word: row for row, word in enumerate(self.words)}
        self.rows: Indexes = np.array([row_of[entry(token)] for token in distinct])[ids]
        self.counts = torch.tensor(np.bincount(self.rows, minlength=len(self.words)))
        self.meanings = functional.pad(torch.tensor(lexicon.meanings), (0, 0, 0, len(self.words) - self.known))
        self.pieces = torch.tensor(list(map(spelling, self.words)))
        common = (self.counts >= own_from) & (torch.arange(len(self.words)) < self.known)
        self.own_row = common.cumsum(0) * common
        self.own = nn.Embedding(int(common.sum()) + 1, width, padding_idx=0)
        self.spelling = nn.EmbeddingBag(SPELLING_BUCKETS, width, mode="sum")
        nn.init.zeros_(self.own.weight)
        nn.init.normal_(self.spelling.weight, std=0.01)
        size = self.meanings.shape[1]
        self.projection = nn.Linear(size, width, bias=False)
        # Only the resulting vectors are shipped, so this layer costs the user nothing.
        self.refinement = nn.Sequential(nn.Linear(size, size), nn.GELU(), nn.Dropout(0.1), nn.Linear(size, width))

    def forward(self, rows: Tensor) -> Tensor:
        own, meaning = self.own(self.own_row[rows]), self.meanings[rows]
        meaning = (self.projection(meaning) + self.refinement(meaning)) * (rows < self.known)[:, None]
        if self.training:
            # Rare words lose what is known of them at times, so that the rest learns to stand in.
            chance = torch.rand(len(rows))
            own = own * (chance > 20 / (40 + self.counts[rows]))[:, None]
            meaning = meaning * (chance > 2 / (10 + self.counts[rows]))[:, None]
        vectors: Tensor = self.spelling(self.pieces[rows]) + own + meaning
        return vectors

    def exported(self) -> tuple[NDArray[np.uint8], NDArray[np.float16], NDArray[np.float16]]:
        vocabulary = np.frombuffer(" ".join(self.words[: self.known]).encode(), np.uint8)
        return vocabulary, plain(self(torch.arange(self.known)).half()), plain(self.spelling.weight.half())


def plain(weights: Tensor) -> NDArray[Any]:
    return np.ascontiguousarray(weights.detach().numpy())


def descent(model: nn.Module, learning_rate: float, decay: float, steps: int) -> Callable[[Tensor], None]:
    """Gives the function that takes one step down a loss. The rate rises briefly, then falls to nothing."""
    optimizer = torch.optim.AdamW(model.parameters(), learning_rate, (0.9, 0.98), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(20 * (step + 1) / steps, 1 - step / steps))

    def step(loss: Tensor) -> None:
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()

    return step
