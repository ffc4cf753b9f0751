from itertools import pairwise

import pytest

from mastermind.engine.control import Token
from mastermind.oracle.course import BOARDS, BOOKKEEPING, CHAPTERS, LENGTH, Course, CoursePuzzle
from mastermind.oracle.deduction.reasoner import Reasoner
from mastermind.oracle.puzzle_number import shape_of
from mastermind.oracle.puzzles import for_course, solution
from mastermind.text.symbols import LETTER_SYMBOLS

from ...helpers import ROOT
from .pencil import solves


def puzzles_of(chapter):
    return [CoursePuzzle(chapter, place + 1) for place in range(CHAPTERS[chapter].length)]


@pytest.mark.parametrize("index", range(len(CHAPTERS)), ids=[c.rule for c in CHAPTERS])
def test_each_puzzle_needs_its_chapter_and_no_later_one(index):
    rule, level, rungs = CHAPTERS[index]
    earlier = BOOKKEEPING | {chapter.rule for chapter in CHAPTERS[:index]}
    positions = [for_course(CoursePuzzle(index, place), Token()) for place in range(len(rungs))]
    assert len(set(map(shape_of, positions))) == len(rungs)
    assert f"`{rule}`" in (ROOT / "docs/hints.md").read_text("utf-8")
    for position, (setup, readings) in zip(positions, rungs, strict=True):
        used = [step.rule for step in solution(position, LETTER_SYMBOLS, Token())]
        assert (position.setup, len(position.codes)) == (setup, 1)
        assert set(used) - earlier == {rule}
        assert len([each for each in used if each not in BOOKKEEPING]) == readings
        assert level > 2 or solves(position, level)
        without = Reasoner(position, Token())
        list(without.deductions(level, earlier))
        assert without.truth & without.logic.all_places & ~without.known


def test_no_step_is_a_cliff():
    assert LENGTH == 60
    for one, next_one in pairwise(rung for chapter in CHAPTERS for rung in chapter.rungs):
        assert next_one.readings <= one.readings + 1
        assert BOARDS.index(next_one.setup) <= BOARDS.index(one.setup) + 1


def test_solving_opens_the_next_puzzle_and_no_other():
    path, solved = [each for index in range(len(CHAPTERS)) for each in puzzles_of(index)], {}
    for count, puzzle in enumerate(path, 1):
        course = Course(solved)
        assert list(filter(course.is_open, path)) == path[:count]
        assert course.next_in(course.chapter) == puzzle
        solved[puzzle] = False
    assert (Course(solved).chapter, Course(solved).solved_in_all) == (None, LENGTH)


def test_any_chapter_can_be_tested_out_of_but_only_at_the_first_try():
    test = CoursePuzzle(7, 6)
    assert test.is_test and Course({}).is_open(test)
    failed, passed = Course({test: False}), Course({test: True})
    assert not failed.has_passed(7) and not failed.is_open(CoursePuzzle(8, 1))
    assert all(map(passed.is_open, [*puzzles_of(7), CoursePuzzle(8, 1)]))
    assert (passed.chapter, passed.solved_in_all, passed.has_passed(6)) == (8, 0, False)


@pytest.mark.parametrize("name", ["no-pegs -1", "no-pegs 01", "only-color 1", "no-pegs", "x 1"])
def test_a_name_that_the_course_never_gives_is_refused(name):
    with pytest.raises(ValueError):
        CoursePuzzle.named(name)
