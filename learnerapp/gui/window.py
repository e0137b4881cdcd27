"""The main window: the list of pages, the language switch and the appearance menu."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QListWidget,
    QMainWindow,
    QMenu,
    QSizePolicy,
    QStackedWidget,
)

from learnerapp.errors import UserError
from learnerapp.gui import dialogs
from learnerapp.gui.jobs import stop_all
from learnerapp.gui.settings import Settings
from learnerapp.gui.shell import Page, Shell
from learnerapp.gui.theme import TEXT_SIZES, apply_theme
from learnerapp.gui.widgets import (
    Label,
    add_action,
    button,
    column,
    delay,
    holder,
    menu_button,
    row,
    scrolling,
    shortcut,
)
from learnerapp.gui.wording import bind, language, refresh_all, set_language, shown, system_language
from learnerapp.messages import tr

PAGES = {
    "check": tr("Check"),
    "draft": tr("Draft"),
    "study": tr("Study"),
    "transcripts": tr("Transcripts"),
    "annotate": tr("Annotate"),
    "models": tr("Models"),
}
_SMALL_SCREEN = 560
_THEMES = {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, self.shell = settings, Shell(settings)
        self.shell.setParent(self)
        set_language(settings.get("language", system_language()))
        self._apply_theme()
        self.setWindowTitle("learnerapp")
        self.setAcceptDrops(True)
        self._pages: dict[str, Page] = {}
        self._stack, self.page_list = QStackedWidget(), QListWidget()
        self.page_list.setObjectName("pages")
        self.page_list.addItems(list(PAGES))
        self.page_list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        bind(self.page_list, accessibleName=tr("Pages"))
        self.language_switch = button("中文 / EN", self.switch_language, hint=tr("Switch the language"))
        self._side = holder(
            column((self.page_list, 1), self.language_switch, menu_button(tr("Appearance"), self._fill_appearance))
        )
        self.status = Label(role="faint")
        self.status.hide()
        self._clear_status = delay(self, 8000, self.status.hide)
        # On a very small or much scaled screen, a page scrolls and does not push the window off it.
        body = self._stack if self.screen().availableSize().height() > _SMALL_SCREEN else scrolling(self._stack)
        self.setCentralWidget(holder(row(self._side, (column((body, 1), self.status), 1), margin=12, space=12)))
        self.shell.announced.connect(self._announce)
        self.shell.asked.connect(self._hand_over)
        self.page_list.currentRowChanged.connect(lambda at: self._stack.setCurrentWidget(self.page(list(PAGES)[at])))
        self.page_list.itemClicked.connect(lambda: self.show_page(list(PAGES)[self.page_list.currentRow()]))
        for number, name in enumerate(PAGES, 1):
            shortcut(f"Ctrl+{number}", self, partial(self.show_page, name))
        for keys, step in (("Ctrl+=", 1), ("Ctrl++", 1), ("Ctrl+-", -1)):
            shortcut(keys, self, partial(self.change_text_size, step))
        shortcut("Ctrl+Q", self, self.close)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.resize((self.screen().availableSize() * 0.92).boundedTo(QSize(1280, 780)))
        self.restoreGeometry(settings.get("geometry", QByteArray()))
        self.refresh()
        self.show_page("check")

    def page(self, name: str) -> Any:
        """A page is made when it is first wanted, which keeps the start quick."""
        if name not in self._pages:
            module = import_module(f"learnerapp.gui.{name}.page")
            self._pages[name] = made = getattr(module, f"{name.title()}Page")(self.shell)
            self._stack.addWidget(made)
            # An editor would otherwise take a dropped file's name as text.
            for editor in made.findChildren(QAbstractScrollArea):
                if editor.acceptDrops():
                    editor.viewport().installEventFilter(self)
        return self._pages[name]

    def show_page(self, name: str) -> None:
        self.page_list.setCurrentRow(list(PAGES).index(name))
        self.page(name).setFocus()

    def _hand_over(self, request: Callable[[], tuple[str, str, tuple[object, ...], bool]]) -> None:
        name, method, arguments, show = request()
        if show:
            self.show_page(name)
        getattr(self.page(name), method)(*arguments)

    def _announce(self, text: Callable[[], str]) -> None:
        self.status.say_or_hide(text())
        self._clear_status.start()

    def refresh(self) -> None:
        for at, title in enumerate(PAGES.values()):
            self.page_list.item(at).setText(shown(title))
        self.page_list.ensurePolished()
        self._side.setFixedWidth(self.page_list.fontMetrics().horizontalAdvance("Transcripts") + 48)

    def switch_language(self) -> None:
        self.settings.set("language", "en" if language() == "zh" else "zh")
        set_language(self.settings.get("language", "en"))
        refresh_all(self)

    @property
    def _text_size(self) -> int:
        size = self.settings.get("text_size", 0)
        return size if size in TEXT_SIZES else 0

    def _apply_theme(self) -> None:
        if isinstance(app := QApplication.instance(), QApplication):
            apply_theme(app, self.settings.get("theme", "system"), self._text_size)

    def _restyle(self) -> None:
        self._apply_theme()
        refresh_all(self)

    def set_theme(self, theme: str) -> None:
        self.settings.set("theme", theme)
        self._restyle()

    def change_text_size(self, step: int) -> None:
        if self._text_size + step in TEXT_SIZES:
            self.settings.set("text_size", self._text_size + step)
            self._restyle()

    def _fill_appearance(self, menu: QMenu) -> None:
        for theme, title in _THEMES.items():
            action = add_action(menu, title, partial(self.set_theme, theme))
            action.setCheckable(True)
            action.setChecked(theme == self.settings.get("theme", "system"))
        menu.addSeparator()
        add_action(menu, tr("Larger text\tCtrl++"), partial(self.change_text_size, 1))
        add_action(menu, tr("Smaller text\tCtrl+-"), partial(self.change_text_size, -1))

    def _takes_files(self, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.page(list(PAGES)[self.page_list.currentRow()]).open_paths(paths)
        return bool(paths)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return self._takes_files(event)

    def dragEnterEvent(self, event: QDropEvent) -> None:
        self._takes_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._takes_files(event)

    def keep(self) -> None:
        self.settings.set("geometry", self.saveGeometry())
        for page in self._pages.values():
            page.keep()

    def closeEvent(self, event: QCloseEvent) -> None:
        try:
            self.keep()
        except UserError as error:
            if not dialogs.confirm(
                self, tr("Your text could not be saved. {cause}", cause=error.message), tr("Close anyway")
            ):
                event.ignore()
                return
        stop_all(self)
        for page in self._pages.values():
            page.close()
