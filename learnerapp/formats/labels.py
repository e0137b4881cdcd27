"""The labels that a file brings along, in our own exports, doccano's, Label Studio's or the user's tables."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePath
from typing import Any
from unicodedata import normalize

from learnerapp.formats.tables import cell_text

Columns = Mapping[str, Any]
_LABEL_NAMES = ("label", "labels", "setting", "标签", "標籤", "类别", "category", "class", "component")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_ID_NAMES = ("id", "编号", "序号")
_SPELLINGS = {
    **dict.fromkeys(["口语", "口語"], "spoken"),
    **dict.fromkeys(["书面语", "书面", "書面語"], "written"),
    **dict.fromkeys(["fits_both", "两者皆可"], "both"),
}


def value_of(columns: Columns | None, *names: str) -> Any:
    """The first of these columns that is filled, whatever the case of its name."""
    found = {str(name).strip().casefold(): value for name, value in (columns or {}).items()}
    return next((found[name] for name in names if found.get(name) not in (None, "", [])), None)


def _plain(cell: object) -> str:
    """One spelling, whatever the width of its letters; a spreadsheet's 7.0 is 7."""
    text = cell_text(cell)
    text = text if text.isascii() else _INVISIBLE.sub("", normalize("NFKC", text)).strip()
    return text.removesuffix(".0") if text.removesuffix(".0").lstrip("-").isdecimal() else text


def label_key(label: object) -> str:
    """One label for "Face-to-face." and "face_to_face"."""
    text = _plain(label).rstrip(".。")
    key = "-" * text.startswith("-") + "_".join(text.casefold().replace("-", " ").split())
    return _SPELLINGS.get(key, key)


def id_in(columns: Columns | None) -> str:
    return _plain(value_of(columns, *_ID_NAMES))


def _studio_labels(annotations: list[Any]) -> Iterator[tuple[str, str]]:
    for annotation in annotations:
        if isinstance(annotation, dict) and not annotation.get("was_cancelled"):
            who = annotation.get("completed_by")
            who = who.get("email") or who.get("id") if isinstance(who, dict) else who
            values = (result.get("value") for result in annotation.get("result") or () if isinstance(result, dict))
            for choices in [value["choices"] for value in values if value and value.get("choices")][:1]:
                yield cell_text(who), label_key(choices[0])


def labels_in(columns: Columns | None) -> list[tuple[str, str]]:
    """Who gave which label. The name is empty where the file does not say."""
    if not columns:
        return []
    if isinstance(columns.get("annotations"), list):
        return list(_studio_labels(columns["annotations"]))
    label = value_of(columns, *_LABEL_NAMES)
    label = label[0] if isinstance(label, list) else label
    return [] if label is None else [(cell_text(value_of(columns, "annotator")), label_key(label))]


def label_origin(columns: Columns | None) -> str:
    """`person`, `accepted` or `model`: a table that this program wrote may hold labels that nobody has checked."""
    origin = value_of(columns, "origin")
    if origin in ("model", "accepted"):
        return str(origin)
    is_our_answer = columns and origin is None and {"confidence", "sl", "asn"} <= columns.keys()
    return "model" if is_our_answer else "person"


def folder_label(file: str, inputs: list[Path]) -> str | None:
    """The folder just below a folder or an archive that was given; or, among several folders, the given one."""
    for given in inputs:
        if PurePath(file).is_relative_to(given) and (below := PurePath(file).relative_to(given).parts):
            if len(inputs) > 1 and len(below) == 1:
                return label_key(given.resolve().name)
            return label_key(below[0]) if len(below) > 1 else None
    return None
