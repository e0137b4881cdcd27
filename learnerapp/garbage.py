"""How often Python looks for garbage, in each of our own processes."""

import atexit
import gc


def collect_less_garbage() -> None:
    """Batches make many small objects and hardly any cycles, and the caches of words need no last look at exit."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
