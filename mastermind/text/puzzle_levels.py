"""The puzzles' levels, and what a player reads of a puzzle's number."""

from .message import Message, Verbatim

LEVEL_NAMES = {
    1: Message("Starter"),
    2: Message("Easy"),
    3: Message("Tricky"),
    4: Message("Hard"),
    5: Message("Expert"),
}
NO_SUCH_LEVEL = Verbatim("a puzzle has a level from {least} to {most}")
WRONG_LENGTH = Verbatim("a puzzle number has {length} digits")
MISTYPED = Verbatim("that is not a puzzle number: one of its digits is mistyped")
