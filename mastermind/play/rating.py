"""One figure for a player's skill. It goes by what the choices gave away, never by the outcome.

Each game pulls the rating a step towards what that game was worth. Each puzzle moves it by how
much of a surprise its outcome was, as in Elo's system.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

START, TOP = 1000, 2000
FEWEST_GUESSES = 3  # a quicker win shows too few choices, and would reward luck
_HALVING_LOSS = 0.25  # of a guess, for each guess
SETTLES_AFTER = 10  # the first steps are large, so that the start is soon forgotten
_SMALLEST_STEP, _LARGEST_PUZZLE_STEP = 1 / 20, 1 / 8
_EVEN_ODDS = {1: 700, 2: 1000, 3: 1300, 4: 1600, 5: 1900}  # the rating that a level is a match for
_ODDS_SCALE = 400  # so many points more make the odds ten times as good


class RatedGame(NamedTuple):
    loss: float  # proven
    guesses: int


class RatedPuzzle(NamedTuple):
    level: int
    solved: bool  # at the first try


def curve(played: Iterable[RatedGame | RatedPuzzle]) -> list[int]:
    """The rating after each."""
    rating, ratings = float(START), []
    for count, each in enumerate(played):
        step = max(1 / (count + 1.5), _SMALLEST_STEP)
        rating = min(max(rating + _change(each, rating, step), 0), TOP)
        ratings.append(round(rating))
    return ratings


def _change(played: RatedGame | RatedPuzzle, rating: float, step: float) -> float:
    if isinstance(played, RatedGame):  # by the guess, since luck decides how many a game takes
        return step * (TOP * math.exp2(-played.loss / played.guesses / _HALVING_LOSS) - rating)
    expected = 1 / (1 + math.pow(10, (_EVEN_ODDS[played.level] - rating) / _ODDS_SCALE))
    return min(step, _LARGEST_PUZZLE_STEP) * 2 * _ODDS_SCALE * (played.solved - expected)
