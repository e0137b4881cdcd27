"""Totals over many sentences, and their HTML report."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape

import numpy as np
from numpy.typing import NDArray

from learnerapp.classify.explanation import Explanation, explain
from learnerapp.classify.reasons import headline, reasons
from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.verdicts import NEUTRAL_GRADE, Verdicts
from learnerapp.messages import tr
from learnerapp.report import page
from learnerapp.report.markup import KIND_NAMES, LIGHT, SIGNS, Wording, coloured, kind_of, reasons_line
from learnerapp.report.sentence_rows import Sentences

KINDS = list(KIND_NAMES)
SCORE_EDGES = np.linspace(1, 5, 17)


def kind_numbers(verdicts: Verdicts) -> NDArray[np.intp]:
    """Each sentence's place in `KINDS`."""
    return np.select([~verdicts.judged, verdicts.neutral, verdicts.written], [3, 1, 2], 0)


class Totals:
    def __init__(self) -> None:
        self.by_file: defaultdict[str, NDArray[np.intp]] = defaultdict(lambda: np.zeros(len(KINDS), np.intp))
        self.scores = np.zeros(len(SCORE_EDGES) - 1, np.intp)

    def add(self, files: Sequence[str], verdicts: Verdicts) -> None:
        place = {file: at for at, file in enumerate(dict.fromkeys(files))}
        cells = np.fromiter(map(place.__getitem__, files), np.intp) * len(KINDS) + kind_numbers(verdicts)
        for file, counts in zip(
            place, np.bincount(cells, minlength=len(place) * len(KINDS)).reshape(-1, len(KINDS)), strict=True
        ):
            self.by_file[file] += counts
        self.scores += np.histogram(verdicts.score[verdicts.judged], SCORE_EDGES)[0]

    @property
    def overall(self) -> NDArray[np.intp]:
        return sum(self.by_file.values(), np.zeros(len(KINDS), np.intp))


def share(count: int, total: int) -> str:
    return f"{count:,} ({count / max(total, 1):.0%})"


def summary(totals: Totals, say: Wording) -> Iterator[str]:
    overall = totals.overall.tolist()
    yield page.heading(say(tr("Summary")))
    yield page.bars(
        [(say(KIND_NAMES[k]), n, share(n, sum(overall)), LIGHT.of_kind(k)) for k, n in zip(KINDS, overall, strict=True)]
    )
    if len(totals.by_file) > 1:
        rows = ([escape(file), *(share(n, counts.sum()) for n in counts)] for file, counts in totals.by_file.items())
        yield from page.table([say(tr("File")), *map(say, KIND_NAMES.values())], rows)
    yield page.heading(say(tr("Scores, from 1 (spoken) to 5 (written)")))
    halves = zip(SCORE_EDGES[::2], totals.scores.reshape(-1, 2).sum(1).tolist(), strict=False)
    yield page.bars(
        [(f"{low:.1f}–{low + 0.5:.1f}", n, f"{n:,}", LIGHT.of_weight(low - NEUTRAL_GRADE)) for low, n in halves]
    )


def item_cells(explanation: Explanation, model: SentenceModel, say: Wording) -> list[str]:
    verdict, kind = explanation.verdict, kind_of(explanation.verdict)
    why = escape(say(verdict.note)) if verdict.note else reasons_line(reasons(explanation, model.usual_ranges), say)
    texts = (
        coloured(text, explanation.terms, field, LIGHT) for field, text in (("en", verdict.en), ("zh", verdict.zh))
    )
    figures = ["" if value is None else f"{value:.{places}f}" for value, places in
               ((verdict.score, 1), (verdict.sl, 0), (verdict.asn, 2), (verdict.fk, 1))]  # fmt: skip
    return [
        f'<b style="color:{LIGHT.of_kind(kind)}">{SIGNS[kind]}&nbsp;{escape(say(headline(verdict)))}</b>',
        "<br>".join([*filter(None, texts), f'<span class="faint">{why}</span>']),
        *figures,
    ]


def sentence_report(batches: Iterable[Sentences], model: SentenceModel, say: Wording = str) -> Iterator[str]:
    totals = Totals()

    def items() -> Iterator[list[str]]:
        for batch in batches:
            verdicts, explanations = explain(model, batch.en, batch.zh)
            totals.add(batch.files, verdicts)
            yield from (item_cells(explanation, model, say) for explanation in explanations)

    def body() -> Iterator[str]:
        # The summary stands first, but is known last.
        with tempfile.SpooledTemporaryFile(8 << 20, "w+", encoding="utf-8") as spool:
            for part in page.table(
                [say(tr("Verdict")), say(tr("Sentence")), say(tr("Score")), "SL", "ASN", "F-K"], items()
            ):
                spool.write(part)
            yield from summary(totals, say)
            yield page.heading(say(tr("Sentences")))
            spool.seek(0)
            yield from spool

    return page.whole_page(say(tr("Spoken or written?")), body())
