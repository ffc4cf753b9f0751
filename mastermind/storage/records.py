"""What the stored forms of all modes share. Each field is named, going in and coming out.

A field that is popped with a default is optional, so records from before it still read.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ..play import modes
from ..play.modes import Registry
from ..play.plan import Names, as_name, can_be_told_apart
from ..play.playthrough import Cell, Notebook, Playthrough, color_cells
from ..play.run import NO_INITIALS, Run, are_initials
from ..rules.codes import LETTERS
from ..rules.position import Position
from ..rules.setup import Setup, colors_of
from .fields import (
    among,
    each,
    expect,
    fields,
    flag,
    string,
    whole,
)

_Run = TypeVar("_Run", bound=Run)
Record = dict[str, Any]


class Codec(NamedTuple):
    """A mode's rules, and their way into JSON and back. `decode` pops each field that it reads,
    and refuses what could not have been played, as SQLite has no checksums."""

    rules: type[Playthrough]
    encode: Callable[[Any], Record]
    decode: Callable[[Record, Registry], Playthrough]


def run_codec(
    rules: type[_Run], own_fields: Callable[[_Run], Record], read: Callable[[str, Record], _Run]
) -> Codec:
    """It adds the fields of every run. `read` is given the seed."""

    def encode(run: _Run) -> Record:
        shared = ("seed", "replay", "gave_up", "helped", "initials", "is_seeded")
        return own_fields(run) | {name: getattr(run, name) for name in shared}

    def decode(record: Record, _: Registry) -> _Run:
        run = replace(
            read(string(record.pop("seed")), record),
            replay=flag(record.pop("replay")),
            gave_up=flag(record.pop("gave_up", False)),
            helped=flag(record.pop("helped", False)),
            initials=string(record.pop("initials", NO_INITIALS)),
            is_seeded=flag(record.pop("is_seeded", True)),
        )
        expect(are_initials(run.initials))
        return run

    return Codec(rules, encode, decode)


def setup_record(setup: Setup) -> Record:
    return {
        "colors": setup.colors,
        "duplicates": setup.duplicates,
        "strict": setup.strict,
        "pegs": setup.pegs,
        "rows": setup.rows,
    }


def read_setup(value: object) -> Setup:
    with fields(value) as record:
        duplicates, strict = flag(record.pop("duplicates")), flag(record.pop("strict"))
        expect(not (duplicates and strict))
        pegs, rows = whole(record.pop("pegs", 4)), whole(record.pop("rows", 10))
        return Setup(whole(record.pop("colors")), duplicates, strict, pegs, rows)


def read_names(value: object) -> Names:
    one, two = each(value, string)
    expect((one, two) == (as_name(one), as_name(two)) and can_be_told_apart((one, two)))
    return one, two


def notebook_record(notes: Notebook, crossed_out: frozenset[str] = frozenset()) -> Record:
    """Without the colors that are stored apart, as a match's `crossed_out`."""
    return {
        "crossed": sorted(cell for cell in notes.crossed if cell[1] not in crossed_out),
        "counts": sorted(notes.counts),
        "held": sorted(notes.held),
    }


def read_notebook(value: object, crossed_out: frozenset[Cell] = frozenset()) -> Notebook:
    with fields(value) as record:
        return Notebook(
            crossed=crossed_out.union(each(record.pop("crossed", []), read_cell)),
            counts=frozenset(each(record.pop("counts", []), _count)),
            held=frozenset(each(record.pop("held", []), read_cell)),
        )


def require_notes_on_board(notes: Notebook, setup: Setup) -> None:
    expect(notes.crossed | notes.held <= color_cells(colors_of(setup), setup.pegs))
    expect(len(dict(notes.held)) == len(notes.held))
    for color, least, most in notes.counts:
        expect(color in colors_of(setup) and 0 <= least <= most <= setup.pegs)


def read_cell(value: Any) -> Cell:
    hole, color = value
    return whole(hole), read_color(color)


def _count(value: Any) -> tuple[str, int, int]:
    color, least, most = value
    return read_color(color), whole(least), whole(most)


def decode_position(setup: Setup, turns: tuple[str, ...]) -> Position:
    """A stored turn has one spelling, so the reader of what people write need not load."""
    parts = (turn.replace(":", ",").split(",") for turn in turns)
    position = Position(setup, [(guess, (int(black), int(white))) for guess, black, white in parts])
    expect(tuple(map(str, position.turns)) == turns)
    return position


def position_record(position: Position) -> Record:
    return {"setup": setup_record(position.setup), "turns": list(map(str, position.turns))}


def read_position(value: object) -> Position:
    with fields(value) as record:
        return decode_position(read_setup(record.pop("setup")), each(record.pop("turns"), string))


def read_mode(value: object, offered: list[modes.Mode]) -> modes.Mode:
    return {mode.key: mode for mode in offered}[string(value)]


def read_color(value: object) -> str:
    return among(string(value), tuple(LETTERS))
