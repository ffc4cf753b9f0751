"""Moves a player's data to another computer. An export is a data file of the current format."""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from ..engine.control import Token
from ..play.modes import Registry
from ..text import moving as text
from ..text.message import Deferred, Message
from . import merging, migration, results, saves, schema
from .data_file import FAILURES, Cause, UnusableError, cause_of, is_unresolved, reason_of
from .drafts import replacing, target_of
from .row_checks import is_readable
from .store import Store

LARGEST_FILE = 1 << 30  # about a million games
_LONGEST_ROW = 1 << 20
_SQLITE = b"SQLite format 3\0"
_PATIENCE_MILLISECONDS = 5000  # for a window that is saving
_ROWS_PER_REPORT = 100
_STEPS_OF_SQLITE_PER_CALL = 20_000

CheckedCopy = sqlite3.Connection

_OWN_TROUBLE = {
    Cause.NEWER: text.OWN_NEWER,
    Cause.DAMAGED: text.OWN_DAMAGED,
    Cause.LOCKED: text.OWN_LOCKED,
    Cause.DISK: text.DISK,
    Cause.READ_ONLY: text.OWN_READ_ONLY,
    Cause.NO_HOME: text.OWN_NO_HOME,
}
_FILE_TROUBLE = {
    Cause.NEWER: text.NEWER,
    Cause.DAMAGED: text.DAMAGED,
    Cause.LOCKED: text.LOCKED,
    Cause.DISK: text.DISK,
}


class MovingError(Exception):
    """Nothing was exported or imported. Its words name the cause."""

    def __init__(self, message: Message, **values: object) -> None:
        super().__init__(message.template)
        self.words: Deferred = message.deferred(**values)


@contextmanager
def _refusing(trouble: dict[Cause, Message], otherwise: Message) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise MovingError(
            trouble.get(cause_of(error), otherwise), reason=reason_of(error)
        ) from None


def prepare_export(store: Store, path: Path) -> Callable[[Token], int]:
    """The work that it gives may run on any thread. That returns the number of damaged records
    that were left out, as an import would refuse the whole file for them."""
    own, modes, write_unsaved = store.path, store.modes, store.unsaved_changes()

    def export(token: Token) -> int:
        with _refusing({Cause.DISK: text.DISK}, text.UNWRITABLE):
            target = target_of(path)
            _require_replaceable(path, own)
            with replacing(target) as draft, closing(schema.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = MEMORY")
                with schema.transaction(copy):
                    _copy_own(own, copy)
                    write_unsaved(copy)
                    damaged = list(_unreadable_rows(copy, modes, token))
                    for table, row_id in damaged:
                        copy.execute(f"DELETE FROM {table} WHERE rowid = ?", (row_id,))
        return len(damaged)

    return export


def _require_replaceable(path: Path, own: Path) -> None:
    of_own = [Path(f"{target_of(own)}{suffix}") for suffix in ("", "-journal", "-wal", "-shm")]
    if target_of(path) in of_own:
        raise MovingError(text.IS_OWN)
    with suppress(FileNotFoundError):
        _require_plain_file(path)
        if os.path.exists(own) and path.samefile(own):  # noqa: PTH110 - it never raises
            raise MovingError(text.IS_OWN)
        path.open("a").close()  # a rename would replace a protected file too


def _require_plain_file(path: Path) -> None:
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise MovingError(text.FOLDER if stat.S_ISDIR(mode) else text.NOT_A_FILE)


def _copy_own(own: Path, copy: sqlite3.Connection) -> None:
    with _refusing(_OWN_TROUBLE, text.OWN_OTHER):
        if is_unresolved(own):
            raise UnusableError(Cause.NO_HOME)
        if own.exists():
            with closing(schema.connect(own)) as source:
                _copy(source, own, copy)
    schema.create(copy)


def read_export(path: Path, modes: Registry, token: Token) -> CheckedCopy:
    """In the current format, for `bring_in` on any thread. The file is only read."""
    with _refusing(_FILE_TROUBLE, text.UNREADABLE):
        _require_our_header(path)
        copy = schema.connect("", check_same_thread=False)  # SQLite deletes it, even after a kill
        try:
            address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=ro"
            with closing(schema.connect(address, uri=True)) as source, schema.transaction(copy):
                source.execute("PRAGMA trusted_schema = OFF")
                source.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_ROW)
                _copy(source, path, copy)
            if next(_unreadable_rows(copy, modes, token), None):
                raise MovingError(text.DAMAGED_RECORD)
        except BaseException:
            copy.close()
            raise
    return copy


def _require_our_header(path: Path) -> None:
    try:
        _require_plain_file(path)
    except FileNotFoundError:
        raise MovingError(text.MISSING) from None
    with path.open("rb") as file:
        header = file.read(100)
    if not header:
        raise MovingError(text.EMPTY)
    owner = schema.APPLICATION_ID.to_bytes(4, "big")
    if not (_SQLITE.startswith(header[:16]) and owner.startswith(header[68:72])):
        raise MovingError(text.FOREIGN)
    if path.stat().st_size > LARGEST_FILE:
        raise MovingError(text.HUGE)
    if len(header) < 100:
        raise MovingError(text.DAMAGED)
    schema.require_sound_header(path)


def _copy(source: sqlite3.Connection, path: Path, copy: sqlite3.Connection) -> None:
    """The format's own tables alone, so that no view or trigger of a stranger's ever runs."""
    source.execute(f"PRAGMA busy_timeout = {_PATIENCE_MILLISECONDS}")
    with schema.transaction(source, writing=False):
        if not (version := schema.version_of(source, path)):
            return
        schema.require_integrity(source)
        schema.create(copy, version)
        for table in schema.tables_of(version):
            marks = ", ".join("?" * len(schema.columns_of(copy, table)))
            rows = source.execute(f"SELECT * FROM {table} ORDER BY rowid")
            copy.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
    if version < schema.VERSION:
        migration.convert(copy, version, migration.last_written(path))
    # These spoil no record when the game reads them.
    for table, column, sound in (
        ("saves", "touched", saves.DATE),
        ("results", "cost", results.sound("cost")),
        ("results", "loss", results.sound("loss")),
    ):
        copy.execute(f"UPDATE {table} SET {column} = {sound} WHERE {column} IS NOT {sound}")


def _unreadable_rows(
    link: sqlite3.Connection, modes: Registry, token: Token
) -> Iterator[tuple[str, int]]:
    tables = schema.tables_of(schema.VERSION)
    total = sum(link.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables)
    done = 0
    for table in tables:
        cursor = link.execute(f"SELECT rowid, * FROM {table}")
        for values in cursor:
            if not is_readable(table, sqlite3.Row(cursor, values), modes):
                yield table, values[0]
            if done % _ROWS_PER_REPORT == 0:
                token.check()
                token.report(done / total)
            done += 1


def bring_in(
    store: Store, export: CheckedCopy, meanwhile: Callable[[], None] | None = None
) -> merging.Imported:
    """In one transaction, during which it keeps calling `meanwhile`. It closes the copy."""

    def merge(link: sqlite3.Connection) -> merging.Imported:
        link.set_progress_handler(meanwhile, _STEPS_OF_SQLITE_PER_CALL)
        try:
            return merging.merge(link, export, store.modes)
        finally:
            link.set_progress_handler(None, 0)

    with closing(export), _refusing(_OWN_TROUBLE, text.OWN_OTHER):
        return store.change(merge)
