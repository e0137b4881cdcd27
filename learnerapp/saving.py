"""Atomic saving: the old file stays whole until the new one is complete."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from learnerapp.errors import file_error, system_error
from learnerapp.messages import tr


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write, which then takes the place of `path`."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        if path.is_char_device() or path.is_fifo():  # such as /dev/null, which must not be replaced
            yield path
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "")
        draft.touch()
        try:
            if target.exists():
                shutil.copymode(target, draft)
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise system_error(path, error) from error


def refuse_overwriting(output: Path, inputs: Iterable[Path]) -> None:
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise file_error(output, tr("it is also an input, so it is not overwritten; choose another name"))


def unused_name(path: Path) -> Path:
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(name for name in names if not name.exists())
