"""Streams of bytes with names: files, and what is inside folders, ZIP archives and gzipped files."""

import atexit
import gzip
import io
import os
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import filterfalse, islice
from pathlib import Path, PurePath
from typing import IO

import chardetng_py
import webencodings

from learnerapp.errors import UserError, file_error, system_error
from learnerapp.messages import tr

MAX_BYTES = 2 << 30
MAX_WHOLE_BYTES = 400 << 20
MAX_LINE = 30_000_000
MAX_NESTING = 3
MAX_MEMBERS = 200_000
_SAMPLE_LINES, _SAMPLE_LINE_BYTES = 200, 1 << 16
_CLUTTER = re.compile(r"(?i)\..*|~\$.*|__macosx|thumbs\.db|desktop\.ini")
_ENCRYPTED = 0x1
_UTF8_NAME = 0x800

Opener = Callable[[], AbstractContextManager[IO[bytes]]]


@dataclass(frozen=True)
class Source:
    name: str
    open: Opener
    depth: int = 0

    @classmethod
    def of_bytes(cls, name: str, data: bytes) -> "Source":
        return cls(name, partial(io.BytesIO, data))

    @property
    def suffix(self) -> str:
        return PurePath(self.name.lower().removesuffix(".gz")).suffix

    def error(self, cause: str, line: int | None = None) -> UserError:
        return file_error(self.name, cause, line)

    def read_bytes(self) -> bytes:
        with self.open() as stream:
            return b"".join(self._within(iter(partial(stream.read, 1 << 20), b""), MAX_WHOLE_BYTES))

    def _within(self, parts: Iterator[bytes], limit: int) -> Iterator[bytes]:
        size = 0
        for part in parts:
            size += len(part)
            if size > limit:
                raise self.error(tr("it is larger than the limit of {size} MB", size=limit >> 20))
            yield part

    def _encoding(self) -> str:
        with self.open() as stream:
            head = stream.read(4096)
            stream.seek(0)
            # Only what is not ASCII tells encodings apart, and the detector is too slow for a whole large file.
            blocks = iter(lambda: stream.read(_SAMPLE_LINE_BYTES) + stream.readline(MAX_LINE), b"")
            telling = filterfalse(bytes.isascii, self._within(blocks, MAX_BYTES)) if b"\0" not in head else ()
            lines = (line for block in telling for line in block.splitlines(True) if not line.isascii())
            sample = b"".join(islice(lines, _SAMPLE_LINES if b"\n" in head else 1))
        text, encoding = webencodings.decode(head, chardetng_py.detect(sample, allow_utf8=True))
        if "\0" in text:
            raise self.error(tr("it is a binary file, not text"))
        # The Encoding Standard decodes GBK as GB18030 and Big5 with Windows' additions; Python's codecs do not.
        return str({"gbk": "gb18030", "big5": "cp950"}.get(encoding.name, encoding.codec_info.name))

    def lines(self, limit: int = MAX_BYTES) -> Iterator[str]:
        """Every kind of line end is given as a line feed."""
        encoding, size = self._encoding(), 0
        with self.open() as stream, io.TextIOWrapper(stream, encoding) as text:
            for number, line in enumerate(iter(partial(text.readline, MAX_LINE), ""), 1):
                size += len(line)
                if len(line) == MAX_LINE:
                    raise self.error(tr("the line is longer than the limit of 30 million characters"), number)
                if size > limit:
                    raise self.error(tr("it is larger than the limit of {size} MB", size=limit >> 20))
                yield line.removeprefix("\ufeff")

    def text(self) -> str:
        return "".join(self.lines(MAX_WHOLE_BYTES))


def checked_archive(source: Source, stream: IO[bytes]) -> zipfile.ZipFile:
    """zipfile never unpacks more than a member declares, so the declared sizes can be trusted."""
    try:
        archive = zipfile.ZipFile(stream, metadata_encoding="cp437")
    except zipfile.BadZipFile:
        raise source.error(tr("it is damaged, protected by a password, or not what its name says")) from None
    members = archive.infolist()
    if sum(member.file_size for member in members) > MAX_BYTES or len(members) > MAX_MEMBERS:
        raise source.error(tr("unpacked, it is past the limit of 2 GB or 200,000 files"))
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise source.error(tr("it is protected by a password"))
    return archive


def members(source: Source, archive: zipfile.ZipFile) -> list[Source]:
    # Windows writes names in its own code page, which the archive does not record.
    legacy = {m: m.filename.encode("cp437") for m in archive.infolist() if not m.flag_bits & _UTF8_NAME}
    encoding = chardetng_py.detect(b"\n".join(legacy.values()), allow_utf8=True)
    found = []
    for member in archive.infolist():
        name = webencodings.decode(legacy[member], encoding)[0] if member in legacy else member.filename
        if not member.is_dir() and not any(map(_CLUTTER.fullmatch, PurePath(name).parts)):
            found.append(unzipped(Source(f"{source.name}/{name}", partial(archive.open, member), source.depth + 1)))
    return sorted(found, key=lambda member: member.name)


@contextmanager
def _gunzip(source: Source) -> Iterator[IO[bytes]]:
    with source.open() as packed, io.BufferedReader(gzip.GzipFile(fileobj=packed)) as stream:
        yield stream


def unzipped(source: Source) -> Source:
    return replace(source, open=partial(_gunzip, source)) if source.name.lower().endswith(".gz") else source


def _open_file(path: Path) -> IO[bytes]:
    if path.stat().st_size > MAX_BYTES:
        raise file_error(path, tr("it is larger than the limit of {size} MB", size=MAX_BYTES >> 20))
    return path.open("rb")


def _spooled(name: str, stream: IO[bytes]) -> Source:
    """Readers go over a source more than once, so a pipe's bytes wait in a file until the program ends."""
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    path = Path(folder.name, "input")
    with path.open("wb") as spool:
        shutil.copyfileobj(stream, spool)
    return Source(name, partial(_open_file, path))


def standard_input() -> Source:
    return _spooled("standard input", sys.stdin.buffer)


def file_source(path: Path) -> Source:
    # A name that is not valid Unicode could not be written to any output.
    name = str(path).encode(errors="replace").decode()
    if path.is_fifo() or path.is_char_device():
        with path.open("rb") as stream:
            return _spooled(name, stream)
    return unzipped(Source(name, partial(_open_file, path)))


def files_in(path: Path) -> list[Path]:
    """The file itself, or a folder's files without those that systems and editors leave about."""
    if not path.is_dir():
        return [path]

    def refuse(error: OSError) -> None:
        raise system_error(error.filename, error)

    found = []
    for folder, folders, names in os.walk(path, onerror=refuse):
        folders[:] = sorted(filterfalse(_CLUTTER.fullmatch, folders))
        found += [Path(folder, name) for name in sorted(filterfalse(_CLUTTER.fullmatch, names))]
    if not found:
        raise file_error(path, tr("the folder has no files"))
    return found
