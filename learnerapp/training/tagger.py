"""Fits and tests the part-of-speech tagger."""

import random
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from tqdm import tqdm

from learnerapp.text.tagger import REACH, SHAPES, Tagger, shape
from learnerapp.text.words import fold, numbered
from learnerapp.training.corpus import Corpus
from learnerapp.training.learnt_vectors import LearntVectors, descent, plain
from learnerapp.training.lessons import Lexicon

WIDTH, HIDDEN = 40, 96
EPOCHS, BATCH = 5, 2048
# Its tags are partly automatic, and there is so much of it that it would drown the rest.
_CHILDES_SHARE = 0.25
Tagged = list[tuple[str, str]]


def _tagged(record: dict[str, Any]) -> Tagged:
    return [(word, tag) for word, tag in zip(record["words"], record["xpos"], strict=True) if word.strip()]


def as_speech(sentence: Tagged) -> Tagged:
    return [(word.lower(), tag) for word, tag in sentence if any(map(str.isalnum, word))]


def _texts(sentences: list[Tagged], chooser: random.Random) -> Iterator[Tagged]:
    """Each sentence as it was typed, and again without capitals or marks, run together with its neighbours."""
    yield from sentences
    run: Tagged = []
    for sentence in sentences:
        run += as_speech(sentence)
        if run and chooser.random() < 0.5:
            yield run
            run = []


def fit_tagger(corpus: Corpus, lexicon: Lexicon) -> Tagger:
    torch.manual_seed(0)
    chooser = random.Random(0)
    records = (r for r in corpus.training_records("pos/*") if r["language"] == "en" and r["split"] == "train")
    sentences = [_tagged(r) for r in records if "childes" not in r["source"] or chooser.random() < _CHILDES_SHARE]
    texts = list(_texts([s for s in sentences if all(tag and tag != "_" for _, tag in s)], chooser))
    distinct, ids, sizes = numbered([[fold(word) for word, _ in text] for text in texts])
    # In a fixed order, because the users' own setting models have a column for each tag.
    tag_names, tag_ids = np.unique([tag for text in texts for _, tag in text], return_inverse=True)
    shapes = [
        shape(word, is_cased=cased)
        for text in texts
        for cased in [not "".join(dict(text)).islower()]
        for word, _ in text
    ]
    vectors = LearntVectors(lexicon, distinct, ids, WIDTH, own_from=4)
    places = torch.tensor(np.arange(len(ids)) + REACH * (1 + np.repeat(np.arange(len(texts)), sizes)))
    laid = torch.full((2, int(places[-1]) + REACH + 1), -1)
    laid[:, places] = torch.tensor(np.array([vectors.rows, shapes]))
    shape_vectors = nn.Embedding(SHAPES, WIDTH)
    nn.init.normal_(shape_vectors.weight, std=0.1)
    window, output = nn.Linear((2 * REACH + 1) * WIDTH, HIDDEN), nn.Linear(HIDDEN, len(tag_names))
    model = nn.ModuleList([vectors, shape_vectors, window, output])
    step = descent(model, 8e-3, 0.03, EPOCHS * -(-len(ids) // BATCH))
    for _ in tqdm(range(EPOCHS), desc="Tagger"):
        for batch in torch.randperm(len(ids)).split(BATCH):
            rows, kinds = laid[:, places[batch, None] + torch.arange(-REACH, REACH + 1)]
            words, which = rows.clamp(min=0).unique(return_inverse=True)
            seen = functional.embedding(which, functional.dropout(vectors(words), 0.15)) + shape_vectors(
                kinds.clamp(min=0)
            )
            hidden = window((seen * (rows >= 0)[..., None]).flatten(1)).relu()
            step(functional.cross_entropy(output(hidden), torch.from_numpy(tag_ids)[batch]))
    model.eval()
    by_place = window.weight.T.reshape(2 * REACH + 1, WIDTH, HIDDEN)
    weights = by_place, shape_vectors.weight @ by_place, window.bias, output.weight.T, output.bias
    parts: list[Any] = [*vectors.exported(), tag_names, *map(plain, weights)]
    return Tagger(*parts)


def _accuracy(tagger: Tagger, sentences: Iterable[Tagged]) -> float:
    kept = list(filter(None, sentences))
    found = tagger.tag([[word for word, _ in sentence] for sentence in kept])
    return float(
        np.mean(
            [tag == guess for s, tags in zip(kept, found, strict=True) for (_, tag), guess in zip(s, tags, strict=True)]
        )
    )


def tagger_figures(tagger: Tagger, corpus: Corpus) -> dict[str, float]:
    test = [_tagged(record) for record in corpus.test_records("pos/ud_english_ewt") if record["split"] == "test"]
    return {
        "Accuracy of Penn tags": _accuracy(tagger, test),
        "The same, without capitals and punctuation": _accuracy(tagger, map(as_speech, test)),
    }
