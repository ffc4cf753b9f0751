"""The course: chapters that each teach one argument, and how far a player has come in them.

`puzzles` deals a chapter's puzzles to its rungs. Saves name them, so a chapter keeps its length.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules.setup import Setup
from .deduction.steps import Rule

# These read no row. They only tidy the notebook, so they need no chapter.
BOOKKEEPING = frozenset(
    {
        Rule.ONLY_COLOR,
        Rule.ONLY_PLACE,
        Rule.NO_PLACE,
        Rule.HOLES_TAKEN,
        Rule.ALL_PLACED,
        Rule.CODE_FULL,
        Rule.COLORS_NEEDED,
        Rule.HOLES_LEFT,
        Rule.ROOM_LEFT,
    }
)
BOARDS = (Setup(4, pegs=3), Setup(5, pegs=3), Setup(4), Setup(5), Setup(6))  # by their codes


class Rung(NamedTuple):
    setup: Setup
    readings: int  # the steps of its solution that read a row


class Chapter(NamedTuple):
    rule: Rule
    level: int  # of the puzzles that first need its argument
    rungs: tuple[Rung, ...]  # the worked example's, and then each puzzle's

    @property
    def length(self) -> int:
        return len(self.rungs) - 1


def _chapter(rule: Rule, level: int, boards: str, readings: str) -> Chapter:
    """A digit for each rung."""
    pairs = zip(map(int, boards), map(int, readings), strict=True)
    return Chapter(rule, level, tuple(Rung(BOARDS[board], count) for board, count in pairs))


CHAPTERS = (
    _chapter(Rule.NO_PEGS, 1, boards="0011", readings="2223"),
    _chapter(Rule.NO_BLACKS, 1, boards="00011", readings="22334"),
    _chapter(Rule.ONE_COLOR, 1, boards="00111", readings="33344"),
    _chapter(Rule.EVERY_PEG, 1, boards="00122", readings="33334"),
    _chapter(Rule.BLACKS_NEEDED, 2, boards="001223", readings="233344"),
    _chapter(Rule.PEGS_NEEDED, 2, boards="001223", readings="334455"),
    _chapter(Rule.PEGS_USED, 2, boards="011223", readings="344556"),
    _chapter(Rule.BLACKS_USED, 2, boards="011223", readings="345566"),
    _chapter(Rule.NO_WHITES, 2, boards="012233", readings="344567"),
    _chapter(Rule.REPEAT_LIMIT, 2, boards="011123", readings="445678"),
    _chapter(Rule.COLORS_DIFFER, 3, boards="123344", readings="455678"),
    _chapter(Rule.COUNTS_ADD_UP, 3, boards="122334", readings="566788"),
    _chapter(Rule.SUPPOSE, 4, boards="123344", readings="567889"),
)
LENGTH = sum(chapter.length for chapter in CHAPTERS)


def taught_before(chapter: int) -> frozenset[Rule]:
    return BOOKKEEPING.union(each.rule for each in CHAPTERS[:chapter])


class CoursePuzzle(NamedTuple):
    chapter: int  # from 0
    place: int  # 0 is the worked example. Those past the chapter's last puzzle are its tests

    @classmethod
    def named(cls, name: str) -> "CoursePuzzle":
        rule, place = name.split(" ")
        puzzle = cls([chapter.rule for chapter in CHAPTERS].index(Rule(rule)), int(place))
        if puzzle.place < 0 or str(puzzle) != name:
            raise ValueError(f"the course has no puzzle {name!r}")
        return puzzle

    @property
    def is_test(self) -> bool:
        return self.place > CHAPTERS[self.chapter].length

    def __str__(self) -> str:
        return f"{CHAPTERS[self.chapter].rule} {self.place}"


def puzzles_of(chapter: int) -> list[CoursePuzzle]:
    return [CoursePuzzle(chapter, place + 1) for place in range(CHAPTERS[chapter].length)]


class Course(NamedTuple):
    """One player's way through it."""

    solved: Mapping[CoursePuzzle, bool]  # whether that was at the first try, and without a hint

    def solved_in(self, chapter: int) -> int:
        return sum(each.chapter == chapter and not each.is_test for each in self.solved)

    @property
    def solved_in_all(self) -> int:
        return sum(not each.is_test for each in self.solved)

    def tested_out_of(self, chapter: int) -> bool:
        return any(p.chapter == chapter and p.is_test and self.solved[p] for p in self.solved)

    def has_passed(self, chapter: int) -> bool:
        return self.tested_out_of(chapter) or self.solved_in(chapter) == CHAPTERS[chapter].length

    def is_open(self, puzzle: CoursePuzzle) -> bool:
        chapter, place = puzzle
        if puzzle.is_test or self.has_passed(chapter):
            return True
        if place > 1:
            return CoursePuzzle(chapter, place - 1) in self.solved
        return chapter == 0 or self.has_passed(chapter - 1)

    def next_in(self, chapter: int) -> CoursePuzzle | None:
        """The first that is unsolved."""
        return next((each for each in puzzles_of(chapter) if each not in self.solved), None)

    @property
    def chapter(self) -> int | None:
        """The one to go on with: after the furthest that is passed, or else one that was left."""
        waiting = [index for index in range(len(CHAPTERS)) if not self.has_passed(index)]
        furthest = max({*range(len(CHAPTERS))} - {*waiting}, default=-1)
        return next((index for index in waiting if index > furthest), min(waiting, default=None))
