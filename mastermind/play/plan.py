"""What is to be played: the players' names, the board, the menu's choices, and the plan that a
match follows."""

import unicodedata
from dataclasses import dataclass

from ..rules.setup import CLASSIC, MIN_COLORS, Setup
from .modes import SOLO, Mode, Option
from .players import Level

LONGEST_NAME = 12
Names = tuple[str, str]
NO_NAMES: Names = ("", "")


def as_name(text: str) -> str:
    """Without what is not plain text: control characters, loose accents, and the private-use
    characters that the window draws as pegs."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    plain = "".join(c for c in words if unicodedata.category(c)[0] not in "CM")
    return " ".join(unicodedata.normalize("NFC", plain).split())[:LONGEST_NAME].rstrip()


def capital_of(letter: str) -> str:
    """A letter whose capital is two, as ß's is, stays as it is."""
    return letter.upper() if len(letter.upper()) == 1 else letter


def can_be_told_apart(names: Names) -> bool:
    return names == NO_NAMES or names[0].casefold() != names[1].casefold()


PRESETS = {
    "classic": Setup(6),
    "super": Setup(8, pegs=5, rows=12),
    "mini": Setup(6, rows=6),
    "kids": Setup(6, pegs=3),
}


def preset_of(setup: Setup) -> str | None:
    """A board goes by its pegs and rows, whichever colors are played on it."""
    size = (setup.pegs, setup.rows)
    return next((key for key, each in PRESETS.items() if (each.pegs, each.rows) == size), None)


def fewest_colors(pegs: int, duplicates: bool) -> int:
    return MIN_COLORS if duplicates else max(pegs, MIN_COLORS)


def changed(
    setup: Setup,
    *,
    colors: int | None = None,
    duplicates: bool | None = None,
    strict: bool | None = None,
    pegs: int | None = None,
    rows: int | None = None,
) -> Setup:
    """Choosing duplicates ends the strict rule, and the colors rise if the pegs need more."""
    strict = (setup.strict and not duplicates) if strict is None else strict
    duplicates = (setup.duplicates if duplicates is None else duplicates) and not strict
    pegs = pegs or setup.pegs
    colors = max(colors or setup.colors, fewest_colors(pegs, duplicates))
    return Setup(colors, duplicates, strict, pegs, rows or setup.rows)


ROUND_CHOICES = (2, 4, 6)


@dataclass(frozen=True)
class Plan:
    """What the mode doesn't offer takes its one value, whatever is asked for."""

    mode: Mode = SOLO
    setup: Setup = CLASSIC
    level: Level = Level.NORMAL
    rounds: int = ROUND_CHOICES[0]
    oracle: bool = True
    names: Names = NO_NAMES

    def __post_init__(self) -> None:
        fixed = {
            Option.SETUP: CLASSIC,
            Option.ROUNDS: 1,
            Option.ORACLE: True,
            Option.NAMES: NO_NAMES,
        }
        for option, value in fixed.items():
            if option not in self.mode.options:
                object.__setattr__(self, option.value, value)
        if Option.ROUNDS in self.mode.options and self.rounds not in ROUND_CHOICES:
            raise ValueError(f"a match can't have {self.rounds} rounds")


@dataclass(frozen=True)
class Choices:
    """What the menu remembers, also while the chosen mode has no use for it."""

    mode: Mode = SOLO
    setup: Setup = CLASSIC
    level: Level = Level.NORMAL
    rounds: int = ROUND_CHOICES[0]
    without_oracle: frozenset[Mode] = frozenset()
    names: Names = NO_NAMES

    @property
    def plan(self) -> Plan:
        return self.plan_for(self.mode)

    def plan_for(self, mode: Mode) -> Plan:
        oracle = mode not in self.without_oracle
        return Plan(mode, self.setup, self.level, self.rounds, oracle, self.names)
