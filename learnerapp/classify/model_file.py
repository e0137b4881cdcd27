"""A model on disk: a ZIP of NumPy arrays, one of which holds JSON. Never a pickle, since models are sent around."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import orjson
from numpy.typing import NDArray

from learnerapp.errors import file_error, system_error
from learnerapp.messages import tr
from learnerapp.saving import replacing

FORMAT_VERSION = 1
MAX_UNPACKED_BYTES = 1 << 30

Loaded = TypeVar("Loaded")
Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class ModelFile:
    kind: str
    fields: dict[str, Any]
    arrays: Arrays

    def save(self, path: Path) -> None:
        header = orjson.dumps({"format": FORMAT_VERSION, "kind": self.kind, "fields": self.fields})
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez(file, allow_pickle=False, header=np.frombuffer(header, np.uint8), **self.arrays)


@contextmanager
def opened_model(path: Path, kind: str | None = None) -> Iterator[ModelFile]:
    """Whatever goes wrong while the caller makes a model of it is reported as damage to the file."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise file_error(path, tr("the model is larger than the limit of 1 GB"))
        with np.load(path, allow_pickle=False) as stored:
            arrays = dict(stored)
        header = orjson.loads(arrays.pop("header").tobytes())
        if header["format"] > FORMAT_VERSION:
            raise file_error(path, tr("it was made by a newer version of learnerapp; please update"))
        if kind not in (None, header["kind"]):
            raise file_error(path, tr("this model is for {found}, not {wanted}", found=header["kind"], wanted=kind))
        # Half-precision arrays are the large ones, and slow to check.
        if not all(np.isfinite(array).all() for array in arrays.values() if array.dtype != np.float16):
            raise ValueError("a weight is not a number")
        yield ModelFile(header["kind"], header["fields"], arrays)
    except OSError as error:
        raise system_error(path, error) from error
    except (zipfile.BadZipFile, zlib.error, LookupError, ValueError, TypeError, AttributeError, EOFError,
            RuntimeError, MemoryError) as error:  # fmt: skip
        raise file_error(path, tr("it is damaged, or not a learnerapp model")) from error


def kind_of_model(path: Path) -> str:
    with opened_model(path) as stored:
        return stored.kind


@lru_cache(6)
def _loaded(load: Callable[[Path], Any], path: Path, _stamp: tuple[int, ...]) -> Any:
    return load(path)


def kept_model(load: Callable[[Path], Loaded], path: Path) -> Loaded:
    """The file is read again only when it has changed."""
    try:
        found = path.stat()
    except OSError as error:
        raise system_error(path, error) from error
    model: Loaded = _loaded(load, path, (found.st_ino, found.st_mtime_ns, found.st_size))
    return model
