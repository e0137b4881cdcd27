"""What the commands share: their input, their output, progress, and the files that failed."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from learnerapp.errors import UserError
from learnerapp.formats.reader import OnFailure, Reader, raise_it
from learnerapp.formats.records import Choices, Document, Layout
from learnerapp.formats.sources import Source, standard_input
from learnerapp.formats.writers import WRITERS, Batch, save_batches, table_lines
from learnerapp.saving import refuse_overwriting

Item = TypeVar("Item")


class AllFailed(Exception):
    """Each cause has been printed. Raised so that an older output file is left as it was."""


def say(message: str) -> None:
    print(" ".join(message.splitlines()), file=sys.stderr)


def report(error: UserError) -> None:
    say(f"learnerapp: {error}")


def with_progress(items: Iterable[Item], unit: str, size: Callable[[Item], int] = lambda _: 1) -> Iterator[Item]:
    if not sys.stderr.isatty():
        yield from items
        return
    from tqdm import tqdm

    with tqdm(unit=f" {unit}", delay=0.5, leave=False) as bar:
        for item in items:
            bar.update(size(item))
            yield item


def reader_for(arguments: Namespace, on_failure: OnFailure = raise_it) -> Reader:
    layout = Layout[arguments.layout.upper().replace("-", "_")]
    return Reader(Choices(layout, arguments.english_column, arguments.chinese_column), on_failure)


class Inputs:
    """A lone file's failure ends the command. Among several, it is reported and the rest go on."""

    def __init__(self, arguments: Namespace, paths: list[Path] | None = None) -> None:
        self.paths = paths = paths or arguments.inputs
        self.failures = 0
        self.are_several = len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() == ".zip"
        self.reader = reader_for(arguments, self._fail)
        self._sources: list[Source] = self.reader.sources([path for path in paths if str(path) != "-"])
        if output := getattr(arguments, "output", None):
            refuse_overwriting(output, [Path(source.name) for source in self._sources])
        if Path("-") in paths:
            self._sources.insert(0, standard_input())

    def _fail(self, error: UserError) -> None:
        if not self.are_several:
            raise error
        self.failures += 1
        report(error)

    def documents(self) -> Iterator[Document]:
        found = False
        for document in self.reader.read_sources(self._sources):
            found = True
            yield document
        if self.failures and not found:
            raise AllFailed

    @property
    def status(self) -> int:
        return int(self.failures > 0)


def wants_report(arguments: Namespace) -> bool:
    return not arguments.format and bool(arguments.output) and arguments.output.suffix.lower() in (".html", ".htm")


def wants_table(arguments: Namespace) -> bool:
    return bool(arguments.format == "table" or not (arguments.format or arguments.output))


def print_table(*batches: Batch) -> None:
    print(*table_lines(batches), sep="\n")


def write(batches: Iterable[Batch], arguments: Namespace) -> None:
    """A table is text for the console, in its encoding. Data is always UTF-8."""
    if arguments.output:
        save_batches(batches, arguments.output, arguments.format)
    elif wants_table(arguments):
        sys.stdout.writelines(f"{line}\n" for line in table_lines(batches))
    else:
        WRITERS[arguments.format](batches, sys.stdout.buffer)
