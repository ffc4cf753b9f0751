"""The player's preferences, and their stored form."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

from ..play.modes import Mode, Place, Registry
from ..play.plan import ROUND_CHOICES, Choices
from ..play.players import Level
from ..text.languages import LANGUAGES
from .fields import (
    UNREADABLE,
    among,
    dump,
    each,
    fields,
    flag,
    load,
    whole,
)
from .records import Record, read_color, read_mode, read_names, read_setup, setup_record

MAX_VOLUME = 10


class PegStyle(StrEnum):
    SYMBOLS = "symbols"
    LETTERS = "letters"
    DIGITS = "digits"


class OddPeg(StrEnum):
    """What stands in place of one color, to match a real board."""

    NONE = "none"
    BLACK = "black"
    BLANK = "blank"


class Topic(StrEnum):
    """What is explained once, where it first appears."""

    LESSON = "lesson"  # that there is one
    REPLIES = "replies"
    VERDICT = "verdict"
    STARS = "stars"
    BANK = "bank"
    POINTS = "points"


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the system
    peg_style: PegStyle = PegStyle.SYMBOLS
    odd_peg: OddPeg = OddPeg.NONE
    odd_color: str = "F"  # the letter that the odd peg replaces
    red_scoring: bool = False
    volume: int = 6
    muted: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    oracle_explained: bool = False  # the player knows that opening the Oracle marks a game
    explained: frozenset[Topic] = frozenset()
    choices: Choices = Choices()  # noqa: RUF009 - frozen, so sharing it is safe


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
        "explained": sorted(settings.explained),
        "choices": _choices_record(settings.choices),
    }
    return {name: dump(value) for name, value in record.items()}


def decode_settings(stored: Mapping[str, str], registry: Registry) -> Settings:
    """A value that is missing or unreadable keeps its default."""
    readers: dict[str, Callable[[Any], Any]] = {
        "language": lambda value: among(value, list(LANGUAGES)),
        "peg_style": PegStyle,
        "odd_peg": OddPeg,
        "odd_color": read_color,
        "red_scoring": flag,
        "volume": lambda value: among(whole(value), range(MAX_VOLUME + 1)),
        "muted": flag,
        "reduced_motion": flag,
        "full_screen": flag,
        "oracle_explained": flag,
        "explained": lambda value: frozenset(each(value, Topic)),
        "choices": partial(_choices, offered=registry.matches_at(Place.UP_FRONT, Place.FURTHER)),
    }
    settings = Settings()
    for name, read in readers.items():
        with suppress(*UNREADABLE):
            settings = replace(settings, **{name: read(load(stored[name]))})
    return settings


def _choices_record(choices: Choices) -> Record:
    return {
        "mode": choices.mode.key,
        "setup": setup_record(choices.setup),
        "level": choices.level,
        "rounds": choices.rounds,
        "without_oracle": sorted(mode.key for mode in choices.without_oracle),
        "names": choices.names,
    }


def _choices(value: object, offered: list[Mode]) -> Choices:
    mode = partial(read_mode, offered=offered)
    with fields(value) as record:
        return Choices(
            mode=mode(record.pop("mode")),
            setup=read_setup(record.pop("setup")),
            level=Level(record.pop("level")),
            rounds=among(whole(record.pop("rounds")), ROUND_CHOICES),
            without_oracle=frozenset(each(record.pop("without_oracle"), mode)),
            names=read_names(record.pop("names", ["", ""])),
        )
