"""Which items to look at, in which order, and how far the work has come."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learnerapp.annotation.project import Project
from learnerapp.annotation.schema import PERSON, RESULTS
from learnerapp.messages import tr

_FLAGGED = "id IN (SELECT item FROM marks WHERE flagged)"
_AUDITED = "id IN (SELECT value FROM json_each((SELECT value FROM facts WHERE name = 'audit'), '$.sample'))"
_MARKED = "id IN (SELECT item FROM marks)"
_ME = "(SELECT json_extract(value, '$') FROM facts WHERE name = 'annotator')"
# What is shared with a colleague for the agreement figures is still one's own to do.
_SHARED = f"assignee = '' AND id NOT IN (SELECT item FROM marks WHERE who = {_ME} AND label IS NOT NULL)"
UNREVIEWED = "id NOT IN (SELECT item FROM marks WHERE label IS NOT NULL)"
STATUSES = {
    "all": (tr("All items"), "true"),
    "open": (tr("To review"), f"(assignee IS NULL AND {UNREVIEWED} OR {_SHARED})"),
    "done": (tr("Labelled by people"), f"{_MARKED} AND origin IN ('person', 'settled', 'disputed')"),
    "accepted": (tr("Accepted after an audit"), f"{_MARKED} AND origin = 'accepted'"),
    "flagged": (tr("Flagged"), _FLAGGED),
    "disputed": (tr("People disagree"), f"{_MARKED} AND origin = 'disputed'"),
    "away": (tr("With a colleague"), f"assignee != '' AND {UNREVIEWED}"),
    "audit": (tr("The audit's sample"), f"{_AUDITED} AND {UNREVIEWED}"),
}
ORDERS = {
    "unsure": (tr("Least sure first"), "confidence NULLS LAST, id"),
    "file": (tr("File order"), "id"),
    "random": (tr("Random"), "(SELECT key FROM items AS own WHERE own.id = items.id)"),
    "against": (tr("Model against people"), "label IS guess OR origin = 'model', confidence DESC, id"),
}
ORIGINS = {
    "model": tr("model"),
    "accepted": tr("accepted"),
    "person": tr("person"),
    "settled": tr("settled"),
    "disputed": tr("disputed"),
}
_PAUSE = 120  # seconds; a longer gap between two labels is a break


@dataclass(frozen=True)
class Query:
    status: str = "all"
    order: str = "file"
    label: str | None = None
    file: int | None = None
    search: str = ""
    confidence: tuple[float, float] | None = None


def find(project: Project, query: Query) -> NDArray[np.intp]:
    """Any thread may ask."""
    conditions = [STATUSES[query.status][1]]
    values: list[object] = []
    wanted: list[tuple[object, str, list[object]]] = [
        (query.file, "file = ?", [query.file]),
        (query.confidence, "confidence >= ? AND confidence < ?", [*(query.confidence or ())]),
        (query.search.strip(), "instr(lower(text || char(10) || zh), lower(?))", [query.search.strip()]),
        (query.label, "label = ?", [query.label]),
    ]
    for is_set, condition, its_values in wanted:
        if is_set:
            conditions.append(condition)
            values += its_values
    # SQLite keeps the order of a subquery that has a limit.
    found = f"SELECT id FROM {RESULTS} WHERE {' AND '.join(conditions)} ORDER BY {ORDERS[query.order][1]} LIMIT -1"
    return project.ids(found, *values)


class Status(NamedTuple):
    items: int
    by_origin: Counter[str]
    by_label: Counter[str | None]
    flagged: int
    # Decisions a minute, over the last fifty.
    pace: float | None

    @property
    def done(self) -> int:
        return self.items - self.by_origin["model"] - self.by_origin["disputed"]


def status(project: Project) -> Status:
    """Any thread may ask."""
    counted = project.apart(
        f"SELECT origin, label, count(*) FROM {RESULTS} WHERE NOT {UNREVIEWED} GROUP BY 1, 2 UNION ALL "
        f"SELECT 'model', label, count(*) "
        f"FROM items NOT INDEXED LEFT JOIN guesses USING (id) WHERE {UNREVIEWED} GROUP BY 2"
    )
    by_origin, by_label = Counter[str](), Counter[str | None]()
    for origin, label, count in counted:
        by_origin[origin] += count
        by_label[label] += count
    recent = f"SELECT DISTINCT at FROM marks WHERE origin = {PERSON} AND who = {_ME} ORDER BY at DESC LIMIT 50"
    gaps = -np.diff([at for (at,) in project.apart(recent)])
    gaps = gaps[gaps < _PAUSE]
    flagged = project.apart("SELECT count(DISTINCT item) FROM marks WHERE flagged")[0][0]
    return Status(by_origin.total(), by_origin, by_label, flagged, 60 / gaps.mean() if len(gaps) > 2 else None)
