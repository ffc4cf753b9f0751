"""A Rush: as many puzzles as three minutes allow. A move makes a new Rush.

It makes no puzzle itself, as that takes too long for a frame. It says which it `wants`, and its
clock stands still until that one is `dealt`.

A pause takes the puzzle away, or it would be free time to think. A stand-in of the same level
takes its place. That keeps the combo but earns nothing, or a pause would be a free pass.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from ..oracle.puzzle_number import shape_of
from ..play.exercise import Exercise
from ..play.game import FixedSecret, Game
from ..play.playthrough import Board, Move, Notebook
from ..play.run import Run
from ..rules.codes import Code
from ..rules.errors import GameOverError
from ..rules.notation import parse_code
from ..rules.position import Position
from ..rules.setup import CLASSIC, check_guess
from ..storage.fields import among, count, each, expect, fields, flag, unless_null, whole
from ..storage.records import (
    notebook_record,
    position_record,
    read_notebook,
    read_position,
    require_notes_on_board,
    run_codec,
)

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
    stands_in: bool = False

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
class Rush(Run):
    mode_key = "rush"

    answers: tuple[Answer, ...] = ()
    puzzle: Position | None = None
    notebook: Notebook = field(default_factory=Notebook)
    milliseconds: int = 0  # spent looking at puzzles
    withdrawn: int = 0  # the puzzles that pauses have taken away
    stands_in: bool = False  # whether the present puzzle, or else the next, is a stand-in
    keeps_puzzle: bool = False  # through one pause: format 2 promised it back

    @cached_property
    def payouts(self) -> tuple[Payout, ...]:
        payouts, combo = [], 0
        for answer in self.answers:
            if answer.right and answer.stands_in:
                points = seconds = 0
            elif answer.right:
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
        return sum(answer.right and not answer.stands_in for answer in self.answers)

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
        return bool(self.puzzle or self.answers or self.withdrawn)

    @property
    def over(self) -> bool:
        return self.gave_up or self.milliseconds_left == 0

    @property
    def tick(self) -> int:
        return self.seconds_left

    @property
    def progress(self) -> dict[str, int]:
        minutes, seconds = divmod(self.seconds_left, 60)
        return {"minutes": minutes, "seconds": seconds, "score": self.score}

    @property
    def number(self) -> int:
        """Of the puzzle that is `shown`."""
        return len(self.answers) + (self.puzzle is not None)

    @property
    def shown(self) -> Position | None:
        """The present puzzle, or else the one that was just answered."""
        is_recent = self.answers and (self.over or not self.stands_in)
        return self.puzzle or (self.answers[-1].puzzle if is_recent else None)

    @property
    def puzzle_on_show(self) -> tuple[int, Position] | None:
        return (self.level, self.puzzle) if self.puzzle else None

    @cached_property
    def board(self) -> Board:
        if (puzzle := self.shown) is None:
            return Board.empty(CLASSIC)
        game = Game(puzzle, FixedSecret(puzzle.codes[0]))
        return Board(game, self.notebook, f"{self.seed} {self.number} holes 0")

    @property
    def missed_puzzles(self) -> tuple[Exercise, ...]:
        """With the puzzle on which the run ended."""
        last = [Answer(self.puzzle, self.level, None)] if self.puzzle else []
        missed = (answer for answer in (*self.answers, *last) if self.over and not answer.right)
        return tuple(Exercise(answer.puzzle, answer.code, is_puzzle=True) for answer in missed)

    @property
    def wants(self) -> tuple[Order, ...]:
        """The puzzle to deal now, or else those that may follow the present one."""
        if self.over:
            return ()
        if self.puzzle is None:
            stand_in = Order(self.level, f"rush stand-in {self.withdrawn} {self.seed}")
            return (stand_in if self.stands_in else self._order(self.level),)
        levels = dict.fromkeys((_level_after(self.solved + 1), self.level))
        return tuple(map(self._order, levels))

    def shapes_to_avoid(self, met_lately: frozenset[int]) -> frozenset[int]:
        """A seed deals what it always has, to everyone."""
        own = filter(None, (self.puzzle, *(answer.puzzle for answer in self.answers)))
        return frozenset() if self.is_seeded else met_lately.union(map(shape_of, own))

    def dealt(self, puzzle: Position) -> Self:
        if self.over or self.puzzle:
            raise GameOverError("no puzzle is wanted now")
        return replace(self, puzzle=puzzle, notebook=Notebook())

    def answered(self, code: Code | None) -> tuple[Self, Payout]:
        """None passes."""
        if self.over or self.puzzle is None:
            raise GameOverError("no puzzle awaits an answer")
        code = code and check_guess(self.puzzle.setup, code)
        answers = (*self.answers, Answer(self.puzzle, self.level, code, self.stands_in))
        rush = replace(self, answers=answers, puzzle=None, stands_in=False, keeps_puzzle=False)
        return rush, rush.payouts[-1]

    def play(self, guess: Code) -> Self:
        return self.answered(guess)[0]

    def with_notebook(self, notebook: Notebook) -> Self:
        return replace(self, notebook=notebook)

    def after(self, milliseconds: int) -> Self:
        if self.over or self.puzzle is None:
            return self
        spent = self.milliseconds + min(milliseconds, self.milliseconds_left)
        return replace(self, milliseconds=spent)

    def at_end_of_second(self) -> Self:
        """What to save while the clock runs. It shows the same time, and a kill hands none back."""
        return self.after((self.milliseconds_left - 1) % 1000)

    def interrupted(self) -> Self:
        if self.over or self.puzzle is None or self.keeps_puzzle:
            return replace(self, keeps_puzzle=False)
        return replace(self, puzzle=None, withdrawn=self.withdrawn + 1, stands_in=True)

    def joined(self, other: Self) -> Self:
        ahead = min(max(other.milliseconds - self.milliseconds, 0), self.milliseconds_left)
        return replace(
            super().joined(other),
            milliseconds=self.milliseconds + ahead,
            withdrawn=max(self.withdrawn, other.withdrawn),
        )

    def _played(self) -> Iterator[Move]:
        return (("answer", number, answer.code) for number, answer in enumerate(self.answers))

    def _order(self, level: int) -> Order:
        dealt = sum(answer.level == level for answer in self.answers)
        dealt += self.puzzle is not None and level == self.level
        return Order(level, f"rush {dealt} {self.seed}")


def _record(rush: Rush) -> dict[str, Any]:
    return {
        "answers": list(map(_answer_record, rush.answers)),
        "puzzle": rush.puzzle and position_record(rush.puzzle),
        "notebook": notebook_record(rush.notebook),
        "milliseconds": rush.at_end_of_second().milliseconds,
        "withdrawn": rush.withdrawn,
        "stands_in": rush.stands_in,
        "keeps_puzzle": rush.keeps_puzzle,
    }


def _read(seed: str, record: dict[str, Any]) -> Rush:
    puzzle = record.pop("puzzle")
    rush = Rush(
        seed,
        answers=each(record.pop("answers"), _answer),
        puzzle=None if puzzle is None else _puzzle(puzzle),
        notebook=read_notebook(record.pop("notebook")),
        milliseconds=count(record.pop("milliseconds")),
        withdrawn=count(record.pop("withdrawn", 0)),
        stands_in=flag(record.pop("stands_in", False)),
        keeps_puzzle=flag(record.pop("keeps_puzzle", True)),
    )
    if rush.puzzle:
        require_notes_on_board(rush.notebook, rush.puzzle.setup)
    return rush


def _answer_record(answer: Answer) -> dict[str, Any]:
    puzzle = position_record(answer.puzzle)
    return {
        "puzzle": puzzle,
        "level": answer.level,
        "code": answer.code,
        "stands_in": answer.stands_in,
    }


def _answer(value: object) -> Answer:
    with fields(value) as record:
        puzzle = _puzzle(record.pop("puzzle"))
        level = among(whole(record.pop("level")), range(1, TOP_LEVEL + 1))
        code = unless_null(record.pop("code"), lambda text: parse_code(text, puzzle.setup.pegs))
        stands_in = flag(record.pop("stands_in", False))
        return Answer(puzzle, level, code and check_guess(puzzle.setup, code), stands_in)


def _puzzle(value: object) -> Position:
    """It is stored whole, as making it again takes time, and a later release may make another."""
    puzzle = read_position(value)
    expect(len(puzzle.codes) == 1 and not puzzle.over)
    return puzzle


CODEC = run_codec(Rush, _record, _read)
