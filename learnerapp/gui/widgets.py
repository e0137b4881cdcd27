"""The few kinds of widget that every page is made of."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QColor, QKeySequence, QShortcut, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QTabWidget,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from learnerapp.gui.wording import bind, shown

SPACE = 8
# A widget or a layout, with or without its share of spare room; None is empty room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Box = TypeVar("Box", bound=QBoxLayout)


def _filled(box: Box, parts: tuple[Part, ...], margin: int, space: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(space)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def row(*parts: Part, margin: int = 0, space: int = SPACE) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, space)


def column(*parts: Part, margin: int = 0, space: int = SPACE) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, space)


def holder(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setProperty("role", "card")
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    area.setWidget(content)
    for inner in (area.viewport(), content):
        inner.setProperty("role", "inner")
        inner.setAutoFillBackground(False)
    return area


def split(*parts: tuple[QWidget, int], vertical: bool = False) -> QSplitter:
    splitter = QSplitter(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(12)
    for at, (widget, share) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(at, share)
    splitter.setSizes([1000 * share for _, share in parts])
    return splitter


class Label(QLabel):
    """Plain text unless `rich` is asked for, so that the user's text is never taken for HTML."""

    def __init__(self, text: str = "", role: str = "", *, rich: bool = False, wrap: bool = True) -> None:
        super().__init__(wordWrap=wrap, textFormat=Qt.TextFormat.RichText if rich else Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        if wrap:  # one long word must not widen the page
            self.setMinimumWidth(40)
            self.setSizePolicy(QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred))
            self.setWordWrap(True)
        self.say(text)

    def say(self, text: str) -> None:
        bind(self, text=text)

    def say_or_hide(self, text: str | None) -> None:
        self.say(text or "")
        self.setVisible(bool(text))


def tip(text: str) -> str:
    """Rich text, which wraps, with nothing in it taken for markup."""
    return f"<qt>{escape(shown(text))}</qt>" if text else ""


def qt_length(text: str) -> int:
    """Qt counts UTF-16 units, of which an emoji has two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def marked(cursor: QTextCursor, style: str | QTextCharFormat) -> QTextEdit.ExtraSelection:
    """`style` may be just a colour for the background."""
    if isinstance(style, str):
        colour, style = QColor(style), QTextCharFormat()
        style.setBackground(colour)
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, style
    return selection


def button(text: str, act: Callable[[], object], *, primary: bool = False, hint: str = "") -> QPushButton:
    made = QPushButton(autoDefault=False)
    made.setProperty("role", "primary" if primary else "")
    bind(made, text=text, toolTip=hint)
    made.clicked.connect(lambda: act())
    return made


def add_action(menu: QMenu, text: str, act: Callable[[], object]) -> QAction:
    action = menu.addAction(shown(text).replace("&", "&&"))
    action.triggered.connect(lambda: act())
    return action


def menu_button(text: str, fill: Callable[[QMenu], object]) -> QPushButton:
    """Its menu is filled each time that it opens."""
    made = QPushButton(autoDefault=False)
    bind(made, text=text)
    menu = QMenu(made)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill(menu))
    made.setMenu(menu)
    return made


def shortcut(
    keys: str | QKeySequence.StandardKey, within: QWidget, act: Callable[[], object], *, focused: bool = False
) -> None:
    """Works while `within` is shown or, if `focused`, only while it holds the keyboard."""
    made = QShortcut(keys if isinstance(keys, QKeySequence.StandardKey) else QKeySequence(keys), within)
    if focused:
        made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.activated.connect(lambda: act())


def delay(owner: QWidget, milliseconds: int, act: Callable[[], object]) -> QTimer:
    timer = QTimer(owner, singleShot=True, interval=milliseconds)
    timer.timeout.connect(lambda: act())
    return timer


def field(prompt: str, changed: Callable[[], object] | None = None) -> QLineEdit:
    made = QLineEdit(clearButtonEnabled=True)
    bind(made, placeholderText=prompt, accessibleName=prompt)
    if changed:
        made.textChanged.connect(lambda: changed())
    return made


class Choice(QComboBox):
    def __init__(self, name: str, options: Mapping[Any, str], changed: Callable[[], object] | None = None) -> None:
        super().__init__()
        bind(self, accessibleName=name, toolTip=name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(70)
        self._options: dict[Any, str] = {}
        self.offer(options)
        if changed:
            self.currentIndexChanged.connect(lambda: changed())

    @property
    def value(self) -> Any:
        return list(self._options)[self.currentIndex()] if self._options else None

    def choose(self, value: object) -> None:
        self.setCurrentIndex(list(self._options).index(value) if value in self._options else 0)

    def offer(self, options: Mapping[Any, str]) -> None:
        value, self._options = self.value, dict(options)
        self.blockSignals(True)
        self.clear()
        self.addItems([shown(text) for text in options.values()])
        self.choose(value)
        self.blockSignals(False)

    def refresh(self) -> None:
        self.offer(self._options)


class Tabs(QTabWidget):
    def __init__(self, tabs: Mapping[str, QWidget]) -> None:
        super().__init__(documentMode=True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setExpanding(False)
        self._titles = list(tabs)
        for title, widget in tabs.items():
            self.addTab(widget, shown(title))

    def put_in_corner(self, *parts: QWidget) -> None:
        layout = row(*parts)
        layout.setContentsMargins(0, 0, 0, SPACE)
        self.setCornerWidget(holder(layout))

    def refresh(self) -> None:
        for at, title in enumerate(self._titles):
            self.setTabText(at, shown(title))


def empty_state(title: str, purpose: str, *actions: QWidget) -> QFrame:
    """An empty page says what it is for, and offers a start."""
    labels = Label(title, "title"), Label(purpose, "faint")
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return holder(column(None, *labels, row(None, *actions, None), None, margin=32, space=14), "card")
