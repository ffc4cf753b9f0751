"""What one choice cost, and the grade that this earns."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ..engine.control import StoppedError, Token
from ..rules.codes import Code
from ..rules.position import Position
from .objective import FEWEST_GUESSES, Objective
from .totals import UNKNOWN


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_COSTS_BELOW = {
    Grade.GOOD: Fraction(1, 10),
    Grade.INACCURACY: Fraction(3, 10),
    Grade.MISTAKE: Fraction(7, 10),
}


class Verdict(NamedTuple):
    cost: Fraction  # the guesses given away, on average
    grade: Grade
    best: Code


def grade_for(cost: Fraction, exact: bool = True) -> Grade:
    """Only a proof makes a guess the best."""
    if cost == 0 and exact:
        return Grade.BEST
    return next((grade for grade, below in _COSTS_BELOW.items() if cost < below), Grade.BLUNDER)


def judge(
    position: Position, guess: Code, token: Token, objective: Objective = FEWEST_GUESSES
) -> Verdict:
    """Blocks until the cost is proven. StoppedError if the token doesn't allow for that."""
    *_, best = UNKNOWN, *objective.best_totals(position, token, UNKNOWN)
    *_, own = UNKNOWN, *objective.guess_totals(position, guess, token, UNKNOWN)
    if not (best.proves(1) and own.proves(1)):
        raise StoppedError
    cost = Fraction(own.lowest - best.lowest, len(position.codes))
    return Verdict(cost, grade_for(cost), best.best)
