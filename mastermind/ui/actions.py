"""What the player can ask for, whatever the device."""

from dataclasses import dataclass
from enum import Enum, auto

from .geometry import Point


class Command(Enum):
    CONFIRM = auto()  # the focused control, or else the screen's default
    ACTIVATE = auto()  # the focused control
    DEFAULT = auto()  # the screen's default, wherever the focus is
    ALTERNATE = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CLEAR_LAST = auto()
    CLEAR_ROW = auto()
    MORE_BLACK = auto()
    MORE_WHITE = auto()
    ORACLE = auto()
    HELP = auto()
    COPY = auto()
    PASTE = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    REDRAW = auto()
    QUIT = auto()


@dataclass(frozen=True)
class Move:
    """Moves the focus."""

    dx: int
    dy: int


@dataclass(frozen=True)
class Typed:
    """A color's key: a letter from A to J, or a digit."""

    character: str


@dataclass(frozen=True)
class Scroll:
    pages: int


class Phase(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()
    ALTERNATE = auto()
    LEAVE = auto()


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    at: Point = (0, 0)  # in layout units


Action = Command | Move | Typed | Scroll | Pointer
