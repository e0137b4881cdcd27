"""What the pages share: the settings, the chosen models, and ways to hand a sentence to one another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from learnerapp.classify.sentence_model import SentenceModel, sentence_model
from learnerapp.errors import UserError
from learnerapp.gui import dialogs
from learnerapp.gui.settings import Settings
from learnerapp.gui.widgets import add_action, menu_button, shortcut
from learnerapp.messages import tr

if TYPE_CHECKING:
    from learnerapp.annotation.project import Project
    from learnerapp.classify.setting_model import SettingModel

Loaded = TypeVar("Loaded")
Pairs = list[tuple[str, str]]


class Shell(QObject):
    models_changed = Signal()
    # Each carries one object, untouched by Qt: a message; or a page's name, its method's name and the arguments.
    announced = Signal(object)
    asked = Signal(object)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.project: Project | None = None
        self._models: dict[str, Any] = {}

    def _model(self, kind: str, load: Callable[[str], Loaded]) -> Loaded:
        if kind not in self._models:
            try:
                self._models[kind] = load(self.settings.get(f"model/{kind}", "default"))
            except UserError as error:
                self.settings.set(f"model/{kind}", "default")
                self._models[kind] = load("default")
                self.announce(tr("The bundled model is used. {cause}", cause=error.message))
        model: Loaded = self._models[kind]
        return model

    @property
    def sentence_model(self) -> SentenceModel:
        return self._model("sentences", sentence_model)

    @property
    def setting_model(self) -> "SettingModel":
        from learnerapp.classify.setting_model import setting_model

        return self._model("settings", setting_model)

    def model_choice(self, kind: str) -> str:
        """A bundled model's name, or the path of one that has been seen to load."""
        _ = self.sentence_model if kind == "sentences" else self.setting_model
        return self.settings.get(f"model/{kind}", "default")

    def choose_model(self, kind: str, choice: str) -> None:
        self.settings.set(f"model/{kind}", choice)
        self._models.pop(kind, None)
        self.models_changed.emit()

    def announce(self, text: str) -> None:
        self.announced.emit(lambda: text)

    def announce_saved(self, path: Path) -> None:
        self.announce(tr("Saved as {path}", path=str(path)))

    def hand_to(self, page: str, method: str, *arguments: object, show: bool = True) -> None:
        self.asked.emit(lambda: (page, method, arguments, show))

    def look_up(self, word: str) -> None:
        self.hand_to("study", "look_up", word)

    def star(self, pairs: Pairs) -> None:
        self.hand_to("study", "star", pairs, show=False)

    def offer_sentences(self, menu: QMenu, pairs: Callable[[], Pairs]) -> None:
        add_action(menu, tr("Star, to keep in the example bank"), lambda: self.star(pairs()))
        add_action(menu, tr("Add to the draft"), lambda: self.hand_to("draft", "add_pairs", pairs()))
        add_action(menu, tr("Add to the annotation project"), lambda: self.hand_to("annotate", "add_pairs", pairs()))


class Page(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    def open_paths(self, paths: list[Path]) -> None:
        """Files that were dropped on the page. A page that reads none hands them to Check."""
        self.shell.hand_to("check", "open_paths", paths)

    def keep(self) -> None:
        """Saves what the user has typed."""

    def open_button(self, recent_key: str) -> QPushButton:
        def take(paths: list[Path]) -> None:
            if paths:
                self.open_paths(paths)

        def fill(menu: QMenu) -> None:
            add_action(menu, tr("Files…"), lambda: take(dialogs.files_to_open(self)))
            add_action(menu, tr("A folder…"), lambda: take(dialogs.folder_to_open(self)))
            menu.addSeparator()
            for name in self.shell.settings.recent(recent_key):
                add_action(menu, name, partial(take, [Path(name)]))

        shortcut("Ctrl+O", self, lambda: take(dialogs.files_to_open(self)))
        return menu_button(tr("Open…"), fill)
