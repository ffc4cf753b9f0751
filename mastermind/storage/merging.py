"""Adds the checked rows of another computer's file to the player's own, table by table.

Each rule picks the same row on either computer, so a round trip settles and changes nothing more.
"""

import heapq
import math
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import dropwhile, groupby
from operator import itemgetter
from typing import Any, NamedTuple

from ..play.match import Match
from ..play.modes import Registry
from ..play.run import NO_INITIALS
from ..rules.chance import fresh_seed
from . import proofs, results, saves, versions
from .saves import Slot
from .settings import decode_settings, encode_settings

_Row = dict[str, Any]
_PAGES_HELD_BACK = 100_000
# What tells two results of one deal apart.
_GAME = ("history", "gave_up", "advised", "late")
_RUN = ("score", "solved", "helped", "earlier_rules")
_MATCH = ("points_one", "points_two")
# A result has no date of its own. One without a save is from an older format.
_DATE_OF_RESULT = f"SELECT coalesce(min({saves.DATE}), 0) FROM saves WHERE ticket = listed.ticket"


class Imported(NamedTuple):
    new_games: int
    further_games: int  # they were here, and had been played on
    settings: bool  # whether any were taken over
    anything: bool


def merge(own: sqlite3.Connection, theirs: sqlite3.Connection, modes: Registry) -> Imported:
    """Within the caller's transaction."""
    own.execute(f"PRAGMA cache_spill = {_PAGES_HELD_BACK}")  # so windows can read until the commit
    changes, merger = own.total_changes, _Merger(own, theirs, modes)
    for step in STEPS.values():
        step(merger)
    anything = own.total_changes > changes
    return Imported(merger.new_games, merger.further_games, merger.took_settings, anything)


def _rows(link: sqlite3.Connection, query: str, *parameters: object) -> Iterator[_Row]:
    cursor = link.execute(query, parameters)
    names = [name for name, *_ in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


@cache
def _insertion(table: str, columns: tuple[str, ...]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"


@cache
def _lookup(table: str, columns: tuple[str, ...]) -> str:
    return f"SELECT * FROM {table} WHERE {' AND '.join(f'{name} = ?' for name in columns)}"


class _Ordered:
    """A table whose ids are its order. No id is used again, as an open window may hold it."""

    def __init__(self, link: sqlite3.Connection, table: str) -> None:
        self._link, self._table = link, table
        (self._last_own,) = link.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()
        self._last: int = self._last_own

    def append(self, row: _Row, place: int | None = None) -> None:
        """`place` orders the new rows, if they don't come in their order."""
        new_id = self._last + 1 if place is None else self._last_own + place
        self._last = max(self._last, new_id)
        self._link.execute(_insertion(self._table, tuple(row)), row | {"id": new_id})

    def remove(self, row: _Row) -> None:
        self._link.execute(f"DELETE FROM {self._table} WHERE id = :id", row)

    def interleave(self, date: str) -> None:
        """Sorts the new rows in by date. Each computer's keep their order, whatever its clock
        said."""
        if self._last == self._last_own or not self._last_own:
            return
        query = f"SELECT id, ({date}) FROM {self._table} AS listed WHERE id {{}} ? ORDER BY id"
        own, new = (self._link.execute(query.format(s), (self._last_own,)) for s in ("<=", ">"))
        in_order = (old for old, _ in heapq.merge(own, new, key=itemgetter(1)))
        moved = list(dropwhile(lambda old: old <= self._last_own, in_order))
        if moved != sorted(moved):
            update = f"UPDATE {self._table} SET id = ? WHERE id = ?"
            self._link.executemany(update, enumerate(moved, self._last + 1))


class _Merger:
    def __init__(
        self, own: sqlite3.Connection, theirs: sqlite3.Connection, modes: Registry
    ) -> None:
        self._own, self._theirs, self._modes = own, theirs, modes
        self.new_games = self.further_games = 0
        self.took_settings = False
        self._own_keys: dict[tuple[str, str], str] = {}  # by their ticket and key, if they differ
        self._own_finishes: dict[str, float] = {}  # by ticket, before its saves changed
        self._played_on_both: set[str] = set()

    def _incoming(self, table: str) -> Iterator[_Row]:
        return _rows(self._theirs, f"SELECT * FROM {table} ORDER BY rowid")

    def _own_row(self, table: str, row: _Row, *identity: str) -> _Row | None:
        return next(_rows(self._own, _lookup(table, identity), *map(row.get, identity)), None)

    def settings(self) -> None:
        """Only those that were changed are stored, so the player's own choices stay."""
        stored, offered = (
            dict(link.execute("SELECT name, value FROM settings"))
            for link in (self._own, self._theirs)
        )
        own, theirs = decode_settings(stored, self._modes), decode_settings(offered, self._modes)
        both = replace(
            decode_settings(offered | stored, self._modes),
            explained=own.explained | theirs.explained,
            oracle_explained=own.oracle_explained or theirs.oracle_explained,
        )
        changed = encode_settings(both).items() - encode_settings(own).items()
        self._own.executemany("REPLACE INTO settings VALUES (?, ?)", sorted(changed))
        self.took_settings = bool(changed)

    def saves(self) -> None:
        table = _Ordered(self._own, "saves")
        incoming = _rows(self._theirs, "SELECT * FROM saves ORDER BY ticket, key")
        ids = self._theirs.execute("SELECT id FROM saves ORDER BY id")
        places = {old: place for place, (old,) in enumerate(ids, 1)}
        for ticket, rows in groupby(incoming, itemgetter("ticket")):
            self._deal(table, ticket, list(rows), places)
        table.interleave(saves.DATE)

    def _deal(
        self, table: _Ordered, ticket: str, offered: list[_Row], places: Mapping[int, int]
    ) -> None:
        stored = list(_rows(self._own, "SELECT * FROM saves WHERE ticket = ?", ticket))
        same = itemgetter("key", "state")
        shared = {*map(same, stored)} & {*map(same, offered)}
        offered = [row for row in offered if same(row) not in shared]
        if not offered:
            return
        self._own_finishes[ticket] = _first_finish(self._own, ticket) if stored else 0.0
        keys = {row["key"] for row in stored}
        own, theirs = (
            {slot.key: slot for slot in self._slots(link, ticket)} if stored else {}
            for link in (self._own, self._theirs)
        )
        # A version that the file has too stands beside its others there, and so it does here.
        replaceable = {row["key"]: row for row in stored if same(row) not in shared}
        for row in offered:
            key, slot = row["key"], theirs.get(row["key"])
            if slot and (ahead := versions.ahead_of(slot, own.values())):
                own[ahead.key] = self._add_help(ahead, slot)
                self._own_keys[ticket, key] = ahead.key
                continue
            if slot and (old := versions.behind(slot, (own[k] for k in own if k in replaceable))):
                table.remove(replaceable.pop(old.key))
                # Under the old key, a window that has it open sees that it was overtaken.
                row |= {"key": old.key, "revision": fresh_seed()}
                table.append(row, places[row["id"]])
                own[old.key] = self._add_help(replace(slot, key=old.key), old)
                self.further_games += 1
            elif key in keys or row["finished"] or not self._has_run_result(row):
                row["key"] = versions.branch_key(key) if key in keys else key
                table.append(row, places[row["id"]])
                self.new_games += 1
            if stored:
                self._own_keys[ticket, key] = row["key"]
                self._played_on_both.add(ticket)

    def _slots(self, link: sqlite3.Connection, ticket: str) -> Iterator[Slot[Any]]:
        """One that can't be read is left as it is."""
        query = f"SELECT {saves.COLUMNS} FROM saves WHERE ticket = ? ORDER BY id"
        return filter(None, [saves.read(row, self._modes) for row in link.execute(query, [ticket])])

    def _add_help(self, ahead: Slot[Any], behind: Slot[Any]) -> Slot[Any]:
        both = versions.joined(ahead, behind)
        if both != ahead.playthrough:
            state = saves.encode(both, ahead.in_hand, self._modes)
            self._own.execute(
                "UPDATE saves SET state = ?, revision = ? WHERE ticket = ? AND key = ?",
                (state, fresh_seed(), both.ticket, ahead.key),
            )
        return replace(ahead, playthrough=both)

    def _has_run_result(self, save: _Row) -> bool:
        """Format 2 kept no save of a finished run."""
        return self._own_row("run_results", save, "ticket", "key") is not None

    def _takes_place_of(self, row: _Row, own: _Row, telling: tuple[str, ...]) -> bool:
        """The first to finish counts. Their contents settle a tie."""
        if all(row[name] == own[name] for name in telling):
            return False
        ticket = row["ticket"]
        own_finish = self._own_finishes.get(ticket)
        if own_finish is None:
            own_finish = _first_finish(self._own, ticket)
        theirs = _first_finish(self._theirs, ticket), [str(row[name]) for name in telling]
        return theirs < (own_finish, [str(own[name]) for name in telling])

    def _settle(
        self, table: _Ordered, row: _Row, own: _Row | None, telling: tuple[str, ...]
    ) -> bool:
        """Whether the row was taken."""
        if own and not self._takes_place_of(row, own, telling):
            return False
        if own:
            table.remove(own)
        table.append(row)
        return True

    def results(self) -> None:
        table = _Ordered(self._own, "results")
        for row in self._incoming("results"):
            own = self._own_row("results", row, "ticket", "round")
            if (
                not self._settle(table, row, own, _GAME)
                and own
                and own["history"] == row["history"]
            ):
                self._add_costs(row, own)
        table.interleave(_DATE_OF_RESULT)

    def _add_costs(self, row: _Row, own: _Row) -> None:
        """Only where that adds a value or a proof."""
        for column, flag in (("cost", "exact"), ("loss", "loss_exact")):
            if row[column] is not None and (row[column], row[flag]) != (own[column], own[flag]):
                self._own.execute(
                    f"UPDATE results SET {column} = :value, {flag} = :exact WHERE id = :id "
                    f"AND (({results.sound(column)}) IS NULL OR (:exact AND {flag} IS NOT 1))",
                    {"value": row[column], "exact": row[flag], "id": own["id"]},
                )

    def run_results(self) -> None:
        table = _Ordered(self._own, "run_results")
        for row in self._incoming("run_results"):
            save = (row["ticket"], row["key"])
            is_saved = self._theirs.execute(
                "SELECT 1 FROM saves WHERE ticket = ? AND key = ?", save
            ).fetchall()
            row["key"] = self._own_keys.get(save, row["key"])
            own = self._own_row("run_results", row, "ticket", "key")
            if own and own["replay"] != row["replay"]:
                continue
            if not (own or row["replay"]):
                own = self._own_row("run_results", row, "ticket", "replay")
            if self._settle(table, row, own, _RUN) and not is_saved:  # so it is from format 2
                unfinished = "DELETE FROM saves WHERE ticket = ? AND key = ? AND NOT finished"
                was_here = self._own.execute(unfinished, save).rowcount
                self.further_games += was_here
                self.new_games += not was_here
            if own and row["initials"] != NO_INITIALS:
                self._own.execute(
                    "UPDATE run_results SET initials = :initials WHERE ticket = :ticket "
                    "AND key = :key AND score = :score AND initials = :none",
                    row | {"none": NO_INITIALS},
                )
        table.interleave(_DATE_OF_RESULT)

    def match_results(self) -> None:
        table = _Ordered(self._own, "match_results")
        for row in self._incoming("match_results"):
            self._settle(table, row, self._own_row("match_results", row, "ticket"), _MATCH)
        table.interleave(_DATE_OF_RESULT)

    def puzzles(self) -> None:
        """Solved on either computer is solved. Only the first try of all can be unaided."""
        self._own.executemany(
            "INSERT OR IGNORE INTO puzzles VALUES (:number, :level, :unaided)",
            self._incoming("puzzles"),
        )
        for ticket in self._played_on_both:
            firsts: dict[str, bool] = {}
            for slot in sorted(self._slots(self._own, ticket), key=lambda slot: slot.touched):
                match = slot.playthrough
                if (
                    isinstance(match, Match)
                    and match.puzzle
                    and (match.over or match.puzzle.misses)
                ):
                    firsts.setdefault(match.puzzle.number, match.solved_unaided)
            self._own.executemany(
                "UPDATE puzzles SET unaided = :unaided WHERE number = :number",
                [{"number": number, "unaided": unaided} for number, unaided in firsts.items()],
            )

    def shapes(self) -> None:
        self._own.executemany(
            "INSERT OR IGNORE INTO shapes VALUES (NULL, :level, :shape)", self._incoming("shapes")
        )

    def exercises(self) -> None:
        self._own.executemany(
            "INSERT INTO exercises "
            "VALUES (NULL, :ticket, :position, :missed, :is_puzzle, :learned) "
            "ON CONFLICT (position, ticket) DO UPDATE SET learned = 1 "
            "WHERE :learned AND NOT learned",
            self._incoming("exercises"),
        )

    def proofs(self) -> None:
        for row in self._incoming("proofs"):
            own = self._own_row("proofs", row, "game")
            if own and own["totals"] != row["totals"]:
                position = proofs.position_of(row["game"])
                known = proofs.decode(position, own["totals"])
                both = proofs.encode(proofs.decode(position, row["totals"]) | known)
                is_news = both != proofs.encode(known) and proofs.decode(position, both)
                row["totals"] = both if is_news else own["totals"]
            if row != own:
                self._own.execute("REPLACE INTO proofs VALUES (:game, :totals)", row)


def _first_finish(link: sqlite3.Connection, ticket: str) -> float:
    """When a deal was first finished. Without any save, that was under an older format."""
    query = f"SELECT count(*), min(CASE WHEN finished THEN {saves.DATE} END) FROM saves"
    saved, first = link.execute(f"{query} WHERE ticket = ?", (ticket,)).fetchone()
    return (first or math.inf) if saved else 0.0


# In this order, as the results go by the saves.
STEPS: dict[str, Callable[[_Merger], None]] = {
    "settings": _Merger.settings,
    "saves": _Merger.saves,
    "results": _Merger.results,
    "run_results": _Merger.run_results,
    "match_results": _Merger.match_results,
    "puzzles": _Merger.puzzles,
    "shapes": _Merger.shapes,
    "exercises": _Merger.exercises,
    "proofs": _Merger.proofs,
}
