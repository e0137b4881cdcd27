"""Models: choose and exchange them, retrain on a project, and rerun the papers' experiments."""

from pathlib import Path

from PySide6.QtGui import QShowEvent

from learnerapp.gui.models.experiments import Experiments
from learnerapp.gui.models.library import Library
from learnerapp.gui.models.retraining import Retraining
from learnerapp.gui.shell import Page, Shell
from learnerapp.gui.widgets import Tabs, row
from learnerapp.messages import tr


class ModelsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # That page holds the project that was open last.
        shell.hand_to("annotate", "update", show=False)
        self.library, self.retraining, self.experiments = Library(shell), Retraining(shell), Experiments(shell)
        self.tabs = Tabs(
            {
                tr("Models"): self.library,
                tr("Retrain"): self.retraining,
                tr("The papers' experiments"): self.experiments,
            }
        )
        self.tabs.currentChanged.connect(lambda at: None if at else self.library.reload())
        self.setLayout(row(self.tabs))
        self.setFocusProxy(self.tabs)

    def showEvent(self, event: QShowEvent) -> None:
        self.library.reload()

    def retrain(self) -> None:
        self.tabs.setCurrentWidget(self.retraining)
        self.retraining.start()

    def open_paths(self, paths: list[Path]) -> None:
        if self.tabs.currentWidget() is self.experiments:
            self.experiments.run_on_files(paths)
        else:
            self.library.add(paths)
