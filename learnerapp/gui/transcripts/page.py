"""Transcripts: open or paste them, and see each one's setting, how sure that is, and why."""

from pathlib import Path, PurePath

import numpy as np
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QStackedWidget

from learnerapp.bundled import RESOURCES
from learnerapp.classify.setting_verdicts import SettingVerdict
from learnerapp.classify.settings import setting_name
from learnerapp.errors import UserError
from learnerapp.formats.records import Choices
from learnerapp.gui import dialogs
from learnerapp.gui.jobs import JobBar
from learnerapp.gui.problems import Problems
from learnerapp.gui.reading import Reading
from learnerapp.gui.shell import Page, Shell
from learnerapp.gui.table import Column, Rows, Table, text_keys
from learnerapp.gui.theme import colours
from learnerapp.gui.transcript_view import TranscriptView
from learnerapp.gui.transcripts import tasks
from learnerapp.gui.widgets import (
    Label,
    add_action,
    button,
    column,
    empty_state,
    field,
    row,
    scrolling,
    shortcut,
    split,
)
from learnerapp.gui.wording import language, shown
from learnerapp.messages import tr
from learnerapp.report.setting_words import STATISTICS
from learnerapp.text.talk import Transcript

_WITHOUT_A_JOB = 60_000  # characters


class TranscriptsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._readings: list[Reading] = []
        self.transcripts: list[Transcript] = []
        self.verdicts: list[SettingVerdict] = []
        self.problems, self.job, self.saving, self.view = Problems(), JobBar(), JobBar(), TranscriptView(shell)
        self.table, self.search = Table(tr("Transcripts"), self._columns()), field(tr("Search"), self._list)
        self.count, self.export_button = Label(role="faint", wrap=False), button(tr("Export…"), self.export)
        self._clear = button(tr("Clear"), self.clear)
        welcome = empty_state(
            tr("What kind of talk is this?"),
            tr("Open, drop or paste transcripts or subtitles. Each gets one of 14 settings, with the evidence."),
            button(
                tr("Try the samples"),
                lambda: self._add(Reading(paths=[RESOURCES / "samples" / "transcripts"])),
                primary=True,
            ),
        )
        self._body = QStackedWidget()
        self._body.addWidget(welcome)
        self._body.addWidget(
            split((split((self.table, 2), (self.view, 3), vertical=True), 7), (scrolling(self.view.detail), 5))
        )
        tools = row(
            self.open_button("recent/transcripts"),
            button(tr("Paste"), self.paste),
            self.export_button,
            self._clear,
            (self.search, 1),
            self.count,
        )
        self.setLayout(column(tools, self.problems, self.job, self.saving, (self._body, 1)))
        self.setFocusProxy(self.table)
        self.table.chosen.connect(self._show_chosen)
        self.table.listed.connect(self._show_count)
        self.table.fill_menu = self._fill_menu
        self.problems.column_chosen.connect(self._choose_column)
        shell.models_changed.connect(self._read_again)
        shortcut(QKeySequence.StandardKey.Paste, self, self.paste)
        shortcut("Ctrl+F", self, self.search.setFocus)
        shortcut("Ctrl+E", self, self.export_button.click)
        self._show_count()

    def _name(self, at: int) -> str:
        return PurePath(str(self.verdicts[at].id)).name

    def _setting(self, at: int) -> str:
        verdict = self.verdicts[at]
        return setting_name(verdict.setting) if verdict.setting else verdict.note or ""

    def _figure(self, title: str, name: str, form: str, hint: str = "") -> Column:
        def cell(at: int) -> str:
            return "" if (value := getattr(self.verdicts[at], name)) is None else format(value, form)

        return Column(
            title,
            cell,
            5,
            lambda: np.array([getattr(v, name) for v in self.verdicts], float),
            is_number=True,
            hint=hint,
            is_optional=bool(hint),
        )

    def _columns(self) -> list[Column]:
        return [
            Column(
                tr("Transcript"),
                self._name,
                -3,
                lambda: text_keys([self._name(at) for at in range(len(self.verdicts))]),
            ),
            Column(
                tr("Setting"),
                self._setting,
                -2,
                lambda: text_keys([verdict.setting or "~" for verdict in self.verdicts]),
                lambda at: None if self.verdicts[at].setting else colours().warning,
            ),
            self._figure(tr("Sure"), "confidence", ".0%"),
            self._figure(tr("Words"), "words", ","),
            self._figure(tr("Speakers"), "speakers", "d"),
            *(
                self._figure(name, key, f".{places}f", hint)
                for key, (name, places, hint) in list(STATISTICS.items())[:3]
            ),
        ]

    def open_paths(self, paths: list[Path]) -> None:
        self.shell.settings.add_recent("recent/transcripts", paths[0])
        self._add(Reading(paths=paths))

    def paste(self) -> None:
        if (text := QGuiApplication.clipboard().text()).strip():
            self._add(
                Reading(
                    text, name=shown(tr("Pasted text {number}", number=1 + sum(not r.paths for r in self._readings)))
                )
            )
        else:
            self.shell.announce(tr("Copy a transcript first: the clipboard has no text."))

    def clear(self) -> None:
        self._readings = []
        self._read_again()

    def _choose_column(self, name: str) -> None:
        self._readings = [Reading(r.text, r.paths, Choices(english_column=name), r.name) for r in self._readings]
        self._read_again()

    def _add(self, reading: Reading) -> None:
        # A file that is opened again may have changed, and is not listed twice.
        again = self.job.busy or reading in self._readings
        self._readings = [*(other for other in self._readings if other != reading), reading]
        self._read_again() if again else self._read([reading])

    def _read_again(self) -> None:
        self.job.cancel()
        self.table.show_all(0)
        self.transcripts, self.verdicts = [], []
        self.problems.clear()
        self._read(self._readings)

    def _read(self, readings: list[Reading]) -> None:
        self._first_new: int | None = len(self.verdicts)
        choice = self.shell.model_choice("settings")
        if (
            any(reading.paths for reading in readings)
            or sum(len(reading.text) for reading in readings) > _WITHOUT_A_JOB
        ):
            self.job.start(tr("Reading…"), tasks.judge, readings, choice, on_item=self._take)
        elif readings:
            tasks.judge(self._take, readings, choice)

    def _take(self, item: object) -> None:
        if isinstance(item, UserError):
            self.problems.add(item)
            name = str(getattr(item.message, "values", {}).get("file", ""))
            cause = getattr(item.message, "values", {}).get("cause", item.message)
            item = tasks.Judged([Transcript([], [], name)], [SettingVerdict.unread(name, cause)])
        if isinstance(item, tasks.Judged):
            self.transcripts += item.transcripts
            self.verdicts += item.verdicts
            choose, self._first_new = self._first_new, None
            self._list(choose)

    def _list(self, choose: int | None = None) -> None:
        query, size = self.search.text().strip().casefold(), len(self.verdicts)

        def find() -> Rows:
            found = (
                at
                for at in range(size)
                if not query or query in f"{self._name(at)} {shown(self._setting(at))}".casefold()
            )
            return np.fromiter(found, np.intp)

        self.table.show_rows(find, size, choose)

    def _show_count(self) -> None:
        self.count.say(
            tr("{listed:,} of {size:,}", listed=len(self.table.rows), size=len(self.verdicts)) if self.verdicts else ""
        )
        self._body.setCurrentIndex(int(bool(len(self.table.rows) or self.search.text())))
        self.export_button.setEnabled(len(self.table.rows) > 0)
        self._clear.setEnabled(bool(self._readings))

    def _show_chosen(self, at: int) -> None:
        if at >= 0:
            self.view.show_transcript(self.shell.setting_model, self.transcripts[at])

    def _fill_menu(self, menu: QMenu) -> None:
        chosen = [self.transcripts[at] for at in self.table.selected()]
        add_action(
            menu, tr("Check its sentences"), lambda: self.shell.hand_to("check", "add_text", "\n".join(chosen[0].texts))
        )
        add_action(
            menu, tr("Add to the annotation project"), lambda: self.shell.hand_to("annotate", "add_transcripts", chosen)
        )

    def export(self) -> None:
        if path := dialogs.file_to_save(self, "transcripts", dialogs.TABLES | dialogs.REPORTS):
            inputs = [given for reading in self._readings for given in reading.paths]
            listed = [self.transcripts[at] for at in self.table.rows]
            arguments = listed, inputs, self.shell.model_choice("settings"), path, language()
            self.saving.start(tr("Saving…"), tasks.export, *arguments, on_done=self.shell.announce_saved)
