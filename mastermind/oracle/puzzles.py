"""Puzzles: some rows are given, and exactly one code fits them. Random rows are dealt until they
make a puzzle of the level that was asked for.

A number must give the same puzzle in every release. That rests on the order of the draws here, on
the recipes, and on what each level of the reasoner can solve.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count, islice
from typing import NamedTuple

from ..engine.control import Token
from ..rules.chance import fresh_seed, pick
from ..rules.codes import Code, Reply, Turn, reply_to
from ..rules.fitting import secrets_fitting
from ..rules.position import Position
from ..rules.setup import Setup, secrets_of
from ..text.symbols import Symbols
from .deduction.claims import Cell, crossed_by
from .deduction.reasoner import Reasoner, needed_for
from .deduction.speaker import Speaker
from .deduction.wording import Hint, as_hint
from .puzzle_number import PuzzleNumber, from_seed

_FEWEST_ROWS, _MOST_ROWS = 2, 8
_CODES_PER_TRY = 20


class _Recipe(NamedTuple):
    setup: Setup
    suits: Callable[[Reply], bool]  # dealing only such rows makes the level come up often


_RECIPES = {
    1: _Recipe(Setup(4, pegs=3), lambda reply: not reply.black or not reply.white),
    2: _Recipe(Setup(5), lambda reply: True),
    3: _Recipe(Setup(6), lambda reply: True),
    4: _Recipe(Setup(6), any),
    5: _Recipe(Setup(6), lambda reply: reply.white > 0 and sum(reply) < 4),
}


@dataclass(frozen=True)
class Puzzle:
    """Exactly one code fits the position: the answer."""

    level: int
    number: str
    position: Position
    answer: Code = field(repr=False)


def puzzle(level: int, *, seed: str | None = None) -> Puzzle:
    """A puzzle of level 1 to 5. The same seed gives the same puzzle, everywhere."""
    return make(from_seed(level, fresh_seed() if seed is None else seed), Token())


def make(number: PuzzleNumber, token: Token) -> Puzzle:
    recipe = _RECIPES[number.level]
    codes = secrets_of(recipe.setup)
    dealt = (pick(f"puzzle {number.level} {number.deal} {draw}", codes) for draw in count())
    while True:
        token.check()
        answer, *guesses = islice(dealt, _CODES_PER_TRY)
        turns = _rows_for(answer, guesses, recipe)
        if _FEWEST_ROWS <= len(turns) <= _MOST_ROWS:
            position = Position(recipe.setup, turns)
            if _needs_level(position, number.level, token):
                return Puzzle(number.level, str(number), position, answer)


def _rows_for(answer: Code, guesses: list[Code], recipe: _Recipe) -> list[Turn]:
    """Rows that only the answer fits, none of them spare. Empty if the guesses are too few."""

    def settled(turns: list[Turn]) -> bool:
        return secrets_fitting(recipe.setup, turns).bit_count() == 1

    turns: list[Turn] = []
    for guess in guesses:
        reply = reply_to(guess, answer)
        if guess != answer and recipe.suits(reply):
            turns.append(Turn(guess, reply))
            if settled(turns):
                break
    else:
        return []
    for turn in turns[:]:
        others = turns[:]
        others.remove(turn)
        if settled(others):
            turns = others
    return turns


def _needs_level(position: Position, level: int, token: Token) -> bool:
    """The reasoner turns to a level only when those below it are stuck."""
    reasoner = Reasoner(position, token)
    levels = {deduction.level for deduction in reasoner.deductions(hardest=level)}
    return level in levels and reasoner.known == reasoner.truth


def solution(position: Position, symbols: Symbols, token: Token) -> tuple[Hint, ...]:
    """Only the steps that the answer needs. Together they cross out every wrong cell, once."""
    reasoner, speaker = Reasoner(position, token), Speaker(position, symbols)
    logic = reasoner.logic
    steps = []
    crossed: frozenset[Cell] = frozenset()
    for deduction in needed_for(reasoner.truth & logic.all_places, list(reasoner.deductions())):
        # A step also takes over the cells of steps that were left out, if it implies them.
        crosses = crossed_by(logic.implied(deduction.step.proves)) - crossed
        crossed |= crosses
        steps.append(as_hint(speaker, deduction)._replace(crosses=crosses))
    return tuple(steps)
