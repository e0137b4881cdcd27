"""Study: word cards, the example bank and practice."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMenu

from learnerapp.errors import UserError
from learnerapp.formats.records import Choices
from learnerapp.gui import dialogs
from learnerapp.gui.jobs import JobBar
from learnerapp.gui.problems import Problems
from learnerapp.gui.reading import Reading
from learnerapp.gui.shell import Page, Pairs, Shell
from learnerapp.gui.study import tasks
from learnerapp.gui.study.examples import Examples
from learnerapp.gui.study.rounds import Rounds
from learnerapp.gui.widgets import Tabs, add_action, column, menu_button, shortcut
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.saving import refuse_overwriting
from learnerapp.study.bank import STARTER, Bank
from learnerapp.study.practice import Practice
from learnerapp.study.questions import misfit_question
from learnerapp.study.rules import Aim
from learnerapp.study.store import FILE_NAME, open_or_set_aside
from learnerapp.study.suggestions import Suggestion

_BACKUPS: dialogs.Kinds = {tr("Backup of the bank and the progress"): [".sqlite"]}
_MOST_STARS_AT_ONCE = 2000


class StudyPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.store, set_aside = open_or_set_aside(shell.settings.made_folder() / FILE_NAME)
        if set_aside:
            dialogs.show_error(
                self,
                tr(
                    "The study file is damaged. It is kept as {path}, "
                    "and a new one is started. You can restore a backup.",
                    path=str(set_aside),
                ),
            )
        self.bank = Bank(self.store, shell.sentence_model)
        self.practice, self.job, self.problems = Practice(self.bank), JobBar(), Problems()
        self.examples, self.rounds = Examples(shell, self.bank), Rounds(shell, self.practice)
        self.tabs = Tabs({tr("Words and examples"): self.examples, tr("Practice"): self.rounds})
        self.tabs.put_in_corner(menu_button(tr("My bank…"), self._fill_menu))
        self.tabs.currentChanged.connect(self.rounds.show_progress)
        self.setLayout(column(self.problems, self.job, (self.tabs, 1)))
        self.setFocusProxy(self.examples)
        self._paths: list[Path] = []
        self.problems.column_chosen.connect(lambda name: self.open_paths(self._paths, name))
        shell.models_changed.connect(lambda: setattr(self.bank, "model", shell.sentence_model))
        shortcut("Ctrl+F", self, self.examples.setFocus)
        shortcut("Ctrl+O", self, lambda: self.open_paths(dialogs.files_to_open(self)))

    def look_up(self, words: str) -> None:
        self.tabs.setCurrentIndex(0)
        self.examples.look_up(words)

    def star(self, pairs: Pairs) -> None:
        if len(pairs) > _MOST_STARS_AT_ONCE:
            raise UserError(tr("Star up to 2,000 sentences at a time. A whole file can be imported on the Study page."))
        self.shell.announce(
            tr("Starred {count:,} new sentences. They are on the Study page.", count=self.bank.star(pairs))
        )
        if not self.isVisible():
            self.examples.reload()

    def remember_mistake(self, sentence: str, suggestion: Suggestion, aim: Aim) -> None:
        if question := misfit_question(sentence, "", suggestion, random.Random(), aim):
            self.practice.add_mistake(question)
            self.rounds.show_progress()

    def open_paths(self, paths: list[Path], english_column: str | None = None) -> None:
        if paths:
            self._paths = paths
            self.problems.clear()
            arguments = (
                self.store.path,
                Reading(paths=paths, choices=Choices(english_column=english_column)),
                self.shell.model_choice("sentences"),
            )
            done = partial(self._changed, lambda count: tr("Added {count:,} sentences to the bank.", count=count))
            self.job.start(tr("Importing…"), tasks.add_collection, *arguments, on_item=self.problems.add, on_done=done)

    def _changed(self, message: Callable[[Any], str], result: object) -> None:
        self.examples.reload()
        self.rounds.show_progress()
        self.shell.announce(message(result))

    def _remove(self, collection: int, name: str) -> None:
        if dialogs.confirm(self, tr("Remove “{name}” from the bank? Starred sentences stay.", name=name), tr("Remove")):
            done = partial(self._changed, lambda _: tr("Removed “{name}”.", name=name))
            self.job.start(tr("Removing…"), tasks.remove_collection, self.store.path, collection, on_done=done)

    def export_to_anki(self) -> None:
        if path := dialogs.file_to_save(self, "anki", {tr("Text for Anki"): [".txt"]}):
            self.shell.announce(
                tr("Saved {count:,} notes as {path}", count=self.practice.export_to_anki(path), path=str(path))
            )

    def back_up(self) -> None:
        if path := dialogs.file_to_save(self, "study-backup", _BACKUPS):
            refuse_overwriting(path, [self.store.path])
            self.job.start(tr("Saving…"), tasks.back_up, self.store.path, path, on_done=self.shell.announce_saved)

    def restore(self) -> None:
        for path in dialogs.files_to_open(self, _BACKUPS)[:1]:
            done = partial(
                self._changed, lambda kept: tr("Restored. What was here before is kept as {path}", path=str(kept))
            )
            self.job.start(tr("Restoring…"), tasks.restore, self.store.path, path, on_done=done)

    def _fill_menu(self, menu: QMenu) -> None:
        add_action(menu, tr("Import sentences…"), lambda: self.open_paths(dialogs.files_to_open(self)))
        for at, name in self.bank.collections().items():
            if at > STARTER:
                add_action(menu, shown(tr("Remove “{name}”…", name=name)), partial(self._remove, at, name))
        menu.addSeparator()
        add_action(menu, tr("Export stars and mistakes for Anki…"), self.export_to_anki)
        add_action(menu, tr("Back up…"), self.back_up)
        add_action(menu, tr("Restore a backup…"), self.restore)
        for action in menu.actions():
            action.setEnabled(not self.job.busy)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.store.close()
