"""From documents to rows of results about transcripts, and to their report."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from html import escape
from typing import Any

from learnerapp.classify.setting_explanation import Clue, explain_setting
from learnerapp.classify.setting_model import SettingModel
from learnerapp.classify.setting_verdicts import SettingVerdict, judge_talk
from learnerapp.classify.settings import setting_name
from learnerapp.formats.writers import Batch, with_own_columns
from learnerapp.messages import tr
from learnerapp.report import page
from learnerapp.report.markup import LIGHT, Wording
from learnerapp.report.sentence_report import share
from learnerapp.report.setting_words import STATISTICS, clue_name, setting_headline
from learnerapp.text.talk import Talk, Transcript

_BATCH_CHARACTERS, _BATCH_TRANSCRIPTS = 1_000_000, 256
_PLACES_IN_A_ROW, _CLUES_IN_A_REPORT = 3, 8


def in_batches(transcripts: Iterable[Transcript]) -> Iterator[list[Transcript]]:
    batch: list[Transcript] = []
    characters = 0
    for transcript in transcripts:
        batch.append(transcript)
        characters += sum(map(len, transcript.texts))
        if characters > _BATCH_CHARACTERS or len(batch) == _BATCH_TRANSCRIPTS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def in_talks(transcripts: Iterable[Transcript]) -> Iterator[Talk]:
    return map(Talk, in_batches(transcripts))


def _term(clue: Clue) -> dict[str, Any]:
    places = [place._asdict() for place in clue.places]
    return {
        "term": clue_name(clue),
        "feature": clue.term,
        "kind": clue.kind,
        "weight": round(clue.weight, 6),
        "places": places,
    }


def clue_columns(model: SettingModel, talk: Talk, verdicts: Sequence[SettingVerdict]) -> Batch:
    found = [explain_setting(model, talk, at, _PLACES_IN_A_ROW) if v.setting else None for at, v in enumerate(verdicts)]
    figures = {name: [e and round(getattr(e, name), 6) for e in found] for name in ("rest", "bias", "margin")}
    return {
        "terms": [list(map(_term, e.clues)) if e else [] for e in found],
        "rival": [e and e.rival for e in found],
        **figures,
    }


def setting_rows(
    verdicts: Sequence[SettingVerdict], transcripts: Sequence[Transcript], extra: Batch | None = None
) -> Batch:
    results = {
        column.name: [getattr(verdict, column.name) for verdict in verdicts] for column in fields(SettingVerdict)
    }
    return with_own_columns(results | (extra or {}), [transcript.columns for transcript in transcripts])


def _cells(model: SettingModel, talk: Talk, row: int, verdict: SettingVerdict, say: Wording) -> list[str]:
    clues = explain_setting(model, talk, row, 1).clues[:_CLUES_IN_A_REPORT] if verdict.setting else []
    tints = (LIGHT.tint(LIGHT.accent, 0.06 + 0.3 * clue.weight / clues[0].weight) for clue in clues)
    why = (
        f'<span style="background-color:{t}">{escape(clue_name(c, say))}</span>'
        for c, t in zip(clues, tints, strict=True)
    )
    figures = ((name, getattr(verdict, key), places) for key, (name, places, _) in STATISTICS.items())
    statistics = " · ".join(f"{name}&nbsp;{value:.{places}f}" for name, value, places in figures if value is not None)
    sureness = f" {verdict.confidence:.0%}" if verdict.confidence else ""
    evidence = escape(say(verdict.note)) if verdict.note else say(tr("; ")).join(why)
    return [
        f"<b>{escape(say(setting_headline(verdict)))}</b>{sureness}<br>{escape(str(verdict.id))}",
        f'{evidence}<br><span class="faint">{say(tr("Words"))}&nbsp;{verdict.words:,} · {statistics}</span>',
    ]


def setting_report(talks: Iterable[Talk], model: SettingModel, say: Wording = str) -> Iterator[str]:
    counts: Counter[str] = Counter()
    rows = []
    for talk in talks:
        for row, verdict in enumerate(judge_talk(model, talk)):
            counts[say(setting_name(verdict.setting) if verdict.setting else tr("Not judged"))] += 1
            rows.append(_cells(model, talk, row, verdict, say))
    titles = [say(tr("Transcript")), say(tr("Evidence"))]
    bars = page.bars([(name, n, share(n, counts.total()), LIGHT.accent) for name, n in counts.most_common()])
    body = [page.heading(say(tr("Summary"))), bars, page.heading(say(tr("Transcripts"))), *page.table(titles, rows)]
    return page.whole_page(say(tr("Settings of transcripts")), body)
