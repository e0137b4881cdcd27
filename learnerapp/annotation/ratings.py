"""Gathers people's labels from projects and tables, and matches their items."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from learnerapp.annotation.agreement import Ratings
from learnerapp.annotation.project import Project, is_project, transcript_text
from learnerapp.annotation.schema import PERSON
from learnerapp.errors import file_error
from learnerapp.formats.labels import id_in, label_origin, labels_in
from learnerapp.formats.reader import Reader
from learnerapp.formats.records import Document
from learnerapp.formats.transcripts import transcript_of
from learnerapp.messages import tr


class _Rated(NamedTuple):
    key: bytes | None
    id: str
    text: str
    labels: list[tuple[str, str]]


def project_ratings(project: Project) -> Ratings:
    ratings: defaultdict[str, dict[Hashable, str]] = defaultdict(dict)
    given = f"SELECT who, item, label FROM marks WHERE origin = {PERSON} AND label IS NOT NULL"
    for who, item, label in project.apart(given):
        ratings[who][item] = label
    return dict(ratings)


def _of_project(path: Path) -> Iterator[_Rated]:
    with Project(path, exclusive=False) as project:
        people = project_ratings(project)
        for item, key, name, text in project.all("SELECT id, key, name, text FROM items"):
            yield _Rated(key, name, text, [(who, given[item]) for who, given in people.items() if item in given])


def _of_table(documents: Iterable[Document]) -> Iterator[_Rated]:
    for document in documents:
        if labels_in(document.columns):
            text = transcript_text(transcript_of(document))
            yield _Rated(None, str(document.id or ""), text, labels_in(document.columns))
            continue
        for entry in document.entries:
            # A project's export also holds labels that nobody gave.
            is_unchecked = "origin" in (entry.columns or ()) and label_origin(entry.columns) != "person"
            yield _Rated(
                None, id_in(entry.columns), entry.text or entry.zh, [] if is_unchecked else labels_in(entry.columns)
            )


def gather(paths: list[Path], reader: Reader) -> Ratings:
    """A table is one person, unless it names its annotators. In copies of a project, a name is one person."""
    files = [list(_of_project(path) if is_project(path) else _of_table(reader.read([path]))) for path in paths]
    keys = [{rated.key for rated in file} for file in files]
    by_key = None not in set.union(*keys) and all(keys[0] & other for other in keys)
    by_id = all(rated.id for file in files for rated in file)
    ratings: defaultdict[str, dict[Hashable, str]] = defaultdict(dict)
    for number, (path, file) in enumerate(zip(paths, files, strict=True)):
        if not any(rated.labels for rated in file):
            raise file_error(path, tr('it has no labels; a table needs a column "label"'))
        times = Counter[Hashable]()
        for rated in file:
            item = rated.key if by_key else rated.id if by_id else " ".join(rated.text.split())
            # The second "Yes." of one file is the second of the other.
            place = item, *(who for who, _ in rated.labels if not rated.key and len(paths) == 1)
            times[place] += 1
            for who, label in rated.labels:
                ratings[who if by_key else f"{number} {who}"][item, times[place]] = label
    return ratings
