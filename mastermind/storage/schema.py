"""The tables of the current format, and how to tell which format a file has."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .data_file import Cause, UnusableError
from .old_formats import OLD_FORMATS

VERSION = 3
APPLICATION_ID = int.from_bytes(b"MMnd", "big")
_BUSY_SECONDS = 0.25  # another window's write takes milliseconds; any longer and we retry later

# A file must hold exactly these statements, so a released one never changes.
STATEMENTS = {
    "settings": "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "saves": """CREATE TABLE saves (
        id INTEGER PRIMARY KEY,  -- in the order of saving, whatever the clock said
        key TEXT NOT NULL,  -- tells the versions of one deal apart
        revision TEXT NOT NULL,  -- changes with every save, which exposes another window's
        touched REAL NOT NULL,  -- what the clock said
        mode TEXT NOT NULL,
        ticket TEXT NOT NULL,
        finished INTEGER NOT NULL,
        state TEXT NOT NULL,
        UNIQUE (ticket, key))""",
    "results": """CREATE TABLE results (
        id INTEGER PRIMARY KEY,  -- in the order of finishing
        ticket TEXT NOT NULL,
        round INTEGER NOT NULL,
        colors INTEGER NOT NULL,
        duplicates INTEGER NOT NULL,
        strict INTEGER NOT NULL,
        pegs INTEGER NOT NULL,
        rows INTEGER NOT NULL,
        advised INTEGER NOT NULL,
        won_in INTEGER NOT NULL,  -- 0 for a loss
        gave_up INTEGER NOT NULL,
        history TEXT NOT NULL,
        cost REAL,  -- from the review, once that has been counted
        exact INTEGER NOT NULL,  -- whether the cost is proven, or only the best found
        loss REAL,  -- the same two, against the best guesses that fit
        loss_exact INTEGER NOT NULL,
        late INTEGER NOT NULL,  -- a day's code that was played after that day
        UNIQUE (ticket, round))""",
    "run_results": """CREATE TABLE run_results (
        id INTEGER PRIMARY KEY,  -- in the order of finishing
        key TEXT NOT NULL,  -- of its save
        mode TEXT NOT NULL,
        ticket TEXT NOT NULL,
        replay INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        score INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        day TEXT NOT NULL,
        initials TEXT NOT NULL,
        earlier_rules INTEGER NOT NULL,
        UNIQUE (ticket, key))""",
    "match_results": """CREATE TABLE match_results (
        id INTEGER PRIMARY KEY,  -- in the order of finishing
        ticket TEXT NOT NULL UNIQUE,
        level TEXT NOT NULL,  -- the computer's, or empty between two players
        one TEXT NOT NULL,  -- their names, if they gave any
        two TEXT NOT NULL,
        points_one INTEGER NOT NULL,  -- yours, against the computer
        points_two INTEGER NOT NULL)""",
    "puzzles": """CREATE TABLE puzzles (
        number TEXT PRIMARY KEY,  -- of one that was solved
        level INTEGER NOT NULL,
        unaided INTEGER NOT NULL)""",
    "shapes": """CREATE TABLE shapes (
        id INTEGER PRIMARY KEY,  -- in the order in which puzzles were last shown
        level INTEGER NOT NULL,
        shape INTEGER NOT NULL,
        UNIQUE (level, shape))""",
    "exercises": """CREATE TABLE exercises (
        id INTEGER PRIMARY KEY,  -- the place in the queue
        ticket TEXT NOT NULL,  -- of the deal in which it was missed
        position TEXT NOT NULL,
        missed TEXT,  -- the guess or the answer that was given
        is_puzzle INTEGER NOT NULL,
        learned INTEGER NOT NULL,
        UNIQUE (position, ticket))""",
    "proofs": "CREATE TABLE proofs (game TEXT PRIMARY KEY, totals TEXT NOT NULL)",
    "saves_under_way": "CREATE INDEX saves_under_way ON saves (mode) WHERE NOT finished",
    "exercises_waiting": "CREATE INDEX exercises_waiting ON exercises (position) WHERE NOT learned",
    "results_by_loss": """CREATE INDEX results_by_loss ON results
        (colors, duplicates, strict, pegs, rows, loss_exact, loss, cost) WHERE cost IS NOT NULL""",
}
_KINDS = ("table", "index", "view", "trigger")


def connect(path: Path | str, **options: Any) -> sqlite3.Connection:
    link: sqlite3.Connection = sqlite3.connect(
        path, timeout=_BUSY_SECONDS, isolation_level=None, **options
    )
    # One bad byte must spoil its own record only, not the whole query.
    link.text_factory = lambda data: data.decode(errors="replace")
    link.execute("PRAGMA cell_size_check = ON")  # notices a damaged page before a row goes into it
    return link


@contextmanager
def transaction(link: sqlite3.Connection, writing: bool = True) -> Iterator[None]:
    with link:
        link.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield


def pragma(link: sqlite3.Connection, name: str) -> Any:
    return link.execute(f"PRAGMA {name}").fetchall()[0][0]


def columns_of(link: sqlite3.Connection, table: str) -> list[str]:
    return [name for _, name, *_ in link.execute(f"PRAGMA table_info({table})")]


def names_in(link: sqlite3.Connection) -> set[str]:
    return {name for (name,) in link.execute("SELECT name FROM sqlite_master")}


def statements_of(version: int) -> dict[str, str]:
    return STATEMENTS if version == VERSION else OLD_FORMATS[version].statements


def tables_of(version: int) -> list[str]:
    return [name for name, sql in statements_of(version).items() if sql.startswith("CREATE TABLE")]


def create(link: sqlite3.Connection, version: int = VERSION) -> None:
    """Those tables and indexes that the file lacks."""
    present = names_in(link)
    for name, statement in statements_of(version).items():
        if name not in present:
            link.execute(statement)
    link.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    link.execute(f"PRAGMA user_version = {version}")


def words_of(statement: object) -> list[str]:
    """A statement without its spacing and comments."""
    return re.findall(r"\w+|\S", re.sub(r"--[ -~]*", "", str(statement)))


def version_of(link: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. It raises for a newer, foreign or damaged one. Call it within a
    transaction, or another window may change the file between two of its questions."""
    owner: int = pragma(link, "application_id")
    version: int = pragma(link, "user_version")
    if owner == APPLICATION_ID and version > VERSION:
        raise UnusableError(Cause.NEWER)
    entries = link.execute("SELECT type, name, tbl_name, sql FROM sqlite_master").fetchall()
    found = {name: statement for _, name, _, statement in entries}
    # SQLite itself overlooks a file that is cut within its last page.
    whole = path.stat().st_size % pragma(link, "page_size") == 0
    if whole and not (owner or version or found):
        return 0
    known = whole and owner == APPLICATION_ID and version in (VERSION, *OLD_FORMATS)
    if (
        not known
        or any(kind not in _KINDS or table not in found for kind, _, table, _ in entries)
        or any(
            words_of(found.get(name)) != words_of(statement)
            for name, statement in statements_of(version).items()
        )
    ):
        raise UnusableError(Cause.DAMAGED)
    return version


def require_sound_header(path: Path) -> None:
    """Damage that SQLite takes for a format of its own future, or meets only in a migration.
    Call it while this process holds no lock on the file, as closing any handle drops them all."""
    if not path.is_file():
        raise UnusableError(Cause.DAMAGED)
    with path.open("rb") as file:
        header = file.read(100).ljust(100, b"\0")
    write_format, schema_format = header[18], header[47]
    text_encoding = int.from_bytes(header[56:60], "big")  # 1 is UTF-8, and an empty file has 0
    if write_format > 2 or schema_format > 4 or text_encoding > 1:
        raise UnusableError(Cause.DAMAGED)


def require_integrity(link: sqlite3.Connection) -> None:
    """Reads the whole file."""
    if pragma(link, "integrity_check(1)") != "ok":
        raise UnusableError(Cause.DAMAGED)
