"""The entry point. A command's module is imported only when it is run, which keeps the start quick."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from learnerapp.cli.arguments import parser
from learnerapp.errors import UserError, system_error
from learnerapp.garbage import collect_less_garbage

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def _open_window() -> int:
    from learnerapp.gui.requirements import check_system

    check_system()
    from learnerapp.gui.app import run

    return run()


def main(words: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a GBK console cannot show every character
    arguments = parser().parse_args(words)
    # Our matrices are too small for threads to pay, and starting them takes a tenth of a short run.
    if not arguments.run or not arguments.run.startswith("models"):
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_less_garbage()
    from learnerapp.cli.console import AllFailed, report

    try:
        if not arguments.run:
            return _open_window()
        module, function = arguments.run.split(".")
        status: int = getattr(import_module(f"learnerapp.cli.{module}"), function)(arguments)
        sys.stdout.flush()
        return status
    except UserError as error:
        report(error)
    except AllFailed:
        pass
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes standard output again as it ends, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        report(system_error(error.filename or "standard output", error))
    return 1
