"""One sentence's verdict: first the answer, then the reasons in words, then the numbers."""

from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from learnerapp.classify.explanation import Explanation, explain
from learnerapp.classify.reasons import headline, reasons
from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.gui.charts import Bar, Bars, Gauge, Gauges, Scale
from learnerapp.gui.jobs import Errand
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Label, column, holder, row
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.report.markup import ASN_HINT, FK_HINT, SIGNS, coloured, kind_of, reasons_line
from learnerapp.text.chinese import word_cutter

_MOST_BARS = 7
_LONGEST_SHOWN = 2000
STATISTIC_HINTS = {
    "sl": tr("Sentence length: the number of words. Spoken sentences tend to be shorter."),
    "asn": ASN_HINT,
    "fk": FK_HINT,
}
_REMARKS = {
    "sl": (tr("short"), tr("medium"), tr("long")),
    "asn": (tr("short words"), tr("mixed words"), tr("long words")),
    "fk": (tr("easy"), tr("medium"), tr("hard")),
}


def _signed(weight: float) -> str:
    return f"{weight:+z.2f}".replace("-", "−")


def _bars(explanation: Explanation) -> list[Bar]:
    c = colours()
    named = [(term.term, term.weight) for term in explanation.terms[:_MOST_BARS]]
    if rest := explanation.terms[_MOST_BARS:]:
        named.append((tr("all other terms"), sum(term.weight for term in rest)))
    named.append((tr("SL and ASN"), explanation.fk_weight))
    hints = tr("Pulls towards spoken"), tr("Pulls towards written")
    return [Bar(name, weight, _signed(weight), c.of_weight(weight), hints[weight > 0]) for name, weight in named]


def _gauges(explanation: Explanation, model: SentenceModel) -> list[Gauge]:
    verdict, c = explanation.verdict, colours()
    gauges = []
    for key, name, places in (("sl", "SL", 0), ("asn", "ASN", 2), ("fk", "F-K", 1)):
        value, weight = getattr(verdict, key), getattr(explanation, f"{key}_weight")
        spoken, written = (model.usual_ranges[label][key] for label in ("spoken", "written"))
        remark = tr(
            "{remark}  {weight}",
            remark=_REMARKS[key][(value >= written[0]) + (value > spoken[1])],
            weight=_signed(weight),
        )
        hint = tr(
            "{meaning} Usual in speech: {a:g} to {b:g} (upper band). Usual in writing: {c:g} to {d:g} (lower band). "
            "On the right is what it adds to the score; F-K's part is that of SL and ASN together.",
            meaning=STATISTIC_HINTS[key], a=spoken[0], b=spoken[1], c=written[0], d=written[1],
        )  # fmt: skip
        bands = [(spoken[0], spoken[1], c.spoken), (written[0], written[1], c.written)]
        gauges.append(Gauge(name, value, f"{value:.{places}f}", bands, remark, hint))
    return gauges


class SentenceDetail(QFrame):
    word_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.explanation: Explanation | None = None
        self._model: SentenceModel | None = None
        self.errand = Errand(self)
        self.headline, self.sureness = Label(role="title", rich=True), Label(role="faint", wrap=False)
        self.reasons, self.sentence, self.chinese = Label(rich=True), Label(role="large", rich=True), Label(rich=True)
        self.advice = Label(role="faint")
        self.sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.sentence.linkActivated.connect(self._follow)
        self.scale, self.bars, self.gauges = Scale(tr("Score")), Bars(tr("What weighed most")), Gauges(tr("Statistics"))
        self._figures = holder(
            column(
                Label(tr("What weighed most"), "heading"),
                self.bars,
                Label(tr("Statistics"), "heading"),
                self.gauges,
                Label(tr("This judges style only. It does not check grammar or the translation."), "faint"),
            )
        )
        top = row((self.headline, 1), self.sureness)
        parts = top, self.scale, self.advice, self.reasons, self.sentence, self.chinese, self._figures
        self.setLayout(column(*parts, None, margin=18, space=10))

    def show_pair(self, model: SentenceModel, en: str, zh: str) -> None:
        self._model = model
        # Until jieba has loaded, the Chinese is shown by characters, so that the verdict does not wait for it.
        waiting = bool(zh) and not word_cutter.cache_info().currsize
        self.explanation = explain(model, [en], [zh], chinese_words=not waiting)[1][0]
        self.refresh()
        if waiting and not self.errand.busy:
            self.errand.run(word_cutter, lambda _: self._explain_again())

    def _explain_again(self) -> None:
        if self._model and self.explanation:
            self.show_pair(self._model, self.explanation.verdict.en, self.explanation.verdict.zh)

    def _follow(self, link: str) -> None:
        if self.explanation:
            self.word_clicked.emit(self.explanation.verdict.en[slice(*map(int, link.split(":")))])

    def refresh(self) -> None:
        if not self.explanation or not self._model:
            return
        verdict, terms, c = self.explanation.verdict, self.explanation.terms, colours()
        kind = kind_of(verdict)
        self.headline.say(
            f'<span style="color:{c.of_kind(kind)}">{SIGNS[kind]} {escape(shown(headline(verdict)))}</span>'
        )
        self.sentence.say_or_hide(
            coloured(verdict.en[: None if terms else _LONGEST_SHOWN], terms, "en", c, linked=True)
        )
        self.chinese.say_or_hide(coloured(verdict.zh, terms, "zh", c) if len(verdict.zh) < _LONGEST_SHOWN else "")
        self.reasons.say_or_hide(reasons_line(reasons(self.explanation, self._model.usual_ranges), shown))
        self.advice.say_or_hide(
            tr("It is at home in conversation and in writing.") if verdict.neutral else verdict.note
        )
        sure = min(verdict.confidence or 0, 0.99)
        self.sureness.say_or_hide(tr("{share:.0%} sure", share=sure) if kind in ("spoken", "written") else "")
        for part in (self.scale, self._figures):
            part.setVisible(verdict.score is not None)
        if verdict.score is not None:
            hint = tr("Score {score:.1f}, from 1 (clearly spoken) to 5 (clearly written)", score=verdict.score)
            self.scale.show_score(verdict.score, c.of_kind(kind), (tr("spoken"), tr("written")), hint)
            self.bars.show_bars(_bars(self.explanation))
            self.gauges.show_gauges(_gauges(self.explanation, self._model))
