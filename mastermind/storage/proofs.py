"""What a game's review has proven, so that it is never searched again or shown as a guess."""

from contextlib import suppress
from typing import Any

from ..oracle.totals import KnownTotals, Of, Totals
from ..rules.notation import parse_code
from ..rules.position import Position, before_turn
from ..rules.setup import MAX_ROWS, check_guess
from .fields import UNREADABLE, among, dump, each, expect, fields, load, string, whole
from .records import position_record, read_position


def key_of(position: Position, objective: str) -> str:
    return dump(position_record(position) | {"objective": objective})


def position_of(key: object) -> Position:
    with fields(load(string(key))) as record:
        objective = string(record.pop("objective"))
        position = read_position({name: record.pop(name) for name in ("setup", "turns")})
    expect(key_of(position, objective) == key)
    return position


def encode(known: KnownTotals) -> str:
    proven = (item for item in sorted(known.items()) if item[1].proves(1))
    return dump([(row, of, totals.best, totals.lowest) for (row, of), totals in proven])


def decode(position: Position, stored: object) -> KnownTotals:
    """Nothing if any of it is impossible."""
    with suppress(*UNREADABLE):
        known = dict(each(load(string(stored)), lambda value: _proof(position, value)))
        for (row, _), totals in known.items():
            expect(known.get((row, Of.BEST), totals).lowest <= totals.lowest)
        return known
    return {}


def _proof(position: Position, value: Any) -> tuple[tuple[int, Of], Totals]:
    row, of, guess, total = value
    setup, turns = position.setup, position.turns
    codes = before_turn(position, among(whole(row), range(len(turns) + 1))).codes
    expect(check_guess(setup, parse_code(string(guess), setup.pegs)) == guess)
    expect(2 * len(codes) - 1 <= whole(total) <= MAX_ROWS * len(codes))
    expect(of != Of.FITTING or guess in codes)
    expect(of != Of.PLAYED or guess == turns[row].guess)
    return (row, Of(of)), Totals({guess: total}, total)
