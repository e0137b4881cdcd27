"""Draft: write with an aim, see each sentence's register as you type, and mend it."""

from collections import Counter
from pathlib import Path

import numpy as np
from PySide6.QtGui import QTextCursor

from learnerapp.bundled import RESOURCES
from learnerapp.errors import UserError
from learnerapp.gui import dialogs
from learnerapp.gui.draft import tasks
from learnerapp.gui.draft.advice import Advice
from learnerapp.gui.draft.compare import Compare
from learnerapp.gui.draft.editor import Editor, Strip
from learnerapp.gui.draft.essays import Essays
from learnerapp.gui.jobs import Errand, JobBar
from learnerapp.gui.shell import Page, Pairs, Shell
from learnerapp.gui.table import Column, Table
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Choice, Label, Tabs, button, column, delay, holder, row, scrolling, shortcut, split
from learnerapp.gui.wording import language
from learnerapp.messages import tr
from learnerapp.report.draft_report import AIMS
from learnerapp.report.markup import SIGNS
from learnerapp.study.draft import MAX_CHARACTERS, Reviewer, Sentence, to_look_at
from learnerapp.study.suggestions import Suggestion

# A change of more characters than this, or a longer draft, is reviewed in the background.
_SMALL_CHANGE, _SHORT_DRAFT = 3000, 100_000
_TEXTS: dialogs.Kinds = {tr("Word document"): [".docx"], tr("Plain text"): [".txt"]}
_TOO_LONG = tr("A draft can have a million characters. Use Check for more.")


class DraftPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._reviewed, self._following = "", False
        self.editor, self.strip, self.advice = Editor(shell), Strip(), Advice(shell, self.apply)
        self.errand, self.saving, self.summary = Errand(self), JobBar(), Label(role="faint")
        self.aim = Choice(tr("Aim"), AIMS)
        self.aim.choose(shell.settings.get("aim", "written"))
        self.reviewer = Reviewer(shell.sentence_model, self.aim.value)
        score = Column(
            tr("Score"), self._score, 6, colour=lambda at: colours().of_kind(self.editor.sentences[at].register)
        )
        self.table = Table(
            tr("Furthest from the aim"),
            [score, Column(tr("Furthest from the aim"), lambda at: self.editor.sentences[at].text)],
        )
        self.table.fill_menu = lambda menu: shell.offer_sentences(
            menu, lambda: [(self.editor.sentences[at].text, "") for at in self.table.selected()]
        )
        self.compare, self.essays = Compare(shell), Essays(shell, lambda: self.aim.value)
        self.sample = button(
            tr("Try a sample"),
            lambda: self._replace((RESOURCES / "samples" / "essay.txt").read_text("utf-8")),
            primary=True,
        )
        tools = row(
            self.open_button("recent/draft"),
            button(tr("Export…"), self.export),
            self.sample,
            (self.summary, 1),
            self.aim,
        )
        body = split(
            (holder(row((self.editor, 1), self.strip, space=4)), 8),
            (split((scrolling(self.advice), 3), (self.table, 2), vertical=True), 5),
        )
        self.tabs = Tabs(
            {
                tr("Write"): holder(column(tools, self.saving, (body, 1))),
                tr("Compare two wordings"): self.compare,
                tr("A class's essays"): self.essays,
            }
        )
        self.setLayout(row(self.tabs))
        self.setFocusProxy(self.editor)
        self._review_soon, self._keep_soon = delay(self, 0, self._review), delay(self, 500, self.keep)
        self.editor.setPlainText(shell.settings.kept_text("draft"))
        self.editor.textChanged.connect(self._typed)
        self.editor.cursorPositionChanged.connect(self._advise)
        self.aim.currentIndexChanged.connect(self._start_again)
        shell.models_changed.connect(self._start_again)
        self.strip.picked.connect(self.editor.go_to)
        self.table.chosen.connect(self._follow_list)
        self.table.clicked.connect(lambda: self._follow_list(self.table.current))
        shortcut("Ctrl+E", self, self.export)
        shortcut("Ctrl+Return", self, self.advice.apply_first)
        self._review()

    def _score(self, at: int) -> str:
        sentence = self.editor.sentences[at]
        return f"{SIGNS[sentence.register or 'both']} {sentence.verdict.score:.1f}"

    def _typed(self) -> None:
        self._review_soon.start(0 if len(self._reviewed) < _SHORT_DRAFT else 300)
        if not self._keep_soon.isActive():  # steady typing must not put saving off for ever
            self._keep_soon.start()

    def _start_again(self) -> None:
        self.shell.settings.set("aim", self.aim.value)
        self.reviewer, self._reviewed = Reviewer(self.shell.sentence_model, self.aim.value), ""
        self._review()

    def _review(self) -> None:
        text, reviewer = self.editor.toPlainText(), self.reviewer
        if len(text) > MAX_CHARACTERS:
            self._show("", [])
            self.summary.say(_TOO_LONG)
            return
        is_small = abs(len(text) - len(self._reviewed)) < _SMALL_CHANGE and len(text) < _SHORT_DRAFT
        self.errand.run(lambda: reviewer.review(text), lambda found: self._show(text, found), at_once=is_small)

    def _show(self, text: str, sentences: list[Sentence]) -> None:
        self._reviewed, self._following = text, False
        self.table.show_all(0)
        self.editor.show_sentences(text, sentences)
        self.strip.show_sentences(sentences)
        listed = np.array(to_look_at(sentences, self.aim.value), np.intp)
        self.table.show_rows(lambda: listed, 0, self.editor.sentence_at(self.editor.textCursor().position()))
        self._following = True
        counts, words = Counter(s.register for s in sentences), sum(s.verdict.sl or 0 for s in sentences)
        said = tr(
            "{words:,} words · ● {spoken} spoken · ■ {written} written",
            words=words,
            spoken=counts["spoken"],
            written=counts["written"],
        )
        self.summary.say(said if sentences else "")
        self.sample.setVisible(not text)
        self._advise()

    def _follow_list(self, at: int) -> None:
        if self._following and at >= 0:
            self.editor.go_to(at)

    def _advise(self) -> None:
        if not self._review_soon.isActive():
            sentences, at = self.editor.sentences, self.editor.sentence_at(self.editor.textCursor().position())
            self.advice.show_sentence(self.reviewer, sentences[at] if sentences else None)

    def apply(self, sentence: Sentence, suggestion: Suggestion, replacement: str) -> None:
        found = [at for at, known in enumerate(self.editor.sentences) if known[:3] == sentence[:3]]
        if self.editor.toPlainText() != self._reviewed or not found:
            return  # the text has changed since, and the offsets with it
        cursor = self.editor.cursor_over(found[0], suggestion.start, suggestion.end)
        cursor.beginEditBlock()
        cursor.insertText(replacement)
        cursor.endEditBlock()
        self.editor.setTextCursor(cursor)
        self.editor.setFocus()
        self.shell.hand_to("study", "remember_mistake", sentence.text, suggestion, self.aim.value, show=False)

    def _replace(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise UserError(_TOO_LONG)
        question = tr(
            "This takes the place of your draft. Undo (Ctrl+Z) brings the draft back until you close the window."
        )
        if self.editor.toPlainText().strip() and not dialogs.confirm(self, question, tr("Replace the draft")):
            return
        self._reviewed = ""
        self.editor.selectAll()
        self.editor.insertPlainText(text)
        self.editor.moveCursor(QTextCursor.MoveOperation.Start)
        self.editor.setFocus()

    def open_paths(self, paths: list[Path]) -> None:
        is_class = len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() == ".zip"
        self.tabs.setCurrentIndex(2 * is_class)
        self.shell.settings.add_recent("recent/draft", paths[0])
        if is_class:
            self.essays.open_paths(paths)
        else:
            self.saving.start(tr("Reading…"), tasks.read_draft, paths[0], on_done=self._replace)

    def add_pairs(self, pairs: Pairs) -> None:
        self.tabs.setCurrentIndex(0)
        self.editor.appendPlainText(" ".join(en for en, _ in pairs))

    def export(self) -> None:
        if path := dialogs.file_to_save(self, "draft", _TEXTS | dialogs.REPORTS):
            arguments = (
                self.editor.toPlainText(),
                self.shell.model_choice("sentences"),
                self.aim.value,
                path,
                language(),
            )
            self.saving.start(tr("Saving…"), tasks.export_draft, *arguments, on_done=self.shell.announce_saved)

    def keep(self) -> None:
        self.shell.settings.keep_text("draft", self.editor.toPlainText())
