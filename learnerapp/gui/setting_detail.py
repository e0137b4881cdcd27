"""One transcript's setting: the ranking, the evidence, the statistics and the speakers."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from learnerapp.classify.inspection import Inspection
from learnerapp.classify.setting_explanation import Clue
from learnerapp.classify.settings import SETTINGS, setting_name
from learnerapp.gui.charts import Bar, Bars, Columns, Gauge, Gauges
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Choice, Label, column, holder, row
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.report.setting_words import CLUE_KINDS, SL_NOTES, STATISTICS, broad_line, clue_name, setting_headline
from learnerapp.text.talk_statistics import LENGTH_STEP

_RANKED, _CLUES_OF_A_KIND, _MOST_SPEAKERS = 4, 3, 12


def _description(label: str) -> str:
    return SETTINGS[label].description if label in SETTINGS else label


def _gauges(found: Inspection, label: str | None) -> list[Gauge]:
    gauges = []
    for key, (name, places, hint) in STATISTICS.items():
        value, usual = getattr(found.verdict, key), found.usual_ranges.get(label or "", {}).get(key)
        bands = [(usual[0], usual[1], colours().accent)] if usual else []
        remark = (
            tr("usually {low} to {high}", low=f"{usual[0]:.{places}f}", high=f"{usual[1]:.{places}f}") if usual else ""
        )
        gauges.append(
            Gauge(name, value, tr("not available") if value is None else f"{value:.{places}f}", bands, remark, hint)
        )
    return gauges


def _length_bars(counts: list[int], usual: list[float]) -> list[Bar]:
    bars = []
    for at, count in enumerate(counts):
        low, share = at * LENGTH_STEP + 1, count / max(sum(counts), 1)
        words = f"{low}+" if at == len(counts) - 1 else f"{low}–{low + LENGTH_STEP - 1}"
        hint = tr("{words} words: {share:.0%} of the sentences", words=words, share=share)
        bars.append(
            Bar(
                str(low) * (at % 5 == 0),
                share,
                "",
                colours().tint(colours().accent, 0.6),
                hint,
                usual[at] if usual else None,
            )
        )
    return bars


class SettingDetail(QFrame):
    # The clue that was clicked, in a function that gives it.
    clue_picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.found: Inspection | None = None
        self._listed: dict[str, list[Clue]] = {}
        self.headline, self.sureness = Label(role="title"), Label(role="faint", wrap=False)
        self.broad, self.why, self.sl_note = Label(), Label(role="heading"), Label(role="faint")
        self.ranking, self.gauges = Bars(tr("Ranked settings")), Gauges(tr("Statistics"))
        self.clues = {kind: Bars(name, clickable=True) for kind, name in CLUE_KINDS.items()}
        self._groups = {
            kind: holder(column(Label(CLUE_KINDS[kind], "faint"), bars, space=0)) for kind, bars in self.clues.items()
        }
        for kind, bars in self.clues.items():
            bars.picked.connect(lambda at, kind=kind: self.clue_picked.emit(lambda: self._listed[kind][at]))
        self.against = Choice(tr("Compare with the usual range of"), {}, self._show_statistics)
        self.lengths, self.speakers = Columns(tr("Sentence lengths")), Bars(tr("Speakers"))
        self._length_part = holder(
            column(Label(tr("Sentence lengths (the marks are what is usual)"), "faint"), self.lengths)
        )
        self._evidence = holder(column(self.ranking, self.why, *self._groups.values()))
        self.setLayout(
            column(
                row((self.headline, 1), self.sureness),
                self.broad,
                self._evidence,
                row((Label(tr("Statistics"), "heading"), 1), self.against),
                self.gauges,
                self.sl_note,
                self._length_part,
                Label(tr("Speakers: share of the words, and of spoken and written sentences"), "heading"),
                self.speakers,
                None,
                margin=18,
                space=10,
            )
        )

    def show_inspection(self, found: Inspection) -> None:
        self.found = found
        self.against.offer({label: setting_name(label) for label in found.verdict.ranking or found.usual_ranges})
        self.against.choose(found.verdict.setting)
        self.refresh()

    def refresh(self) -> None:
        if not self.found:
            return
        verdict, c = self.found.verdict, colours()
        self.headline.say(setting_headline(verdict))
        self.sureness.say_or_hide(
            tr("{share:.0%} sure", share=min(verdict.confidence, 0.99)) if verdict.confidence else ""
        )
        self.broad.say_or_hide(verdict.note or broad_line(verdict, shown))
        self._evidence.setVisible(bool(self.found.explanation))
        ranked = list(verdict.ranking.items())[:_RANKED]
        self.ranking.show_bars(
            [
                Bar(
                    setting_name(k),
                    p,
                    f"{p:.0%}",
                    c.accent,
                    _description(k),
                    caption=_description(k) if k in SETTINGS else "",
                )
                for k, p in ranked
            ],
            1,
        )
        self._show_clues()
        self._show_statistics()
        self.speakers.show_bars(
            [
                Bar(
                    name or tr("unknown"),
                    share,
                    tr("{share:.0%}  ● {spoken:.0%}  ■ {written:.0%}", share=share, spoken=spoken, written=written),
                    c.tint(c.accent, 0.6),
                    tr("Share of the words; ● spoken sentences; ■ written sentences"),
                )
                for name, share, spoken, written in self.found.speakers[:_MOST_SPEAKERS]
            ],
            1,
        )

    def _show_clues(self) -> None:
        if not self.found or not (explanation := self.found.explanation):
            return
        self.why.say(
            tr(
                "Why {best}, and not {rival}",
                best=setting_name(explanation.setting),
                rival=setting_name(explanation.rival),
            )
        )
        heaviest = max((clue.weight for clue in explanation.clues), default=0)
        for kind, bars in self.clues.items():
            listed = self._listed[kind] = [clue for clue in explanation.clues if clue.kind == kind][
                : _CLUES_OF_A_KIND + (kind == "word")
            ]
            hint = tr("Click to see its places in the text")
            bars.show_bars(
                [
                    Bar(clue_name(clue, shown), clue.weight, f"+{clue.weight:.2f}", colours().accent, hint)
                    for clue in listed
                ],
                heaviest,
                names=0.62,
            )
            self._groups[kind].setVisible(bool(listed))

    def _show_statistics(self) -> None:
        if self.found:
            self.gauges.show_gauges(_gauges(self.found, self.against.value))
            self.sl_note.say_or_hide(SL_NOTES[self.found.verdict.sl_unit])
            self._length_part.setVisible(any(self.found.lengths))
            usual = self.found.usual_ranges.get(self.against.value, {}).get("lengths", [])
            self.lengths.show_columns(_length_bars(self.found.lengths, usual), 4)
