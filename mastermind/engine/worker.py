"""The one background thread. The window submits jobs and polls their latest snapshots."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import Any, Generic, TypeVar

from .control import StoppedError, Token

_Snapshot = TypeVar("_Snapshot")
Steps = Callable[[Token], Iterable[_Snapshot]]


class Priority(IntEnum):
    INSTANT = -1  # over in a moment, so even an awaited search may wait for it
    AWAITED = 0  # what the player is looking at
    SECONDARY = 1
    IDLE = 2


class Job(Generic[_Snapshot]):
    """Work that yields immutable snapshots. It may be interrupted and run again from the start,
    which loses little, as the engine remembers what it proved."""

    def __init__(
        self, steps: Steps[_Snapshot], priority: Priority, go_ahead: threading.Event
    ) -> None:
        self._go_ahead = go_ahead
        self.priority = priority
        self.progress = 0.0
        self.done = False
        self._steps = steps
        self._latest: _Snapshot | None = None
        self._error: Exception | None = None
        self._cancelled = False
        self._renew_token()

    @property
    def latest(self) -> _Snapshot | None:
        """Raises here what went wrong over there."""
        if self._error:
            raise self._error
        return self._latest

    def cancel(self) -> None:
        self._cancelled = True
        self._token.cancel()

    def _renew_token(self) -> None:
        self._token = Token(self._set_progress, True, self._go_ahead)

    def _set_progress(self, share: float) -> None:
        self.progress = share

    def _run(self, announce: Callable[[], None]) -> None:
        try:
            with suppress(StoppedError):
                self._token.check()
                for snapshot in self._steps(self._token):
                    self._token.check()
                    self._latest = snapshot
                    announce()
        except Exception as error:
            self._error = error


def cancel(*jobs: Job[Any] | None) -> None:
    for job in filter(None, jobs):
        job.cancel()


class Worker:
    """Runs one job at a time. A more urgent job interrupts the running one, which then waits."""

    def __init__(self) -> None:
        self.news = 0  # rises whenever a job has a new snapshot, or ends
        self._changed = threading.Condition()
        self._go_ahead = threading.Event()
        self._go_ahead.set()
        self._queue: list[Job[Any]] = []
        self._running: Job[Any] | None = None
        self._interrupted = False
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
        self._thread.start()

    def submit(
        self, steps: Steps[_Snapshot], priority: Priority = Priority.AWAITED
    ) -> Job[_Snapshot]:
        job = Job(steps, priority, self._go_ahead)
        with self._changed:
            self._queue.append(job)
            if self._running and priority < self._running.priority:
                self._interrupted = True
                self._running._token.cancel()
            self._changed.notify()
        return job

    @contextmanager
    def held(self) -> Iterator[None]:
        """Leaves the GIL to the caller. A search's threads go on, as they don't need it."""
        self._go_ahead.clear()
        try:
            yield
        finally:
            self._go_ahead.set()

    @property
    def idle(self) -> bool:
        return not self._queue

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for job in self._queue:
                job.cancel()
            self._changed.notify()
        self._thread.join()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
                if self._closed:
                    return
                job = self._running = min(self._queue, key=lambda job: job.priority)
            job._run(self._announce)
            with self._changed:
                if self._interrupted:
                    job._renew_token()
                if job._cancelled or not self._interrupted:
                    self._queue.remove(job)
                    job.done = True
                self._running, self._interrupted = None, False
            self._announce()

    def _announce(self) -> None:
        self.news += 1
