"""A Rush: as many puzzles as three minutes allow. A move makes a new Rush.

It makes no puzzle itself, as that takes too long for a frame. It says which it `wants`, and its
clock stands still until that one is `dealt`.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..play.playthrough import Notebook
from ..rules.codes import Code
from ..rules.errors import GameOverError
from ..rules.position import Position
from ..rules.setup import check_guess

SECONDS = 180
TOP_LEVEL = 5
SOLVED_PER_LEVEL = 3
POINTS_PER_LEVEL = 100
COMBO_STEP = 3  # each such streak adds time, and one to the multiplier
TOP_MULTIPLIER = 5
COMBO_SECONDS = 10
WRONG_SECONDS = 10
PASS_SECONDS = 5  # less, so that a wild guess is never the best way out


class Order(NamedTuple):
    """Names a puzzle. With one seed, each level deals the same puzzles in the same order."""

    level: int
    seed: str


class Answer(NamedTuple):
    puzzle: Position
    level: int
    code: Code | None  # None if it was passed

    @property
    def right(self) -> bool:
        return self.code == self.puzzle.codes[0]


class Payout(NamedTuple):
    """What one answer did."""

    answer: Answer
    points: int
    seconds: int  # added to the clock, or taken off it
    combo: int


def _level_after(solved: int) -> int:
    return min(1 + solved // SOLVED_PER_LEVEL, TOP_LEVEL)


def _multiplier_at(combo: int) -> int:
    return min(1 + combo // COMBO_STEP, TOP_MULTIPLIER)


@dataclass(frozen=True)
class Rush:
    seed: str = field(repr=False)
    answers: tuple[Answer, ...] = ()
    puzzle: Position | None = None
    notebook: Notebook = field(default_factory=Notebook)
    milliseconds: int = 0  # spent looking at puzzles
    gave_up: bool = False

    @cached_property
    def payouts(self) -> tuple[Payout, ...]:
        payouts, combo = [], 0
        for answer in self.answers:
            if answer.right:
                points = POINTS_PER_LEVEL * answer.level * _multiplier_at(combo)
                combo += 1
                seconds = 0 if combo % COMBO_STEP else COMBO_SECONDS
            else:
                points = combo = 0
                seconds = -WRONG_SECONDS if answer.code else -PASS_SECONDS
            payouts.append(Payout(answer, points, seconds, combo))
        return tuple(payouts)

    @property
    def score(self) -> int:
        return sum(payout.points for payout in self.payouts)

    @property
    def solved(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def combo(self) -> int:
        return self.payouts[-1].combo if self.payouts else 0

    @property
    def multiplier(self) -> int:
        return _multiplier_at(self.combo)

    @property
    def level(self) -> int:
        return _level_after(self.solved)

    @property
    def milliseconds_left(self) -> int:
        granted = SECONDS + sum(payout.seconds for payout in self.payouts)
        return max(granted * 1000 - self.milliseconds, 0)

    @property
    def seconds_left(self) -> int:
        """As the clock shows them: 0 only once the time is up."""
        return -(-self.milliseconds_left // 1000)

    @property
    def begun(self) -> bool:
        return self.milliseconds > 0 or bool(self.answers)

    @property
    def over(self) -> bool:
        return self.gave_up or self.milliseconds_left == 0

    @property
    def missed(self) -> tuple[Answer, ...]:
        """With the puzzle on which the run ended."""
        last = [Answer(self.puzzle, self.level, None)] if self.over and self.puzzle else []
        return tuple(answer for answer in (*self.answers, *last) if not answer.right)

    @property
    def wants(self) -> tuple[Order, ...]:
        """The puzzle to deal now, or else those that may follow the present one."""
        if self.over:
            return ()
        if self.puzzle is None:
            return (self._order(self.level),)
        levels = dict.fromkeys((_level_after(self.solved + 1), self.level))
        return tuple(map(self._order, levels))

    def dealt(self, puzzle: Position) -> "Rush":
        if self.over or self.puzzle:
            raise GameOverError("no puzzle is wanted now")
        return replace(self, puzzle=puzzle, notebook=Notebook())

    def answered(self, code: Code | None) -> tuple["Rush", Payout]:
        """None passes."""
        if self.over or self.puzzle is None:
            raise GameOverError("no puzzle awaits an answer")
        answer = Answer(self.puzzle, self.level, code and check_guess(self.puzzle.setup, code))
        rush = replace(self, answers=(*self.answers, answer), puzzle=None)
        return rush, rush.payouts[-1]

    def after(self, milliseconds: int) -> "Rush":
        """The same, but later."""
        if self.over or self.puzzle is None:
            return self
        spent = self.milliseconds + min(milliseconds, self.milliseconds_left)
        return replace(self, milliseconds=spent)

    def at_end_of_second(self) -> "Rush":
        """What to save while the clock runs. It shows the same time, and a kill hands none back."""
        return self.after((self.milliseconds_left - 1) % 1000)

    def give_up(self) -> "Rush":
        return self if self.over else replace(self, gave_up=True)

    def _order(self, level: int) -> Order:
        dealt = sum(answer.level == level for answer in self.answers)
        dealt += self.puzzle is not None and level == self.level
        return Order(level, f"rush {dealt} {self.seed}")
