"""Commits on another thread. A commit waits for the disk, at times for many frames."""

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Undo = Callable[[], object]


class LateCommit:
    """Of one link's open transaction. Nobody may use that link again before `wait`."""

    def __init__(self) -> None:
        self.undos: list[Undo] = []  # for the changes that are not yet on the disk
        self._due: list[Undo] = []
        self._commit: Future[None] | None = None

    def begin(self, link: sqlite3.Connection, thread: "Executor") -> None:
        if not self._commit and link.in_transaction:
            self._commit = thread.submit(_commit, link)

    @property
    def is_under_way(self) -> bool:
        return bool(self._commit and not self._commit.done())

    def wait(self) -> None:
        if commit := self._commit:
            self._commit = None
            if commit.exception():
                self.give_up()
            self.undos = []

    def give_up(self) -> None:
        """The transaction was rolled back."""
        self._due, self.undos = self._due + self.undos, []

    def undo_what_was_lost(self) -> bool:
        """It doesn't wait. True if there was any."""
        if not self.is_under_way:
            self.wait()
        due, self._due = self._due, []
        for undo in reversed(due):
            undo()
        return bool(due)


def _commit(link: sqlite3.Connection) -> None:
    with link:  # it rolls back if the commit fails
        pass
