"""The Models page's long work."""

from pathlib import Path

from learnerapp.annotation.project import Project
from learnerapp.classify.sentence_model import sentence_model
from learnerapp.formats.writers import Batch
from learnerapp.gui.reading import Reading
from learnerapp.gui.worker import Progress, Send
from learnerapp.messages import tr
from learnerapp.report.label_words import named_matrix

# The modules that fit models are imported in the job: scikit-learn takes over a second to load.


def retrain(send: Send, path: Path, folder: Path) -> object:
    from learnerapp.annotation import retraining

    with Project(path, exclusive=False) as project:
        return retraining.retrain(project, folder, lambda _: send(Progress(0)))


def experiment(send: Send, kind: str, data: Path | Reading, test: Reading | None) -> Batch | None:
    """Sends the table's rows. For settings, gives the confusion matrix of the best feature set on the random split."""
    from learnerapp.annotation.retraining import peoples_labels
    from learnerapp.training import labelled, sentence_paper, setting_experiment

    read = labelled.labelled_sentences if kind == "sentences" else labelled.labelled_transcripts
    if isinstance(data, Reading):
        items = read(data.documents(send), data.paths)
    else:
        with Project(data, exclusive=False) as project:
            items = list(peoples_labels(project).values())
    labelled.check_enough(items, 1)
    if kind == "settings":
        tables = setting_experiment.setting_experiment(
            items, lambda done: send(Progress(done, setting_experiment.SPLITS))
        )
        send(tables.rows)
        confusion = tables.best["random"][1]
        return named_matrix(confusion.labels, confusion.counts.tolist(), tr("True \\ answer"))
    parts = (items, read(test.documents(send), test.paths)) if test else sentence_paper.with_a_fifth_held_out(items)
    for done, row in enumerate(sentence_paper.sentence_experiment(*parts, sentence_model()), 1):
        send(row)
        send(Progress(done, sentence_paper.ROWS))
    return None
