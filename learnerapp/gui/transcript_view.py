"""A transcript's text under its timeline, with the places of a clue marked."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from learnerapp.classify.inspection import Inspection, inspect
from learnerapp.classify.setting_explanation import Clue, Place
from learnerapp.classify.setting_model import SettingModel
from learnerapp.classify.settings import setting_name
from learnerapp.gui.charts import Bar, Columns
from learnerapp.gui.jobs import Errand
from learnerapp.gui.setting_detail import SettingDetail
from learnerapp.gui.shell import Shell
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Label, button, column, marked, qt_length, row
from learnerapp.gui.wording import bind, shown
from learnerapp.messages import tr
from learnerapp.report.setting_words import clue_name
from learnerapp.text.talk import Transcript

_AT_ONCE = 25_000  # characters


def _prefix(transcript: Transcript, turn: int) -> str:
    speaker, start = transcript.speakers[turn], transcript.starts[turn] if transcript.starts else None
    time = "" if start is None else f"[{int(start) // 60}:{int(start) % 60:02}] "
    is_new = speaker and (not turn or speaker != transcript.speakers[turn - 1])
    return f"{time}{' '.join(str(speaker).split())}: " if is_new else time


class TranscriptView(QWidget):
    """Its `detail` is laid out by the page, beside it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.errand, self.detail = shell, Errand(self), SettingDetail()
        self.found: Inspection | None = None
        self._places: Sequence[Place] = ()
        self._at, self._name = 0, ""
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        bind(self.text, accessibleName=tr("Transcript"))
        self.timeline, self.marked = Columns(tr("Timeline"), clickable=True), Label(role="faint")
        self._next = button(tr("Next place"), lambda: self._go_to(self._at + 1))
        self.timeline.picked.connect(self._show_scene)
        self.detail.clue_picked.connect(self._show_clue)
        self.setLayout(column(self.timeline, (self.text, 1), row((self.marked, 1), self._next)))
        self.mark((), "")

    def show_transcript(self, model: SettingModel, transcript: Transcript) -> None:
        sentences = self.shell.sentence_model
        self.errand.run(
            lambda: inspect(model, sentences, transcript),
            self._show,
            at_once=sum(map(len, transcript.texts)) < _AT_ONCE,
        )

    def show_text(self, transcript: Transcript) -> None:
        """Without any model's opinion."""
        self.found = None
        self.mark((), "")
        self.text.setPlainText("\n".join(_prefix(transcript, at) + text for at, text in enumerate(transcript.texts)))
        self.timeline.hide()

    def _show(self, found: Inspection) -> None:
        self.show_text(found.transcript)
        self.found = found
        self.detail.show_inspection(found)
        self.refresh()

    def refresh(self) -> None:
        c, scenes, bars = colours(), self.found.scenes if self.found else [], []
        order = [label for label, _ in Counter(scene.setting for scene in scenes).most_common()]
        palette = [c.accent, c.spoken, c.written, c.faint]
        for label, run in groupby(scenes, lambda scene: scene.setting):
            for at, scene in enumerate(run):
                hint = tr(
                    "{setting}, {share:.0%} sure. Click to read this part.",
                    setting=setting_name(label),
                    share=scene.confidence,
                )
                bars.append(
                    Bar(
                        "" if at else setting_name(label),
                        0.3 + scene.confidence,
                        "",
                        c.tint(palette[min(order.index(label), 3)], 0.7),
                        hint,
                    )
                )
        self.timeline.show_columns(bars, 2.2)
        self.timeline.setVisible(bool(bars))

    def _cursor(self, place: Place) -> QTextCursor:
        assert self.found
        transcript, cursor = self.found.transcript, QTextCursor(self.text.document())
        modes = QTextCursor.MoveMode.MoveAnchor, QTextCursor.MoveMode.KeepAnchor
        for (turn, offset), mode in zip((place[:2], place[2:]), modes, strict=True):
            before = _prefix(transcript, turn) + transcript.texts[turn][:offset]
            cursor.setPosition(self.text.document().findBlockByNumber(turn).position() + qt_length(before), mode)
        return cursor

    def mark(self, places: Sequence[Place], name: str) -> None:
        self._places, self._name = places, name
        self._next.setVisible(len(places) > 1)
        self.marked.say_or_hide(name and tr("{clue}: it does not occur.", clue=name))
        self.text.setExtraSelections([])
        if places:
            self._go_to(0)

    def _go_to(self, at: int) -> None:
        self._at, c = at % len(self._places), colours()
        cursors = list(map(self._cursor, self._places))
        self.text.setExtraSelections(
            [marked(cursor, c.tint(c.accent, 0.5 if n == self._at else 0.2)) for n, cursor in enumerate(cursors)]
        )
        start = QTextCursor(cursors[self._at])
        start.setPosition(start.selectionStart())
        self.text.setTextCursor(start)
        self.text.centerCursor()
        self.marked.say(tr("{clue}: {at} of {count}", clue=self._name, at=self._at + 1, count=len(cursors)))

    def _show_clue(self, picked: Callable[[], Clue]) -> None:
        self.mark(picked().places, clue_name(picked(), shown))

    def _show_scene(self, at: int) -> None:
        if self.found:
            self.mark([self.found.scenes[at].place], setting_name(self.found.scenes[at].setting))
