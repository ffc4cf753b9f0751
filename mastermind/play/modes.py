"""The one table of modes: who makes the code, who breaks it, and whether it counts."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple


class Side(StrEnum):
    YOU = "you"
    ONE = "one"
    TWO = "two"
    COMPUTER = "computer"
    DEVIOUS = "devious"
    REAL_BOARD = "real-board"

    @property
    def is_person(self) -> bool:
        return self in (Side.YOU, Side.ONE, Side.TWO)


class Option(Enum):
    """A field of the plan that a mode may leave to the player."""

    SETUP = "setup"
    LEVEL = "level"
    ROUNDS = "rounds"
    ORACLE = "oracle"
    NAMES = "names"


class Seats(NamedTuple):
    maker: Side
    breaker: Side


@dataclass(frozen=True)
class Mode:
    key: str  # stored with saved games
    rotation: tuple[Seats, ...]  # the rounds cycle through these
    options: tuple[Option, ...] = (Option.SETUP, Option.ORACLE)
    counted: bool = True  # whether the codes that YOU break enter the statistics
    numbered: bool = False
    dated: bool = False
    repeats: bool = True  # whether Play Again can deal another of this kind

    def __str__(self) -> str:
        return self.key


_YOU_BREAK = Seats(Side.COMPUTER, Side.YOU)
_YOU_MAKE = Seats(Side.YOU, Side.COMPUTER)

SOLO = Mode("solo", (_YOU_BREAK,), numbered=True)
VERSUS = Mode(
    "versus", (_YOU_BREAK, _YOU_MAKE), (Option.SETUP, Option.LEVEL, Option.ROUNDS, Option.ORACLE)
)
TWO_PLAYERS = Mode(
    "two-players",
    (Seats(Side.ONE, Side.TWO), Seats(Side.TWO, Side.ONE)),
    (Option.SETUP, Option.NAMES, Option.ROUNDS, Option.ORACLE),
)
DAILY = Mode("daily", (_YOU_BREAK,), (Option.ORACLE,), dated=True, repeats=False)
DEVIOUS = Mode("devious", (Seats(Side.DEVIOUS, Side.YOU),))
CODEMAKER = Mode("codemaker", (_YOU_MAKE,), (Option.SETUP, Option.LEVEL))
ASSISTANT = Mode("assistant", (Seats(Side.REAL_BOARD, Side.YOU),), (Option.SETUP,), counted=False)
PRACTICE = Mode("practice", (_YOU_BREAK,), counted=False, repeats=False)
PUZZLE = Mode("puzzle", (_YOU_BREAK,), (Option.SETUP,), counted=False)
LESSON = Mode("lesson", (_YOU_BREAK,), (), counted=False)  # never stored

UP_FRONT = (SOLO, VERSUS, TWO_PLAYERS)
FURTHER = (DAILY, DEVIOUS, CODEMAKER, ASSISTANT)
BY_KEY = {mode.key: mode for mode in (*UP_FRONT, *FURTHER, PRACTICE, PUZZLE)}
