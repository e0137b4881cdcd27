"""Fits the sentence model with PyTorch. `Student.forward` mirrors what `SentenceModel` computes with NumPy."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from numpy.typing import NDArray
from opencc import OpenCC
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from learnerapp.classify.network import GAP, MOST_ATTENTION, WindowNetwork
from learnerapp.classify.sentence_model import Calibration, SentenceModel
from learnerapp.classify.verdicts import NEUTRAL_GRADE
from learnerapp.text.chinese import CHARACTER
from learnerapp.text.statistics import Statistics
from learnerapp.text.words import Tokens
from learnerapp.training.corpus import Example
from learnerapp.training.learnt_vectors import LearntVectors, descent, plain
from learnerapp.training.lessons import Lessons, Lexicon

SL_CORNERS = [1, 2, 4, 7, 11, 16, 24, 40]
ASN_CORNERS = [1.0, 1.2, 1.4, 1.7, 2.1, 3.0]
CHINESE_LIMIT = 0.25
_CHARACTER_FROM = 30  # sentences


@dataclass(frozen=True)
class Recipe:
    width: int = 64
    hidden: int = 64
    epochs: int = 10
    batch: int = 512
    learning_rate: float = 8e-3
    decay: float = 0.15
    own_vector_from: int = 300  # occurrences
    vector_dropout: float = 0.1
    # Keeps a token's vote near what the word says by itself, so that the explanation points at the right words.
    locality: float = 0.0015
    # Without it the model could make do with one token a sentence, and the explanation would name only that.
    evenness: float = 0.001


def _corner_shares(values: NDArray[np.float64], corners: list[float] | list[int]) -> Tensor:
    """A curve through the corners is these shares times its heights."""
    return torch.tensor(np.stack([np.interp(values, corners, row) for row in np.eye(len(corners))], 1)).float()


class Sentences:
    """The training sentences as numbers."""

    def __init__(self, examples: list[Example]) -> None:
        self.tokens = tokens = Tokens([example.en for example in examples])
        statistics = Statistics.of(tokens)
        shares = _corner_shares(statistics.sl, SL_CORNERS), _corner_shares(statistics.asn, ASN_CORNERS)
        self.corner_shares = torch.cat(shares, 1)
        simplified = OpenCC("t2s").convert
        used = [sorted(set(CHARACTER.findall(simplified(e.zh)))) if e.zh else [] for e in examples]
        self.characters = [c for c, count in Counter(chain(*used)).items() if count >= _CHARACTER_FROM]
        column_of = {character: column for column, character in enumerate(self.characters)}
        self.chinese = [np.array([column_of[c] for c in found if c in column_of], int) for found in used]
        self.grades = torch.tensor([example.grade for example in examples])


def _flattened(parts: list[NDArray[np.intp]]) -> tuple[Tensor, Tensor]:
    rows = np.repeat(np.arange(len(parts)), list(map(len, parts)))
    return torch.from_numpy(np.concatenate(parts)), torch.from_numpy(rows)


def _totals(values: Tensor, rows: Tensor, size: int) -> Tensor:
    return torch.zeros(size).index_add(0, rows, values)


def _window(values: Tensor, weights: Tensor, reach: int) -> Tensor:
    padded = functional.pad(values, (0, 0, reach, reach))
    return torch.addmm(
        torch.addmm(values @ weights[1], padded[: -2 * reach], weights[0]), padded[2 * reach :], weights[2]
    )


class Student(nn.Module):
    def __init__(self, data: Sentences, lexicon: Lexicon, recipe: Recipe) -> None:
        super().__init__()
        self.data, self.recipe = data, recipe
        width, hidden = recipe.width, recipe.hidden
        self.vectors = LearntVectors(lexicon, data.tokens.distinct, data.tokens.ids, width, recipe.own_vector_from)
        self.sentences = np.split(self.vectors.rows, np.cumsum(data.tokens.counts)[:-1])
        self.near = nn.Parameter(torch.randn(3, width, hidden) / (3 * width) ** 0.5)
        self.far = nn.Parameter(torch.randn(3, hidden, hidden) / (6 * hidden) ** 0.5)
        self.near_bias, self.far_bias = nn.Parameter(torch.zeros(hidden)), nn.Parameter(torch.zeros(hidden))
        self.vote, self.own_vote = nn.Linear(hidden, 2), nn.Linear(width, 2, bias=False)
        self.heights = nn.Parameter(torch.zeros(data.corner_shares.shape[1]))
        self.character_weights = nn.Parameter(torch.zeros(len(data.characters)))

    def forward(self, batch: NDArray[np.intp]) -> tuple[Tensor, Tensor, Tensor]:
        """Raw scores from the English, what the Chinese adds to them, and the price of an unreadable explanation."""
        ids, rows = _flattened([self.sentences[row] for row in batch])
        words, which = ids.unique(return_inverse=True)
        vectors = functional.pad(functional.dropout(self.vectors(words), self.recipe.vector_dropout), (0, 0, 1, 0))
        places = torch.arange(len(ids)) + GAP * rows
        laid = torch.zeros(len(ids) + GAP * len(batch), dtype=torch.long).index_copy(0, places, which + 1)
        inputs = vectors.index_select(0, laid)
        near = (_window(inputs, self.near, 1) + self.near_bias).relu() * (laid > 0)[:, None]
        states = near + (_window(near, self.far, 2) + self.far_bias).relu()
        in_context = self.vote(states).index_select(0, places)
        votes, claims = (in_context + self.own_vote(inputs).index_select(0, places)).unbind(1)
        attention = claims.clamp(-MOST_ATTENTION, MOST_ATTENTION).exp()
        shares = attention / (1 + _totals(attention, rows, len(batch)))[rows]
        raw = NEUTRAL_GRADE + _totals(shares * votes, rows, len(batch)) + self.data.corner_shares[batch] @ self.heights

        columns, chinese_rows = _flattened([self.data.chinese[row] for row in batch])
        chinese = _totals(0.05 * self.character_weights[columns], chinese_rows, len(batch))
        price = self.recipe.locality * in_context[:, 0].square().mean() + self.recipe.evenness * claims.square().mean()
        return raw, chinese / (1 + (chinese / CHINESE_LIMIT) ** 2).sqrt(), price

    def learn(self, rows: NDArray[np.intp]) -> None:
        recipe, shuffler = self.recipe, np.random.default_rng(0)
        batches = len(rows) // recipe.batch
        step = descent(self, recipe.learning_rate, recipe.decay, recipe.epochs * batches)
        for _ in tqdm(range(recipe.epochs), desc="Student"):
            for batch in np.array_split(shuffler.permutation(rows), batches):
                raw, chinese, price = self(batch)
                # The English must do without the Chinese, which only mends what is left.
                both = torch.stack([raw, raw.detach() + chinese])
                grades = NEUTRAL_GRADE + 2 * ((both - NEUTRAL_GRADE) / 2).tanh()
                errors = (grades - self.data.grades[batch].clamp(1.02, 4.98)).square().mean(1).sum()
                step(errors + price + 0.01 * self.heights.square().sum())
        self.eval()

    def _character_weights(self) -> dict[str, float]:
        """A traditional character weighs as its simplified form does, or the script would give away the source."""
        weights = dict(zip(self.data.characters, (0.05 * self.character_weights).tolist(), strict=True))
        simplified = OpenCC("t2s").convert
        forms = {chr(code): simplified(chr(code)) for code in range(0x3400, 0xA000)}
        return {character: round(weights[form], 5) for character, form in forms.items() if form in weights}

    def exported(self) -> SentenceModel:
        layers = self.near, self.near_bias, self.far, self.far_bias
        votes = self.vote.weight.T, self.own_vote.weight.T, self.vote.bias
        network = WindowNetwork(*self.vectors.exported(), *map(plain, layers + votes))
        heights = self.heights.tolist()
        return SentenceModel(
            card={},
            bias=NEUTRAL_GRADE,
            syllable_rule="hyphenation",
            sl_curve=[list(map(float, SL_CORNERS)), heights[: len(SL_CORNERS)]],
            asn_curve=[ASN_CORNERS, heights[len(SL_CORNERS) :]],
            character_weights=self._character_weights(),
            chinese_limit=CHINESE_LIMIT,
            calibration=Calibration(0.5, 0.5, 0.25, 0.5),
            usual_ranges={},
            network=network,
        )


def fit_student(lessons: Lessons, recipe: Recipe) -> SentenceModel:
    """The model is not yet calibrated, and has no card."""
    torch.manual_seed(0)
    data = Sentences(lessons.graded + lessons.taught)
    student = Student(data, lessons.lexicon, recipe)
    student.learn(np.arange(len(data.grades)))
    return student.exported()
