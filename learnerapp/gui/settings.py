"""What the window remembers. A damaged value gives way to its default."""

import os
import shutil
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings, QStandardPaths

from learnerapp.errors import system_error
from learnerapp.saving import replacing, unused_name

Value = TypeVar("Value")
_MOST_RECENT = 10


def data_folder() -> Path:
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("LEARNERAPP_HOME") or Path(standard, "learnerapp"))


class Settings:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._texts: dict[str, str] = {}
        self._stored = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: Value) -> Value:
        try:
            value = (
                self._stored.value(key, default, type(default))
                if isinstance(default, int | list)
                else self._stored.value(key)
            )
        except (TypeError, ValueError, EOFError, OverflowError):
            return default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._stored.setValue(key, value)
        self._stored.sync()

    def recent(self, key: str) -> list[str]:
        listed: list[object] = self.get(key, [])
        return [path for path in listed if isinstance(path, str)]

    def add_recent(self, key: str, path: Path) -> None:
        self.set(key, list(dict.fromkeys([str(path.absolute()), *self.recent(key)]))[:_MOST_RECENT])

    def made_folder(self, name: str = "") -> Path:
        try:
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise system_error(self.folder, error) from error
        return self.folder / name

    # Texts have files of their own, so that damage to the settings cannot take them.
    def _stored_text(self, name: str) -> str:
        try:
            return (self.folder / f"{name}.txt").read_text("utf-8", "replace")
        except OSError:
            return ""

    def kept_text(self, name: str) -> str:
        self._texts[name] = self._stored_text(name)
        return self._texts[name]

    def keep_text(self, name: str, text: str) -> None:
        """What another window has saved meanwhile is set aside, not overwritten."""
        if text == self._texts.get(name):
            return
        path = self.made_folder() / f"{name}.txt"
        with replacing(path) as draft:
            draft.write_text(text, "utf-8", "replace")
            if self._stored_text(name) not in ("", self._texts.get(name)):
                shutil.copyfile(path, unused_name(path.with_stem(f"{name}-of-another-window")))
        self.kept_text(name)
