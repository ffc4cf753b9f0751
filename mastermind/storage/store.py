"""Settings, saves and results. What can't be written now is kept, and tried with every save."""

import itertools
import json
import sqlite3
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ..oracle.course import Course
from ..oracle.puzzle_number import UNREPEATED
from ..oracle.totals import KnownTotals
from ..play.exercise import Exercise
from ..play.match import IN_COURSE, MOST_STARS, Match
from ..play.modes import PUZZLE, Registry
from ..play.playthrough import Pegs, Playthrough
from ..play.run import NO_INITIALS, TABLE_SIZE, Run, Standings, are_initials
from ..rules.position import Position
from ..rules.setup import Setup
from ..text import storage as text
from ..text.message import Deferred
from . import exercises, progress, proofs, results, saves
from .database import Database
from .exercises import read_exercise
from .migration import OnProgress
from .results import CostedGame, Costs, Outcome, PuzzleProgress
from .rivalries import Rivalries, read_rivalries
from .saves import LATEST_FEW, Played, Slot
from .settings import Settings, decode_settings, encode_settings

if TYPE_CHECKING:
    from concurrent.futures import Executor

_RETRY_SECONDS = 5
_MAY_BE_BEST = (
    f"{results.HAS_SETUP} AND advised = 0 AND won_in BETWEEN {MOST_STARS} AND rows "
    "AND cost IS NOT NULL"
)

_Result = TypeVar("_Result")


class Store:
    def __init__(
        self,
        folder: Path,
        modes: Registry,
        inspecting: bool = False,
        on_progress: OnProgress | None = None,
    ) -> None:
        self.modes = modes
        self._database = Database(folder, inspecting, on_progress)
        self._unsaved: list[Slot[Any]] = []  # the latest first
        self._unsaved_settings: dict[str, str] = {}
        self._retry_at = 0.0
        self._is_behind = False  # a change waits only for the commit before it

    @property
    def path(self) -> Path:
        return self._database.path

    def change(self, change: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """One that can't wait for a later try. It raises one of `FAILURES` if it was not made."""
        self._flush()
        if (result := self._database.write(change, at_once=True)) is None:
            assert self._database.failure
            raise self._database.failure
        return result

    def take_notice(self) -> Deferred | None:
        notices = self._database.notices
        return notices.pop(0) if notices else None

    @contextmanager
    def committing_late(self, thread: "Executor") -> Iterator[None]:
        """For one frame, which must not wait for the disk. What an earlier commit has lost is
        written again at once, so that the cause becomes a notice."""
        if self._database.late.undo_what_was_lost():
            self._flush()
        with self._database.committing_late(thread):
            self._catch_up()
            yield

    def await_commit(self) -> None:
        self._database.late.wait()

    def close(self) -> None:
        self.await_commit()
        self._database.late.undo_what_was_lost()
        self._flush()
        self._database.back_up()
        self._database.close()

    def settings(self) -> Settings:
        stored = self._database.read("SELECT name, value FROM settings")
        return decode_settings(dict(stored), self.modes)

    def change_settings(self, old: Settings, new: Settings) -> None:
        """Writes only what changed, so that two windows don't undo each other's settings."""
        self._unsaved_settings.update(encode_settings(new).items() - encode_settings(old).items())
        self._flush()

    # What is being played

    def open(self, dealt: Played) -> Slot[Played]:
        """The unfinished playthrough of this deal, or else this one, which may be a replay."""
        earlier = self.find(dealt.ticket)
        if earlier and not (earlier.playthrough.over and dealt.can_be_replayed):
            return earlier
        # Format 2 kept nothing of a finished run but its result.
        met = self._database.read("SELECT 1 FROM run_results WHERE ticket = ?", (dealt.ticket,))
        return Slot(replace(dealt, replay=True) if earlier or met else dealt)

    def save(self, slot: Slot[Played], playthrough: Played, in_hand: Pegs | None = None) -> None:
        """Without `in_hand`, those pegs stay."""
        earlier, pegs = slot.playthrough, slot.in_hand
        slot.playthrough, slot.touched, slot.keeps_place = playthrough, time.time(), False
        slot.in_hand = pegs if in_hand is None else in_hand
        slot.edited |= (earlier.board.notebook, pegs) != (playthrough.board.notebook, slot.in_hand)
        self._unsaved = [other for other in self._unsaved if other is not slot]
        if slot.is_worth_keeping or slot.revision:
            self._unsaved.insert(0, slot)
            # A locked file or a slow disk stalls it, which a peg or a tick of a clock isn't worth.
            if playthrough.moves != earlier.moves:
                self._flush()
            elif time.perf_counter() >= self._retry_at:
                self._is_behind = True
                self._catch_up()

    def _catch_up(self) -> None:
        if self._is_behind and not self._database.late.is_under_way:
            self._flush()

    def reload(self, slot: Slot[Any]) -> bool:
        """Takes over what another window has played. True if that changes anything."""
        slot.overtaken, before = False, (slot.playthrough, slot.in_hand)
        mine: Playthrough = slot.playthrough
        if slot not in self._unsaved:
            is_new = not (slot.revision or mine.replay)  # so another window may have begun it
            clause = f"WHERE ticket = ? AND (key = ? OR ?) {LATEST_FEW}"
            stored = next(self._stored(clause, mine.ticket, slot.key, is_new), None)
            if stored and stored.revision != slot.revision:
                vars(slot).update(vars(stored))
        return before != (slot.playthrough, slot.in_hand)

    def would_assist(self, position: Position) -> list[Slot[Any]]:
        """All that is under way, not yet marked, and may be meant by advice on this position."""
        slots = (slot for mode in self.modes for slot in self.unfinished(mode))
        return [slot for slot in slots if slot.playthrough.assisted(position) != slot.playthrough]

    def mark_assisted(self, position: Position) -> None:
        for slot in self.would_assist(position):
            slot.playthrough = slot.playthrough.assisted(position)
            if slot not in self._unsaved:
                slot.keeps_place = True
                self._unsaved.append(slot)
        self._flush()

    def recent(self, count: int, skip: int = 0) -> list[Slot[Any]]:
        """The latest first. Those that could not be saved lead the first page."""
        waiting = self._unsaved
        stored = self._stored(
            "ORDER BY id DESC LIMIT ? OFFSET ?", count, max(skip - len(waiting), 0)
        )
        return [*waiting[skip:], *stored][:count]

    def latest(self) -> Slot[Any] | None:
        return self._unsaved[0] if self._unsaved else next(self._stored(LATEST_FEW), None)

    def to_continue(self) -> Slot[Any] | None:
        """Whatever was played last, unless it is over. A finished run hides nothing before it,
        nor does a board without a move."""
        for slot in itertools.chain(self._unsaved, self._stored(LATEST_FEW)):
            if slot.has_move and not (slot.playthrough.over and isinstance(slot.playthrough, Run)):
                return None if slot.playthrough.over else slot
        return None

    def count(self) -> int:
        stored = sum(count for (count,) in self._database.read("SELECT count(*) FROM saves"))
        return stored + sum(not slot.revision for slot in self._unsaved)

    def has_results(self) -> bool:
        query = "SELECT 1 FROM results UNION ALL SELECT 1 FROM run_results LIMIT 1"
        return bool(self._database.read(query))

    def find(self, ticket: str) -> Slot[Any] | None:
        """The latest with this ticket."""
        waiting = (slot for slot in self._unsaved if slot.playthrough.ticket == ticket)
        stored = self._stored(f"WHERE ticket = ? {LATEST_FEW}", ticket)
        return next(waiting, None) or next(stored, None)

    def unfinished(self, mode: str) -> Iterator[Slot[Any]]:
        """The latest few, the latest first."""
        for slots in (
            self._unsaved_of(mode),
            self._stored(f"WHERE mode = ? AND NOT finished {LATEST_FEW}", mode),
        ):
            yield from (slot for slot in slots if not slot.playthrough.over)

    def puzzles_under_way(self) -> dict[int, Slot[Any]]:
        """The latest of each level, apart from the calendar's."""
        slots = reversed([*self.unfinished(PUZZLE.key)])
        free = (slot for slot in slots if not (slot.playthrough.replay or slot.playthrough.day))
        return {slot.playthrough.puzzle.level: slot for slot in free}

    def _unsaved_of(self, mode: str) -> list[Slot[Any]]:
        return [slot for slot in self._unsaved if slot.playthrough.mode_key == mode]

    def _stored(self, clause: str, *parameters: object) -> Iterator[Slot[Any]]:
        """Without the rows that an unsaved slot outdates."""
        outdated = json.dumps([slot.key for slot in self._unsaved])
        current = "(SELECT * FROM saves WHERE key NOT IN (SELECT value FROM json_each(?)))"
        query = f"SELECT {saves.COLUMNS} FROM {current} {clause}"
        for row in self._database.read(query, (outdated, *parameters)):
            if slot := saves.read(row, self.modes):
                yield slot
            else:
                self._database.tell(text.DAMAGED_GAME.deferred())

    def unsaved_changes(self) -> Callable[[sqlite3.Connection], list[tuple[Slot[Any], bool]]]:
        """Writes what is waiting now, to this file or to an export."""
        settings = list(self._unsaved_settings.items())
        slots = [replace(slot) for slot in reversed(self._unsaved)]

        def write(link: sqlite3.Connection) -> list[tuple[Slot[Any], bool]]:
            link.executemany("REPLACE INTO settings VALUES (?, ?)", settings)
            return [saves.write(link, slot, self.modes) for slot in slots]

        return write

    def _flush(self) -> None:
        self._is_behind = False
        if not (self._unsaved or self._unsaved_settings):
            return
        revisions = {slot: slot.revision for slot in self._unsaved}
        undo = partial(self._wait_again, revisions, self._unsaved_settings)
        if (written := self._database.write(self.unsaved_changes(), undo)) is None:
            self._retry_at = time.perf_counter() + _RETRY_SECONDS
            return
        for slot, (saved, played_twice) in zip(reversed(self._unsaved), written, strict=True):
            vars(slot).update(vars(saved))
            if played_twice:
                self._database.tell(text.PLAYED_TWICE.deferred())
        self._unsaved, self._unsaved_settings, self._retry_at = [], {}, 0.0

    def _wait_again(self, revisions: dict[Slot[Any], str], settings: dict[str, str]) -> None:
        self._unsaved_settings = settings | self._unsaved_settings
        for slot, revision in revisions.items():
            slot.revision, slot.edited = revision, True
            if slot not in self._unsaved:
                self._unsaved.append(slot)

    # What it leaves behind

    def standings(self, mode: str) -> Standings:
        rows = self._database.read(
            f"SELECT {results.HIGH_SCORE} FROM run_results "
            "WHERE mode = ? AND score > 0 AND NOT replay ORDER BY score DESC, id LIMIT ?",
            (mode, 5 * TABLE_SIZE),  # some may be unreadable
        )
        entries = {entry.key: entry for row in rows if (entry := results.read_high_score(*row))}
        counted = self._database.read("SELECT count(*) FROM run_results WHERE mode = ?", (mode,))
        runs = sum(count for (count,) in counted)
        for slot in reversed(self._unsaved_of(mode)):
            run: Run = slot.playthrough
            runs += run.over and slot.key not in entries
            if run.over and run.score and not run.replay:
                entries[slot.key] = results.high_score_of(run, slot.key, slot.day)
        ranked = sorted(entries.values(), key=lambda entry: -entry.score)
        return Standings(runs, tuple(ranked[:TABLE_SIZE]))

    def last_initials(self) -> str | None:
        stored = self._database.read(
            "SELECT initials FROM run_results WHERE initials != ? ORDER BY id DESC LIMIT 1",
            (NO_INITIALS,),
        )
        waiting = (slot.playthrough for slot in self._unsaved)
        given = [run.initials for run in waiting if isinstance(run, Run)]
        given += [str(each) for (each,) in stored]
        return next((each for each in given if each != NO_INITIALS and are_initials(each)), None)

    def rivalries(self) -> Rivalries:
        return read_rivalries(self._database)

    def puzzle_progress(self) -> dict[int, PuzzleProgress]:
        """By level."""
        rows = self._database.read(
            "SELECT level, count(*), sum(unaided IS 1) FROM puzzles "
            "WHERE typeof(level) = 'integer' AND level != ? GROUP BY level",
            (IN_COURSE,),
        )
        return {level: PuzzleProgress(solved, unaided) for level, solved, unaided in rows}

    def shapes_met(self, level: int) -> frozenset[int]:
        """Those that the next puzzle of this level must not have."""
        query = "SELECT shape FROM shapes WHERE level = ? ORDER BY id DESC LIMIT ?"
        return frozenset(shape for (shape,) in self._database.read(query, (level, UNREPEATED)))

    def course(self) -> Course:
        return progress.read_course(self._database)

    def days(self, first: date = date.min, last: date = date.max) -> dict[date, progress.Day]:
        return progress.read_days(self._database, first, last)

    def stars(self) -> Counter[int]:
        return progress.read_stars(self._database)

    def rated(self) -> progress.Rated:
        return progress.read_rated(self._database, self.modes)

    def outcomes(self) -> tuple[list[int], dict[int, Outcome]]:
        """A key for each counted game in order, and what each key stands for, unless its row is
        damaged. That way a long record is checked once for each kind of game."""
        keys: dict[tuple[object, ...], int] = defaultdict(itertools.count().__next__)
        games = self._database.scan(
            f"SELECT {results.OUTCOME} FROM results ORDER BY id",
            lambda rows: list(map(keys.__getitem__, rows)),
        )
        kinds = {key: kind for row, key in keys.items() if (kind := results.read_outcome(row))}
        return games or [], kinds

    def daily_codes(
        self, first: date = date.min, last: date = date.max
    ) -> dict[date, progress.Day]:
        return progress.read_daily_codes(self._database, first, last)

    def daily_outcomes(self, first: date = date.min, last: date = date.max) -> dict[str, bool]:
        """Whether each code that was played on its day was broken, by its ISO date."""
        codes = self.daily_codes(first, last).items()
        return {str(day): bool(code.won_in) for day, code in codes if not code.late}

    def latest_costs(self, setup: Setup | None, advised: bool, count: int) -> list[CostedGame]:
        """The latest games, oldest first. One that was given up would flatter, and is left out."""
        rows = self._database.read(
            f"SELECT {results.COSTED_GAME} FROM results "
            f"WHERE {results.HAS_SETUP if setup else 1} AND advised = ? AND NOT gave_up "
            "ORDER BY id DESC LIMIT ?",
            (*(results.setup_columns(setup) if setup else ()), advised, count),
        )
        return [game for row in reversed(rows) if (game := results.read_costed_game(*row))]

    def games_by_id(self, ids: Iterable[int | None]) -> list[CostedGame]:
        rows = self._database.read(
            f"SELECT {results.COSTED_GAME} FROM results "
            "WHERE id IN (SELECT value FROM json_each(?))",
            (json.dumps(list(ids)),),
        )
        return [game for row in rows if (game := results.read_costed_game(*row))]

    def result_of(self, played: Playthrough, number: int) -> CostedGame | None:
        """Of a round. None if it doesn't count, or if it is another window's version that does."""
        if not (isinstance(played, Match) and played.counts(number)):
            return None
        rows = self._database.read(
            f"SELECT {results.COSTED_GAME} FROM results WHERE ticket = ? AND round = ?",
            (played.ticket, number),
        )
        game = results.read_costed_game(*rows[0]) if rows else None
        return game if game and game.position == played.games[number].position else None

    def best_loss(self, setup: Setup, exact: bool, apart_from: int | None = None) -> float | None:
        """The lowest among the wins that could earn every star, apart from the one with this id.
        Proven and best-found values are never compared."""
        rows = self._database.read(
            f"SELECT {results.sound('loss')} AS sound FROM results WHERE {_MAY_BE_BEST} "
            "AND loss_exact = ? AND id IS NOT ? AND sound IS NOT NULL ORDER BY loss LIMIT 1",
            (*results.setup_columns(setup), exact, apart_from),
        )
        return rows[0][0] if rows else None

    def old_bests(self, setup: Setup, count: int) -> list[CostedGame]:
        """Those wins of an older release that are likeliest to have the lowest loss."""
        rows = self._database.read(
            f"SELECT {results.COSTED_GAME} FROM results WHERE {_MAY_BE_BEST} "
            "AND loss_exact = 0 AND loss IS NULL ORDER BY cost LIMIT ?",
            (*results.setup_columns(setup), count),
        )
        return [game for row in rows if (game := results.read_costed_game(*row))]

    def set_costs(self, games: Mapping[int, Costs]) -> None:
        if games:
            self._database.write(lambda link: results.write_costs(link, games))

    def proofs_of(self, position: Position, objective: str) -> KnownTotals:
        key = proofs.key_of(position, objective)
        rows = self._database.read("SELECT totals FROM proofs WHERE game = ?", (key,))
        return proofs.decode(position, rows[0][0]) if rows else {}

    def keep_proofs(self, position: Position, objective: str, known: KnownTotals) -> None:
        """They join those that are there."""
        stored = self.proofs_of(position, objective)
        if (joined := proofs.encode(known | stored)) != proofs.encode(stored):
            row = (proofs.key_of(position, objective), joined)
            self._database.write(
                lambda link: link.execute("REPLACE INTO proofs VALUES (?, ?)", row)
            )

    # What was missed

    def add_exercises(self, ticket: str, missed: Sequence[Exercise]) -> None:
        if missed:
            self._database.write(lambda link: exercises.write_exercises(link, ticket, missed))

    def waiting_exercises(self, count: int) -> list[Exercise]:
        """Those that have waited longest."""
        found = self._database.scan(
            exercises.WAITING,
            lambda rows: list(
                itertools.islice(filter(None, itertools.starmap(read_exercise, rows)), count)
            ),
        )
        return found or []

    def count_exercises(self) -> int:
        rows = self._database.read(
            "SELECT count(DISTINCT position) FROM exercises WHERE NOT learned"
        )
        return rows[0][0] if rows else 0

    def note_attempt(self, exercise: Exercise, learned: bool) -> None:
        self._database.write(lambda link: exercises.write_attempt(link, exercise, learned))
