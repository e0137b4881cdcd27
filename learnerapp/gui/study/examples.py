"""One search gives a word's card and its examples in context."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from learnerapp.gui.jobs import Errand
from learnerapp.gui.sentence_detail import SentenceDetail
from learnerapp.gui.shell import Pairs, Shell
from learnerapp.gui.study.card import CardView
from learnerapp.gui.table import Column, Table
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import (
    Choice,
    Label,
    add_action,
    button,
    column,
    delay,
    empty_state,
    field,
    holder,
    row,
    scrolling,
    split,
)
from learnerapp.messages import tr
from learnerapp.report.markup import KIND_NAMES, SIGNS
from learnerapp.study.bank import MOST_FOUND, Bank, Example, Search, keyword_span
from learnerapp.study.word_card import WordCard, word_card

_REGISTERS: dict[str | None, str] = {
    None: tr("Any register"),
    **{kind: name for kind, name in KIND_NAMES.items() if kind},
}
_LENGTHS = {None: tr("Any length"), 0: tr("Up to 7 words"), 1: tr("8 to 15 words"), 2: tr("16 words or more")}
_GRADES = {None: tr("Any F-K"), 0: tr("F-K under 4"), 1: tr("F-K 4 to 9"), 2: tr("F-K 9 or more")}
_CONTEXT = 24  # characters


class Examples(QWidget):
    def __init__(self, shell: Shell, bank: Bank) -> None:
        super().__init__()
        self.shell, self.bank, self.errand = shell, bank, Errand(self)
        self.found: list[Example] = []
        self._query, self._listing = "", False
        self._find_soon = delay(self, 120, self.find_now)
        self.search = field(tr("Look up a word or phrase, in English or Chinese"), self._find_soon.start)
        self.register = Choice(tr("Register"), _REGISTERS, self.find_now)
        self.length, self.fk = Choice(tr("Length"), _LENGTHS, self.find_now), Choice("F-K", _GRADES, self.find_now)
        self.collection = Choice(tr("Collection"), {}, self.find_now)
        self.table, self.count = Table(tr("Examples")), Label(role="faint", wrap=False)
        self.card, self.detail, self.side = CardView(), SentenceDetail(), QStackedWidget()
        purpose = tr("See how often a word is used in speech and in writing, and what is said in its place.")
        self.side.addWidget(
            empty_state(
                tr("Look up a word"),
                purpose,
                button(tr("Try “a lot of”"), partial(self.look_up, "a lot of"), primary=True),
            )
        )
        for view in (self.card, self.detail):
            self.side.addWidget(scrolling(view))
            view.word_clicked.connect(self.look_up)
        self.table.chosen.connect(self._show_chosen)
        self.table.clicked.connect(lambda: self._show_chosen(self.table.current))
        self.table.fill_menu = self._fill_menu
        star = button(tr("☆ Star"), lambda: shell.star(self._chosen()), hint=tr("Keep in the example bank"))
        left = column(
            row((self.search, 1), self.count, star),
            row(self.register, self.length, self.fk, self.collection, None),
            (self.table, 1),
        )
        self.setLayout(row(split((holder(left), 8), (self.side, 5))))
        self.setFocusProxy(self.search)
        self.reload()

    def reload(self) -> None:
        self.collection.offer({None: tr("All collections"), **self.bank.collections()})
        self._list()

    def look_up(self, words: str) -> None:
        self.search.setText(words)
        self.find_now()

    def _context(self, part: int, at: int) -> str:
        text = self.found[at].en
        start, end = keyword_span(text, self._query) or (0, 0)
        before = text[:start] if start <= _CONTEXT else "…" + text[start - _CONTEXT : start]
        return (before.rstrip(), text[start:end], text[end:].lstrip())[part]

    def _columns(self) -> list[Column]:
        sign = Column(
            "",
            lambda at: SIGNS[self.found[at].register],
            2,
            colour=lambda at: colours().of_kind(self.found[at].register),
        )
        english = [Column(tr("English"), lambda at: self.found[at].en, -3)]
        if self.found and keyword_span(self.found[0].en, self._query):
            keyword = Column(
                tr("Word"), partial(self._context, 1), min(len(self._query), 20), colour=lambda _: colours().accent
            )
            english = [
                Column("", partial(self._context, 0), 22, is_number=True),
                keyword,
                Column("", partial(self._context, 2), -2),
            ]
        return [sign, *english, Column(tr("Chinese"), lambda at: self.found[at].zh, -2)]

    def _list(self) -> None:
        search = Search(
            self.search.text(), self.register.value, self.length.value, self.fk.value, self.collection.value
        )
        self._listing = True
        self.table.show_all(0)
        self._query, self.found = search.text, self.bank.find(search)
        self.table.set_columns(self._columns())
        self.table.show_all(len(self.found))
        self._listing = False
        self.count.say(
            tr("the first {count}", count=MOST_FOUND) if len(self.found) == MOST_FOUND else str(len(self.found))
        )

    def find_now(self) -> None:
        self._find_soon.stop()
        self._list()
        self.errand.run(partial(word_card, self._query), self._show_card)

    def _show_card(self, card: WordCard | None) -> None:
        if card:
            search = Search(card.phrase)
            self.card.show_card(
                card,
                [
                    e
                    for kind in ("spoken", "written", "both")
                    for e in self.bank.find(replace(search, register=kind), 2)
                ],
            )
        self.side.setCurrentIndex(int(bool(card)))

    def _show_chosen(self, at: int) -> None:
        if at >= 0 and not self._listing:
            self.detail.show_pair(self.shell.sentence_model, self.found[at].en, self.found[at].zh)
            self.side.setCurrentIndex(2)

    def _chosen(self) -> Pairs:
        return [(self.found[at].en, self.found[at].zh) for at in self.table.selected()]

    def unstar(self) -> None:
        self.bank.unstar(self._chosen())
        self.reload()

    def _fill_menu(self, menu: QMenu) -> None:
        self.shell.offer_sentences(menu, self._chosen)
        if self.bank.starred() & set(self._chosen()):
            add_action(menu, tr("Remove the star"), self.unstar)
