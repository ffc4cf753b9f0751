"""The computer as codebreaker. It sees a position, so never the secret, and has no Oracle."""

from enum import StrEnum

from .chance import pick
from .deduction import fitting_codes
from .engine import engine_for
from .position import Position
from .rules import Code

_EASY_MEMORY = 3


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def computer_guess(level: Level, position: Position, seed: str) -> Code:
    seed = f"{seed} {len(position.turns)}"
    match level:
        case Level.EASY:
            tried = {turn.guess for turn in position.turns}
            plausible = fitting_codes(position.setup, position.turns[-_EASY_MEMORY:])
            return pick(seed, [code for code in plausible if code not in tried])
        case Level.NORMAL:
            return pick(seed, position.codes)
        case Level.HARD:
            return _minimax(position)


def _minimax(position: Position) -> Code:
    """Knuth's rule: the smallest worst case, then a code that fits, then the alphabet."""
    classes = engine_for(position.setup).survey(position.codes)
    return min(classes, key=lambda each: (each.largest_part, not each.could_win, each.guess)).guess
