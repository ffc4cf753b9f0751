"""Whether the game could have made a row, for the tables of a file that moves between computers."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..play.modes import Registry
from ..play.plan import NO_NAMES
from ..play.players import Level
from ..rules.codes import reply_to
from ..rules.position import require_fitting_code
from . import proofs, results, saves
from .exercises import read_exercise
from .fields import UNREADABLE, among, count, expect, string, whole
from .match_records import puzzle_named
from .records import decode_position, read_names
from .rivalries import MOST_POINTS

_LONGEST_NAME = 200  # of a ticket, a key or a revision


def is_readable(table: str, row: sqlite3.Row, modes: Registry) -> bool:
    check = CHECKS[table]
    with suppress(*UNREADABLE):
        check(row, modes)
        return True
    return False


def _names(row: sqlite3.Row, *columns: str) -> None:
    expect(all(0 < len(string(row[column])) <= _LONGEST_NAME for column in columns))


def _flags(row: sqlite3.Row, *columns: str) -> None:
    expect(all(whole(row[column]) in (0, 1) for column in columns))


def _values(row: sqlite3.Row, columns: str) -> tuple[Any, ...]:
    return tuple(row[column] for column in columns.split(", "))


def _setting(row: sqlite3.Row, _: Registry) -> None:
    """A value that can't be read keeps its default, here as anywhere."""
    string(row["name"])
    string(row["value"])


def _save(row: sqlite3.Row, modes: Registry) -> None:
    _names(row, "key", "revision")
    _flags(row, "finished")
    playthrough, _ = saves.decode(row["mode"], string(row["state"]), modes)
    expect(playthrough.ticket == row["ticket"])


def _result(row: sqlite3.Row, _: Registry) -> None:
    _names(row, "ticket")
    _flags(row, "gave_up", "exact", "loss_exact", "late")
    count(row["round"])
    if (outcome := results.read_outcome(_values(row, results.OUTCOME))) is None:
        raise ValueError("no such setup")
    position = decode_position(outcome.setup, tuple(string(row["history"]).split()))
    expect(position.over != row["gave_up"])
    expect(outcome.won_in == (len(position.turns) if position.won else 0))
    if position.won:  # far quicker than looking for a code that fits
        secret = position.turns[-1].guess
        expect(all(reply_to(guess, secret) == reply for guess, reply in position.turns))
    else:
        require_fitting_code(position)


def _run_result(row: sqlite3.Row, modes: Registry) -> None:
    _names(row, "ticket", "key")
    _flags(row, "replay", "helped", "earlier_rules")
    expect(row["ticket"].startswith(f"{among(row['mode'], modes.runs)} "))
    expect(results.read_high_score(*_values(row, results.HIGH_SCORE)))


def _match_result(row: sqlite3.Row, _: Registry) -> None:
    _names(row, "ticket")
    names = read_names([row["one"], row["two"]])
    expect(row["level"] == "" or (Level(row["level"]) and names == NO_NAMES))
    expect(all(0 < whole(row[side]) <= MOST_POINTS for side in ("points_one", "points_two")))


def _puzzle(row: sqlite3.Row, _: Registry) -> None:
    _flags(row, "unaided")
    puzzle = puzzle_named(string(row["number"]))
    expect((puzzle.number, puzzle.level) == (row["number"], row["level"]))


def _shape(row: sqlite3.Row, _: Registry) -> None:
    count(row["level"])
    whole(row["shape"])


def _exercise(row: sqlite3.Row, _: Registry) -> None:
    _names(row, "ticket")
    _flags(row, "learned")
    expect(read_exercise(row["position"], row["missed"], row["is_puzzle"], row["id"]))


def _proof(row: sqlite3.Row, _: Registry) -> None:
    expect(proofs.decode(proofs.position_of(row["game"]), row["totals"]))


CHECKS: dict[str, Callable[[sqlite3.Row, Registry], None]] = {
    "settings": _setting,
    "saves": _save,
    "results": _result,
    "run_results": _run_result,
    "match_results": _match_result,
    "puzzles": _puzzle,
    "shapes": _shape,
    "exercises": _exercise,
    "proofs": _proof,
}
