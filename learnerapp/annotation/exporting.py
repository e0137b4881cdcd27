"""A project's items as rows: ours, doccano's or Label Studio's."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from typing import Any

import orjson

from learnerapp.annotation.importing import Report
from learnerapp.annotation.project import Ids, Item, Mark, Project, transcript_in
from learnerapp.annotation.review import ORIGINS
from learnerapp.annotation.schema import ACCEPTED, PERSON
from learnerapp.formats.writers import Batch, format_of, records, save_batches, with_own_columns
from learnerapp.messages import tr
from learnerapp.report import page
from learnerapp.report.markup import LIGHT, Wording
from learnerapp.report.sentence_report import share
from learnerapp.saving import refuse_overwriting

STYLES = {"doccano": "jsonl", "label-studio": "json"}


def _texts(items: list[Item], *, as_transcripts: bool) -> Batch:
    if not as_transcripts:
        speakers: Batch = {"speaker": [item.speaker for item in items]} if any(i.speaker for i in items) else {}
        return speakers | {"en": [item.text for item in items], "zh": [item.zh for item in items]}
    talks = (transcript_in(item.text) for item in items)
    turns = [[{"speaker": who, "text": text} for who, text in zip(t.speakers, t.texts, strict=True)] for t in talks]
    return {"id": [item.name for item in items], "turns": turns}


def _decisions(item: Item, marks: list[Mark]) -> dict[str, Any]:
    people = [mark for mark in marks if mark.origin == PERSON and mark.label]
    deciding = max((mark for mark in marks if mark.label), key=lambda mark: (mark.origin, mark.at), default=None)
    return {
        "label": item.label,
        "origin": item.origin if item.label or item.origin != "model" else None,
        "annotator": deciding and deciding.who,
        "labelled_at": deciding and datetime.fromtimestamp(deciding.at, UTC).isoformat(timespec="seconds"),
        "all_labels": "; ".join(f"{mark.who}: {mark.label}" for mark in people) if len(people) > 1 else None,
        "model_label": item.guess,
        "confidence": item.confidence and round(item.confidence, 4),
        "model": item.model,
        "flagged": bool(item.flagged),
        "notes": "; ".join(m.note for m in marks if m.note and (m.origin != ACCEPTED or m is deciding)) or None,
    }


def _rows(project: Project, items: list[Item], *, with_turns: bool) -> Batch:
    marks: defaultdict[int, list[Mark]] = defaultdict(list)
    for mark in project.marks([item.id for item in items]):
        marks[mark.item].append(mark)
    decisions = [_decisions(item, marks[item.id]) for item in items]
    texts = _texts(items, as_transcripts=project.holds_transcripts)
    if not with_turns:
        texts.pop("turns", None)
    results = (
        {"file": [item.file for item in items]} | texts | {key: [d[key] for d in decisions] for key in decisions[0]}
    )
    return with_own_columns(results, [orjson.loads(item.columns or "null") for item in items])


def _choice(label: str) -> list[dict[str, Any]]:
    return [{"from_name": "label", "to_name": "text", "type": "choices", "value": {"choices": [label]}}]


def _for_label_studio(items: list[Item], rows: Batch) -> Batch:
    """People's labels are annotations; the model's, accepted or not, are predictions."""
    data = [
        {name: value for name, value in row.items() if name != "label"} | {"text": _plain(item)}
        for item, row in zip(items, records(rows), strict=True)
    ]
    given = [[{"result": _choice(i.label)}] if i.label and i.origin in ("person", "settled") else [] for i in items]
    guessed = [
        [{"result": _choice(i.guess), "score": i.confidence, "model_version": i.model}] if i.guess else []
        for i in items
    ]
    return {"data": data, "annotations": given, "predictions": guessed}


def _plain(item: Item) -> str:
    return item.text.replace("\t", ": ")


def exported(project: Project, ids: Ids, style: str | None = None, *, with_turns: bool = True) -> Iterator[Batch]:
    """A spreadsheet's cell cannot hold a transcript, so tables go without turns."""
    for items in project.batches(ids):
        rows = _rows(project, items, with_turns=with_turns)
        if style == "doccano":
            yield rows | {"text": list(map(_plain, items)), "label": [[i.label] if i.label else [] for i in items]}
        else:
            yield _for_label_studio(items, rows) if style == "label-studio" else rows


def _report(project: Project, ids: Ids, say: Wording) -> Iterator[str]:
    counts = Counter(item.label for items in project.batches(ids) for item in items)
    yield page.bars([(label or "–", n, share(n, len(ids)), LIGHT.of_kind(label)) for label, n in counts.most_common()])
    titles = [say(title) for title in (tr("Label"), tr("Origin"), tr("Text"), tr("File"))]
    rows = (
        [i.label or "", say(ORIGINS[i.origin]), i.name if project.holds_transcripts else f"{i.text} {i.zh}", i.file]
        for items in project.batches(ids)
        for i in items
    )
    yield from page.table(titles, (list(map(escape, cells)) for cells in rows))


def project_report(project: Project, ids: Ids, say: Wording = str) -> Iterator[str]:
    return page.whole_page(project.path.stem, _report(project, ids, say))


def save_export(
    project: Project, ids: Ids, path: Path, style: str | None = None, kind: str | None = None, report: Report = int
) -> None:
    refuse_overwriting(path, [project.path])
    if path.suffix.lower() in (".html", ".htm") and not (style or kind):
        page.save_page(project_report(project, ids), path)
        return
    kind = STYLES[style] if style else kind or format_of(path)

    def batches() -> Iterator[Batch]:
        done = 0
        for batch in exported(project, ids, style, with_turns=kind.startswith("json")):
            yield batch
            report(done := done + len(next(iter(batch.values()))))

    save_batches(batches(), path, kind)
