"""Where the data file lives, why it may be unusable, and the words for that."""

import os
import sqlite3
from collections.abc import Iterator
from enum import Enum
from itertools import count
from pathlib import Path

import platformdirs

from ..text import storage as text
from ..text.message import Deferred

FILE_NAME = "mastermind.sqlite3"


def data_folder() -> Path:
    """It never fails. A path that can't be resolved stays as it is, and fails when it is used."""
    home = os.environ.get("MASTERMIND_HOME")
    try:
        if home:
            return Path(home).expanduser().absolute()
        return platformdirs.user_data_path("mastermind-oracle", appauthor=False)
    except (RuntimeError, OSError):
        return Path(home or "~")


def backup_of(path: Path) -> Path:
    return path.with_name(f"backup-{path.name}")


def is_unresolved(path: Path) -> bool:
    """Whether it starts at a home folder that doesn't exist, as `~nobody-here/games` does."""
    return str(path).startswith("~")


def spare_names(path: Path, label: str) -> Iterator[Path]:
    """Names beside a file, for keeping what it once held."""
    return (path.with_name(f"{label}-{number}-{path.name}") for number in count(1))


class DataError(Exception):
    """The stored data can't be read. The message is fit for a player."""


class Cause(Enum):
    """Each has a notice for the window, and an error for a command."""

    NEWER = (text.UNSAVED_NEWER, text.UNREAD_NEWER)
    DAMAGED = (text.UNSAVED_DAMAGED, text.UNREAD_DAMAGED)
    LOCKED = (text.UNSAVED_LOCKED, text.UNREAD_LOCKED)
    DISK = (text.UNSAVED_DISK, text.UNREAD_DISK)
    READ_ONLY = (text.UNSAVED_READ_ONLY, text.UNREAD_READ_ONLY)
    NO_HOME = (text.UNSAVED_NO_HOME, text.UNREAD_NO_HOME)
    OTHER = (text.UNSAVED_OTHER, text.UNREAD_OTHER)


class UnusableError(Exception):
    """Trouble that we noticed, where SQLite would not."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


# SQLite's own error quotes a damaged schema, and Python then fails to decode the message.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, UnusableError)

_CAUSES = {
    sqlite3.SQLITE_CORRUPT: Cause.DAMAGED,
    sqlite3.SQLITE_NOTADB: Cause.DAMAGED,
    sqlite3.SQLITE_TOOBIG: Cause.DAMAGED,
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
    sqlite3.SQLITE_FULL: Cause.DISK,
    sqlite3.SQLITE_IOERR: Cause.DISK,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Cause.READ_ONLY,
}


def cause_of(error: Exception) -> Cause:
    if isinstance(error, UnusableError):
        return error.cause
    if isinstance(error, UnicodeDecodeError):
        return Cause.DAMAGED
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, Cause.OTHER)


def as_notice(error: Exception, path: Path) -> Deferred:
    notice, _ = cause_of(error).value
    return notice.deferred(path=readable(path), reason=reason_of(error))


def as_data_error(error: Exception, path: Path) -> DataError:
    _, message = cause_of(error).value
    return DataError(message(path=readable(path), reason=reason_of(error)))


def readable(path: Path) -> str:
    """A file's name may hold bytes that are not text."""
    return os.fsencode(path).decode(errors="replace")


def reason_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
