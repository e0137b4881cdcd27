"""What the sentence model learns from. The teacher's part takes long, so each step of it is kept in a folder."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import orjson
import wordfreq
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from tqdm import tqdm

from learnerapp.text.word_vectors import entry
from learnerapp.text.words import WORD, Tokens, fold
from learnerapp.training.corpus import Corpus, Example
from learnerapp.training.pool import unlabelled_pool
from learnerapp.training.teacher import Teacher, trained_teacher

# Neither the teacher nor the trial model sees these, so they show what happens on a new source.
HELD_OUT = frozenset({"wmt22_general", "storybooks", "flores200", "wesnoth", "msctd", "opensource_guide", "xquad"})
_CHUNK = 8192
_GENERAL_WORDS = 50_000
_WORD_FROM = 4  # occurrences


@dataclass(frozen=True)
class Lexicon:
    """The model's vocabulary, with what the teacher knows of each word, also of words in no training sentence."""

    words: list[str]
    meanings: NDArray[np.float32]


@dataclass(frozen=True)
class Lessons:
    graded: list[Example]
    taught: list[Example]
    lexicon: Lexicon

    def without(self, sources: frozenset[str]) -> "Lessons":
        graded, taught = ([e for e in part if e.source not in sources] for part in (self.graded, self.taught))
        return Lessons(graded, taught, self.lexicon)


def _vocabulary(examples: list[Example]) -> list[str]:
    tokens = Tokens([example.en for example in examples])
    counts: Counter[str] = Counter()
    for token, count in zip(tokens.distinct, np.bincount(tokens.ids).tolist(), strict=True):
        counts[entry(token)] += count
    general = (entry(fold(word)) for word in wordfreq.top_n_list("en", _GENERAL_WORDS) if WORD.fullmatch(word))
    ours = (word for word, count in counts.most_common() if count >= _WORD_FROM)
    return [word for word in dict.fromkeys(chain(ours, general)) if len(word.split()) == 1]


def _meanings(teacher: Teacher, words: list[str]) -> NDArray[np.float32]:
    """The main directions of the teacher's first and last view of each word, and how common the word is."""
    parts = []
    for view, size in zip(teacher.word_views(words), (192, 63), strict=True):
        directions = PCA(size, random_state=0).fit_transform(view)
        # Half-way to equal variances: the first directions matter most, but not by as much as they vary.
        directions /= np.sqrt(directions.std(axis=0))
        parts.append(directions / directions.std())
    commonness = np.array([[wordfreq.zipf_frequency(word, "en") - 3] for word in words])
    meanings: NDArray[np.float32] = np.hstack([*parts, 2 * commonness]).astype(np.float32) / np.float32(2)
    return meanings


def prepare_lessons(corpus: Corpus, work: Path, most_taught: int | None = None) -> Lessons:
    graded = corpus.training_examples("graded/train*")
    pool = unlabelled_pool(corpus, graded, corpus.test_examples("graded/dev*") + corpus.test_examples("tests/*"))
    work.mkdir(parents=True, exist_ok=True)

    @cache
    def teacher() -> Teacher:
        seen = [example for example in graded if example.source not in HELD_OUT]
        return trained_teacher([e.en for e in seen], [e.grade or 0 for e in seen], work / "teacher.pt")

    words = _vocabulary(graded + pool)
    if not (work / "meanings.npy").exists():
        np.save(work / "meanings.npy", _meanings(teacher(), words))

    pool = pool[:most_taught]
    kept = work / "grades.json"
    grades: dict[str, float] = orjson.loads(kept.read_bytes()) if kept.exists() else {}
    ungraded = [example.en for example in pool if example.en not in grades]
    for start in tqdm(range(0, len(ungraded), _CHUNK), desc="Grading"):
        chunk = ungraded[start : start + _CHUNK]
        grades.update(zip(chunk, teacher().grade(chunk).tolist(), strict=True))
        (work / "grades.part").write_bytes(orjson.dumps(grades))
        (work / "grades.part").replace(kept)
    taught = [replace(example, grade=grades[example.en]) for example in pool]
    return Lessons(graded, taught, Lexicon(words, np.load(work / "meanings.npy")))
