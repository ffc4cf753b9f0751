"""Saves runs, and records each as it ends. What can't be written now is tried with every save."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from ..arcade.runs import Run, kind_of
from ..play.run import NO_INITIALS, TABLE_SIZE, HighScore, Kind, Standings, are_initials
from ..rules.chance import fresh_seed
from ..text import storage as text
from .database import Database
from .fields import UNREADABLE, expect, string
from .high_scores import read_standings
from .run_records import RowInHand, decode_run, encode_run

_LOOK_BACK = 50  # how many unreadable runs may hide the one that is looked for
_LAST_MATCH = "(SELECT coalesce(max(sequence), 0) FROM matches)"


@dataclass(eq=False)
class RunSlot:
    """A run and its place in the file."""

    run: Run
    replay: bool = False  # its seed was played before, so it can't enter the table
    key: str = field(default_factory=fresh_seed)
    day: date = date.min
    initials: str = NO_INITIALS
    in_hand: RowInHand = ()


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: list[RunSlot] = []  # the latest first

    def open(self, run: Run) -> RunSlot:
        """The unfinished run with this one's seed, or else this one."""
        kind = kind_of(run)
        slots = [slot for slot in self._unsaved_of(kind) if slot.run.seed == run.seed]
        met = self._database.read(
            "SELECT 1 FROM runs WHERE kind = ? AND seed = ? LIMIT 1", (kind, run.seed)
        )
        unfinished = self._unfinished(slots, "kind = ? AND seed = ?", kind, run.seed)
        return unfinished or RunSlot(run, replay=bool(slots or met))

    def unfinished(self, kind: Kind) -> RunSlot | None:
        return self._unfinished(self._unsaved_of(kind), "kind = ?", kind)

    def latest(self) -> RunSlot | None:
        """The unfinished run that was played last, unless anything else was played since."""
        return self._unfinished(
            self._unsaved[:1], f"id = (SELECT max(id) FROM runs) AND after_match >= {_LAST_MATCH}"
        )

    def save(self, slot: RunSlot, run: Run, today: date) -> None:
        slot.run, slot.day = run, today
        if run.begun:
            self._queue(slot)

    def keep_in_hand(self, slot: RunSlot, pegs: RowInHand) -> None:
        changed, slot.in_hand = pegs != slot.in_hand, pegs
        if changed and slot.run.begun and not slot.run.over:
            self._queue(slot)

    def sign(self, slot: RunSlot, initials: str) -> None:
        expect(slot.run.over and are_initials(initials))
        slot.initials = initials
        self._queue(slot)

    def standings(self, kind: Kind) -> Standings:
        runs, best = read_standings(self._database, kind)
        entries = {entry.key: entry for entry in best}
        for slot in reversed(self._unsaved_of(kind)):
            run = slot.run
            runs += run.over and slot.key not in entries
            if run.over and run.score and not slot.replay:
                entry = HighScore(slot.key, slot.initials, run.score, run.solved, slot.day)
                entries[slot.key] = entry
        ranked = sorted(entries.values(), key=lambda entry: -entry.score)
        return Standings(runs, tuple(ranked[:TABLE_SIZE]))

    def last_initials(self) -> str | None:
        stored = self._database.read(
            "SELECT initials FROM runs WHERE initials != ? ORDER BY id DESC LIMIT 1", (NO_INITIALS,)
        )
        given = (*(slot.initials for slot in self._unsaved), *(str(each) for (each,) in stored))
        return next((each for each in given if each != NO_INITIALS and are_initials(each)), None)

    def flush(self) -> None:
        def write(link: sqlite3.Connection) -> bool:
            for slot in reversed(self._unsaved):
                _write(link, slot)
            return True

        if not self._unsaved:
            return
        if self._database.write(write):
            self._unsaved = []

    def _queue(self, slot: RunSlot) -> None:
        self._unsaved = [slot, *(other for other in self._unsaved if other.key != slot.key)]
        self.flush()

    def _unsaved_of(self, kind: Kind) -> list[RunSlot]:
        return [slot for slot in self._unsaved if kind_of(slot.run) is kind]

    def _unfinished(self, unsaved: list[RunSlot], condition: str, *values: str) -> RunSlot | None:
        outdated = {slot.key for slot in self._unsaved}
        stored = (slot for slot in self._stored(condition, values) if slot.key not in outdated)
        return next((slot for slot in unsaved if not slot.run.over), None) or next(stored, None)

    def _stored(self, condition: str, values: tuple[str, ...]) -> Iterator[RunSlot]:
        for row in self._database.read(
            f"SELECT key, kind, seed, replay, state FROM runs WHERE state NOT NULL AND {condition} "
            f"ORDER BY id DESC LIMIT {_LOOK_BACK}",
            values,
        ):
            if slot := _read(*row):
                yield slot
            else:
                self._database.tell(text.DAMAGED_GAME.deferred())


def _read(key: str, kind: str, seed: str, replay: int, state: str) -> RunSlot | None:
    with suppress(*UNREADABLE):
        run, in_hand = decode_run(Kind(kind), string(seed), state)
        return RunSlot(run, bool(replay), string(key), in_hand=in_hand)
    return None


def _write(link: sqlite3.Connection, slot: RunSlot) -> None:
    """If two windows play one run, the first to finish it counts."""
    run = slot.run
    if link.execute("SELECT 1 FROM runs WHERE key = ? AND state IS NULL", (slot.key,)).fetchall():
        link.execute(
            "UPDATE runs SET initials = ? WHERE key = ? AND score = ? AND ? != ?",
            (slot.initials, slot.key, run.score, slot.initials, NO_INITIALS),
        )
        return
    state = None if run.over else encode_run(run, slot.in_hand)
    identity = (slot.key, kind_of(run), run.seed, slot.replay)
    link.execute(
        f"REPLACE INTO runs VALUES (NULL, {_LAST_MATCH}, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*identity, state, run.score, run.solved, slot.day.isoformat(), slot.initials),
    )
