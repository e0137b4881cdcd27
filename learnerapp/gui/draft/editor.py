"""The draft's editor: sentences tinted by register, and a strip that maps the whole text."""

from bisect import bisect_right
from itertools import accumulate

from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QTextEdit

from learnerapp.gui.charts import Chart, block
from learnerapp.gui.shell import Shell
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import add_action, delay, marked, qt_length
from learnerapp.gui.wording import bind
from learnerapp.messages import tr
from learnerapp.study.draft import Sentence


class Editor(QPlainTextEdit):
    def __init__(self, shell: Shell) -> None:
        super().__init__(tabChangesFocus=True)
        self.shell = shell
        self.setProperty("role", "large")
        bind(
            self, accessibleName=tr("Draft"), placeholderText=tr("Write or paste an essay, a letter or a speech here.")
        )
        self.sentences: list[Sentence] = []
        self._starts: list[int] = []
        # Qt scrolls in the middle of its own changes to the text, when selections must not be touched.
        self._tint_soon = delay(self, 0, self.refresh)
        self.verticalScrollBar().valueChanged.connect(lambda: self._tint_soon.start())

    def show_sentences(self, text: str, sentences: list[Sentence]) -> None:
        paragraphs = text.split("\n")
        starts = [0, *accumulate(qt_length(paragraph) + 1 for paragraph in paragraphs)]
        # Offsets differ only after an emoji or the like, which most paragraphs lack.
        is_plain = [stop - start == len(p) + 1 for p, start, stop in zip(paragraphs, starts, starts[1:], strict=False)]
        self._starts = [
            starts[s.paragraph] + (s.start if is_plain[s.paragraph] else qt_length(paragraphs[s.paragraph][: s.start]))
            for s in sentences
        ]
        self.sentences = sentences
        self.refresh()

    def sentence_at(self, position: int) -> int:
        return max(bisect_right(self._starts, position) - 1, 0)

    def cursor_over(self, at: int, start: int = 0, end: int | None = None) -> QTextCursor:
        text, cursor, last = self.sentences[at].text, QTextCursor(self.document()), self.document().characterCount() - 1
        cursor.setPosition(min(self._starts[at] + qt_length(text[:start]), last))
        cursor.setPosition(min(self._starts[at] + qt_length(text[:end]), last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def go_to(self, at: int) -> None:
        self.setTextCursor(self.cursor_over(at, 0, 0))
        self.ensureCursorVisible()

    def refresh(self) -> None:
        """Only what can be seen is tinted, so that a long draft costs no more than a short one."""
        corners = QPoint(0, 0), self.viewport().rect().bottomRight()
        first, last = (self.sentence_at(self.cursorForPosition(corner).position()) for corner in corners)
        c, tints, lines = colours(), [], []
        for at, sentence in enumerate(self.sentences[first : last + 2], first):
            if sentence.register:
                tints.append(marked(self.cursor_over(at), c.tint(c.of_kind(sentence.register), 0.16)))
            lines += [self._underlined(self.cursor_over(at, s.start, s.end)) for s in sentence.suggestions]
        self.setExtraSelections(tints + lines)

    def _underlined(self, cursor: QTextCursor) -> QTextEdit.ExtraSelection:
        style = QTextCharFormat()
        style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        style.setUnderlineColor(QColor(colours().ink))
        return marked(cursor, style)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._tint_soon.start()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, cursor = self.createStandardContextMenu(), self.textCursor()
        if not cursor.hasSelection():
            cursor = self.cursorForPosition(event.pos())
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        if words := cursor.selectedText().strip()[:60]:
            menu.addSeparator()
            add_action(menu, tr("Look up “{words}”", words=words), lambda: self.shell.look_up(words))
        menu.exec(event.globalPos())
        menu.deleteLater()


class Strip(Chart):
    """Spoken sentences lie to its left and written ones to its right, so that colour is not the only sign."""

    def __init__(self) -> None:
        super().__init__(tr("Map of the draft"), clickable=True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self._registers: list[str | None] = []

    def sizeHint(self) -> QSize:
        return QSize(20, 100)

    def show_sentences(self, sentences: list[Sentence]) -> None:
        self._registers = [sentence.register for sentence in sentences]
        self.changed(1, [sentence.text for sentence in sentences], "")

    def draw(self, painter: QPainter) -> None:
        c, half = colours(), self.width() / 2
        block(painter, QRectF(half - 0.5, 0, 1, self.height()), c.line, 0)
        for at, register in enumerate(self._registers):
            if register:
                area = self.area_of(at)
                area = QRectF(half * (register == "written"), area.top(), half, max(area.height() - 1, 1))
                block(painter, area, c.tint(c.of_kind(register), 0.75), 2)
