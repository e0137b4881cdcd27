"""The Draft page's long work."""

from pathlib import Path

from learnerapp.classify.sentence_model import sentence_model
from learnerapp.formats.prose import read_prose, save_prose
from learnerapp.formats.writers import save_batches
from learnerapp.gui.reading import Reading
from learnerapp.gui.worker import Progress, Send
from learnerapp.report.draft_report import class_report, draft_report
from learnerapp.saving import refuse_overwriting
from learnerapp.study.draft import Essay, Reviewer, essay_rows, essays
from learnerapp.study.rules import Aim


def read_draft(send: Send, path: Path) -> str:
    return read_prose(path)


def export_draft(send: Send, text: str, choice: str, aim: Aim, path: Path, language: str) -> Path:
    from learnerapp.gui import exporting

    if exporting.is_report(path):
        sentences = Reviewer(sentence_model(choice), aim).review(text)
        exporting.save_report(lambda say: draft_report(sentences, aim, say), path, len(sentences), language)
    else:
        save_prose(text, path)
    return path


def review_essays(send: Send, reading: Reading, choice: str, aim: Aim) -> None:
    for done, essay in enumerate(essays(reading.documents(send), sentence_model(choice), aim), 1):
        send(essay)
        send(Progress(done))


def export_essays(send: Send, found: list[Essay], inputs: list[Path], path: Path, language: str) -> Path:
    from learnerapp.gui import exporting

    refuse_overwriting(path, inputs)
    if exporting.is_report(path):
        exporting.save_report(lambda say: class_report(found, say), path, len(found), language)
    else:
        save_batches([essay_rows(found)], path)
    return path
