"""Setups, matches and settings as stored JSON. Each field is named here, going in and coming out.

A field that is popped with a default is optional, so records from before it still read.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from ..oracle import puzzle_number
from ..play import game_number, modes
from ..play.game import Codemaker, Devious, FixedSecret, Game, RealBoard
from ..play.match import Match, PuzzleTry
from ..play.plan import ROUND_CHOICES, Choices, Names, Plan, as_name, can_be_told_apart
from ..play.players import Level
from ..play.playthrough import Cell, Notebook, color_cells
from ..rules.codes import LETTERS
from ..rules.position import Position
from ..rules.setup import Setup
from ..text.languages import LANGUAGES
from .fields import (
    UNREADABLE,
    among,
    dump,
    each,
    expect,
    fields,
    flag,
    load,
    string,
    unless_null,
    whole,
)
from .match_records import require_sound
from .settings import MAX_VOLUME, OddPeg, PegStyle, Settings


def encode_match(match: Match) -> str:
    return dump(
        {
            "plan": _plan_record(match.plan),
            "games": list(map(_game_record, match.games)),
            "round": match.round,
            "advised": sorted(match.advised),
            "crossed_out": sorted(match.crossed_out),
            "notebook": notebook_record(match.notebook, match.crossed_out),
            "puzzle": match.puzzle
            and {"number": match.puzzle.number, "misses": match.puzzle.misses},
            "number": match.number and str(match.number),
            "day": match.day and match.day.isoformat(),
            "replay": match.replay,
            "seed": match.seed,
        }
    )


def decode_match(stored: str) -> Match:
    with fields(load(stored)) as record:
        plan = _plan(record.pop("plan"))
        match = Match(
            plan=plan,
            games=each(record.pop("games"), lambda game: _game(plan.setup, game)),
            round=whole(record.pop("round")),
            advised=frozenset(each(record.pop("advised"), whole)),
            notebook=read_notebook(
                record.pop("notebook", {}),
                color_cells(each(record.pop("crossed_out"), _color), plan.setup.pegs),
            ),
            puzzle=_attempt(record.pop("puzzle", None)),
            number=unless_null(record.pop("number"), game_number.parse),
            day=unless_null(record.pop("day"), date.fromisoformat),
            replay=flag(record.pop("replay")),
            seed=string(record.pop("seed")),
        )
    require_sound(match)
    return match


def encode_settings(settings: Settings) -> dict[str, str]:
    record = {
        "language": settings.language,
        "peg_style": settings.peg_style,
        "odd_peg": settings.odd_peg,
        "odd_color": settings.odd_color,
        "red_scoring": settings.red_scoring,
        "volume": settings.volume,
        "muted": settings.muted,
        "reduced_motion": settings.reduced_motion,
        "full_screen": settings.full_screen,
        "oracle_explained": settings.oracle_explained,
        "choices": _choices_record(settings.choices),
    }
    return {name: dump(value) for name, value in record.items()}


def decode_settings(stored: Mapping[str, str]) -> Settings:
    """A value that is missing or unreadable keeps its default."""
    readers: dict[str, Callable[[Any], Any]] = {
        "language": lambda value: among(value, list(LANGUAGES)),
        "peg_style": PegStyle,
        "odd_peg": OddPeg,
        "odd_color": _color,
        "red_scoring": flag,
        "volume": lambda value: among(whole(value), range(MAX_VOLUME + 1)),
        "muted": flag,
        "reduced_motion": flag,
        "full_screen": flag,
        "oracle_explained": flag,
        "choices": _choices,
    }
    settings = Settings()
    for name, read in readers.items():
        with suppress(*UNREADABLE):
            settings = replace(settings, **{name: read(load(stored[name]))})
    return settings


def setup_record(setup: Setup) -> dict[str, Any]:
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


def _plan_record(plan: Plan) -> dict[str, Any]:
    return {
        "mode": plan.mode.key,
        "setup": setup_record(plan.setup),
        "level": plan.level,
        "rounds": plan.rounds,
        "oracle": plan.oracle,
        "names": plan.names,
    }


def _plan(value: object) -> Plan:
    with fields(value) as record:
        mode, level = _mode(record.pop("mode")), Level(record.pop("level"))
        setup, rounds = read_setup(record.pop("setup")), whole(record.pop("rounds"))
        names = read_names(record.pop("names", ["", ""]))
        plan = Plan(mode, setup, level, rounds, flag(record.pop("oracle")), names)
    # A plan overrules what its mode lacks.
    expect((plan.setup, plan.rounds, plan.names) == (setup, rounds, names))
    return plan


def _choices_record(choices: Choices) -> dict[str, Any]:
    return {
        "mode": choices.mode.key,
        "setup": setup_record(choices.setup),
        "level": choices.level,
        "rounds": choices.rounds,
        "without_oracle": sorted(mode.key for mode in choices.without_oracle),
        "names": choices.names,
    }


def _choices(value: object) -> Choices:
    with fields(value) as record:
        choices = Choices(
            mode=_mode(record.pop("mode")),
            setup=read_setup(record.pop("setup")),
            level=Level(record.pop("level")),
            rounds=among(whole(record.pop("rounds")), ROUND_CHOICES),
            without_oracle=frozenset(each(record.pop("without_oracle"), _mode)),
            names=read_names(record.pop("names", ["", ""])),
        )
    expect(choices.mode in (*modes.UP_FRONT, *modes.FURTHER))
    return choices


def notebook_record(notes: Notebook, crossed_out: frozenset[str] = frozenset()) -> dict[str, Any]:
    """Without the colors that are stored apart, as a match's `crossed_out`."""
    return {
        "crossed": sorted(cell for cell in notes.crossed if cell[1] not in crossed_out),
        "counts": sorted(notes.counts),
        "held": sorted(notes.held),
    }


def read_notebook(value: object, crossed_out: frozenset[Cell] = frozenset()) -> Notebook:
    with fields(value) as record:
        return Notebook(
            crossed=crossed_out.union(each(record.pop("crossed", []), _cell)),
            counts=frozenset(each(record.pop("counts", []), _count)),
            held=frozenset(each(record.pop("held", []), _cell)),
        )


def _cell(value: Any) -> Cell:
    hole, color = value
    return whole(hole), _color(color)


def _count(value: Any) -> tuple[str, int, int]:
    color, least, most = value
    return _color(color), whole(least), whole(most)


def _attempt(value: object) -> PuzzleTry | None:
    if value is None:
        return None
    with fields(value) as record:
        number = puzzle_number.parse(string(record.pop("number")))
        return PuzzleTry(
            str(number), number.level, among(whole(record.pop("misses")), range(1 << 31))
        )


def _game_record(game: Game) -> dict[str, Any]:
    record = {"turns": list(map(str, game.position.turns)), "gave_up": game.gave_up}
    match game.codemaker:
        case FixedSecret(code):
            record["secret"] = code
        case Devious(seed):
            record["devious"] = seed
    return record


def _game(setup: Setup, value: object) -> Game:
    with fields(value) as record:
        codemaker: Codemaker = RealBoard()
        if "secret" in record:
            codemaker = Game.start(setup, secret=string(record.pop("secret"))).codemaker
        elif "devious" in record:
            codemaker = Devious(string(record.pop("devious")))
        position = decode_position(setup, each(record.pop("turns"), string))
        return Game(position, codemaker, flag(record.pop("gave_up")))


def decode_position(setup: Setup, turns: tuple[str, ...]) -> Position:
    """A stored turn has one spelling, so the reader of what people write need not load."""
    parts = (turn.replace(":", ",").split(",") for turn in turns)
    position = Position(setup, [(guess, (int(black), int(white))) for guess, black, white in parts])
    expect(tuple(map(str, position.turns)) == turns)
    return position


def _mode(value: object) -> modes.Mode:
    return modes.BY_KEY[string(value)]


def _color(value: object) -> str:
    return among(string(value), tuple(LETTERS))
