"""Labels of every kind by their names and definitions."""

from learnerapp.classify.settings import SETTINGS, setting_name
from learnerapp.formats.writers import Batch
from learnerapp.messages import tr
from learnerapp.report.markup import KIND_NAMES

_DEFINITIONS = {
    "spoken": tr("Natural in conversation, and out of place in formal writing"),
    "both": tr("At home in conversation and in writing"),
    "written": tr("Natural in writing, and stiff in conversation"),
}


def label_name(label: str) -> str:
    return KIND_NAMES.get(label) or setting_name(label)


def definition(label: str) -> str:
    return SETTINGS[label].description if label in SETTINGS else _DEFINITIONS.get(label, "")


def named_matrix(labels: list[str], counts: list[list[int]], corner: str) -> Batch:
    """With many labels, the columns go by the numbers of the rows."""
    names = list(map(label_name, labels))
    numbered = len(labels) > 5
    rows = [tr("{number}. {label}", number=at, label=name) for at, name in enumerate(names, 1)] if numbered else names
    titles = [str(at) for at in range(1, len(labels) + 1)] if numbered else names
    return {corner: list(rows), **dict(zip(titles, map(list, zip(*counts, strict=True)), strict=True))}
