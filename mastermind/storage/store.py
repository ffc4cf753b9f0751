"""Settings, matches and results. What can't be written now is kept, and tried with every save."""

import json
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..play.match import DAILY_TICKET, MOST_STARS, Match
from ..play.run import Kind, Standings
from ..rules.chance import fresh_seed
from ..rules.setup import Setup
from ..text import storage as text
from ..text.message import Deferred
from . import puzzles, records, results
from .database import Database
from .fields import UNREADABLE
from .high_scores import read_standings
from .results import CostedGame, Outcome
from .rivalries import Rivalries, read_rivalries, write_match_result
from .settings import Settings

if TYPE_CHECKING:
    from .runs import Runs


@dataclass(eq=False)
class Slot:
    """A match and its place in the file."""

    match: Match
    touched: float = 0.0
    id: int | None = None
    revision: str = ""


# A damaged date must still be one that every system can show.
_SLOTS = (
    "SELECT state, ticket, max(min(CAST(touched AS REAL), 3e10), 1e5), id, revision FROM matches"
)
_RESULTS = f"FROM results WHERE {results.CAN_BE_PACKED}"
_LATEST_FIRST = "ORDER BY sequence DESC"
_LOOK_BACK = 50  # how many unreadable matches may hide the one that is looked for


class Store:
    def __init__(self, folder: Path, inspecting: bool = False) -> None:
        self._database = Database(folder, inspecting)
        self._unsaved: list[Slot] = []
        self._unsaved_settings: dict[str, str] = {}
        self._runs: Runs | None = None

    @property
    def runs(self) -> "Runs":
        from .runs import Runs  # brings in the Oracle, which `mastermind stats` can do without

        self._runs = self._runs or Runs(self._database)
        return self._runs

    def may_have_unfinished(self, kind: Kind) -> bool:
        """Asked before `runs`, so that the first frame loads that only if it must."""
        query = "SELECT 1 FROM runs WHERE kind = ? AND state NOT NULL LIMIT 1"
        return bool(self._runs or self._database.read(query, (kind,)))

    def standings(self, kind: Kind) -> Standings:
        return self._runs.standings(kind) if self._runs else read_standings(self._database, kind)

    def rivalries(self) -> Rivalries:
        return read_rivalries(self._database)

    def puzzle_progress(self) -> dict[int, puzzles.Progress]:
        return puzzles.read_progress(self._database)

    def take_notice(self) -> Deferred | None:
        notices = self._database.notices
        return notices.pop(0) if notices else None

    def close(self) -> None:
        self._flush()
        if self._runs:
            self._runs.flush()
        self._database.close()

    def settings(self) -> Settings:
        stored = self._database.read("SELECT name, value FROM settings")
        return records.decode_settings(dict(stored))

    def change_settings(self, old: Settings, new: Settings) -> None:
        """Writes only what changed, so that two windows don't undo each other's settings."""
        changed = records.encode_settings(new).items() - records.encode_settings(old).items()
        self._unsaved_settings.update(changed)
        self._flush()

    def save(self, slot: Slot, match: Match) -> None:
        slot.match, slot.touched = match, time.time()
        if match.begun:
            self._unsaved = [*(other for other in self._unsaved if other is not slot), slot]
            self._flush()

    def recent(self, count: int, skip: int = 0) -> list[Slot]:
        """The latest first. Those that could not be saved lead the first page."""
        unsaved = self._unsaved[::-1]
        outdated = json.dumps([slot.id for slot in unsaved if slot.id is not None])
        stored = self._slots(
            f"WHERE id NOT IN (SELECT value FROM json_each(?)) {_LATEST_FIRST} LIMIT ? OFFSET ?",
            outdated,
            count,
            max(skip - len(unsaved), 0),
        )
        return [*unsaved[skip:], *stored][:count]

    def latest(self) -> Slot | None:
        if self._unsaved:
            return self._unsaved[-1]
        return next(self._slots(f"{_LATEST_FIRST} LIMIT {_LOOK_BACK}"), None)

    def count(self) -> int:
        stored = sum(count for (count,) in self._database.read("SELECT count(*) FROM matches"))
        return stored + sum(slot.id is None for slot in self._unsaved)

    def reload(self, slot: Slot) -> Slot:
        """The slot as the file has it now, since another window may have played on."""
        if slot in self._unsaved:
            return slot
        return next(self._slots("WHERE id = ? AND ticket = ?", slot.id, slot.match.ticket), slot)

    def find(self, ticket: str) -> Slot | None:
        """The latest match with this ticket."""
        unsaved = (slot for slot in reversed(self._unsaved) if slot.match.ticket == ticket)
        stored = self._slots(f"WHERE ticket = ? {_LATEST_FIRST} LIMIT {_LOOK_BACK}", ticket)
        return next(unsaved, None) or next(stored, None)

    def outcomes(self) -> tuple[list[int], dict[int, Outcome]]:
        """A key for each counted game in order, and what each key stands for, unless its row is
        damaged. That way a long record is checked once for each kind of game."""
        rows = self._database.read(
            "SELECT json_group_array(packed) "
            f"FROM (SELECT {results.PACKED_OUTCOME} AS packed {_RESULTS} ORDER BY id)"
        )
        keys = json.loads(rows[0][0]) if rows else []
        return keys, {key: outcome for key in set(keys) if (outcome := results.read_outcome(key))}

    def daily_outcomes(self, first: date = date.min, last: date = date.max) -> dict[str, bool]:
        """Whether each daily game of those days was won, by its ISO date."""
        rows = self._database.read(
            f"SELECT substr(ticket, length(:prefix) + 1) AS day, {results.PACKED_OUTCOME} "
            f"{_RESULTS} AND ticket BETWEEN :prefix || :first AND :prefix || :last "
            "AND day = date(day, '+0 days')",
            {"prefix": DAILY_TICKET, "first": str(first), "last": str(last)},
        )
        outcomes = ((day, results.read_outcome(packed)) for day, packed in rows)
        return {day: outcome.won_in > 0 for day, outcome in outcomes if outcome}

    def latest_costs(self, setup: Setup | None, advised: bool, count: int) -> list[CostedGame]:
        """The latest games, oldest first. One that was given up would flatter, and is left out."""
        rows = self._database.read(
            f"SELECT id, {results.PACKED_OUTCOME}, history, {results.SOUND_COST}, exact "
            f"{_RESULTS} AND {results.HAS_SETUP if setup else 1} AND advised = ? AND NOT gave_up "
            "ORDER BY id DESC LIMIT ?",
            (*(results.setup_columns(setup) if setup else ()), advised, count),
        )
        return [game for row in reversed(rows) if (game := results.read_costed_game(*row))]

    def result_of(self, match: Match, round_index: int) -> CostedGame | None:
        """None if the round doesn't count, or if it is another window's version that does."""
        rows = self._database.read(
            f"SELECT id, {results.PACKED_OUTCOME}, history, {results.SOUND_COST}, exact "
            f"{_RESULTS} AND ticket = ? AND round = ?",
            (match.ticket, round_index),
        )
        game = results.read_costed_game(*rows[0]) if rows and match.counts(round_index) else None
        return game if game and game.position == match.games[round_index].position else None

    def best_cost(self, setup: Setup, exact: bool, apart_from: int | None = None) -> float | None:
        """The lowest among the wins that could earn every star, apart from the one with this id.
        Proven and best-found costs are never compared."""
        rows = self._database.read(
            f"SELECT {results.SOUND_COST} AS sound FROM results WHERE exact = ? AND advised = 0 "
            f"AND {results.HAS_SETUP} AND won_in BETWEEN ? AND rows AND id IS NOT ? "
            "AND cost IS NOT NULL AND sound IS NOT NULL ORDER BY cost LIMIT 1",
            (exact, *results.setup_columns(setup), MOST_STARS, apart_from),
        )
        return rows[0][0] if rows else None

    def set_costs(self, costs: Mapping[int, tuple[float, bool]]) -> None:
        """Each game's cost by its id, and whether that is exact.
        A best-found cost never replaces an exact one."""
        rows = [(cost, exact, key) for key, (cost, exact) in costs.items()]
        self._database.write(lambda link: results.write_costs(link, rows))

    def _slots(self, clause: str, *parameters: object) -> Iterator[Slot]:
        for row in self._database.read(f"{_SLOTS} {clause}", parameters):
            if slot := _read_slot(*row):
                yield slot
            else:
                self._database.tell(text.DAMAGED_GAME.deferred())

    def _flush(self) -> None:
        if not self._unsaved and not self._unsaved_settings:
            return
        revision = fresh_seed()

        def write(link: sqlite3.Connection) -> list[tuple[int | None, bool]]:
            link.executemany("REPLACE INTO settings VALUES (?, ?)", self._unsaved_settings.items())
            # A damaged number that nothing can follow would keep its match first for ever.
            link.execute("UPDATE matches SET sequence = 0 WHERE sequence > 1e15")
            return [_write_match(link, slot, revision) for slot in self._unsaved]

        written = self._database.write(write)
        if written is None:
            return
        for slot, (key, played_twice) in zip(self._unsaved, written, strict=True):
            slot.id, slot.revision = key, revision
            if played_twice:
                self._database.tell(text.PLAYED_TWICE.deferred())
        self._unsaved, self._unsaved_settings = [], {}


def _read_slot(state: Any, ticket: object, touched: float, key: int, revision: str) -> Slot | None:
    with suppress(*UNREADABLE):
        match = records.decode_match(state)
        if match.ticket == ticket:
            return Slot(match, touched, key, revision)
    return None


def _write_match(link: sqlite3.Connection, slot: Slot, revision: str) -> tuple[int | None, bool]:
    """Returns the match's id, and whether another window has a version of it, which stays."""
    match = slot.match
    results.write_results(link, match)
    write_match_result(link, match)
    puzzles.write_solved(link, match)
    stored = link.execute(
        "SELECT revision FROM matches WHERE id = ? AND ticket = ?", (slot.id, match.ticket)
    ).fetchone()
    unchanged = stored == (slot.revision,)
    played_twice = not unchanged if stored else _begun_elsewhere(link, match)
    key = link.execute(
        "REPLACE INTO matches "
        "VALUES (?, ?, (SELECT coalesce(max(sequence), 0) + 1 FROM matches), ?, ?, ?)",
        (
            slot.id if unchanged else None,
            revision,
            slot.touched,
            match.ticket,
            records.encode_match(match),
        ),
    ).lastrowid
    return key, played_twice


def _begun_elsewhere(link: sqlite3.Connection, match: Match) -> bool:
    if match.replay:
        return False
    rows = link.execute(f"{_SLOTS} WHERE ticket = ?", (match.ticket,)).fetchall()
    return any(_read_slot(*row) for row in rows)
