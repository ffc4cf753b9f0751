"""Matches and settings as JSON, in format version 1."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from .. import game_number, modes
from ..codemakers import Codemaker, Devious, FixedSecret, RealBoard
from ..frozen import fields_of
from ..game import Game
from ..match import ROUND_CHOICES, Match, Plan
from ..players import Level
from ..position import Position
from ..rules import Setup
from ..settings import MAX_VOLUME, PegStyle, Settings

# What decoding a damaged record raises.
UNREADABLE = (ValueError, KeyError, TypeError, IndexError, AttributeError)


def _plan_record(plan: Plan) -> dict[str, Any]:
    return {
        "mode": plan.mode.key,
        "setup": fields_of(plan.setup),
        "level": plan.level,
        "rounds": plan.rounds,
        "oracle": plan.oracle,
    }


def _plan(record: dict[str, Any]) -> Plan:
    return Plan(
        modes.BY_KEY[record["mode"]],
        Setup(**record["setup"]),
        Level(record["level"]),
        _one_of(record["rounds"], 1, *ROUND_CHOICES),
        _flag(record["oracle"]),
    )


def _game_record(game: Game) -> dict[str, Any]:
    record = {"turns": list(map(str, game.position.turns)), "gave_up": game.gave_up}
    match game.codemaker:
        case FixedSecret(code):
            record["secret"] = code
        case Devious(seed):
            record["devious"] = seed
    return record


def _game(setup: Setup, record: dict[str, Any]) -> Game:
    position = Position(setup, record["turns"])
    codemaker: Codemaker = RealBoard()
    if "secret" in record:
        codemaker = Game.start(setup, secret=record["secret"]).codemaker
    elif "devious" in record:
        codemaker = Devious(record["devious"])
    return Game(position, codemaker, _flag(record["gave_up"]))


def encode_match(match: Match) -> str:
    return json.dumps(
        {
            "plan": _plan_record(match.plan),
            "games": list(map(_game_record, match.games)),
            "round": match.round,
            "advised": sorted(match.advised),
            "crossed_out": sorted(match.crossed_out),
            "number": match.number and str(match.number),
            "day": match.day and match.day.isoformat(),
            "replay": match.replay,
            "seed": match.seed,
        },
        separators=(",", ":"),
    )


def decode_match(text: str) -> Match:
    record = json.loads(text)
    plan = _plan(record["plan"])
    games = tuple(_game(plan.setup, game) for game in record["games"])
    return Match(
        plan,
        games,
        _one_of(record["round"], len(games) - 1, len(games)),
        frozenset(record["advised"]),
        frozenset(record["crossed_out"]),
        record["number"] and game_number.parse(record["number"]),
        record["day"] and date.fromisoformat(record["day"]),
        _flag(record["replay"]),
        record["seed"],
    )


def encode_settings(settings: Settings) -> dict[str, str]:
    record = vars(settings) | {"plan": _plan_record(settings.plan)}
    return {name: json.dumps(value) for name, value in record.items()}


def decode_settings(stored: Mapping[str, str]) -> Settings:
    """A value that is missing or unreadable keeps its default."""
    readers: dict[str, Callable[[Any], Any]] = {
        "peg_style": PegStyle,
        "volume": lambda value: _one_of(value, *range(MAX_VOLUME + 1)),
        "muted": _flag,
        "reduced_motion": _flag,
        "full_screen": _flag,
        "plan": _offered_plan,
    }
    settings = Settings()
    for name, read in readers.items():
        with suppress(*UNREADABLE):
            settings = replace(settings, **{name: read(json.loads(stored[name]))})
    return settings


def _offered_plan(record: dict[str, Any]) -> Plan:
    plan = _plan(record)
    _one_of(plan.rounds, *ROUND_CHOICES)
    return plan


def _one_of(value: object, *allowed: int) -> int:
    return allowed[allowed.index(value)]


def _flag(value: object) -> bool:
    return bool(_one_of(value, False, True))
