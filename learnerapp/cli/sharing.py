"""Shares a long run of batches between this process and helpers on the other cores."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from learnerapp.garbage import collect_less_garbage

Item = TypeVar("Item")
Result = TypeVar("Result")
# Each helper holds a model and a batch, so more would cost more memory than they save time.
_MOST_HELPERS = 1
_QUEUED = 3
_MOST_WAITING = 8


def _start_helper() -> None:
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_less_garbage()
    threading.Thread(target=end_with_parent, daemon=True).start()


def shared_map(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """As `map`. `work` and the items must be picklable. A run of one batch starts no helper."""
    items = iter(items)
    first = deque(islice(items, 2))
    # The first batches are let go as they are used.
    items = chain((first.popleft() for _ in range(len(first))), items)
    helpers = min((os.cpu_count() or 1) - 1, _MOST_HELPERS)
    if len(first) < 2 or not helpers:
        yield from map(work, items)
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    sys.setswitchinterval(0.0005)  # or the thread that fetches results would wait for this one at each read
    waiting: deque[Future[Result]] = deque()
    pool = ProcessPoolExecutor(helpers, get_context("spawn"), _start_helper)
    try:
        for item in items:
            if sum(not future.done() for future in waiting) < _QUEUED * helpers:
                waiting.append(pool.submit(work, item))
            else:
                waiting.append(Future())
                waiting[-1].set_result(work(item))
            while waiting and (waiting[0].done() or len(waiting) > _MOST_WAITING):
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
