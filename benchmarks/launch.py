"""Opens a window and ends: an `empty` one once it is drawn, and `ours` once it has drawn a verdict."""

import sys

from PySide6.QtWidgets import QApplication, QMainWindow

app = QApplication([])
if sys.argv[1] == "empty":
    window = QMainWindow()
    window.show()
else:
    from learnerapp.gui.app import open_window

    window = open_window()
    page = window.page("check")
    page.box.setPlainText("We had better be going.")
    while not page.detail.explanation:
        app.processEvents()
while not window.windowHandle().isExposed():
    app.processEvents()
window.repaint()
