"""Brings a file of an older format up to date, or reads it as if it were."""

import filecmp
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from . import schema
from .data_file import spare_names
from .old_formats import OLD_FORMATS

OnProgress = Callable[[float], object]  # is told roughly the share that is done
_STEPS_OF_SQLITE_PER_REPORT = 100_000
_PAGES_PER_REPORT = 2000


class _Steps:
    """Reports as each step begins, and again and again while SQLite is busy with it."""

    def __init__(self, on_progress: OnProgress | None) -> None:
        self._on_progress, self._share = on_progress, 0.0

    def report(self, *_: object) -> None:
        if self._on_progress:
            self._on_progress(self._share)

    def reach(self, share: float) -> None:
        self._share = share
        self.report()


def bring_up_to_date(link: sqlite3.Connection, path: Path, on_progress: OnProgress | None) -> None:
    """One transaction, which also gives an empty file its tables. SQLite writes as it goes, so
    the memory doesn't grow with the file."""
    steps = _Steps(on_progress)
    steps.report()
    with schema.transaction(link):
        version = schema.version_of(link, path)  # another window may have been faster
        if version == 0:
            schema.create(link)
        elif version < schema.VERSION:
            link.set_progress_handler(steps.report, _STEPS_OF_SQLITE_PER_REPORT)
            try:
                schema.require_integrity(link)
                steps.reach(0.2)
                _keep_copy(path, version, steps.report)
                convert(link, version, last_written(path), steps.reach)
            finally:
                link.set_progress_handler(None, 0)


def convert(
    link: sqlite3.Connection, version: int, written: float, reach: OnProgress = lambda _: None
) -> None:
    queries = OLD_FORMATS[version].queries("old_", written)
    tables = schema.tables_of(version)
    outdated = [
        name
        for name in schema.statements_of(version)
        if name in queries or name not in schema.STATEMENTS
    ]
    for name in outdated:
        is_table = name in tables
        link.execute(
            f"ALTER TABLE {name} RENAME TO old_{name}" if is_table else f"DROP INDEX {name}"
        )
    schema.create(link)
    for done, (table, query) in enumerate(queries.items()):
        reach(0.3 + 0.6 * done / len(queries))
        link.execute(f"INSERT OR IGNORE INTO {table} {query}")
    reach(0.9)
    for table in tables:
        if table in outdated:
            link.execute(f"DROP TABLE old_{table}")


def read_as_current(link: sqlite3.Connection, version: int, path: Path) -> None:
    """Hides the old tables from this link behind temporary views. The file stays as it is."""
    queries = OLD_FORMATS[version].queries("main.", last_written(path))
    for table in schema.tables_of(schema.VERSION):
        if table in queries or table not in schema.tables_of(version):
            link.execute(schema.STATEMENTS[table].replace("CREATE TABLE", "CREATE TEMP TABLE"))
        if table in queries:  # or else it is unchanged, or newer than the file and stays empty
            columns = ", ".join(f'"{name}"' for name in schema.columns_of(link, table))
            link.execute(f"DROP TABLE temp.{table}")
            link.execute(f"CREATE TEMP VIEW {table} ({columns}) AS {queries[table]}")


def last_written(path: Path) -> float:
    return min(path.stat().st_mtime, time.time())


def _keep_copy(path: Path, version: int, report: Callable[..., None]) -> None:
    """The caller holds the write lock. A copy gets its name only when it is whole, replaces no
    other, and is not made twice by a migration that has to start over."""
    unfinished = path.with_name(f"unfinished-{path.name}")
    unfinished.unlink(missing_ok=True)
    try:
        with closing(schema.connect(path)) as source, closing(schema.connect(unfinished)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy, pages=_PAGES_PER_REPORT, progress=report)
        for name in spare_names(path, f"version-{version}-copy"):
            if not name.exists() or filecmp.cmp(name, unfinished, shallow=False):
                unfinished.replace(name)
                return
    finally:
        unfinished.unlink(missing_ok=True)
