"""Puzzles: some rows are given, and exactly one code fits them. Random rows are dealt until they
make a puzzle of the level that was asked for.

A number must give the same puzzle in every release. That rests on the order of the draws here, on
the recipes, and on what each level of the reasoner can solve.
"""

from collections.abc import Callable, Container, Iterator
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
from .course import BOOKKEEPING, CHAPTERS, CoursePuzzle, taught_before
from .deduction.claims import Cell, crossed_by
from .deduction.reasoner import BEYOND_WORDS, Deduction, Reasoner, needed_for
from .deduction.speaker import Speaker
from .deduction.steps import Rule
from .deduction.wording import Hint, as_hint
from .puzzle_number import PuzzleNumber, from_seed, shape_of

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
_SUITS_CHAPTER: dict[Rule, Callable[[Reply], bool]] = {
    Rule.NO_PEGS: lambda reply: not any(reply),
    Rule.NO_BLACKS: lambda reply: not reply.black,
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
    dealt = _deals(f"puzzle {number.level} {number.deal}", _RECIPES[number.level], token)
    position = next(each for each in dealt if _needs_level(each, number.level, token))
    return Puzzle(number.level, str(number), position, position.codes[0])


def unmet(level: int, seed: str, met: Container[int], token: Token) -> Puzzle:
    """The seed's own puzzle, or else the first after it whose shape is not among those `met`."""
    seeds = (f"{seed} {again}" if again else seed for again in count())
    made = (make(from_seed(level, each), token) for each in seeds)
    return next(each for each in made if shape_of(each.position) not in met)


def for_course(wanted: CoursePuzzle, token: Token) -> Position:
    """It shares no shape and no answer with an earlier one of its rung.
    A test has the rung of the chapter's last puzzle."""
    rule, level, rungs = CHAPTERS[wanted.chapter]
    rung = rungs[min(wanted.place, len(rungs) - 1)]
    twins = (
        wanted._replace(place=n) for n, each in enumerate(rungs[: wanted.place]) if each == rung
    )
    earlier = [for_course(twin, token) for twin in twins]
    recipe = _Recipe(rung.setup, _SUITS_CHAPTER.get(rule, _RECIPES[min(level, 2)].suits))
    before = taught_before(wanted.chapter)

    def teaches(position: Position) -> bool:
        """Its solution takes no argument of a later chapter, and none can do without this one."""
        used = [each.step.rule for each in _needed(Reasoner(position, token), level) or ()]
        readings = sum(each not in BOOKKEEPING for each in used)
        if readings != rung.readings or set(used) - before != {rule}:
            return False
        without = Reasoner(position, token)
        return _needed(without, level, before) is None and not any(
            shape_of(position) == shape_of(other) or position.codes == other.codes
            for other in earlier
        )

    return next(filter(teaches, _deals(f"course {wanted}", recipe, token)))


def _deals(seed: str, recipe: _Recipe, token: Token) -> Iterator[Position]:
    """Without end: rows that exactly one code fits."""
    codes = secrets_of(recipe.setup)
    dealt = (pick(f"{seed} {index}", codes) for index in count())
    while True:
        token.check()
        answer, *guesses = islice(dealt, _CODES_PER_TRY)
        turns = _rows_for(answer, guesses, recipe)
        if _FEWEST_ROWS <= len(turns) <= _MOST_ROWS:
            yield Position(recipe.setup, turns)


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


def _needed(
    reasoner: Reasoner, hardest: int = BEYOND_WORDS, rules: Container[Rule] = frozenset(Rule)
) -> list[Deduction] | None:
    """The steps to the answer. None if these arguments don't reach it."""
    deductions = list(reasoner.deductions(hardest, rules))
    answer = reasoner.truth & reasoner.logic.all_places
    return None if answer & ~reasoner.known else needed_for(answer, deductions)


def solution(position: Position, symbols: Symbols, token: Token) -> tuple[Hint, ...]:
    """Only the steps that the answer needs. Together they cross out every wrong cell, once."""
    reasoner, speaker = Reasoner(position, token), Speaker(position, symbols)
    logic = reasoner.logic
    steps = []
    crossed: frozenset[Cell] = frozenset()
    for deduction in _needed(reasoner) or ():
        # A step also takes over the cells of steps that were left out, if it implies them.
        crosses = crossed_by(logic.implied(deduction.step.proves)) - crossed
        crossed |= crosses
        steps.append(as_hint(speaker, deduction)._replace(crosses=crosses))
    return tuple(steps)
