"""The computer as codebreaker. It sees a position, so never the secret, and has no Oracle."""

from collections.abc import Sequence
from enum import StrEnum

from ..engine.engine import engine_for
from ..rules.chance import pick
from ..rules.codes import Code, Turn
from ..rules.fitting import fitting_codes
from ..rules.position import Position
from .game import Game

_EASY_MEMORY = {3: 3, 4: 3, 5: 4}  # replies, by pegs; with fewer it would fall behind the beginner
_BEGINNER_FORGETS = 0.3  # of the board's rows: the first three of ten


class Level(StrEnum):
    BEGINNER = "beginner"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def computer_guess(level: Level, position: Position, seed: str) -> Code:
    seed = f"{seed} {len(position.turns)}"
    match level:
        case Level.BEGINNER:
            forgotten = int(_BEGINNER_FORGETS * position.setup.rows)
            remembered = position.turns[forgotten:] or position.turns[-1:]
            return pick(seed, _untried_fitting(position, remembered))
        case Level.EASY:
            remembered = position.turns[-_EASY_MEMORY[position.setup.pegs] :]
            return pick(seed, _untried_fitting(position, remembered))
        case Level.NORMAL:
            return pick(seed, position.codes)
        case Level.HARD:
            return _minimax(position)


def played_out(level: Level, game: Game, seed: str) -> Game:
    while not game.over:
        game = game.play(computer_guess(level, game.position, seed))
    return game


def _untried_fitting(position: Position, remembered: Sequence[Turn]) -> list[Code]:
    tried = {turn.guess for turn in position.turns}
    return [code for code in fitting_codes(position.setup, remembered) if code not in tried]


def _minimax(position: Position) -> Code:
    """Knuth's rule: the smallest worst case, then a code that fits, then the alphabet."""
    classes = engine_for(position.setup).survey(position.codes)
    return min(classes, key=lambda each: (each.largest_part, not each.could_win, each.guess)).guess
