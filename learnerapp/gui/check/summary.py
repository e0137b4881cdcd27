"""What stands in the paste box's place while files are open: the share of each label, by file, and the scores."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QFrame

from learnerapp.classify.verdicts import NEUTRAL_GRADE
from learnerapp.gui.charts import Bar, Bars, Columns
from learnerapp.gui.table import Column, Table
from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import Label, button, column, row
from learnerapp.messages import tr
from learnerapp.report.markup import KIND_NAMES
from learnerapp.report.sentence_report import SCORE_EDGES, Totals, share


class Summary(QFrame):
    def __init__(self, close: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._totals = Totals()
        self._files: list[str] = []
        self.title, self.shares = Label(role="heading"), Bars(tr("Summary"))
        self.scores = Columns(tr("Scores, from 1 (spoken) to 5 (written)"))
        kinds = [
            Column(name, partial(self._share, at), 12, is_number=True) for at, name in enumerate(KIND_NAMES.values())
        ]
        self.by_file = Table(tr("By file"), [Column(tr("File"), lambda at: PurePath(self._files[at]).name), *kinds])
        charts = row((self.shares, 1), (self.scores, 1), space=24)
        self.setLayout(column(row((self.title, 1), button(tr("Close"), close)), charts, (self.by_file, 1), margin=12))

    def _share(self, kind: int, at: int) -> str:
        counts = self._totals.by_file[self._files[at]]
        return share(counts[kind], counts.sum())

    def show_totals(self, totals: Totals) -> None:
        self.by_file.show_all(0)
        self._totals, self._files = totals, list(totals.by_file)
        self.by_file.show_all(len(self._files))
        self.by_file.setVisible(len(self._files) > 1)
        self.refresh()

    def refresh(self) -> None:
        c, overall = colours(), self._totals.overall.tolist()
        kinds = zip(KIND_NAMES.items(), overall, strict=True)
        self.shares.show_bars([Bar(name, n, share(n, sum(overall)), c.of_kind(kind)) for (kind, name), n in kinds])
        bins = zip(SCORE_EDGES.tolist(), SCORE_EDGES[1:].tolist(), self._totals.scores.tolist(), strict=False)
        bars = [
            Bar(f"{low:g}" * low.is_integer(), n, "", c.of_weight(low - NEUTRAL_GRADE), f"{low:g}–{high:g}: {n:,}")
            for low, high, n in bins
        ]
        self.scores.show_columns(bars, 4)
