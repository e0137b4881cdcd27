"""The far end of a job: runs in its own process, without Qt."""

import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from learnerapp.errors import UserError
from learnerapp.garbage import collect_less_garbage

Send = Callable[[Any], None]


class Progress(NamedTuple):
    """A `total` of 0 is not known."""

    done: int
    total: int = 0


class Cancelled(BaseException):
    """Unwinds the task, so that it leaves no half-written file or open transaction."""


def work(pipe: Connection, task: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    collect_less_garbage()

    def post(kind: str, value: object) -> None:
        try:
            if pipe.poll():
                raise Cancelled
            pipe.send((kind, value))
        except OSError:  # the window has gone
            raise Cancelled from None

    try:
        try:
            post("done", task(lambda item: post("item", item), *arguments))
        except UserError as error:
            post("failed", error)
        except Exception:
            post("failed", RuntimeError(traceback.format_exc()))
    except Cancelled:
        pass
