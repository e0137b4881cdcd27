"""The list of a project's items beside the one under review, and the keys that label it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from learnerapp.annotation import review
from learnerapp.annotation.project import Item, Project
from learnerapp.annotation.schema import PERSON
from learnerapp.gui.annotate import forms, tasks
from learnerapp.gui.annotate.filters import Filters
from learnerapp.gui.annotate.item import LABEL_KEYS, ItemView
from learnerapp.gui.shell import Shell
from learnerapp.gui.table import Column, Table
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import button, column, holder, row, shortcut, split
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.report.label_words import label_name

_WITHOUT_A_JOB = 2000  # items in one action
_CACHED_ITEMS = 500
_GONE = Item(0, "", "", None, "", "", None, None, None, None, None, "model", False)


class Review(QWidget):
    changed = Signal()

    def __init__(self, shell: Shell, project: Project, run_job: Callable[..., None]) -> None:
        super().__init__()
        self.project, self._run_job = project, run_job
        self._items: dict[int, Item] = {}
        self.filters, self.table = Filters(project, self.list_items), Table(tr("Items"), self._columns())
        if not project.holds_transcripts:
            self.table.fill_menu = lambda menu: shell.offer_sentences(
                menu, lambda: [(i.text, i.zh) for i in project.items(self.table.selected()[:5000])]
            )
        keys: list[tuple[str, str, Callable[[], object]]] = [
            ("Space", tr("Accept (Space)"), self.accept),
            ("S", tr("Skip (S)"), partial(self.step, 1)),
            ("B", tr("Back (B)"), partial(self.step, -1)),
            ("F", tr("Flag (F)"), self.flag),
            ("N", tr("Note (N)"), self.note),
            ("C", tr("Correct (C)"), self.correct),
        ]
        buttons = [button(text, act, primary=key == "Space") for key, text, act in keys]
        self.view = ItemView(shell, project, self.label, holder(row(*buttons, None, space=4)))
        body = split((self.table, 2 if project.holds_transcripts else 4), (self.view, 5))
        for key, _, act in keys[1:]:
            shortcut(key, body, act, focused=True)
        for key in ("Space", "Return"):
            shortcut(key, self.table, self.accept, focused=True)
        for key, label in zip(LABEL_KEYS, project.labels, strict=False):
            shortcut(key, body, partial(self.label, label), focused=True)
        shortcut("Delete", body, partial(self.label, None), focused=True)
        self.table.chosen.connect(lambda at: self.view.show_item(self.item(at) if at >= 0 else None))
        self.setLayout(column(self.filters, (body, 1)))
        self.setFocusProxy(self.table)

    def item(self, at: int) -> Item:
        if at not in self._items:
            if len(self._items) > _CACHED_ITEMS:
                self._items.clear()
            # A job may have just taken it away; the list follows in a moment.
            self._items[at] = next(iter(self.project.items([at])), _GONE)
        return self._items[at]

    def _label(self, at: int) -> str:
        item = self.item(at)
        sign = {"model": "", "disputed": "≠ ", "accepted": "≈ "}.get(item.origin, "✓ ")
        return "⚑ " * item.flagged + sign + shown(label_name(item.label or ""))

    def _columns(self) -> list[Column]:
        is_talk = self.project.holds_transcripts
        hint = tr("✓ a person's label; ≈ accepted after an audit; ≠ people disagree; ⚑ flagged. Grey is the model's.")
        return [
            Column(
                tr("Label"),
                self._label,
                13,
                colour=lambda at: colours().faint if self.item(at).origin == "model" else None,
                hint=hint,
            ),
            Column(
                tr("Sure"),
                lambda at: "" if (sure := self.item(at).confidence) is None else f"{sure:.0%}",
                4,
                is_number=True,
            ),
            Column(
                tr("Transcript") if is_talk else tr("Sentence"),
                lambda at: self.item(at).name if is_talk else self.item(at).text,
            ),
        ]

    def list_items(self, choose: int | None = None) -> None:
        self._items.clear()
        size = self.project.one("SELECT coalesce(max(id), 0) FROM items") * (
            50 if self.project.holds_transcripts else 4
        )
        self.table.show_rows(
            partial(review.find, self.project, self.filters.query),
            size,
            self.table.current if choose is None else choose,
        )

    def reload(self, choose: int | None = None) -> None:
        self.view.model = self.project.model()
        self.filters.list_files()
        self.list_items(choose)

    def step(self, by: int) -> None:
        self.table.go_to(self.table.currentIndex().row() + by)
        self.table.setFocus()

    def _saved(self, advance: int = 0) -> None:
        """The list stays as it is, so that one can go back to what was just labelled."""
        self._items.clear()
        before = self.table.current
        self.step(advance)
        if self.table.current == before:
            self.view.show_item(self.item(before))
        self.table.viewport().update()
        self.changed.emit()

    def label(self, label: str | None) -> None:
        ids = self.table.selected()
        if len(ids) > _WITHOUT_A_JOB:
            self._run_job(tr("Saving…"), tasks.label, ids, label)
        elif len(ids):
            settle = label is not None and all(
                item.origin in ("disputed", "settled") for item in self.project.items(ids)
            )
            self.project.label(ids, label, settle=settle)
            self._saved(len(ids) == 1 and label is not None)

    def accept(self) -> None:
        """Only the item in view: accepting unseen labels in bulk is what the audit is for."""
        if self.view.item and self.view.item.label:
            self.table.go_to(self.table.currentIndex().row())
            self.label(self.view.item.label)

    def flag(self) -> None:
        ids, item = self.table.selected(), self.view.item
        if item and len(ids) > _WITHOUT_A_JOB:
            self._run_job(tr("Saving…"), tasks.flag, ids, not item.flagged)
        elif item and len(ids):
            self.project.flag(ids, not item.flagged)
            self._saved()

    def note(self) -> None:
        if not (item := self.view.item):
            return
        me = self.project.fact("annotator"), PERSON
        own = "".join(mark.note for mark in self.project.marks([item.id]) if (mark.who, mark.origin) == me)
        text = forms.one_line(self, tr("Note"), tr("A note goes out with the item when it is exported."), own)
        if text is not None:
            self.project.note(item.id, text)
            self._saved()

    def correct(self) -> None:
        if not (item := self.view.item):
            return
        if found := forms.correction(self, item, is_transcript=self.project.holds_transcripts):
            self.project.correct(item.id, *found)
            self._saved()
