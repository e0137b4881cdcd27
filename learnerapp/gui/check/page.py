"""Check: paste or open sentences, and see for each whether it is spoken or written, and why."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget

from learnerapp.bundled import RESOURCES
from learnerapp.errors import UserError
from learnerapp.formats.records import Choices, Layout
from learnerapp.gui import dialogs
from learnerapp.gui.check import results, tasks
from learnerapp.gui.check.summary import Summary
from learnerapp.gui.jobs import JobBar
from learnerapp.gui.problems import Problems
from learnerapp.gui.reading import Reading
from learnerapp.gui.sentence_detail import SentenceDetail
from learnerapp.gui.shell import Page, Pairs, Shell
from learnerapp.gui.table import Table
from learnerapp.gui.widgets import (
    Choice,
    Label,
    button,
    column,
    delay,
    empty_state,
    field,
    holder,
    row,
    scrolling,
    shortcut,
    split,
)
from learnerapp.gui.wording import bind, language
from learnerapp.messages import tr
from learnerapp.report.markup import KIND_NAMES

_LAYOUTS = {
    Layout.AUTOMATIC: tr("Pair automatically"),
    Layout.ENGLISH_FIRST: tr("English, then its Chinese"),
    Layout.CHINESE_FIRST: tr("Chinese, then its English"),
    Layout.BLOCKS: tr("Two blocks, in the same order"),
    Layout.ONE_LINE_EACH: tr("One row for each line"),
    Layout.ENGLISH_ONLY: tr("Ignore the Chinese"),
}
# Characters that are judged between two keystrokes, and after a pause; more go to a job.
_AT_ONCE, _WITHOUT_A_JOB = 8_000, 60_000


class CheckPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.results, self._reading, self._complete = results.Results(), Reading(), True
        self.box = QPlainTextEdit(tabChangesFocus=True)
        prompt = tr("Paste or type English sentences, with or without their Chinese. You can also drop files here.")
        bind(self.box, placeholderText=prompt, accessibleName=tr("Text to check"))
        self.summary, self.problems, self.job, self.saving = Summary(self.close_files), Problems(), JobBar(), JobBar()
        self.layout_choice = Choice(tr("How the text is laid out"), _LAYOUTS, self._choose_layout)
        self.kind = Choice(tr("Show"), {None: tr("All"), **dict(enumerate(KIND_NAMES.values()))}, self._filter)
        self.search, self.count = field(tr("Search"), self._filter), Label(role="faint", wrap=False)
        self.table, self.detail = Table(tr("Sentences"), self.results.columns()), SentenceDetail()
        self.table.fill_menu = lambda menu: shell.offer_sentences(menu, self._chosen_pairs)
        self.export_button = button(tr("Export…"), self.export)
        self._star = button(tr("☆ Star"), lambda: shell.star(self._chosen_pairs()), hint=tr("Keep in the example bank"))
        self._copy = button(tr("Copy"), self.table.copy, hint=tr("Copy the chosen rows, for a spreadsheet"))
        self._lay_out()
        self._update_soon, self._keep_soon = delay(self, 0, self._read_box), delay(self, 1500, self.keep)
        self.box.setPlainText(shell.settings.kept_text("check"))
        self.box.textChanged.connect(self._typed)
        self.table.chosen.connect(self._show_detail)
        self.table.listed.connect(self._show_count)
        self.detail.word_clicked.connect(shell.look_up)
        self.problems.column_chosen.connect(self._choose_column)
        shell.models_changed.connect(lambda: self._read(self._reading))
        shortcut("Ctrl+F", self, self.search.setFocus)
        shortcut("Ctrl+E", self, self.export_button.click)
        self._read(Reading(self.box.toPlainText()))
        # The tables that the first verdict needs are loaded while the user looks for the keys.
        delay(self, 50, lambda: shell.sentence_model.judge(["a"])).start()

    def _lay_out(self) -> None:
        welcome = empty_state(
            tr("Spoken or written?"),
            tr(
                "Paste a sentence to see whether it sounds like conversation or like prose, and which words make it so."
            ),
            button(tr("Try a sample"), self.show_sample, primary=True),
        )
        self._side = QStackedWidget()
        self._side.addWidget(welcome)
        self._side.addWidget(scrolling(self.detail))
        tools = row(self.open_button("recent/check"), self.export_button, None, self.layout_choice)
        filters = row(self.kind, (self.search, 1), self.count, self._star, self._copy)
        top = holder(column(self.box, self.summary))
        bottom = holder(column(self.problems, self.job, self.saving, filters, (self.table, 1)))
        left = holder(column(tools, (split((top, 2), (bottom, 3), vertical=True), 1)))
        self.setLayout(row(split((left, 8), (self._side, 5))))
        self.setFocusProxy(self.box)

    def add_text(self, text: str) -> None:
        self.close_files()
        self.box.appendPlainText(text)

    def show_sample(self) -> None:
        self.add_text((RESOURCES / "samples" / "pairs.txt").read_text("utf-8").strip())
        self.box.verticalScrollBar().setValue(0)

    def _typed(self) -> None:
        self._update_soon.start(0 if self.box.document().characterCount() < _AT_ONCE else 250)
        self._keep_soon.start()

    def _read_box(self) -> None:
        # Half-typed pinyin is not yet part of the document, but it does signal a change.
        if not self._reading.paths and (text := self.box.toPlainText()) != self._reading.text:
            self._read(Reading(text, choices=self._reading.choices if text else Choices(self.layout_choice.value)))

    def _choose_layout(self) -> None:
        self._read(replace(self._reading, choices=Choices(self.layout_choice.value)))

    def _choose_column(self, name: str) -> None:
        self._read(replace(self._reading, choices=replace(self._reading.choices, english_column=name)))

    def open_paths(self, paths: list[Path]) -> None:
        self.shell.settings.add_recent("recent/check", paths[0])
        self.summary.title.say(", ".join(path.name for path in paths[:4]) + "…" * (len(paths) > 4))
        self._read(Reading(paths=paths, choices=Choices(self.layout_choice.value)))

    def close_files(self) -> None:
        self._read(Reading(self.box.toPlainText(), choices=Choices(self.layout_choice.value)))
        self.box.setFocus()

    def _read(self, reading: Reading) -> None:
        before, place = self.results.verdicts, self.table.current
        self.job.cancel()
        self.table.show_all(0)
        self.results.clear()
        self.problems.clear()
        self._reading, self._complete = reading, False
        self.box.setVisible(not reading.paths)
        self.summary.setVisible(bool(reading.paths))
        model = self.shell.sentence_model
        if reading.paths or len(reading.text) > _WITHOUT_A_JOB:
            choice = self.shell.model_choice("sentences")
            self.job.start(
                tr("Checking…"), tasks.check, reading, choice, on_item=self._take_and_show, on_done=self._finish
            )
            self._show()
            return
        tasks.check(self._take, reading, model)
        self._complete = True
        # The detail follows the sentence that is being typed.
        now = self.results.verdicts
        pairs = zip_longest(zip(now.en, now.zh, strict=True), zip(before.en, before.zh, strict=True))
        changed = next((at for at, (new, old) in enumerate(pairs) if new != old), place)
        self._show(min(changed, len(now) - 1))

    def _take(self, item: object) -> None:
        if isinstance(item, tasks.Checked):
            self.results.add(item)
        elif isinstance(item, UserError):
            self.problems.add(item)

    def _take_and_show(self, item: object) -> None:
        self._take(item)
        if not self.table.errand.busy:
            self._show()

    def _finish(self, _: object) -> None:
        self._complete = True
        self._show()
        if not len(self.results):
            self.problems.choose()

    def _show(self, choose: int | None = None) -> None:
        found = self.results
        hidden = {results.FILE: len(found.totals.by_file) < 2, results.CHINESE: not found.has_chinese}
        hidden[results.PAIRED] = not found.has_chinese or (bool(self._reading.paths) and not found.pairings.any())
        self.table.hide_columns({at for at, is_hidden in hidden.items() if is_hidden})
        if self._reading.paths:
            self.summary.show_totals(found.totals)
        self._filter(choose)

    def _filter(self, choose: int | None = None) -> None:
        self.table.show_rows(self.results.finder(self.kind.value, self.search.text()), len(self.results), choose)

    def _show_count(self) -> None:
        listed, size = len(self.table.rows), len(self.results)
        self.count.say(tr("{listed:,} of {size:,}", listed=listed, size=size) if size else "")
        for control in (self.export_button, self._star, self._copy):
            control.setEnabled(listed > 0)
        self._side.setCurrentIndex(int(listed > 0))

    def _show_detail(self, at: int) -> None:
        if at >= 0:
            self.detail.show_pair(self.shell.sentence_model, self.results.verdicts.en[at], self.results.verdicts.zh[at])

    def _chosen_pairs(self) -> Pairs:
        return self.results.pairs(self.table.selected())

    def export(self) -> None:
        if path := dialogs.file_to_save(self, "sentences", dialogs.TABLES | dialogs.REPORTS):
            size = len(self.results) if self._complete else -1
            arguments = self._reading, self.shell.model_choice("sentences"), self.table.rows, size, path, language()
            self.saving.start(tr("Saving…"), tasks.export, *arguments, on_done=self.shell.announce_saved)

    def keep(self) -> None:
        self.shell.settings.keep_text("check", self.box.toPlainText())
