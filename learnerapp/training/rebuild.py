"""Rebuilds the bundled models and their cards: `python -m learnerapp.training.rebuild CORPUS`."""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from pathlib import Path

import numpy as np

from learnerapp.bundled import MODELS
from learnerapp.classify.labelling import Model
from learnerapp.text.tagger import TAGGER_FILE
from learnerapp.training.bundled_sentences import default_sentence_model, paper_sentence_model
from learnerapp.training.bundled_settings import default_setting_model, paper_setting_model
from learnerapp.training.cards import card, credits_of, write_card
from learnerapp.training.corpus import Corpus
from learnerapp.training.lessons import Lessons, prepare_lessons
from learnerapp.training.tagger import fit_tagger, tagger_figures
from learnerapp.training.word_counts import write_word_counts

PARTS = ["sentences", "sentences-paper", "tagger", "settings", "settings-paper", "word-counts"]


def _write_tagger(corpus: Corpus, lessons: Lessons) -> None:
    tagger = fit_tagger(corpus, lessons.lexicon)
    np.savez(TAGGER_FILE, allow_pickle=False, **asdict(tagger))
    method = (
        "Penn tags, from a one-layer network over a window of five words, on word vectors from the sentence teacher."
    )
    figures = {"UD English EWT, test set": tagger_figures(tagger, corpus)}
    sources = (record["source"] for record in corpus.training_records("pos/*") if record["language"] == "en")
    write_card(card("Tagger", method, figures, None, ["English only."]) | credits_of(corpus, sources), TAGGER_FILE)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--open-only", action="store_true", help="leave out the non-commercial sources")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the models to rebuild")
    parser.add_argument("--work", type=Path, help="where the teacher's work is kept between runs")
    parser.add_argument("--taught", type=int, help="the most sentences for the teacher to grade")
    arguments = parser.parse_args()
    corpus = Corpus(arguments.corpus, noncommercial=not arguments.open_only)
    work = arguments.work or Path("build", "open" if arguments.open_only else "all")
    lessons = cache(lambda: prepare_lessons(corpus, work, arguments.taught))
    builders: dict[str, Callable[[], Model]] = {
        "sentences": lambda: default_sentence_model(corpus, lessons()),
        "sentences-paper": lambda: paper_sentence_model(corpus),
        "settings": lambda: default_setting_model(corpus),
        "settings-paper": lambda: paper_setting_model(corpus),
    }
    for part in sorted(arguments.only, key=PARTS.index):
        if part == "tagger":
            _write_tagger(corpus, lessons())
        elif part == "word-counts":
            write_word_counts(corpus)
        else:
            model = builders[part]()
            model.save(MODELS / f"{part}.npz")
            write_card(model.card, MODELS / f"{part}.npz")


if __name__ == "__main__":
    main()
