"""The user's labelled data, from files with a label column or from a folder for each label."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from learnerapp.classify.labelling import Unit
from learnerapp.classify.settings import OF_COMPONENT
from learnerapp.errors import UserError
from learnerapp.formats.bilingual import sentence_entries
from learnerapp.formats.labels import Columns, folder_label, labels_in, value_of
from learnerapp.formats.records import Document
from learnerapp.formats.tables import cell_text
from learnerapp.formats.transcripts import one_for_each_talk, transcript_of
from learnerapp.messages import tr


@dataclass(frozen=True, slots=True)
class Labelled:
    """A group stays on one side of any split. A family is the sources that share a collector or conventions."""

    unit: Unit
    label: str
    group: str
    family: str
    # The file gave grades, but no label.
    by_grade: bool = False


def _grade(columns: Columns | None) -> float | None:
    grades = value_of(columns, "grades")
    is_graded = isinstance(grades, list) and all(isinstance(g, int | float) and 1 <= g <= 5 for g in grades)
    return sum(grades) / len(grades) if is_graded else None


def grouping(columns: Columns | None, own_group: str) -> tuple[str, str]:
    """An item's group and family, from the columns `group`, `source` and `family` where it has them."""
    source, group, family = (cell_text(value_of(columns, name)) for name in ("source", "group", "family"))
    group = f"{source}/{group}" if group else own_group
    return group, family or source or group


def _labelled(unit: Unit, columns: Columns | None, of_folder: str | None, own_group: str) -> Iterator[Labelled]:
    # A project's export says which labels nobody has checked.
    given = [] if value_of(columns, "origin") in ("model", "accepted") else labels_in(columns)
    label, grade = given[0][1] if given else of_folder, _grade(columns)
    label = OF_COMPONENT.get(label or "", label) if value_of(columns, "component") else label
    by_grade = not label
    label = label or (None if grade is None else "both" if grade == 3 else "spoken" if grade < 3 else "written")
    if label:
        yield Labelled(unit, label, *grouping(columns, own_group), by_grade)


def labelled_transcripts(documents: Iterable[Document], inputs: list[Path]) -> list[Labelled]:
    found: list[Labelled] = []
    for document in one_for_each_talk(documents):
        transcript = transcript_of(document)
        found += _labelled(transcript, transcript.columns, folder_label(document.file, inputs), str(len(found)))
    return found


def labelled_sentences(documents: Iterable[Document], inputs: list[Path]) -> list[Labelled]:
    found: list[Labelled] = []
    for document in documents:
        of_folder = folder_label(document.file, inputs)
        for entry in sentence_entries(document.entries):
            # In a table with a label column, an empty cell is no label.
            has_column = any(str(name).casefold() == "label" for name in entry.columns or ())
            found += _labelled((entry.text, entry.zh), entry.columns, None if has_column else of_folder, entry.text)
    return found


def check_enough(items: Sequence[Labelled], least: int, *, labels: int = 2) -> None:
    counts = Counter(item.label for item in items)
    if not counts:
        raise UserError(tr('no labels were found; give a column "label" or "setting", or a folder for each label'))
    if len(counts) < labels:
        raise UserError(tr('there is only one label, "{label}"; at least two are needed', label=next(iter(counts))))
    label, count = counts.most_common()[-1]
    if count < least:
        cause = tr(
            'too few examples: "{label}" has {count}, and each label needs {least}',
            label=label,
            count=count,
            least=least,
        )
        raise UserError(cause)
