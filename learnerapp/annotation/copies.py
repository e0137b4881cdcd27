"""Copies for colleagues, and merging them back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from learnerapp.annotation.importing import Report, guess_again
from learnerapp.annotation.project import CHOSEN, Project
from learnerapp.annotation.review import Query, find
from learnerapp.annotation.schema import PERSON
from learnerapp.errors import UserError, file_error
from learnerapp.messages import tr
from learnerapp.storage import json_list


@contextmanager
def _attached(project: Project, path: Path) -> Iterator[None]:
    project.all("ATTACH ? AS other", str(path))
    try:
        yield
    finally:
        project.all("DETACH other")


def write_copy(
    project: Project, path: Path, colleague: str, *, share: float = 1.0, overlap: float = 1.0, blind: bool = False
) -> int:
    """A `share` below 1 is drawn from what is still to review. `overlap` is the part of it that both will label."""
    if not colleague.strip() or colleague.strip() == project.fact("annotator"):
        raise UserError(tr("Give the colleague's name, which must differ from yours."))
    if path.exists():
        raise file_error(path, tr("it exists already, and a project never replaces a file; choose another name"))
    ids = np.random.default_rng().permutation(find(project, Query("all" if share >= 1 else "open")))
    ids = ids[: round(share * len(ids))]
    if not len(ids):
        raise UserError(tr("There is nothing to put in the copy."))
    kind = project.fact("kind")
    with TemporaryDirectory() as folder, Project.create(Path(folder, "copy"), kind, project.labels, colleague) as copy:
        with _attached(copy, project.path), copy.explained(), copy.connection as connection:
            connection.execute("BEGIN")  # not IMMEDIATE, which would lock the original too
            copy.set_facts(blind=blind)
            # The user's own columns and the names of files may give a label away.
            hidden = "'', speaker, text, zh, NULL" if blind else "name, speaker, text, zh, columns"
            rows = f"SELECT id, key, file, {hidden}, edited, '' FROM other.items WHERE id IN {CHOSEN}"
            connection.execute(f"INSERT INTO items {rows}", [json_list(ids)])
            rows = f"SELECT id, key, NULL, {'id' if blind else 'name'} FROM other.files"
            connection.execute(f"INSERT INTO files {rows} WHERE id IN (SELECT file FROM main.items)")
            for table, item in () if blind else (("guesses", "id"), ("marks", "item")):
                rows = f"SELECT * FROM other.{table} WHERE {item} IN (SELECT id FROM main.items)"
                connection.execute(f"INSERT INTO {table} {rows}")
        copy.back_up(path)
    with project.history.step("share") as connection:
        shared, given = np.split(ids, [round(overlap * len(ids))])
        for assignee, part in (("", shared), (colleague.strip(), given)):
            connection.execute(f"UPDATE items SET assignee = ? WHERE id IN {CHOSEN}", [assignee, json_list(part)])
    return len(ids)


class Merged(NamedTuple):
    labels: int
    items: int
    disputed: int


_ADD_FILES = (
    "INSERT INTO files (key, digest, name) SELECT key, digest, name FROM other.files WHERE true ON CONFLICT DO NOTHING"
)
_ADD_ITEMS = """
INSERT INTO items (key, file, name, speaker, text, zh, columns, edited)
SELECT theirs.key, ours.id, theirs.name, speaker, text, zh, columns, edited
FROM other.items AS theirs JOIN other.files AS file ON file.id = theirs.file
JOIN main.files AS ours ON ours.key = file.key
WHERE true ORDER BY theirs.id
ON CONFLICT (key) DO UPDATE SET speaker = excluded.speaker, text = excluded.text, zh = excluded.zh,
    edited = excluded.edited WHERE excluded.edited > edited
"""
# Someone who worked on a plain copy of the file did so under our name. Where their later label differs, it is kept
# beside ours, not in its place.
_ADD_MARKS = f"""
INSERT INTO marks (item, origin, who, label, flagged, note, at, model)
SELECT ours.id, mark.origin,
    iif(mark.origin = {PERSON} AND mark.who = :me AND own.label != mark.label AND own.at < mark.at, :alias, mark.who),
    mark.label, mark.flagged, mark.note, mark.at, mark.model
FROM other.marks AS mark JOIN other.items AS theirs ON theirs.id = mark.item JOIN main.items AS ours USING (key)
LEFT JOIN main.marks AS own ON (own.item, own.origin, own.who) = (ours.id, mark.origin, mark.who)
WHERE true
ON CONFLICT (item, origin, who) DO UPDATE SET label = coalesce(excluded.label, label), flagged = excluded.flagged,
    note = excluded.note, at = excluded.at, model = excluded.model WHERE excluded.at > at
"""


def merge(project: Project, path: Path, report: Report = int) -> Merged:
    with Project(path, exclusive=False) as other:
        other.check()
        if other.path.samefile(project.path):
            raise file_error(path, tr("it is this very project"))
        if (other.fact("kind"), set(other.labels)) != (project.fact("kind"), set(project.labels)):
            raise file_error(path, tr("its items or labels are of another kind than this project's"))
    model, before = project.model(), project.size
    with _attached(project, path), project.history.step("merge") as connection:
        connection.execute(_ADD_FILES)
        changed = [at for (at,) in project.all(f"{_ADD_ITEMS} RETURNING id")]
        if model:
            guess_again(project, model, changed, report)
        me = project.fact("annotator")
        labels = connection.execute(_ADD_MARKS, {"me": me, "alias": f"{me} ({path.stem})"}).rowcount
    return Merged(labels, project.size - before, len(find(project, Query("disputed"))))


def summary(merged: Merged) -> str:
    return tr(
        "Merged {labels:,} decisions and {items:,} new items. People disagree on {disputed:,} items.",
        labels=merged.labels,
        items=merged.items,
        disputed=merged.disputed,
    )
