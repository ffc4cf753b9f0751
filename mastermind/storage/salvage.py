"""Sets a damaged file aside. The rows that SQLite still reads go into a new one, and the backup
adds those that it can't.

Only copies are opened. The rows need no checking here, as every row is checked when it is read.
"""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from . import migration, schema
from .data_file import FAILURES, backup_of, spare_names
from .old_formats import OLD_FORMATS

_SMALL_STEPS = 2000  # across a damaged page, an id at a time, before the steps double
_LAST_ID = 1 << 62


class SetAside(NamedTuple):
    kept_as: Path
    salvaged: bool


def set_aside(path: Path, damaged: os.stat_result) -> SetAside | None:
    """None if another window has replaced the damaged file meanwhile. If the new file can't be
    written this raises, and the old one stays in place for a later try."""
    with tempfile.TemporaryDirectory(prefix="salvage-", dir=path.parent) as folder:
        new = Path(folder, "new")
        with closing(schema.connect(new)) as target, schema.transaction(target):
            schema.create(target)
            for source in (path, backup_of(path)):  # the first version of a row stays
                if source.is_file():
                    _salvage(source, Path(folder), target)
            salvaged = target.total_changes > 0
        if not os.path.samestat(path.stat(), damaged):
            return None
        kept_as = next(name for name in spare_names(path, "damaged") if not os.path.lexists(name))
        path.rename(kept_as)
        for suffix in ("-journal", "-wal", "-shm"):  # SQLite would apply them to the new file
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{kept_as}{suffix}")
        if salvaged:
            new.replace(path)
    return SetAside(kept_as, salvaged)


def _salvage(path: Path, folder: Path, target: sqlite3.Connection) -> None:
    """The rows pass through a sound file of their own format, where they are migrated."""
    wreck = shutil.copyfile(path, folder / path.name)
    with closing(schema.connect(wreck)) as source:
        if (version := _version_of(source)) is None:
            return
        with closing(schema.connect(f"{wreck}-sound")) as sound, schema.transaction(sound):
            schema.create(sound, version)
            _copy_rows(source, sound, version)
            if version < schema.VERSION:
                migration.convert(sound, version, migration.last_written(path))
            _copy_rows(sound, target, schema.VERSION)


def _version_of(link: sqlite3.Connection) -> int | None:
    """The format that its tables look most like, as the header may be wrong. None if SQLite
    can't list them."""
    with suppress(*FAILURES):
        names = schema.names_in(link)
        return min(
            (schema.VERSION, *OLD_FORMATS),
            key=lambda version: len(names ^ schema.statements_of(version).keys()),
        )
    return None


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection, version: int) -> None:
    for table in schema.tables_of(version):
        width = len(schema.columns_of(target, table))
        rows = _rows(source, table, width)
        target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})", rows)


def _renamed(query: str, width: int) -> str:
    """Python would fail to decode a column's damaged name."""
    names = ", ".join(f"c{index}" for index in range(width))
    return f"WITH kept ({names}) AS ({query}) SELECT * FROM kept"


def _rows(link: sqlite3.Connection, table: str, width: int) -> Iterator[Any]:
    """In one sweep if that works, or else from both ends and then one by one, around the
    damaged pages. A row may come more than once."""
    sweep = f"SELECT * FROM {table} NOT INDEXED"
    with suppress(*FAILURES):
        yield from link.execute(_renamed(sweep, width))
        return
    with suppress(*FAILURES):
        yield from link.execute(_renamed(f"{sweep} ORDER BY rowid DESC", width))
    query = _renamed(
        f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid >= ? LIMIT 1", width + 1
    )
    least = failures = 0
    while least < _LAST_ID:
        with suppress(*FAILURES):
            if (row := link.execute(query, (least,)).fetchone()) is None:
                return
            if row[0] >= least:
                yield row[1:]
                least, failures = row[0] + 1, 0
                continue
        failures += 1
        least += 1 << max(failures - _SMALL_STEPS, 0)
