"""Long work, kept off the window's thread: in a process with progress and cancel, or briefly in a thread."""

import contextlib
import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from learnerapp.errors import UserError
from learnerapp.gui.dialogs import show_error
from learnerapp.gui.widgets import Label, button, row
from learnerapp.gui.worker import Progress, work
from learnerapp.messages import tr

Handler = Callable[[Any], None]
_GRACE = 2.0  # seconds for a cancelled task to tidy up


class _Run(threading.Thread):
    """Starting a process and reading from it both block, so a thread does them."""

    def __init__(self, task: Callable[..., Any], arguments: tuple[Any, ...], deliver: Callable[..., None]) -> None:
        super().__init__()
        self.task, self.arguments, self.deliver = task, arguments, deliver
        self.cancelled = threading.Event()

    def run(self) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        near, far = context.Pipe()
        process = context.Process(target=work, args=(far, self.task, self.arguments), daemon=True)
        process.start()
        far.close()
        kind = "item"
        while kind == "item" and not self.cancelled.is_set():
            try:
                if not near.poll(0.05):
                    continue
                kind, value = near.recv()
            except (EOFError, OSError):
                kind, value = "failed", UserError(tr("The work stopped unexpectedly. Memory may have run out."))
            self.deliver(self, kind, value)
        with contextlib.suppress(OSError):
            near.send("stop")
        near.close()
        process.join(_GRACE)
        process.kill()
        process.join()
        if kind == "item":
            self.deliver(self, "cancelled", None)


class JobBar(QWidget):
    """Runs one job at a time, and is seen only while it does."""

    _arrived = Signal(object)
    # When a job ends or is cancelled, and once more when a cancelled one has really stopped.
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._run: _Run | None = None
        self._threads: list[_Run] = []
        self._handlers: dict[str, Handler | None] = {}
        self._title = ""
        self._label, self._bar = Label(wrap=False), QProgressBar(textVisible=False)
        self.setLayout(row(self._label, (self._bar, 1), button(tr("Cancel"), self.cancel)))
        self._arrived.connect(self._receive)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._run is not None

    def start(
        self,
        title: str,
        task: Callable[..., Any],
        *arguments: Any,
        on_item: Handler | None = None,
        on_done: Handler | None = None,
        on_failure: Handler | None = None,
    ) -> None:
        """`task` is a module's function. Its first argument sends items, or `Progress`, back to the window."""
        self.cancel()
        self._title, self._handlers = title, {"item": on_item, "done": on_done, "failed": on_failure}
        self._run = _Run(task, arguments, lambda *message: self._arrived.emit(_Box(message)))
        self._threads = [*(thread for thread in self._threads if thread.is_alive()), self._run]
        self._run.start()
        self._show(Progress(0))
        self.show()

    def _show(self, progress: Progress) -> None:
        self._bar.setRange(0, 1000 * bool(progress.total))
        self._bar.setValue(1000 * progress.done // max(progress.total, 1))
        self._label.say(tr("{title} {done:,}", title=self._title, done=progress.done) if progress.done else self._title)

    def _receive(self, boxed: "_Box") -> None:
        run, kind, value = boxed.value
        if kind == "cancelled" and not self.busy:
            self.ended.emit()
        if run is not self._run:
            return
        handler = self._handlers[kind]
        if kind != "item":
            self.cancel()
        if isinstance(value, Progress):
            self._show(value)
        elif kind == "failed" and not isinstance(value, UserError):
            raise value
        elif handler:
            handler(value)
        elif kind == "failed":
            show_error(self, value.message)

    def cancel(self) -> None:
        if self._run:
            self._run.cancelled.set()
            self._run = None
            self.hide()
            self.ended.emit()

    def stop(self) -> None:
        self.blockSignals(True)
        self.cancel()
        for thread in self._threads:
            thread.join()


class _Box:
    """Qt would turn a tuple or a dict that crosses threads into its own kinds of container."""

    def __init__(self, value: Any) -> None:
        self.value = value


class Errand(QObject):
    """Work of up to a second or two that needs the window's data. Only the latest errand's result is used."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._threads: list[threading.Thread] = []
        self._latest: object = None
        self._finished.connect(self._receive)

    @property
    def busy(self) -> bool:
        return self._latest is not None

    def run(self, task: Callable[[], Any], on_done: Handler, *, at_once: bool = False) -> None:
        self._latest = None if at_once else task
        if at_once:
            on_done(task())
            return

        def attempt() -> None:
            try:
                self._finished.emit(_Box((task, on_done, task())))
            except Exception as error:
                self._finished.emit(_Box((task, _reraise, error)))

        self._threads = [*(thread for thread in self._threads if thread.is_alive()), threading.Thread(target=attempt)]
        self._threads[-1].start()

    def _receive(self, boxed: _Box) -> None:
        task, on_done, result = boxed.value
        if task is self._latest:
            self._latest = None
            on_done(result)

    def stop(self) -> None:
        self._latest = None
        for thread in self._threads:
            thread.join()


def _reraise(error: Exception) -> None:
    raise error


def stop_all(within: QWidget) -> None:
    """Before what they work on is closed."""
    for timer in within.findChildren(QTimer):
        timer.stop()
    workers: list[JobBar | Errand] = [*within.findChildren(JobBar), *within.findChildren(Errand)]
    for worker in workers:
        worker.stop()
