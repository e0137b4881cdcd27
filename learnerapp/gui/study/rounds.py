"""Practice: a short round of questions, each answer explained, beside the progress by kind of mistake."""

import random
from functools import partial
from html import escape

from PySide6.QtWidgets import QWidget

from learnerapp.classify.explanation import explain
from learnerapp.classify.reasons import KIND_NAMES, reasons
from learnerapp.gui.charts import Bar, Bars
from learnerapp.gui.shell import Shell
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Label, button, column, holder, row, scrolling, shortcut, split
from learnerapp.gui.wording import bind, language, shown
from learnerapp.messages import tr
from learnerapp.report import markup
from learnerapp.study.practice import Practice
from learnerapp.study.questions import Question
from learnerapp.study.suggestions import suggest

_TOPICS = KIND_NAMES | {
    "opener": tr("sentence opener"),
    "everyday": tr("everyday wording"),
    "style": tr("overall style"),
}
_PROMPTS = {
    ("register", "spoken"): tr("Is this spoken or written English?"),
    ("register", "written"): tr("Is this spoken or written English?"),
    ("situation", "spoken"): tr("You are talking with a friend. Which wording fits?"),
    ("situation", "written"): tr("You are writing an essay, a notice or a formal letter. Which wording fits?"),
    ("misfit", "spoken"): tr("This is meant for conversation. Which word does not fit?"),
    ("misfit", "written"): tr("This is meant for formal writing. Which word does not fit?"),
}


class Rounds(QWidget):
    def __init__(self, shell: Shell, practice: Practice) -> None:
        super().__init__()
        self.shell, self.practice = shell, practice
        self.round: list[Question] = []
        self.outcomes: list[bool] = []
        self._at = 0
        self.place, self.prompt, self.sentence, self.chinese = (
            Label(role="faint"),
            Label(role="large"),
            Label(role="title"),
            Label(role="faint"),
        )
        self.choices = [button("", partial(self.answer, at)) for at in range(4)]
        self.feedback, self.go_on = Label(rich=True), button(tr("Start a round"), self.advance, primary=True)
        self._star = button(
            tr("☆ Star"), lambda: shell.star([(self.round[self._at].sentence, self.round[self._at].zh)])
        )
        self.progress, self.due = Bars(tr("Progress")), Label(role="faint")
        for at, choice in enumerate(self.choices):
            choice.setProperty("role", "choice")
            shortcut(str(at + 1), self, choice.click)
        for keys in ("Return", "Enter"):
            shortcut(keys, self, self.advance)
        quiz = column(
            self.place,
            self.prompt,
            self.sentence,
            self.chinese,
            *self.choices,
            self.feedback,
            row(self.go_on, self._star, None),
            None,
            margin=24,
            space=12,
        )
        record = column(
            Label(tr("Right answers, by kind of wording"), "heading"), self.progress, self.due, None, margin=18
        )
        self.setLayout(row(split((scrolling(holder(quiz)), 8), (scrolling(holder(record)), 5))))
        self.setFocusProxy(self.go_on)
        self.refresh()

    @property
    def _is_open(self) -> bool:
        return len(self.outcomes) == self._at < len(self.round)

    def advance(self) -> None:
        if self._is_open:
            return
        self._at += 1
        if self._at > len(self.round):
            self.round, self.outcomes, self._at = self.practice.new_round(random.Random()), [], 0
        self.refresh()
        (self.choices[0] if self._is_open else self.go_on).setFocus()

    def answer(self, choice: int) -> None:
        if self._is_open and choice < len(self.round[self._at].choices):
            self.outcomes.append(self.practice.answer(self.round[self._at], choice))
            self.refresh()
            self.go_on.setFocus()

    def _explained(self, question: Question) -> str:
        c, model, is_right = colours(), self.shell.sentence_model, self.outcomes[self._at]
        colour, said = (c.accent, tr("✓ Right")) if is_right else (c.warning, tr("✗ Not quite"))
        outcome = f'<b style="color:{colour}">{shown(said)}</b>'
        if question.form == "misfit":
            found = suggest([question.sentence], "written" if question.register == "written" else "spoken")[0]
            why = " ".join(
                escape(s.reason_zh if language() == "zh" else s.reason)
                for s in found
                if s.wording == question.choices[question.answer]
            )
        else:
            explanation = explain(model, [question.sentence], [""])[1][0]
            register = shown(markup.KIND_NAMES[question.register])
            why = f"{markup.coloured(question.sentence, explanation.terms, 'en', c)}<br><b>{register}</b> · "
            why += markup.reasons_line(reasons(explanation, model.usual_ranges), shown)
        other = (
            tr("Better:")
            if question.form == "misfit"
            else tr("In writing:")
            if question.register == "spoken"
            else tr("In speech:")
        )
        counterpart = f"<p>{shown(other)} <i>{escape(question.counterpart)}</i></p>" if question.counterpart else ""
        return f"<p>{outcome}</p><p>{why}</p>{counterpart}"

    def refresh(self) -> None:
        question, is_open = self.round[self._at] if self._at < len(self.round) else None, self._is_open
        result = (
            tr("{right} of {count} right", right=sum(self.outcomes), count=len(self.round))
            if self.round
            else tr("Practice")
        )
        self.place.say_or_hide(
            tr("Question {at} of {count}", at=self._at + 1, count=len(self.round)) if question else ""
        )
        self.prompt.say(
            _PROMPTS[question.form, question.register]
            if question
            else tr("Ten short questions. Mistakes come back until you know them.")
        )
        self.sentence.say_or_hide(result if not question else "" if question.form == "situation" else question.sentence)
        self.chinese.say_or_hide(question.zh if question else "")
        for at, choice in enumerate(self.choices):
            choice.setVisible(bool(question and at < len(question.choices)))
            choice.setEnabled(is_open or bool(question and at == question.answer))
            if question and at < len(question.choices):
                words = markup.KIND_NAMES[question.choices[at]] if question.form == "register" else question.choices[at]
                bind(
                    choice,
                    text=f"{'✓' if not is_open and at == question.answer else at + 1}   {shown(words)}".replace(
                        "&", "&&"
                    ),
                )
        self.feedback.say_or_hide(self._explained(question) if question and not is_open else "")
        bind(self.go_on, text=tr("Next") if question else tr("Start a round"))
        self.go_on.setVisible(not is_open)
        self._star.setVisible(bool(question) and not is_open)
        self.show_progress()

    def show_progress(self) -> None:
        found, accent = self.practice.progress(), colours().accent
        self.progress.show_bars(
            [
                Bar(_TOPICS.get(p.topic, p.topic), p.share_right, f"{p.share_right:.0%} ({p.answers})", accent)
                for p in found
            ],
            1,
        )
        self.due.say(tr("Mistakes due for review: {count}", count=len(self.practice.due())))
