"""A fine-tuned transformer that grades unlabelled sentences at build time, for our model to learn from."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

from learnerapp.classify.verdicts import NEUTRAL_GRADE

PRETRAINED = "distilbert/distilroberta-base"
EPOCHS = 2
BATCH = 32
LEARNING_RATE = 6e-5
MAX_PIECES = 64
# Three times as quick where the processor has the instructions, and much slower where it has not.
HALF_PRECISION = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Teacher(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer: Any = AutoTokenizer.from_pretrained(PRETRAINED)
        # Two epochs do not overfit, and dropout is a fifth of the time on a CPU.
        self.encoder: Any = AutoModel.from_pretrained(
            PRETRAINED, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        self.encoder.embeddings.requires_grad_(False)
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, 1)

    def _pooled(self, pieces: list[list[int]]) -> torch.Tensor:
        batch = self.tokenizer.pad({"input_ids": pieces}, return_tensors="pt")
        mask = batch["attention_mask"].unsqueeze(-1)
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION and self.training):
            states = self.encoder(**batch).last_hidden_state
        pooled: torch.Tensor = (states.float() * mask).sum(1) / mask.sum(1)
        return pooled

    def forward(self, pieces: list[list[int]]) -> torch.Tensor:
        scores: torch.Tensor = self.head(self._pooled(pieces)).squeeze(-1) + NEUTRAL_GRADE
        return scores

    def _batches(self, sentences: Sequence[str], size: int = BATCH) -> Iterator[tuple[list[int], list[list[int]]]]:
        """Rows of like length with their word pieces, so that little time goes on padding."""
        pieces = self.tokenizer(list(sentences), truncation=True, max_length=MAX_PIECES)["input_ids"]
        shuffler = random.Random(0)
        order = sorted(range(len(pieces)), key=lambda row: len(pieces[row]) + 2 * shuffler.random())
        batches = [order[start : start + size] for start in range(0, len(order), size)]
        shuffler.shuffle(batches)
        for rows in batches:
            yield rows, [pieces[row] for row in rows]

    def learn(self, sentences: Sequence[str], grades: Sequence[float]) -> None:
        steps = EPOCHS * -(-len(sentences) // BATCH)
        trained = [parameter for parameter in self.parameters() if parameter.requires_grad]
        optimizer = torch.optim.AdamW(trained, lr=LEARNING_RATE, fused=True)
        schedule = get_linear_schedule_with_warmup(optimizer, steps // 20, steps)
        targets = torch.tensor(grades)
        shuffler = random.Random(0)
        self.train()
        with tqdm(total=steps, desc="Teacher") as progress:
            for _ in range(EPOCHS):
                typed = [_retyped(sentence, shuffler) for sentence in sentences]
                for rows, pieces in self._batches(typed):
                    torch.nn.functional.mse_loss(self(pieces), targets[rows]).backward()
                    torch.nn.utils.clip_grad_norm_(trained, 1.0)
                    optimizer.step()
                    schedule.step()
                    optimizer.zero_grad()
                    progress.update()

    def grade(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        scores = np.empty(len(sentences), np.float32)
        with torch.inference_mode():
            for rows, pieces in self._batches(sentences):
                scores[rows] = self(pieces).numpy()
        return scores

    def word_views(self, words: Sequence[str]) -> NDArray[np.float32]:
        """Each word's vector as it enters the teacher, and as it leaves."""
        views = np.empty((2, len(words), self.encoder.config.hidden_size), np.float32)
        table = self.encoder.embeddings.word_embeddings.weight
        with torch.inference_mode():
            for rows, pieces in self._batches([f" {word}" for word in words], 8 * BATCH):
                views[0, rows] = [table[word[1:-1]].float().mean(0).numpy() for word in pieces]
                views[1, rows] = self._pooled(pieces).numpy()
        return views


def _retyped(sentence: str, shuffler: random.Random) -> str:
    """Some sources lack capitals or full stops; the teacher must not grade that."""
    if shuffler.random() < 0.1:
        sentence = sentence.lower()
    return sentence.removesuffix(".") if shuffler.random() < 0.15 else sentence


def trained_teacher(sentences: Sequence[str], grades: Sequence[float], checkpoint: Path) -> Teacher:
    torch.manual_seed(0)
    teacher = Teacher()
    if checkpoint.exists():
        teacher.load_state_dict(torch.load(checkpoint, weights_only=True))
    else:
        teacher.learn(sentences, grades)
        torch.save(teacher.state_dict(), checkpoint)
    teacher.eval()
    if HALF_PRECISION:
        teacher.encoder.bfloat16()
    return teacher
