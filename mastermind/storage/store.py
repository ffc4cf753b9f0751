"""Settings, matches and results. What can't be written now is kept, and tried with every save."""

import json
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..chance import fresh_seed
from ..match import DAILY_TICKET, Match
from ..position import Position, require_fitting_code
from ..rules import ALL_SETUPS, ROWS, Setup
from ..settings import Settings
from . import records
from .database import Database


@dataclass(eq=False)
class Slot:
    """A match and its place in the file."""

    match: Match
    touched: float = 0.0
    id: int | None = None
    token: str = ""


class CostedGame(NamedTuple):
    id: int
    position: Position
    cost: float | None


# SQLite has no checksums, so a damaged row can hold anything. These read only sound values.
_SLOTS = "SELECT state, max(min(CAST(touched AS REAL), 3e10), 1e5), id, token FROM matches"
_RESULTS = (
    f"FROM results WHERE typeof(setup + won_in) = 'integer' AND advised IN (0, 1) "
    f"AND setup BETWEEN 0 AND {len(ALL_SETUPS) - 1} AND won_in BETWEEN 0 AND {ROWS}"
)


class Store:
    def __init__(self, folder: Path, inspecting: bool = False) -> None:
        self._database = Database(folder, inspecting)
        self._unsaved: list[Slot] = []
        self._unsaved_settings: dict[str, str] = {}

    def take_notice(self) -> str | None:
        notices = self._database.notices
        return notices.pop(0) if notices else None

    def close(self) -> None:
        self._flush()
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
            "WHERE id NOT IN (SELECT value FROM json_each(?)) "
            "ORDER BY touched DESC LIMIT ? OFFSET ?",
            outdated,
            count,
            max(skip - len(unsaved), 0),
        )
        return [*unsaved[skip:], *stored][:count]

    def latest(self) -> Slot | None:
        return next(iter(self.recent(5)), None)  # a few, in case the very latest is unreadable

    def count(self) -> int:
        stored = sum(count for (count,) in self._database.read("SELECT count(*) FROM matches"))
        return stored + sum(slot.id is None for slot in self._unsaved)

    def reload(self, slot: Slot) -> Slot:
        """The slot as the file has it now, since another window may have played on."""
        if slot in self._unsaved:
            return slot
        stored = self._slots("WHERE id = ? AND ticket = ?", slot.id, slot.match.ticket)
        return stored[0] if stored else slot

    def find(self, ticket: str) -> Slot | None:
        """The latest match with this ticket."""
        unsaved = [slot for slot in reversed(self._unsaved) if slot.match.ticket == ticket]
        found = unsaved or self._slots("WHERE ticket = ? ORDER BY touched DESC LIMIT 1", ticket)
        return found[0] if found else None

    def outcomes(self) -> list[tuple[int, int, int]]:
        """Each counted game in order: an index into ALL_SETUPS, whether the Oracle was opened,
        and the winning row or 0."""
        return self._database.read(f"SELECT setup, advised, won_in {_RESULTS} ORDER BY id")

    def daily_outcomes(self) -> dict[str, bool]:
        """Whether each daily game was won, by its ISO date."""
        rows = self._database.read(
            f"SELECT substr(ticket, length(:prefix) + 1) AS day, won_in > 0 {_RESULTS} "
            "AND ticket BETWEEN :prefix || '1' AND :prefix || '9' AND day = date(day, '+0 days')",
            {"prefix": DAILY_TICKET},
        )
        return dict(rows)

    def latest_costs(self, setup: Setup | None, advised: bool, count: int) -> list[CostedGame]:
        """The latest games, oldest first. One that was given up would flatter, and is left out."""
        index = None if setup is None else ALL_SETUPS.index(setup)
        rows = self._database.read(
            f"SELECT id, setup, history, abs(cost) {_RESULTS} "
            f"AND (won_in OR length(history) - length(replace(history, ':', '')) = {ROWS}) "
            "AND advised = ? AND setup = coalesce(?, setup) ORDER BY id DESC LIMIT ?",
            (advised, index, count),
        )
        games = []
        for key, index, history, cost in reversed(rows):
            with suppress(*records.UNREADABLE):
                position = Position(ALL_SETUPS[index], history.split())
                require_fitting_code(position)
                games.append(CostedGame(key, position, cost))
        return games

    def set_costs(self, costs: dict[int, float]) -> None:
        self._database.write(
            lambda link: link.executemany(
                "UPDATE results SET cost = ? WHERE id = ?",
                [(cost, key) for key, cost in costs.items()],
            )
        )

    def _slots(self, clause: str, *parameters: object) -> list[Slot]:
        slots = []
        for state, *place in self._database.read(f"{_SLOTS} {clause}", parameters):
            try:
                slots.append(Slot(records.decode_match(state), *place))
            except records.UNREADABLE:
                self._database.tell("A saved game is damaged, and was left as it is.")
        return slots

    def _flush(self) -> None:
        if not self._unsaved and not self._unsaved_settings:
            return
        token = fresh_seed()

        def write(link: sqlite3.Connection) -> list[tuple[int | None, bool]]:
            link.executemany("REPLACE INTO settings VALUES (?, ?)", self._unsaved_settings.items())
            return [_write_match(link, slot, token) for slot in self._unsaved]

        written = self._database.write(write)
        if written is None:
            return
        for slot, (key, forked) in zip(self._unsaved, written, strict=True):
            slot.id, slot.token = key, token
            if forked:
                self._database.tell(
                    "Another window also played this game. Both versions are in Games."
                )
        self._unsaved, self._unsaved_settings = [], {}


def _write_match(link: sqlite3.Connection, slot: Slot, token: str) -> tuple[int | None, bool]:
    """Returns the match's id, and whether it had to become a copy to spare another's changes."""
    match = slot.match
    for index, game in enumerate(match.games):
        if game.over and match.counts(index):
            turns = game.position.turns
            link.execute(
                "INSERT OR IGNORE INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)",
                (
                    match.ticket,
                    index,
                    ALL_SETUPS.index(match.plan.setup),
                    index in match.advised,
                    len(turns) if game.won else 0,
                    " ".join(map(str, turns)),
                ),
            )
    # Saves keep their order even if the clock is set back.
    (newest,) = link.execute("SELECT max(touched) FROM matches WHERE touched < 3e10").fetchone()
    values = (
        token,
        max(slot.touched, (newest or 0) + 0.001),
        match.ticket,
        records.encode_match(match),
    )
    stored = link.execute(
        "SELECT token FROM matches WHERE id = ? AND ticket = ?", (slot.id, match.ticket)
    ).fetchone()
    unchanged = stored == (slot.token,)
    key = link.execute(
        "REPLACE INTO matches VALUES (?, ?, ?, ?, ?)", (slot.id if unchanged else None, *values)
    ).lastrowid
    return key, stored is not None and not unchanged
