"""How a caller steers long work: cancel it, give it a deadline, and watch its progress."""

import math
import threading
import time
from collections.abc import Callable
from copy import copy

from ..rules.errors import SetupError

DEFAULT_TIME_LIMIT = 15.0


class StoppedError(Exception):
    """The work was cancelled or ran out of time, and has no result."""


def check_time_limit(seconds: float | None) -> None:
    if seconds is not None and not (isinstance(seconds, int | float) and seconds >= 0):
        raise SetupError(f"a time limit is 0 seconds or more, not {seconds!r}")


class Token:
    """Passed to every blocking call. `cancel` may come from any thread."""

    def __init__(
        self,
        on_progress: Callable[[float], None] | None = None,
        background: bool = False,
        go_ahead: threading.Event | None = None,
    ) -> None:
        """While `go_ahead` is clear, the work waits at its next check."""
        self._go_ahead = go_ahead
        self.background = background  # whether the work should give way to other threads
        self._on_progress = on_progress
        self._cancelled = threading.Event()
        self._deadline = math.inf

    def within(self, seconds: float | None) -> "Token":
        """The same token with a fresh deadline, or with none."""
        limited = copy(self)
        wait = math.inf if seconds is None or seconds > 1e9 else seconds
        limited._deadline = time.perf_counter() + wait
        return limited

    @property
    def seconds_left(self) -> float:
        """Infinite without a deadline."""
        return max(self._deadline - time.perf_counter(), 0)

    def for_step(self, step: int, steps: int) -> "Token":
        """The same token, which reports its progress as that of one step among several."""
        part = copy(self)
        part._on_progress = lambda share: self.report((step + share) / steps)
        return part

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        if self._go_ahead and not self._go_ahead.is_set():
            self._go_ahead.wait()
        if self._cancelled.is_set() or time.perf_counter() >= self._deadline:
            raise StoppedError

    def report(self, share_done: float) -> None:
        if self._on_progress:
            self._on_progress(share_done)
