"""The missed turns and puzzles, which wait in a queue until they are played well."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from ..play.exercise import Exercise
from ..rules.notation import parse_code
from ..rules.setup import check_guess
from .fields import UNREADABLE, among, dump, expect, load, string, unless_null
from .records import position_record, read_position

# Two games may have missed the same position.
WAITING = """SELECT position, missed, is_puzzle, min(id) AS place FROM exercises
    WHERE NOT learned GROUP BY position ORDER BY place"""


def write_exercises(link: sqlite3.Connection, ticket: str, exercises: Iterable[Exercise]) -> None:
    """It may be called again and again: what a deal has brought once doesn't return."""
    link.executemany(
        "INSERT OR IGNORE INTO exercises VALUES (NULL, ?, ?, ?, ?, 0)",
        [(ticket, dump(position_record(position)), *rest) for position, *rest in exercises],
    )


def write_attempt(link: sqlite3.Connection, exercise: Exercise, learned: bool) -> None:
    """It goes to the back of the queue."""
    link.execute(
        "REPLACE INTO exercises SELECT NULL, ticket, position, missed, is_puzzle, ? "
        "FROM exercises WHERE position = ? AND NOT learned",
        (learned, dump(position_record(exercise.position))),
    )


def read_exercise(stored: object, missed: object, is_puzzle: object, _: object) -> Exercise | None:
    with suppress(*UNREADABLE):
        position = read_position(load(string(stored)))
        setup, codes = position.setup, len(position.codes)
        code = unless_null(missed, lambda text: check_guess(setup, parse_code(text, setup.pegs)))
        expect(not position.over and (codes == 1 if among(is_puzzle, (0, 1)) else codes and code))
        expect(dump(position_record(position)) == stored)  # or it could never be marked as learned
        return Exercise(position, code, bool(is_puzzle))
    return None
