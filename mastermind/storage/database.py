"""The SQLite file, and everything that can go wrong with it. Trouble becomes a notice."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

FILE_NAME = "mastermind.sqlite3"
VERSION = 1
APPLICATION_ID = int.from_bytes(b"MMnd", "big")
_BUSY_SECONDS = 0.25  # another window's write takes milliseconds; any longer and we retry later

_SCHEMA = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE matches (
        id INTEGER PRIMARY KEY,
        token TEXT NOT NULL,  -- changes with every save, which exposes another window's
        touched REAL NOT NULL,
        ticket TEXT NOT NULL,
        state TEXT NOT NULL)""",
    "CREATE INDEX matches_by_time ON matches (touched)",
    "CREATE INDEX matches_by_ticket ON matches (ticket)",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY,  -- in the order of finishing
        ticket TEXT NOT NULL,
        round INTEGER NOT NULL,
        setup INTEGER NOT NULL,  -- an index into rules.ALL_SETUPS
        advised INTEGER NOT NULL,
        won_in INTEGER NOT NULL,  -- 0 for a loss
        history TEXT NOT NULL,
        cost REAL,  -- from the review, once that has been counted
        UNIQUE (ticket, round))""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)

_Result = TypeVar("_Result")


class DataError(Exception):
    """The stored data can't be used."""


class _DamagedError(DataError):
    pass


class _NewerError(DataError):
    pass


def data_folder() -> Path:
    home = os.environ.get("MASTERMIND_HOME")
    if home:
        return Path(home).expanduser().absolute()
    return platformdirs.user_data_path("mastermind-oracle", appauthor=False)


class Database:
    """Connects on demand, so passing trouble heals. When `inspecting`, it changes no file, and
    raises DataError in place of a notice."""

    def __init__(self, folder: Path, inspecting: bool = False) -> None:
        self.path = folder / FILE_NAME
        self.notices: list[str] = []
        self._inspecting = inspecting
        self._behind = False
        self._told: set[str] = set()
        self._connection: sqlite3.Connection | None = None

    def read(self, sql: str, parameters: Sequence[object] | dict[str, object] = ()) -> list[Any]:
        """No rows if the file can't be read."""
        return self._attempt(lambda link: link.execute(sql, parameters).fetchall()) or []

    def write(self, change: Callable[[sqlite3.Connection], _Result]) -> _Result | None:
        """Makes a change whole or not at all. None if it was not made."""

        def transaction(link: sqlite3.Connection) -> _Result:
            with link:
                link.execute("BEGIN IMMEDIATE")
                return change(link)

        if self._behind:
            self.close()  # a link that was opened during the trouble may be read-only
        result = self._attempt(transaction)
        if self._behind and result is not None:
            self._told.clear()  # the trouble has passed, so its return would be news
        self._behind = result is None
        return result

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _attempt(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result | None:
        set_aside = False
        while True:
            old_link = self._connection
            try:
                link = old_link or self._connect()
                return action(link) if link else None
            except (sqlite3.Error, OSError, DataError) as error:
                self.close()
                cause = _cause_of(error)
                if self._inspecting:
                    raise DataError(f"can't read {self.path}: {cause}") from None
                if old_link and _code_of(error) != sqlite3.SQLITE_BUSY:
                    continue  # another window may have replaced the file under that link
                if _is_damage(error) and not set_aside and self._set_aside():
                    set_aside = True
                    continue
                self.tell(f"Games can't be saved: {cause}. You can still play.")
                return None

    def _connect(self) -> sqlite3.Connection | None:
        """None if there is nothing to inspect."""
        if self._inspecting and not self.path.exists():
            return None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None)
        # One bad byte must spoil its own record only, not the whole query.
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        if not self._prepare(self._connection):
            self.close()
        return self._connection

    def _prepare(self, link: sqlite3.Connection) -> bool:
        """Checks whose file it is, and makes the tables of a new one. False if it has none."""
        if _is_ours(link, self.path):
            return True
        if self._inspecting:
            return False
        with link:
            link.execute("BEGIN IMMEDIATE")
            if not _is_ours(link, self.path):  # another window may have been faster
                for statement in _SCHEMA:
                    link.execute(statement)
        return True

    def _set_aside(self) -> bool:
        names = (self.path.with_name(f"damaged-{n}-{FILE_NAME}") for n in count(1))
        try:
            kept = self.path.rename(next(name for name in names if not name.exists()))
        except OSError:
            return False
        self.tell(
            f"The saved data was damaged or not ours, so a new file was begun. "
            f"The old one is kept as {kept}",
        )
        return True


def _is_ours(link: sqlite3.Connection, path: Path) -> bool:
    """False for an empty file. Raises for any other that this version must not write to."""
    owner, version, page_size, tables = link.execute(
        "SELECT application_id, user_version, page_size, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version, pragma_page_size"
    ).fetchone()
    if owner == APPLICATION_ID and version > VERSION:
        raise _NewerError
    # SQLite itself overlooks a file that is cut within its last page.
    whole = path.stat().st_size % page_size == 0
    if whole and (owner, version, tables) == (0, 0, 0):
        return False
    if not whole or (owner, version) != (APPLICATION_ID, VERSION):
        raise _DamagedError
    return True


def _code_of(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: Exception) -> bool:
    return isinstance(error, _DamagedError) or _code_of(error) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def _cause_of(error: Exception) -> str:
    if isinstance(error, _NewerError):
        return "the saved data is from a newer version of Mastermind"
    if _is_damage(error):
        return "the saved data is damaged or not ours"
    if isinstance(error, OSError):
        return f"the data folder can't be used ({error.strerror})"
    return {
        sqlite3.SQLITE_BUSY: "another window is holding the saved data",
        sqlite3.SQLITE_FULL: "the disk is full or failing",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "the data folder is read-only",
        sqlite3.SQLITE_CANTOPEN: "the data folder is read-only",
    }.get(_code_of(error), str(error))
