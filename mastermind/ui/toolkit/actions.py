"""What the player can ask for, whatever the device."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .geometry import Point


class Command(Enum):
    CONFIRM = auto()  # the focused control, or else the screen's default
    ACTIVATE = auto()  # the focused control
    DEFAULT = auto()  # the screen's default, wherever the focus is
    ALTERNATE = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ERASE = auto()
    CLEAR = auto()
    ASK = auto()
    HELP = auto()
    COPY = auto()
    PASTE = auto()
    PAUSE = auto()
    AWAY = auto()  # the window is hidden or has lost the focus, or the computer has slept
    FULL_SCREEN = auto()
    REDRAW = auto()
    MAXIMIZED = auto()
    RESTORED = auto()
    QUIT = auto()


class Move(NamedTuple):
    """Moves the focus."""

    dx: int
    dy: int


@dataclass(frozen=True)  # as a tuple, it would equal a Written
class Typed:
    """A key from A to Z, or a digit."""

    character: str


class Written(NamedTuple):
    """Text from the keyboard's layout or an input method, while a screen takes it."""

    text: str


@dataclass(frozen=True)
class Dropped:
    """A file that was dragged onto the window."""

    path: str


class Request(NamedTuple):
    """A screen reader's, to focus the control with this key."""

    key: str
    presses: bool


class Scroll(NamedTuple):
    pages: int


class Gesture(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()
    ALTERNATE = auto()
    LEAVE = auto()


class Pointer(NamedTuple):
    gesture: Gesture
    at: Point = (0, 0)  # in layout units


Action = Command | Move | Typed | Written | Dropped | Scroll | Pointer | Request
