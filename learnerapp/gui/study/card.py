"""The word card."""

from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from learnerapp.gui.charts import Bar, Bars
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Label, column
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.report.markup import SIGNS
from learnerapp.study.bank import Example, keyword_span
from learnerapp.study.word_card import WordCard


def _example(example: Example, phrase: str) -> str:
    start, end = keyword_span(example.en, phrase) or (0, 0)
    text = f"{escape(example.en[:start])}<b>{escape(example.en[start:end])}</b>{escape(example.en[end:])}"
    sign = f'<span style="color:{colours().of_kind(example.register)}">{SIGNS[example.register]}</span>'
    return f'<p>{sign} {text}<br><span style="color:{colours().faint}">{escape(example.zh)}</span></p>'


class CardView(QFrame):
    word_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.card: WordCard | None = None
        self._examples: list[Example] = []
        self.title, self.verdict, self.facts = Label(role="title"), Label(role="large", rich=True), Label()
        self.rates, self.counterparts, self.examples = (
            Bars(tr("For each million words")),
            Label(rich=True),
            Label(rich=True),
        )
        self._unit = Label(tr("For each million words"), "faint")
        self.counterparts.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.counterparts.linkActivated.connect(lambda link: self.word_clicked.emit(link))
        parts = self.title, self.verdict, self.facts, self._unit, self.rates, self.counterparts, self.examples
        self.setLayout(column(*parts, None, margin=18, space=10))

    def show_card(self, card: WordCard, examples: list[Example]) -> None:
        self.card, self._examples = card, examples
        self.refresh()

    def refresh(self) -> None:
        if not (card := self.card):
            return
        (kind, verdict), c = card.verdict, colours()
        self.title.say(card.phrase)
        self.verdict.say(f'<b style="color:{c.of_kind(kind)}">{SIGNS[kind]} {escape(shown(verdict))}</b>')
        meanings = (
            shown(tr("Chinese (CC-CEDICT): {meanings}", meanings="；".join(card.meanings))) + "\n"
            if card.meanings
            else ""
        )
        self.facts.say(meanings + shown(tr("Syllables: {count}", count=card.syllables)))
        rates = ((tr("in speech"), card.in_speech, c.spoken), (tr("in writing"), card.in_writing, c.written))
        self.rates.show_bars(
            [Bar(name, rate, f"{rate:,.{int(rate < 10)}f}", colour) for name, rate, colour in rates if rate is not None]
        )
        self._unit.setVisible(kind is not None)
        lines = [
            f"{escape(shown(title))} " + ", ".join(f'<a href="{escape(word)}">{escape(word)}</a>' for word in words)
            for title, words in ((tr("More written:"), card.more_written), (tr("More spoken:"), card.more_spoken))
            if words
        ]
        self.counterparts.say_or_hide("<br>".join(lines))
        self.examples.say_or_hide("".join(_example(example, card.phrase) for example in self._examples))
