"""The judged sentences of the Check page, and their columns."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from learnerapp.classify.verdicts import Verdicts
from learnerapp.formats.records import Pairing
from learnerapp.gui.check.tasks import Checked
from learnerapp.gui.sentence_detail import STATISTIC_HINTS
from learnerapp.gui.table import Column, Rows, text_keys
from learnerapp.gui.theme import colours
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.report.markup import KIND_NAMES, SIGNS
from learnerapp.report.sentence_report import KINDS, Totals, kind_numbers
from learnerapp.text.statistics import Statistics

PAIRINGS = {
    Pairing.ROW: tr("same row"),
    Pairing.ALONE: "",
    Pairing.SAME_LINE: tr("same line"),
    Pairing.NEXT_LINE: tr("next line"),
    Pairing.BLOCKS: tr("two blocks"),
    Pairing.PARAGRAPH: tr("paragraph"),
}
CHINESE, PAIRED, FILE = 2, 3, 8  # columns that are hidden while they have nothing to say


class Results:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.verdicts, self.totals = Verdicts.joined([]), Totals()
        self.kinds, self.pairings = np.empty((2, 0), np.int8)
        self.files: list[str] = []
        self.has_chinese = False

    def __len__(self) -> int:
        return len(self.kinds)

    def add(self, checked: Checked) -> None:
        # The texts are extended in place: copying a million of them for each batch would stall the window.
        en, zh = self.verdicts.en, self.verdicts.zh
        en += checked.verdicts.en
        zh += checked.verdicts.zh
        figures = Verdicts.joined([replace(part, en=[], zh=[]) for part in (self.verdicts, checked.verdicts)])
        self.verdicts = replace(figures, en=en, zh=zh)
        self.kinds = np.concatenate([self.kinds, kind_numbers(checked.verdicts).astype(np.int8)])
        self.pairings = np.concatenate([self.pairings, checked.pairings])
        self.files += checked.files
        self.has_chinese = self.has_chinese or any(checked.verdicts.zh)
        self.totals.add(checked.files, checked.verdicts)

    def finder(self, kind: int | None, query: str) -> Callable[[], Rows]:
        kinds, en, zh, query = self.kinds, self.verdicts.en, self.verdicts.zh, query.strip().casefold()

        def find() -> Rows:
            rows = np.arange(len(kinds)) if kind is None else np.flatnonzero(kinds == kind)
            return (
                np.fromiter((r for r in rows.tolist() if query in en[r].casefold() or query in zh[r]), np.intp)
                if query
                else rows
            )

        return find

    def pairs(self, rows: Rows) -> list[tuple[str, str]]:
        return [(self.verdicts.en[row], self.verdicts.zh[row]) for row in rows.tolist()]

    def _figure(self, title: str, name: str, places: int, hint: str) -> Column:
        def cell(row: int) -> str:
            if self.verdicts.notes[row]:
                return ""
            one = Statistics(self.verdicts.sl[row], self.verdicts.asn[row])
            return f"{self.verdicts.score[row] if name == 'score' else getattr(one, name):.{places}f}"

        def keys() -> Rows:
            return np.where(self.verdicts.judged, getattr(self.verdicts, name), np.inf)

        return Column(title, cell, 3 + bool(places), keys, is_number=True, hint=hint, is_optional=name != "score")

    def columns(self) -> list[Column]:
        def kind(row: int) -> str | None:
            return KINDS[int(self.kinds[row])]

        return [
            Column(tr("Verdict"), lambda r: f"{SIGNS[kind(r)]} {shown(KIND_NAMES[kind(r)])}", 11, lambda: self.kinds,
                   lambda r: colours().of_kind(kind(r))),
            Column(tr("English"), lambda r: self.verdicts.en[r], -3, lambda: text_keys(self.verdicts.en[:])),
            Column(tr("Chinese"), lambda r: self.verdicts.zh[r], -2, lambda: text_keys(self.verdicts.zh[:])),
            Column(tr("Paired"), lambda r: PAIRINGS[self.pairings[r]], 9, lambda: self.pairings,
                   lambda r: colours().faint,
                   hint=tr("How the Chinese was matched with the English. If it is wrong, choose the layout above.")),
            self._figure(tr("Score"), "score", 1, tr("From 1 (clearly spoken) to 5 (clearly written)")),
            self._figure("SL", "sl", 0, STATISTIC_HINTS["sl"]),
            self._figure("ASN", "asn", 2, STATISTIC_HINTS["asn"]),
            self._figure("F-K", "fk", 1, STATISTIC_HINTS["fk"]),
            Column(tr("File"), lambda r: PurePath(self.files[r]).name, 12, lambda: text_keys(self.files[:])),
        ]  # fmt: skip
