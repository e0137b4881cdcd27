"""The long work on a project. The window holds the project's lock, and waits while one of these writes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from learnerapp.annotation import audit, copies, exporting, importing
from learnerapp.annotation.importing import Report
from learnerapp.annotation.project import Ids, Project
from learnerapp.classify.labelling import load_model
from learnerapp.formats.records import Document
from learnerapp.gui.reading import Reading
from learnerapp.gui.worker import Progress, Send
from learnerapp.messages import tr
from learnerapp.saving import refuse_overwriting


def on_project(send: Send, path: Path, task: Callable[..., Any], *arguments: Any) -> Any:
    with Project(path, exclusive=False) as project:
        return task(project, send, *arguments)


def _counting(send: Send, total: int = 0) -> Report:
    return lambda done: send(Progress(done, total))


def add(project: Project, send: Send, given: Reading | list[Document]) -> str:
    documents = given.documents(send) if isinstance(given, Reading) else given
    return importing.summary(importing.import_documents(project, documents, _counting(send)))


def relabel(project: Project, send: Send, choice: str) -> str:
    model = load_model(choice, project.model_kind)
    importing.relabel(project, model, choice, _counting(send, project.size))
    return tr("The project now uses “{name}”. Undo goes back to the model before.", name=model.card["name"])


def label(project: Project, send: Send, ids: Ids, chosen: str | None) -> str:
    project.label(ids, chosen)
    return tr("Labelled {count:,} items.", count=len(ids))


def flag(project: Project, send: Send, ids: Ids, flagged: bool) -> None:
    project.flag(ids, flagged)


def play(project: Project, send: Send, redo: bool) -> None:
    project.history.play(redo=redo)


def draw(project: Project, send: Send, threshold: float, size: int) -> None:
    audit.draw(project, threshold, size)


def accept(project: Project, send: Send) -> str:
    return tr("Accepted {count:,} labels.", count=audit.accept(project))


def merge(project: Project, send: Send, paths: list[Path]) -> str:
    return [copies.summary(copies.merge(project, path, _counting(send))) for path in paths][-1]


def write_copy(project: Project, send: Send, path: Path, colleague: str, options: dict[str, Any]) -> str:
    return tr(
        "Saved {count:,} items as {path}", count=copies.write_copy(project, path, colleague, **options), path=str(path)
    )


def export(project: Project, send: Send, ids: Ids | None, path: Path, style: str | None, language: str) -> str:
    from learnerapp.gui.exporting import is_report, save_report

    refuse_overwriting(path, [project.path])
    ids = project.ids("SELECT id FROM items") if ids is None else ids
    if is_report(path):
        save_report(lambda say: exporting.project_report(project, ids, say), path, len(ids), language)
    else:
        exporting.save_export(project, ids, path, style, report=_counting(send, len(ids)))
    return tr("Saved {count:,} items as {path}", count=len(ids), path=str(path))
