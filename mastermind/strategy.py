"""The whole optimal decision tree of a position, searched without the book."""

from typing import Any

from .control import Token
from .engine import Engine
from .position import Position, split
from .rules import WIN


def decision_tree(engine: Engine, position: Position, token: Token) -> dict[str, Any]:
    """The optimal decision tree: a guess, and a subtree for each reply that doesn't win."""
    guess, total = engine.best(position.codes, token)
    replies = {
        str(reply): decision_tree(engine, position.after(guess, reply), token)
        for reply in split(position, guess)
        if reply != WIN
    }
    return {"guess": guess, "codes": len(position.codes), "total": total, "replies": replies}
