"""The rules of each mode of match: who makes the code, who breaks it, and whether it counts.
Also what the registry holds of any mode, runs included."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from pkgutil import resolve_name
from typing import Any, NamedTuple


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


class Place(Enum):
    """Where the menu offers a mode."""

    UP_FRONT = "up front"
    FURTHER = "further"
    ARCADE = "arcade"  # the runs


class Entry(NamedTuple):
    """One mode's line in the registry. It names its parts, so that they load only when needed."""

    key: str
    place: Place | None
    codec: str  # a `Codec`: its rules, and their stored form
    parts: str  # its `Parts` on the board: the table, the phases and the gauges
    look: str = ""  # a run's `Look`
    match: Mode | None = None


class Registry(dict[str, Entry]):
    def __init__(self, *entries: Entry) -> None:
        super().__init__((entry.key, entry) for entry in entries)

    @property
    def runs(self) -> list[str]:
        return [key for key, entry in self.items() if entry.place is Place.ARCADE]

    def matches_at(self, *places: Place | None) -> list[Mode]:
        return [entry.match for entry in self.values() if entry.match and entry.place in places]

    def codec(self, key: str) -> Any:
        return resolve_name(self[key].codec)

    def parts(self, key: str) -> Any:
        return resolve_name(self[key].parts)

    def look(self, key: str) -> Any:
        return resolve_name(self[key].look)
