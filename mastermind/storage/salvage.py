"""Sets a damaged file aside, and puts the rows that still read into a new one.

Only copies are opened. The rows need no checking here, as every row is checked when it is read.
"""

import os
import shutil
import sqlite3
import struct
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from . import migration, schema
from .data_file import FAILURES, spare_names

_PAGE_SIZE = 4096  # SQLite's default, which we never change
_SMALLEST_ROW = 32  # bytes
_MOST_ENTRIES = 100  # tables and indexes
# See sqlite.org/fileformat.html. It claims no length and no free pages, and the text is UTF-8.
_SOUND_HEADER = struct.pack(
    ">16sH6B20xI8xI40x", b"SQLite format 3", _PAGE_SIZE, 1, 1, 0, 64, 32, 32, 4, 1
)


class SetAside(NamedTuple):
    kept_as: Path
    salvaged: bool


def set_aside(path: Path, damaged: os.stat_result) -> SetAside | None:
    """None if another window has replaced the damaged file meanwhile. If the new file can't be
    written this raises, and the old one stays in place for a later try."""
    with tempfile.TemporaryDirectory(prefix="salvage-", dir=path.parent) as folder:
        wreck, new = Path(folder, "wreck"), Path(folder, "new")
        salvaged = False
        if path.is_file():
            shutil.copyfile(path, wreck)
            salvaged = _salvage(wreck, new, migration.last_written(path))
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


def _salvage(wreck: Path, new: Path, written: float) -> bool:
    """Whether any row was found."""
    version = _mend(wreck)
    with (
        closing(schema.connect(wreck)) as source,
        closing(schema.connect(new)) as target,
        schema.transaction(target),
    ):
        schema.create(target, version)
        for table in schema.tables_of(version):
            holes = ", ".join("?" for _ in schema.columns_of(target, table))
            for row in _rows(source, table, wreck.stat().st_size // _SMALLEST_ROW):
                target.execute(f"INSERT OR IGNORE INTO {table} VALUES ({holes})", row)
        found = target.total_changes > 0
        if version < schema.VERSION:
            migration.convert(target, version, written)
    return found


def _mend(wreck: Path) -> int:
    """Renews the first page, which has the header and the tables' definitions. Returns the
    format's version: the one that those definitions look like, or else the header's."""
    with wreck.open("rb") as file:
        claimed = int.from_bytes(file.read(64)[60:], "big")
    _overwrite_start(wreck, b"")
    with closing(schema.connect(wreck)) as link:
        entries = list(_rows(link, "sqlite_master", _MOST_ENTRIES))
    words = {word for *_, statement in entries for word in schema.words_of(statement)}
    version = min(
        (schema.VERSION, *schema.OLD_FORMATS),
        key=lambda each: (len(words - _words_in(each)), each != claimed),
    )
    # A table whose entry is lost is looked for where a new file has it.
    roots = [(root, name) for kind, name, _, root, _ in entries if kind == "table"]
    model = wreck.with_name("model")
    with closing(schema.connect(model)) as link, schema.transaction(link):
        schema.create(link, version)
        link.execute("PRAGMA writable_schema = ON")
        link.execute("DELETE FROM sqlite_master WHERE type != 'table'")
        link.executemany("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", roots)
    _overwrite_start(wreck, model.read_bytes()[len(_SOUND_HEADER) : _PAGE_SIZE])
    return version


def _overwrite_start(wreck: Path, after_header: bytes) -> None:
    with wreck.open("r+b") as file:
        file.write(_SOUND_HEADER + after_header)
        size = file.seek(0, os.SEEK_END)
        file.write(bytes(-size % _PAGE_SIZE))


def _words_in(version: int) -> set[str]:
    return set(schema.words_of("\n".join(schema.statements_of(version).values())))


def _rows(link: sqlite3.Connection, table: str, most: int) -> Iterator[Any]:
    """In one sweep if that works, or else from both ends and then one by one, around the
    damaged pages. A row may come more than once."""
    query = f"SELECT * FROM {table} NOT INDEXED"
    link.execute("PRAGMA writable_schema = ON")  # which also overlooks a malformed definition
    with suppress(*FAILURES):
        yield from link.execute(query)
        return
    with suppress(*FAILURES):
        yield from link.execute(f"{query} ORDER BY rowid DESC")
    with suppress(*FAILURES):
        (last,) = link.execute(f"SELECT max(rowid) FROM {table} NOT INDEXED").fetchone()
        most = min(most, last or most)
    for key in range(1, most + 1):
        with suppress(*FAILURES):
            yield from link.execute(f"{query} WHERE rowid = ?", (key,)).fetchall()
