"""The queue of what was missed, and the proofs that a review keeps."""

from dataclasses import replace

import pytest

from mastermind import Position, Setup
from mastermind.oracle.puzzle_number import PuzzleNumber
from mastermind.oracle.totals import Of, Totals
from mastermind.play.exercise import Exercise
from mastermind.play.match import PuzzleTry, puzzle_match

from ..arcade.players import ANSWER, NOT_THE_ANSWER, PUZZLE, answered
from .helpers import change, keep, save

FIRST, SECOND = (Exercise(Position(Setup(), [turn]), "AAAA") for turn in ("AABB:0,0", "ABCD:1,1"))
GAME = Position(Setup(4), ["AAAA:0,0", "BBBB:0,0", "CCCC:0,0", "DDDD:4,0"])
PROVEN = {(3, Of.BEST): Totals({"DDDD": 1}, 1), (3, Of.PLAYED): Totals({"DDDD": 1}, 1)}


def test_a_failed_exercise_goes_to_the_back_and_a_learned_one_leaves(store):
    store.add_exercises("one", [FIRST, SECOND])
    store.add_exercises("two", [FIRST])
    assert (store.waiting_exercises(9), store.count_exercises()) == ([FIRST, SECOND], 2)
    store.note_attempt(FIRST, learned=False)
    assert store.waiting_exercises(9) == [SECOND, FIRST]
    store.note_attempt(FIRST, learned=True)
    store.add_exercises("one", [FIRST])
    assert store.waiting_exercises(9) == [SECOND]
    store.add_exercises("three", [FIRST])  # it was missed again
    assert (store.waiting_exercises(1), store.count_exercises()) == ([SECOND], 2)


@pytest.mark.parametrize(
    ("misses", "solves", "waiting"), [(0, True, 0), (1, True, 1), (0, False, 1), (1, None, 0)]
)
def test_a_puzzle_is_missed_once_it_is_over_without_a_right_first_answer(
    store, misses, solves, waiting
):
    match = puzzle_match(PUZZLE, PuzzleTry(str(PuzzleNumber(1, 7)), 1, misses))
    save(store, {True: match.play(ANSWER), False: match.give_up(), None: match}[solves])
    assert store.waiting_exercises(9) == [Exercise(PUZZLE, None, True)] * waiting


def test_a_rush_leaves_its_missed_puzzles_as_it_ends(store):
    rush = answered(NOT_THE_ANSWER)
    keep(store, replace(rush, seed="open"))
    assert store.count_exercises() == 0
    keep(store, rush.give_up())
    assert store.waiting_exercises(9) == [Exercise(PUZZLE, NOT_THE_ANSWER, True)]


@pytest.mark.parametrize(
    "damage", ["position = '{'", "missed = 'ZZZZ'", "missed = NULL", "is_puzzle = 1"]
)
def test_a_damaged_exercise_hides_no_other(store, home, damage):
    store.add_exercises("one", [FIRST, SECOND])
    change(home, f"UPDATE exercises SET {damage} WHERE id = 1")
    assert store.waiting_exercises(1) == [SECOND]


def test_recoloring_changes_every_color_and_keeps_the_problem():
    for seed in "abcdef":
        position, missed, _ = SECOND.recolored(seed)
        (turn,) = position.turns
        assert all(new != old for new, old in zip(turn.guess, "ABCD", strict=True))
        assert (missed, len(position.codes)) == (turn.guess[0] * 4, len(SECOND.position.codes))


def test_only_proofs_are_kept_and_only_for_their_objective(store):
    store.keep_proofs(GAME, "one", {(0, Of.BEST): Totals({"AABC": 999})} | PROVEN)
    store.keep_proofs(GAME, "one", {})
    assert (store.proofs_of(GAME, "one"), store.proofs_of(GAME, "other")) == (PROVEN, {})


@pytest.mark.parametrize(
    "totals",
    [
        "[",
        '[[9,"best","DDDD",1]]',
        '[[3,"best","DDDD",0]]',
        '[[3,"fitting","AAAA",2]]',
        '[[3,"played","AAAA",2]]',
        '[[3,"best","DDDD",2],[3,"played","DDDD",1]]',
    ],
)
def test_impossible_proofs_are_searched_again(store, home, totals):
    store.keep_proofs(GAME, "one", PROVEN)
    change(home, f"UPDATE proofs SET totals = '{totals}'")
    assert store.proofs_of(GAME, "one") == {}
