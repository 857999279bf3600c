"""Spreads rows over threads. The caller only waits, so that Ctrl-C reaches it at once."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from ._native import Stop

T = TypeVar("T")

#: Answers the rows in a range, and gives up when told to stop.
Work = Callable[[range, Stop], None]

#: Long enough to repay taking the GIL, and short enough that all threads end together.
_SECONDS_PER_BLOCK = 0.004


class _Blocks:
    """Hands out blocks of rows in order, sized by how long the last one took."""

    def __init__(self, rows: int, smallest: int, largest: int) -> None:
        self._lock = threading.Lock()
        self._next, self._end = 0, rows
        self._size, self._smallest, self._largest = smallest, smallest, largest
        self._running: dict[int, Stop] = {}
        self.failures: dict[int, BaseException] = {}

    def serve(self, work: Work, ended: threading.Event) -> None:
        while taken := self._take():
            block, stop = taken
            started = time.perf_counter()
            try:
                work(block, stop)
            except BaseException as failure:
                # Earlier blocks go on, as one of them may hold an earlier failure.
                self.failures[block.start] = failure
                self.stop_from(block.start)
            fitting = len(block) * _SECONDS_PER_BLOCK / max(time.perf_counter() - started, 1e-9)
            with self._lock:
                del self._running[block.start]
                self._size = max(self._smallest, int(min(fitting, 4 * len(block), self._largest)))
        ended.set()

    def _take(self) -> tuple[range, Stop] | None:
        with self._lock:
            block = range(self._next, min(self._next + self._size, self._end))
            if not block:
                return None
            self._next = block.stop
            stop = self._running[block.start] = Stop()
            return block, stop

    def stop_from(self, row: int) -> None:
        with self._lock:
            self._end = 0
            for start, stop in self._running.items():
                if start >= row:
                    stop.set()


def spread(rows: int, work: Work, threads: int, smallest: int = 1, largest: int = 1024) -> None:
    """Has `work` answer all rows. Of several exceptions, it raises that of the earliest rows."""
    blocks = _Blocks(rows, smallest, largest)
    endings = []
    try:
        for _ in range(min(threads, -(-rows // smallest))):
            ended = threading.Event()
            threading.Thread(target=blocks.serve, args=(work, ended), name="ninefold").start()
            endings.append(ended)
        for ended in endings:
            # On Windows a wait without a limit is deaf to Ctrl-C.
            while not ended.wait(0.1):
                pass
    finally:
        blocks.stop_from(0)
        for ended in endings:
            ended.wait()
    if blocks.failures:
        raise blocks.failures[min(blocks.failures)]


def interruptible(job: Callable[[Stop], T]) -> T:
    """For a job with threads of its own, which cannot look for Ctrl-C while it waits for them."""
    results = []
    spread(1, lambda _, stop: results.append(job(stop)), threads=1)
    return results[0]
