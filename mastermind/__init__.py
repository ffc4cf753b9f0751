"""Mastermind's rules, a game, the Oracle and the review. None of it needs a display.

The names in `__all__` are the public API. The modules inside this package are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import (
    ContradictionError,
    GameOverError,
    IllegalCodeError,
    ImpossibleReplyError,
    MastermindError,
    NotationError,
    SetupError,
)
from .notation import score
from .position import Position
from .rules import Reply, Setup, Turn

__version__ = "1.0.0"

__all__ = [
    "Advice",
    "ContradictionError",
    "Game",
    "GameOverError",
    "IllegalCodeError",
    "ImpossibleReplyError",
    "MastermindError",
    "NotationError",
    "Position",
    "Rating",
    "Reply",
    "Review",
    "Safest",
    "Setup",
    "SetupError",
    "Turn",
    "TurnReview",
    "advise",
    "review",
    "score",
]

if TYPE_CHECKING:
    from .game import Game
    from .hindsight import Review, TurnReview, review
    from .oracle import Advice, Rating, Safest, advise
else:
    # These load on first use. Loading them all takes longer than solving the classic game.
    _HOMES = {
        "Game": "game",
        **dict.fromkeys(["Review", "TurnReview", "review"], "hindsight"),
        **dict.fromkeys(["Advice", "Rating", "Safest", "advise"], "oracle"),
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_HOMES[name]}", __name__), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
