"""The suggestions for one sentence, each with its reason and the score that it would bring."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from learnerapp.classify.explanation import explain
from learnerapp.classify.reasons import headline, reasons
from learnerapp.gui.shell import Shell
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Label, button, column, holder, row
from learnerapp.gui.wording import language, shown
from learnerapp.messages import tr
from learnerapp.report.markup import SIGNS, kind_of, reasons_line
from learnerapp.study.draft import Reviewer, Sentence
from learnerapp.study.suggestions import Suggestion

_MOST_SHOWN = 8


class Advice(QFrame):
    def __init__(self, shell: Shell, apply: Callable[[Sentence, Suggestion, str], None]) -> None:
        super().__init__()
        self.shell, self._apply = shell, apply
        self._shown: tuple[Reviewer, Sentence] | None = None
        self.buttons: list[QPushButton] = []
        self.headline, self.reasons = Label(role="large", rich=True), Label(rich=True)
        self._star = button(tr("☆ Star"), self._star_it, hint=tr("Keep in the example bank"))
        self._cards, self._box = QWidget(), column()
        self._box.addWidget(self._cards)
        self.setLayout(column(row((self.headline, 1), self._star), self.reasons, self._box, None, margin=14))
        self.refresh()

    def show_sentence(self, reviewer: Reviewer, sentence: Sentence | None) -> None:
        before, self._shown = self._shown, (reviewer, sentence) if sentence else None
        if before != self._shown:
            self.refresh()

    def apply_first(self) -> None:
        if self.buttons:
            self.buttons[0].click()

    def _star_it(self) -> None:
        if self._shown:
            self.shell.star([(self._shown[1].text, "")])

    def _card(self, sentence: Sentence, suggestion: Suggestion, scores: list[float | None]) -> QWidget:
        buttons = []
        for new, score in zip(suggestion.replacements, scores, strict=True):
            words = new.replace("&", "&&") if new else tr("Delete it")
            text = tr("{words}   → {score:.1f}", words=words, score=score or 3)
            hint = tr("Apply it. The number is the score that the sentence would then get.")
            buttons.append(button(text, partial(self._apply, sentence, suggestion, new), hint=hint))
        self.buttons += buttons
        wording = Label(
            f'<a href="#" style="color:{colours().ink}">{escape(suggestion.wording)}</a>', "heading", rich=True
        )
        wording.linkActivated.connect(lambda: self.shell.look_up(suggestion.wording))
        reason = Label(suggestion.reason_zh if language() == "zh" else suggestion.reason, "faint")
        return holder(column(wording, reason, *(row(made, None) for made in buttons), margin=10, space=4), "card")

    def refresh(self) -> None:
        self.buttons, cards = [], []
        self._star.setVisible(bool(self._shown))
        if self._shown:
            reviewer, sentence = self._shown
            verdict, kind = sentence.verdict, kind_of(sentence.verdict)
            title = escape(shown(headline(verdict))) + (f" · {verdict.score:.1f}" if verdict.score else "")
            self.headline.say(f'<b style="color:{colours().of_kind(kind)}">{SIGNS[kind]} {title}</b>')
            why = reasons_line(
                reasons(explain(reviewer.model, [sentence.text], [""])[1][0], reviewer.model.usual_ranges), shown
            )
            remark = tr("Quoted speech is left as it is.") if sentence.is_quoted else verdict.note
            self.reasons.say(escape(shown(remark)) if remark else why)
            sentence = sentence._replace(suggestions=sentence.suggestions[:_MOST_SHOWN])
            cards = [
                self._card(sentence, *found)
                for found in zip(sentence.suggestions, reviewer.scores_after(sentence), strict=True)
            ]
        else:
            self.headline.say("")
            self.reasons.say(tr("Put the cursor in a sentence to see its suggestions. Grammar is not checked."))
        old, self._cards = self._cards, holder(column(*cards))
        self._box.replaceWidget(old, self._cards)
        old.hide()
        old.deleteLater()
