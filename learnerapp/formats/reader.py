"""The one way in: paths or pasted text to documents. A format's module is imported when the format is met."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from itertools import chain, islice
from pathlib import Path

from learnerapp.errors import UserError, system_error
from learnerapp.formats.records import Choices, Document, Entry
from learnerapp.formats.sources import MAX_NESTING, Source, checked_archive, file_source, files_in, members
from learnerapp.messages import tr

READERS = {
    "plain.read_plain": ".txt .text .md .en .zh",
    "delimited.read_delimited": ".csv .tsv .tab",
    "json_records.read_json": ".json .jsonl .ndjson",
    "office.read_workbook": ".xlsx .xlsm .xls .ods",
    "office.read_word": ".docx",
    "subtitles.read_timed_text": ".srt .vtt",
    "subtitles.read_ass": ".ass .ssa",
    "chat.read_chat": ".cha",
    "tiers.read_elan": ".eaf",
    "tiers.read_textgrid": ".textgrid .ort",
    "tiers.read_transcriber": ".trs",
    "tagged.read_conllu": ".conllu .conll",
    "tagged.read_plk": ".plk",
    "translations.read_tmx": ".tmx",
    "translations.read_xliff": ".xlf .xliff .sdlxliff .mqxliff",
}
READER_OF = {suffix: reader for reader, suffixes in READERS.items() for suffix in suffixes.split()}
# Pasted text, standard input and files named .txt may be in any of these formats.
_OPENINGS = {
    ".json": r'\s*(?:\[\s*)?\{\s*["}]',
    ".vtt": r"\s*(?:WEBVTT|(?:\d+\s*\n)?\d+:\d\d:\d\d[.,]\d+ --> [\d:.,]+ *\n)",
    ".ass": r"\s*\[Script Info\]",
    ".cha": r"\s*@(?:UTF8|Begin)",
    ".textgrid": r'\s*File type = "ooTextFile',
    ".tmx": r"(?s)\s*<.*<tmx\b",
    ".xlf": r"(?s)\s*<.*<xliff\b",
}
_NOT_READ = re.compile(r"(?i)\s*(?:%PDF|\{\\rtf|<\?xml|<!DOCTYPE|<html)")
_UNSUPPORTED = ".pdf .doc .rtf .odt .pages .ppt .pptx .epub .html .htm .rar .7z .tar .mp3 .mp4 .wav .m4a .png .jpg"
_LANGUAGE_SUFFIX = re.compile(r"(?i)\.(en|zh)((?:\.txt)?(?:\.gz)?)$")
_CGN_COMPONENT = re.compile(r"(?:^|[/\\])comp-([a-o])[/\\]")

OnFailure = Callable[[UserError], None]


def raise_it(error: UserError) -> None:
    raise error


@contextmanager
def explained(source: Source) -> Iterator[None]:
    """A file can be damaged in more ways than a reader checks for."""
    try:
        yield
    except UnicodeError as error:
        raise source.error(tr("it mixes text encodings, or is damaged; save it again as UTF-8")) from error
    except (
        OSError,
        EOFError,
        zlib.error,
        zipfile.BadZipFile,
        ValueError,
        LookupError,
        TypeError,
        RuntimeError,
    ) as error:
        if isinstance(error, OSError) and error.errno:
            raise system_error(source.name, error) from error
        raise source.error(tr("it is damaged, or not what its name says")) from error


def _format_documents(source: Source, choices: Choices) -> Iterator[Document]:
    suffix = source.suffix
    if READER_OF.get(suffix, "plain").startswith("plain"):
        unsupported = suffix in _UNSUPPORTED.split()
        head = "" if unsupported else "".join(line[:500] for line in islice(source.lines(), 12))
        suffix = next((found for found, opening in _OPENINGS.items() if re.match(opening, head)), ".txt")
        if unsupported or (suffix == ".txt" and _NOT_READ.match(head)):
            raise source.error(tr("this kind of file is not supported; save it as DOCX or plain text"))
    module, function = READER_OF[suffix].split(".")
    documents: Iterator[Document] = getattr(import_module(f"learnerapp.formats.{module}"), function)(source, choices)
    return documents


def _partner(name: str) -> str | None:
    """The Chinese file that goes with `x.en`."""
    found = _LANGUAGE_SUFFIX.search(name)
    if not found or found[1].lower() != "en":
        return None
    return f"{name[: found.start()]}.{'ZH' if found[1].isupper() else 'zh'}{found[2]}"


class Reader:
    """Reads one source after another. A failure goes to `on_failure`, and the other sources are still read."""

    def __init__(self, choices: Choices | None = None, on_failure: OnFailure = raise_it) -> None:
        self.choices = choices or Choices()
        self.on_failure = on_failure

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.on_failure(error)

    def _guarded(self, source: Source, entries: Iterable[Entry]) -> Iterator[Entry]:
        with self._reporting(), explained(source):
            yield from entries

    def _documents(self, source: Source, chinese: Source | None) -> Iterator[Document]:
        if source.suffix == ".zip":
            if source.depth >= MAX_NESTING:
                raise source.error(tr("archives are nested more than three deep"))
            with source.open() as stream, checked_archive(source, stream) as archive:
                if not (inside := members(source, archive)):
                    raise source.error(tr("it has no text"))
                yield from self.read_sources(inside)
            return
        if chinese:
            documents = import_module("learnerapp.formats.plain").read_parallel(source, chinese)
        else:
            documents = _format_documents(source, self.choices)
        is_empty = True
        for document in documents:
            entries = iter(document.entries)
            first = list(islice(entries, 1))
            # A record with an id is given its row even when nothing was said in it.
            if first or document.id is not None:
                is_empty = False
                component = _CGN_COMPONENT.search(source.name)
                columns = {"component": component[1], **document.columns} if component else document.columns
                yield replace(document, entries=self._guarded(source, chain(first, entries)), columns=columns)
        if is_empty:
            raise source.error(tr("it has no text"))

    def read_sources(self, sources: list[Source]) -> Iterator[Document]:
        by_name = {source.name: source for source in sources}
        partners = {name: by_name[other] for name in by_name if (other := _partner(name)) in by_name}
        taken = {partner.name for partner in partners.values()}
        for source in sources:
            if source.name not in taken:
                with self._reporting(), explained(source):
                    yield from self._documents(source, partners.get(source.name))

    def sources(self, paths: Iterable[Path]) -> list[Source]:
        files: list[Path] = []
        for path in paths:
            with self._reporting():
                files += files_in(path)
        listed = set(files)
        partners = (Path(other) for path in files if (other := _partner(str(path))))
        return list(map(file_source, files + [path for path in partners if path not in listed and path.is_file()]))

    def read(self, paths: Iterable[Path]) -> Iterator[Document]:
        return self.read_sources(self.sources(paths))

    def read_text(self, text: str, name: str = "text") -> Iterator[Document]:
        # Word's line breaks and the separators that Qt's editors give; a NUL would mark the text as binary.
        lines = re.sub("[\u2028\u2029\x0b\x0c\x85]", "\n", text).replace("\0", "")
        source = Source.of_bytes(name, lines.encode("utf-8-sig", "replace"))
        return self.read_sources([source] if text.strip() else [])
