import sys

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from learnerapp.gui import dialogs
from learnerapp.gui.jobs import Errand, JobBar
from learnerapp.gui.settings import Settings
from learnerapp.gui.window import MainWindow


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr("learnerapp.gui.window.system_language", lambda: "en")
    opened = []

    def start():
        opened.append(window := MainWindow(Settings(home)))
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield start
    for window in opened:
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def settle(qtbot):
    """Waits until the window has nothing left to do but save."""

    def is_idle():
        windows = [widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow)]
        workers = [worker for window in windows for kind in (JobBar, Errand) for worker in window.findChildren(kind)]
        timers = [timer for window in windows for timer in window.findChildren(QTimer) if timer.interval() < 450]
        return not any(worker.busy for worker in workers) and not any(timer.isActive() for timer in timers)

    return lambda: qtbot.waitUntil(is_idle, timeout=120_000)


@pytest.fixture
def page(window):
    def show(name):
        window.show_page(name)
        return window.page(name)

    return show


@pytest.fixture
def save_as(monkeypatch, tmp_path):
    """Answers the next file dialog."""

    def choose(name):
        monkeypatch.setattr(dialogs, "file_to_save", lambda *_: tmp_path / name)
        return tmp_path / name

    return choose


@pytest.fixture
def fill_in():
    """Answers the next form: `change` gets the dialog, which is then accepted."""

    def answer(change=lambda dialog: None):
        def act():
            change(dialog := QApplication.activeModalWidget())
            dialog.accept()

        QTimer.singleShot(0, act)

    return answer
