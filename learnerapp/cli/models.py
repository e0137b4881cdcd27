"""`learnerapp train`, `evaluate` and `experiment`."""

from argparse import Namespace
from itertools import chain
from pathlib import Path

from learnerapp.classify.labelling import judges_sentences, load_model
from learnerapp.classify.sentence_model import sentence_model
from learnerapp.classify.settings import SETTINGS
from learnerapp.cli.console import Inputs, print_table, say, wants_table, with_progress, write
from learnerapp.formats.labels import folder_label, value_of
from learnerapp.training import own_models
from learnerapp.training.labelled import Labelled, check_enough, labelled_sentences, labelled_transcripts
from learnerapp.training.measures import Confusion
from learnerapp.training.sentence_paper import sentence_experiment
from learnerapp.training.setting_experiment import SPLITS, setting_experiment

_READERS = {"sentences": labelled_sentences, "settings": labelled_transcripts}


def _read(inputs: Inputs, kind: str) -> list[Labelled]:
    return _READERS[kind](with_progress(inputs.documents(), "documents"), inputs.paths)


def _print_figures(confusion: Confusion) -> None:
    print(
        f"Accuracy {confusion.accuracy:.1%}, macro recall {confusion.macro_recall:.1%}, "
        f"on {confusion.counts.sum():,} items\n"
    )
    print_table(confusion.by_label())
    print()
    print_table(confusion.matrix())


def train(arguments: Namespace) -> int:
    inputs = Inputs(arguments)
    model, _ = own_models.train(arguments.kind, _read(inputs, arguments.kind), arguments.output.stem)
    model.save(arguments.output)
    print("Cross-validated, with each group kept whole:")
    _print_figures(Confusion.from_card(model.card))
    say(f"Saved as {arguments.output}")
    return inputs.status


def evaluate(arguments: Namespace) -> int:
    inputs = Inputs(arguments)
    documents = inputs.documents()
    first = next(documents)
    # A bundled model's name stands for both kinds, so the data decides.
    is_talk = first.id is not None or value_of(first.columns, "setting", "component")
    is_talk = is_talk or folder_label(first.file, inputs.paths) in SETTINGS
    model = load_model(arguments.model, "settings" if is_talk else "sentences")
    items = _READERS["sentences" if judges_sentences(model) else "settings"](chain([first], documents), inputs.paths)
    # As in the corpus, a graded sentence without a label of its own is left out of a two-way test.
    items = own_models.as_register_labels(items) or items
    items = [item for item in items if not item.by_grade] or items
    check_enough(items, 1, labels=1)
    truth = [item.label for item in items]
    _print_figures(Confusion.of(truth, own_models.answers_of(model, items, two_way="both" not in truth)))
    return inputs.status


def sentence_tables(arguments: Namespace) -> int:
    inputs, tests = Inputs(arguments), Inputs(arguments, [Path(arguments.test)])
    test = _read(tests, "sentences")
    rows = sentence_experiment(_read(inputs, "sentences"), test, sentence_model())
    found = list(with_progress(rows, "rows"))
    write([{name: [row[name][0] for row in found] for name in found[0]}], arguments)
    return inputs.status | tests.status


def setting_tables(arguments: Namespace) -> int:
    inputs = Inputs(arguments)
    tables = setting_experiment(_read(inputs, "settings"), lambda done: say(f"Split {done} of {SPLITS} is done."))
    write([tables.rows], arguments)
    if wants_table(arguments) or arguments.output:
        for split, (number, confusion) in tables.best.items():
            print(f"\nConfusion matrix of the best feature set, {number} ({split}):")
            print_table(confusion.matrix())
    return inputs.status
