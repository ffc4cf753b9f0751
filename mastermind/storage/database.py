"""The link to the SQLite file. Whatever goes wrong with it becomes a notice."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ..text import storage as text
from ..text.message import Deferred
from . import migration, schema
from .data_file import (
    FAILURES,
    FILE_NAME,
    Cause,
    UnusableError,
    as_data_error,
    as_notice,
    backup_of,
    cause_of,
    is_unresolved,
    readable,
)
from .late_commit import LateCommit, Undo

if TYPE_CHECKING:
    from concurrent.futures import Executor

# A file up to this size is checked whole when it is opened. A larger one would delay the start.
_CHECKED_BYTES = 1 << 20
_BACKED_UP_BYTES = 1 << 24  # about 25,000 games. A larger file would delay the end

_Result = TypeVar("_Result")


class Database:
    """Connects on demand, so passing trouble heals. When `inspecting`, it changes no file, and
    raises DataError in place of a notice."""

    def __init__(
        self,
        folder: Path,
        inspecting: bool = False,
        on_progress: migration.OnProgress | None = None,
    ) -> None:
        """`on_progress` follows the migration of a large file."""
        self.path = folder / FILE_NAME
        self.notices: list[Deferred] = []
        self.failure: Exception | None = None  # behind the latest notice of trouble
        self._inspecting, self._on_progress = inspecting, on_progress
        self._troubled = False  # the file could not be changed, so only a write tries again
        self._told: set[Deferred] = set()
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None  # tells the file from one that replaces it
        self.late = LateCommit()
        self._defers = False

    def read(self, sql: str, parameters: Sequence[object] | dict[str, object] = ()) -> list[Any]:
        """No rows if the file can't be read."""
        return self.scan(sql, list, parameters) or []

    def scan(
        self,
        sql: str,
        consume: Callable[[Iterator[Any]], _Result],
        parameters: Sequence[object] | dict[str, object] = (),
    ) -> _Result | None:
        """For rows that are too many to hold at once. None if the file can't be read."""
        return self._attempt(lambda link: consume(link.execute(sql, parameters)), False)

    @contextmanager
    def committing_late(self, thread: "Executor") -> Iterator[None]:
        """The changes within share a transaction, which that thread commits afterwards."""
        self._defers = True
        try:
            yield
        finally:
            self._defers = False
            if self._connection:
                self.late.begin(self._connection, thread)

    def write(
        self,
        change: Callable[[sqlite3.Connection], _Result],
        undo: Undo | None = None,
        at_once: bool = False,
    ) -> _Result | None:
        """Makes a change whole or not at all. None if it was not made. `undo` is for one that is
        lost with a late commit."""

        def transaction(link: sqlite3.Connection) -> tuple[_Result]:
            defers = self._defers and not (at_once or self._troubled)
            if not link.in_transaction:
                # Exclusive, so that no reader can fail a late commit.
                link.execute("BEGIN EXCLUSIVE" if defers else "BEGIN IMMEDIATE")
            try:
                if schema.pragma(link, "user_version") > schema.VERSION:
                    raise UnusableError(Cause.NEWER)  # migrated since this link was opened
                result = change(link)
                if not defers:
                    link.commit()
                    self.late.undos.clear()
                elif undo:
                    self.late.undos.append(undo)
            except BaseException:
                self.close()
                raise
            return (result,)  # which may itself be None

        if self._troubled:
            self.close()  # a link that was opened during the trouble may be read-only
        made = self._attempt(transaction, True)
        if self._troubled and made:
            self._told.clear()  # the trouble has passed, so its return would be news
        self._troubled = made is None
        return made[0] if made else None

    def tell(self, notice: Deferred) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def back_up(self) -> None:
        """Renews the backup, if this link has changed the file and that is sound."""
        link, backup = self._connection, backup_of(self.path)
        if link is None or not link.total_changes:
            return
        with suppress(*FAILURES), schema.transaction(link, writing=False):
            if self.path.stat().st_size <= _BACKED_UP_BYTES:
                schema.require_integrity(link)
                try:
                    with closing(schema.connect(backup)) as copy:
                        link.backup(copy)  # one transaction, so a kill leaves the old backup
                except sqlite3.Error as error:
                    if cause_of(error) is Cause.DAMAGED:
                        backup.unlink()  # for the next time

    def close(self) -> None:
        self.late.wait()
        self.late.give_up()
        if self._connection:
            self._connection.close()
        self._connection = None

    def _attempt(
        self, action: Callable[[sqlite3.Connection], _Result], writing: bool
    ) -> _Result | None:
        self.late.wait()
        retried = replaced = False
        while True:
            may_change = not self._inspecting and (writing or not self._troubled)
            try:
                link = self._connection or self._connect(may_change, writing)
                return action(link) if link else None
            except FAILURES as error:
                self.close()
                cause = cause_of(error)
                if cause is not Cause.LOCKED and not retried:
                    retried = True  # another window may have replaced or migrated the file
                elif cause is Cause.DAMAGED and may_change and not replaced and self._set_aside():
                    replaced = True
                elif self._inspecting:
                    raise as_data_error(error, self.path) from None
                else:
                    self.failure = error.with_traceback(None)
                    self.tell(as_notice(error, self.path))
                    return None

    def _connect(self, may_change: bool, writing: bool) -> sqlite3.Connection | None:
        """None if there is nothing to read."""
        if is_unresolved(self.path):
            raise UnusableError(Cause.NO_HOME)
        if self.path.exists():
            self._opened = self.path.stat()
            schema.require_sound_header(self.path)
        elif may_change:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        else:
            return None
        link = self._connection = schema.connect(self.path, check_same_thread=False)
        with schema.transaction(link, writing=False):
            version = schema.version_of(link, self.path)
            if is_small := self.path.stat().st_size <= _CHECKED_BYTES:
                schema.require_integrity(link)
        if version < schema.VERSION and may_change:
            try:
                migration.bring_up_to_date(link, self.path, None if is_small else self._on_progress)
                return link
            except FAILURES as error:
                if writing or not version or cause_of(error) in (Cause.DAMAGED, Cause.NEWER):
                    raise
                self._troubled = True
        if not version:
            self.close()
        elif version < schema.VERSION:
            migration.read_as_current(link, version, self.path)
        return self._connection

    def _set_aside(self) -> bool:
        """Whether the damaged file is out of the way."""
        from .salvage import set_aside  # rarely needed, and slow to import

        try:
            outcome = self._opened and set_aside(self.path, self._opened)
        except FAILURES:
            self._troubled = True
            return False
        if outcome:
            notice = text.SALVAGED if outcome.salvaged else text.BEGUN_ANEW
            self.tell(notice.deferred(path=readable(outcome.kept_as)))
        return True
