"""What finished play leaves behind: a row for each counted game, solved puzzle and run."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from ..oracle.puzzle_number import shape_of
from ..play.match import Match
from ..play.playthrough import Playthrough
from ..play.run import HighScore, Run, are_initials
from ..rules.position import Position, require_fitting_code
from ..rules.setup import MAX_ROWS, Setup
from .exercises import write_exercises
from .fields import UNREADABLE, expect, string, whole
from .records import decode_position
from .rivalries import write_match_result

OUTCOME = "colors, duplicates, strict, pegs, rows, advised, won_in"
HAS_SETUP = "(colors, duplicates, strict, pegs, rows) = (?, ?, ?, ?, ?)"


def sound(column: str) -> str:
    """An impossible cost or loss reads as none, so it is counted again. A wasted row costs one
    guess, and the margins are for rounding and for best-found values."""
    return f"CASE WHEN {column} BETWEEN -1e-9 AND {2 * MAX_ROWS} THEN max({column}, 0.0) END"


COSTED_GAME = f"id, history, {sound('cost')}, exact, {sound('loss')}, loss_exact, {OUTCOME}"
HIGH_SCORE = "key, initials, score, solved, day, helped, earlier_rules"


class Outcome(NamedTuple):
    setup: Setup
    advised: bool  # whether the Oracle was opened
    won_in: int  # the winning row, or 0


class Cost(NamedTuple):
    guesses: float
    exact: bool  # whether it is proven, or only the best found


class Costs(NamedTuple):
    """What a game's choices gave away. The fields are named for their columns."""

    cost: Cost  # against the best guesses
    loss: Cost  # against the best guesses that fit


class CostedGame(NamedTuple):
    id: int
    position: Position
    cost: Cost | None
    loss: Cost | None  # older releases didn't count it


class PuzzleProgress(NamedTuple):
    solved: int = 0
    unaided: int = 0  # at the first try, and without a hint


def setup_columns(setup: Setup) -> tuple[int, ...]:
    return setup.colors, setup.duplicates, setup.strict, setup.pegs, setup.rows


def write_results(link: sqlite3.Connection, played: Playthrough, key: str, day: date) -> None:
    """It may be called again and again, and by any window: the first result of a deal stays."""
    write_exercises(link, played.ticket, played.exercises)
    if shown := played.puzzle_on_show:
        level, puzzle = shown
        link.execute("REPLACE INTO shapes VALUES (NULL, ?, ?)", (level, shape_of(puzzle)))
    if isinstance(played, Match):
        _write_games(link, played)
        _write_puzzle(link, played)
        write_match_result(link, played)
    elif isinstance(played, Run) and played.over:
        _write_run(link, played, key, day)


def _write_puzzle(link: sqlite3.Connection, match: Match) -> None:
    """The course takes a replay too, or a solution once shown would bar the way."""
    attempt = match.puzzle
    if attempt and match.games[0].won and (match.is_in_course or not match.replay):
        link.execute(
            "INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)",
            (attempt.number, attempt.level, match.solved_unaided),
        )


def _write_run(link: sqlite3.Connection, run: Run, key: str, day: date) -> None:
    link.execute(
        "INSERT INTO run_results "
        "SELECT NULL, :key, :mode, :ticket, :replay, :helped, :score, :solved, :day, :initials, 0 "
        "WHERE :replay OR NOT EXISTS "
        "(SELECT 1 FROM run_results WHERE ticket = :ticket AND key != :key AND NOT replay) "
        "ON CONFLICT (ticket, key) DO UPDATE SET initials = :initials",
        high_score_of(run, key, day)._asdict()
        | {"mode": run.mode_key, "ticket": run.ticket, "replay": run.replay, "day": str(day)},
    )


def _write_games(link: sqlite3.Connection, match: Match) -> None:
    for index, game in enumerate(match.games):
        if game.over and match.counts(index):
            turns = game.position.turns
            link.execute(
                "INSERT OR IGNORE INTO results "
                "VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0, NULL, 0, ?)",
                (
                    match.ticket,
                    index,
                    *setup_columns(game.position.setup),
                    index in match.advised,
                    len(turns) if game.won else 0,
                    game.gave_up,
                    " ".join(map(str, turns)),
                    match.late,
                ),
            )


def write_costs(link: sqlite3.Connection, games: Mapping[int, Costs]) -> None:
    """By the games' ids. A best-found value never replaces a proven one."""
    for column, flag in (("cost", "exact"), ("loss", "loss_exact")):
        link.executemany(
            f"UPDATE results SET {column} = :guesses, {flag} = :exact "
            f"WHERE id = :id AND (:exact OR {flag} IS NOT 1 OR ({sound(column)}) IS NULL)",
            [getattr(costs, column)._asdict() | {"id": key} for key, costs in games.items()],
        )


@lru_cache(maxsize=64)  # every daily asks
def read_outcome(row: tuple[object, ...]) -> Outcome | None:
    with suppress(*UNREADABLE):
        colors, duplicates, strict, pegs, rows, advised, won_in = map(whole, row)
        expect({duplicates, strict, duplicates + strict, advised} <= {0, 1} and 0 <= won_in <= rows)
        setup = Setup(colors, bool(duplicates), bool(strict), pegs, rows)
        return Outcome(setup, bool(advised), won_in)
    return None


def read_costed_game(key: int, history: object, *columns: Any) -> CostedGame | None:
    cost, exact, loss, loss_exact, *outcome_row = columns
    if outcome := read_outcome(tuple(outcome_row)):
        with suppress(*UNREADABLE):
            position = decode_position(outcome.setup, tuple(string(history).split()))
            expect(position.over and outcome.won_in == (len(position.turns) if position.won else 0))
            require_fitting_code(position)
            return CostedGame(key, position, _cost(cost, exact), _cost(loss, loss_exact))
    return None


def _cost(guesses: float | None, exact: object) -> Cost | None:
    return None if guesses is None else Cost(guesses, exact == 1)


def high_score_of(run: Run, key: str, day: date) -> HighScore:
    return HighScore(key, run.initials, run.score, run.solved, day, run.helped)


def read_high_score(
    key: str, initials: str, score: int, solved: int, day: str, helped: object, earlier: object
) -> HighScore | None:
    with suppress(*UNREADABLE):
        expect(are_initials(string(initials)) and 0 <= whole(solved) <= whole(score) < 1 << 31)
        marks = helped != 0, earlier != 0
        return HighScore(string(key), initials, score, solved, date.fromisoformat(day), *marks)
    return None
