"""Brings a file of an older format up to date, or reads it as if it were."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from . import schema
from .data_file import spare_names


def bring_up_to_date(link: sqlite3.Connection, path: Path) -> None:
    """One transaction, which also gives an empty file its tables."""
    link.execute("PRAGMA cache_spill = OFF")  # so that other windows can read until the commit
    with schema.transaction(link):
        version = schema.version_of(link, path)  # another window may have been faster
        if version == 0:
            schema.create(link)
        elif version < schema.VERSION:
            schema.require_integrity(link)
            _keep_copy(path, version)
            convert(link, version, last_written(path))


def convert(link: sqlite3.Connection, version: int, written: float) -> None:
    old, tables = schema.OLD_FORMATS[version], schema.tables_of(version)
    for name in old.STATEMENTS:
        if name in tables:
            link.execute(f"ALTER TABLE {name} RENAME TO old_{name}")
        else:
            link.execute(f"DROP INDEX {name}")
    schema.create(link)
    for table, query in old.queries("old_", written).items():
        link.execute(f"INSERT OR IGNORE INTO {table} {query}")
    for table in tables:
        link.execute(f"DROP TABLE old_{table}")


def read_as_current(link: sqlite3.Connection, version: int, path: Path) -> None:
    """Hides the old tables from this link behind temporary views. The file stays as it is."""
    queries = schema.OLD_FORMATS[version].queries("main.", last_written(path))
    link.execute("PRAGMA temp_store = MEMORY")
    for table in schema.tables_of(schema.VERSION):
        link.execute(schema.STATEMENTS[table].replace("CREATE TABLE", "CREATE TEMP TABLE"))
        if table in queries:  # or else it is newer than the file, and stays empty
            columns = ", ".join(f'"{name}"' for name in schema.columns_of(link, table))
            link.execute(f"DROP TABLE temp.{table}")
            link.execute(f"CREATE TEMP VIEW {table} ({columns}) AS {queries[table]}")


def last_written(path: Path) -> float:
    return min(path.stat().st_mtime, time.time())


def _keep_copy(path: Path, version: int) -> None:
    """The caller holds the write lock. A copy gets its name only when it is whole, replaces no
    other, and is not made twice by a migration that has to start over."""
    unfinished = path.with_name(f"unfinished-{path.name}")
    unfinished.unlink(missing_ok=True)
    try:
        with closing(schema.connect(path)) as source, closing(schema.connect(unfinished)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)
        for name in spare_names(path, f"version-{version}-copy"):
            if not name.exists() or name.read_bytes() == unfinished.read_bytes():
                unfinished.replace(name)
                return
    finally:
        unfinished.unlink(missing_ok=True)
