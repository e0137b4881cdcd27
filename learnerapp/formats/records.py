"""What every reader gives: documents made of entries."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple


class Pairing(IntEnum):
    """How an entry's English and Chinese came together. A row is judged whole; the rest is cut into sentences."""

    ROW = 0
    ALONE = 1
    SAME_LINE = 2
    NEXT_LINE = 3
    BLOCKS = 4
    PARAGRAPH = 5


class Layout(IntEnum):
    """The user's word on how plain text is laid out."""

    AUTOMATIC = 0
    ENGLISH_FIRST = 1
    CHINESE_FIRST = 2
    BLOCKS = 3
    ONE_LINE_EACH = 4
    ENGLISH_ONLY = 5


class Entry(NamedTuple):
    text: str
    zh: str = ""
    pairing: Pairing = Pairing.ALONE
    columns: Mapping[str, Any] | None = None
    speaker: str | None = None
    start: float | None = None
    end: float | None = None
    # The file's own part-of-speech tags, as (word, tag).
    tagged: list[tuple[str, str]] | None = None


@dataclass(frozen=True)
class Document:
    """`entries` may be a stream: read it once, and before asking for the next document."""

    file: str
    entries: Iterable[Entry]
    id: str | int | None = None
    columns: Mapping[str, Any] = field(default_factory=dict)
    # Notes and codes are known to be out of its text already.
    is_clean: bool = False


@dataclass(frozen=True)
class Choices:
    """What the user has settled that a reader would otherwise work out. A column is a name, or a number from 1."""

    layout: Layout = Layout.AUTOMATIC
    english_column: str | None = None
    chinese_column: str | None = None
