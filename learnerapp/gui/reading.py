"""What a page was given to read, in a form that can be sent to a job."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from learnerapp.formats.reader import OnFailure, Reader
from learnerapp.formats.records import Choices, Document


@dataclass(frozen=True)
class Reading:
    text: str = ""
    paths: list[Path] = field(default_factory=list)
    choices: Choices = field(default_factory=Choices)
    name: str = "text"

    def documents(self, on_failure: OnFailure) -> Iterator[Document]:
        reader = Reader(self.choices, on_failure)
        return reader.read(self.paths) if self.paths else reader.read_text(self.text, self.name)
