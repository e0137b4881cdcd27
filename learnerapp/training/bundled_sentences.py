"""Builds the two bundled sentence models."""

from dataclasses import replace

from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.training.cards import card, credits_of
from learnerapp.training.corpus import Corpus, Example
from learnerapp.training.lessons import HELD_OUT, Lessons
from learnerapp.training.sentence_figures import calibrated, correlation, graded_figures, label_confusion, usual_ranges
from learnerapp.training.sentence_paper import fit_paper_model
from learnerapp.training.student import Recipe, fit_student
from learnerapp.training.teacher import PRETRAINED

_DEV = "graded/dev (995 model-labelled sentences)"
_PAVLICK = "tests/pavlick_formality (people's ratings)"


def _figures(model: SentenceModel, corpus: Corpus) -> dict[str, dict[str, float]]:
    return {
        _DEV: graded_figures(model, corpus.test_examples("graded/dev*")),
        _PAVLICK: {"Spearman's correlation": correlation(model, corpus.test_examples("tests/pavlick*"))},
    }


def trial_model(lessons: Lessons) -> tuple[SentenceModel, list[Example]]:
    """A model that has not learnt from some sources, and their graded sentences.

    Users' text is partly like the training text and partly not, so it is calibrated on those sentences together
    with a tenth of the others, which it has not learnt from either.
    """
    unseen, rest = [example for example in lessons.graded if example.source in HELD_OUT], lessons.without(HELD_OUT)
    model = fit_student(replace(rest, graded=[e for at, e in enumerate(rest.graded) if at % 10]), Recipe())
    return calibrated(model, unseen + rest.graded[::10]), unseen


def default_sentence_model(corpus: Corpus, lessons: Lessons) -> SentenceModel:
    """The trial model gives the calibration, and the figures for new sources."""
    trial, unseen = trial_model(lessons)
    model = fit_student(lessons, Recipe())
    model = replace(model, calibration=trial.calibration, usual_ranges=usual_ranges(lessons.graded))
    method = (
        "A two-layer network over word windows gives each word a vote; Chinese characters, SL and ASN add theirs. "
        f"It learnt from {len(lessons.graded):,} model-labelled grades, and from {len(lessons.taught):,} sentences "
        f"graded by {PRETRAINED} (Apache-2.0) after fine-tuning on those grades."
    )
    left_out = f"{len(unseen):,} graded sentences of sources left out of a trial model (half of its calibration data)"
    limits = [
        "The grades are model-labelled. Only the Pavlick ratings are people's, and they measure formality.",
        "graded/dev shares its sources with the training data, so it flatters the model.",
        "It judges the style of one sentence, not its grammar, its context or its translation.",
    ]
    figures = _figures(model, corpus) | {left_out: graded_figures(trial, unseen)}
    confusion = label_confusion(model, corpus.test_examples("graded/dev*"))
    credits = credits_of(corpus, (example.source for example in lessons.graded + lessons.taught))
    return replace(model, card=card("Bundled sentence model", method, figures, confusion, limits) | credits)


def paper_sentence_model(corpus: Corpus) -> SentenceModel:
    examples = [example for example in corpus.training_examples("sentences/*") if example.zh and example.label]
    model, dev = fit_paper_model(examples), corpus.test_examples("graded/dev*")
    method = f"Li et al.'s CC+SL+ASN with a linear SVM, on {len(examples):,} pairs labelled by their source."
    limits = ["It learns where a sentence came from more than how it is worded.", "It never says that both fit."]
    figures = {
        test: {k: v for k, v in found.items() if "neutral" not in k} for test, found in _figures(model, corpus).items()
    }
    made = card("Sentence model of Li et al.", method, figures, label_confusion(model, dev), limits)
    return replace(model, card=made | credits_of(corpus, (example.source for example in examples)))
