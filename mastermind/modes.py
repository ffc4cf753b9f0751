"""The one table of modes: who makes the code, who breaks it, and whether it counts."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Side(Enum):
    YOU = "You"
    ONE = "Player 1"
    TWO = "Player 2"
    COMPUTER = "Computer"
    DEVIOUS = "Devious"
    REAL_BOARD = "Real board"

    @property
    def is_person(self) -> bool:
        return self in (Side.YOU, Side.ONE, Side.TWO)


class Seats(NamedTuple):
    maker: Side
    breaker: Side


@dataclass(frozen=True)
class Mode:
    key: str  # stored with saved games
    title: str
    blurb: str
    rotation: tuple[Seats, ...]  # the rounds cycle through these
    counted: bool = True  # whether the codes that YOU break enter the statistics
    numbered: bool = False
    dated: bool = False

    @property
    def alternates(self) -> bool:
        return len(self.rotation) > 1

    @property
    def repeats(self) -> bool:
        """Whether Play Again can deal another of this kind."""
        return not self.dated and self is not PRACTICE

    @property
    def has_level(self) -> bool:
        return any(seats.breaker is Side.COMPUTER for seats in self.rotation)


_YOU_BREAK = Seats(Side.COMPUTER, Side.YOU)
_YOU_MAKE = Seats(Side.YOU, Side.COMPUTER)

SOLO = Mode("solo", "Solo", "Break the computer's code in ten rows.", (_YOU_BREAK,), numbered=True)
VERSUS = Mode(
    "versus",
    "Vs Computer",
    "Alternate with the computer: make a code, break a code.",
    (_YOU_BREAK, _YOU_MAKE),
)
TWO_PLAYERS = Mode(
    "two-players",
    "Two Players",
    "Alternate with a friend at this screen.",
    (Seats(Side.ONE, Side.TWO), Seats(Side.TWO, Side.ONE)),
)
DAILY = Mode(
    "daily", "Daily", "One classic code a day, the same for everyone.", (_YOU_BREAK,), dated=True
)
DEVIOUS = Mode(
    "devious",
    "Devious",
    "The codemaker never lies, but commits to nothing.",
    (Seats(Side.DEVIOUS, Side.YOU),),
)
CODEMAKER = Mode("codemaker", "Codemaker", "Make a code and watch the computer work.", (_YOU_MAKE,))
ASSISTANT = Mode(
    "assistant",
    "Assistant",
    "Enter a game from a real board, and get advice.",
    (Seats(Side.REAL_BOARD, Side.YOU),),
    counted=False,
)
PRACTICE = Mode(
    "practice", "Practice", "An old game, tried again from any turn.", (_YOU_BREAK,), counted=False
)

UP_FRONT = (SOLO, VERSUS, TWO_PLAYERS)
FURTHER = (DAILY, DEVIOUS, CODEMAKER, ASSISTANT)
BY_KEY = {mode.key: mode for mode in (*UP_FRONT, *FURTHER, PRACTICE)}
