"""The bundled models and the user's own, each with its card."""

import shutil
from html import escape
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QTextBrowser, QWidget

from learnerapp.classify import sentence_model, setting_model
from learnerapp.classify.labelling import Model, judges_sentences, labels_of, load_model
from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.errors import UserError
from learnerapp.gui import dialogs
from learnerapp.gui.jobs import Errand
from learnerapp.gui.shell import Shell
from learnerapp.gui.table import Column, Table
from learnerapp.gui.widgets import button, column, row, split
from learnerapp.gui.wording import bind, shown
from learnerapp.messages import tr
from learnerapp.report.model_report import model_report
from learnerapp.saving import refuse_overwriting, replacing, unused_name

_MODELS: dialogs.Kinds = {tr("Model"): [".npz"]}
_BUNDLED_FILES = {"sentences": sentence_model.BUNDLED, "settings": setting_model.BUNDLED}


class Listed(NamedTuple):
    name: str
    choice: str
    # Empty for a file, which says itself what it is.
    kind: str = ""


_BUNDLED = [
    Listed(tr("Sentences: bundled model"), "default", "sentences"),
    Listed(tr("Sentences: the method of Li et al."), "paper", "sentences"),
    Listed(tr("Transcripts: bundled model"), "default", "settings"),
    Listed(tr("Transcripts: the method of Shi et al."), "paper", "settings"),
]


class Library(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.errand, self.listed = shell, Errand(self), list(_BUNDLED)
        self.model: Model | None = None
        self.table = Table(
            tr("Models"), [Column(tr("Model"), lambda at: self.listed[at].name), Column(tr("In use"), self._uses, 14)]
        )
        self.card = QTextBrowser(openLinks=False)
        self.card.document().setDefaultStyleSheet("td, th { padding: 2px 5px } h2 { font-size: large }")
        bind(self.card, accessibleName=tr("The model's card"))
        self.use = button(tr("Use on the other pages"), self._use, primary=True)
        self.use_in_project = button(
            tr("Use in the project"), lambda: shell.hand_to("annotate", "use_model", self.chosen.choice)
        )
        tools = row(
            self.use,
            self.use_in_project,
            button(tr("Import…"), lambda: self.add(dialogs.files_to_open(self, _MODELS))),
            button(tr("Export…"), self.export),
            None,
        )
        self.setLayout(column(tools, (split((self.table, 2), (self.card, 3)), 1)))
        self.setFocusProxy(self.table)
        self.table.chosen.connect(self._load)

    @property
    def chosen(self) -> Listed:
        return self.listed[max(self.table.current, 0)]

    def reload(self, choose: int | None = None) -> None:
        current = self.table.current if choose is None else choose
        self.table.show_all(0)
        files = sorted(self.shell.settings.made_folder("models").glob("*.npz"), key=lambda path: -path.stat().st_mtime)
        self.listed = [*_BUNDLED, *(Listed(path.stem, str(path)) for path in files)]
        self.table.show_all(len(self.listed), current)

    def _uses(self, at: int) -> str:
        _, choice, kind = self.listed[at]
        project, kinds = self.shell.project, [kind] if kind else list(_BUNDLED_FILES)
        on_pages = any(self.shell.settings.get(f"model/{each}", "default") == choice for each in kinds)
        in_project = bool(project and project.model_kind in kinds and (project.fact("model") or "default") == choice)
        return shown(tr(", ")).join(map(shown, [tr("pages")] * on_pages + [tr("project")] * in_project))

    def _load(self, at: int) -> None:
        for control in (self.use, self.use_in_project):
            control.setEnabled(False)
        if at < 0:
            return
        _, choice, kind = self.listed[at]

        def load() -> tuple[Model | None, str]:
            try:
                model = load_model(choice, kind)
                return model, "".join(model_report(model, shown))
            except UserError as error:
                return None, escape(shown(error.message))

        self.errand.run(load, self._show)

    def _show(self, found: tuple[Model | None, str]) -> None:
        model = self.model = found[0]
        project = self.shell.project
        self.card.setHtml(found[1])
        if model:
            self.use.setEnabled(isinstance(model, SentenceModel) or not judges_sentences(model))
            self.use_in_project.setEnabled(bool(project and set(labels_of(model)) <= set(project.labels)))

    def refresh(self) -> None:
        self._load(self.table.current)

    def _use(self) -> None:
        self.shell.choose_model(
            "sentences" if isinstance(self.model, SentenceModel) else "settings", self.chosen.choice
        )
        self.table.viewport().update()

    def add(self, paths: list[Path]) -> None:
        for path in paths:
            load_model(path.absolute(), "")
            with replacing(unused_name(self.shell.settings.made_folder("models") / f"{path.stem}.npz")) as draft:
                shutil.copyfile(path, draft)
            self.reload(len(_BUNDLED))

    def export(self) -> None:
        _, choice, kind = self.chosen
        source = _BUNDLED_FILES[kind][choice] if kind else Path(choice)
        if path := dialogs.file_to_save(self, source.name, _MODELS):
            refuse_overwriting(path, [source])
            with replacing(path) as draft:
                shutil.copyfile(source, draft)
            self.shell.announce_saved(path)
