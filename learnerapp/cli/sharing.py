"""Shares a long run of batches between this process and helpers on the other cores."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
# Each helper holds a model and a batch, so more would cost more memory than they save time.
_MOST_HELPERS = 1
_MOST_WAITING = 4
YOUNG_OBJECTS = 100_000  # between collections: batches make many small objects, and hardly any cycles


def _start_helper() -> None:
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(YOUNG_OBJECTS)
    threading.Thread(target=end_with_parent, daemon=True).start()


def shared_map(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """As `map`. `work` and the items must be picklable. A run of one or two batches starts no helper."""
    items = iter(items)
    first = deque(islice(items, 3))
    items, helpers = (
        chain((first.popleft() for _ in range(len(first))), items),
        min((os.cpu_count() or 1) - 1, _MOST_HELPERS),
    )
    if len(first) < 3 or not helpers:
        yield from map(work, items)
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    waiting: deque[Future[Result]] = deque()
    with ProcessPoolExecutor(helpers, get_context("spawn"), _start_helper) as pool:
        for item in items:
            if sum(not future.done() for future in waiting) < 2 * helpers:
                waiting.append(pool.submit(work, item))
            else:
                waiting.append(Future())
                waiting[-1].set_result(work(item))
            while waiting and (waiting[0].done() or len(waiting) > _MOST_WAITING):
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
