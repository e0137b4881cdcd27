"""Starts the window, and stands between an error and the user's text."""

import contextlib
import sys
import traceback
from functools import partial
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from learnerapp.bundled import RESOURCES
from learnerapp.errors import UserError
from learnerapp.garbage import collect_less_garbage
from learnerapp.gui.dialogs import show_error
from learnerapp.gui.settings import Settings, data_folder
from learnerapp.gui.window import MainWindow
from learnerapp.messages import tr


def report_error(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if isinstance(error, KeyboardInterrupt):
        window.close()
    elif any(box.isVisible() for box in window.findChildren(QMessageBox)):
        return  # an error that repeats must not bury the window in dialogs
    elif isinstance(error, UserError):
        show_error(window, error.message)
    else:
        with contextlib.suppress(Exception):
            window.keep()
        details = "".join(traceback.format_exception(kind, error, trace))
        show_error(window, tr("Something went wrong. Your text is kept, and you can go on working."), details)


def _check_font(window: MainWindow) -> None:
    if not window.fontMetrics().inFontUcs4(ord("语")):
        # In English only: Chinese could not be read.
        window.shell.announce("No Chinese font is installed. On Debian or Ubuntu: sudo apt install fonts-noto-cjk")


def open_window() -> MainWindow:
    # A repaint calls into Python hundreds of times, and each call would wait this long for a busy thread.
    sys.setswitchinterval(0.0002)
    collect_less_garbage()  # a full collection with a corpus in memory stalls the window
    QApplication.setStyle("Fusion")
    QApplication.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    window = MainWindow(Settings(data_folder()))
    sys.excepthook = partial(report_error, window)
    window.show()
    QTimer.singleShot(500, window, partial(_check_font, window))
    return window


def run() -> int:
    app = QApplication(["learnerapp"])
    window = open_window()
    status = app.exec()
    del window
    return status
