from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings

from mastermind import Position, Setup, review
from mastermind.engine.control import StoppedError, Token
from mastermind.engine.engine import Engine
from mastermind.oracle.findings import judge
from mastermind.oracle.review import review_steps
from mastermind.oracle.verdict import Grade, grade_for

from .. import plain
from ..helpers import played

solver_for = cache(plain.Solver)


@pytest.mark.parametrize(
    "position",
    [
        Position(Setup(4, strict=True), ["ABCD:1,3", "ABDC:0,4"]),
        Position(Setup(4, strict=True), ["ABCD:0,4", "ABCD:0,4", "BCDA:0,4", "CDAB:4,0"]),
        Position(Setup(4, False, pegs=3), ["AAB:1,0", "AAC:1,1", "ACD:3,0"]),
    ],
    ids=str,
)
def test_every_number_matches_its_definition(position):
    solver, result = solver_for(position.setup), review(position, time_limit=None)
    sets = [plain.fitting(position.setup, position.turns[:n]) for n in range(len(result.turns) + 1)]
    values = [Fraction(solver.total(codes), len(codes)) for codes in sets]
    if position.won:
        values[-1] = 0
    assert (result.par, result.still_needed) == (float(values[0]), float(values[-1]))
    for row, (turn, codes) in enumerate(zip(result.turns, sets, strict=False)):
        average = Fraction(solver.total_after(turn.guess, codes), len(codes))
        cost, luck = average - values[row], average - 1 - values[row + 1]
        assert (turn.before, turn.cost, turn.luck) == (len(codes), float(cost), float(luck))
        assert (turn.average_at_most, turn.best_average_at_most) == (
            float(average),
            float(values[row]),
        )
        assert solver.total_after(turn.best, codes) == solver.total(codes)
        before = Position(position.setup, position.turns[:row])
        fitting = min(solver.total_after(code, codes) for code in codes)
        assert turn.best_fitting in codes
        assert solver.total_after(turn.best_fitting, codes) == fitting
        assert turn.cost_over_fitting == float(average - Fraction(fitting, len(codes)))
        judged = judge(before, turn.guess, Token())
        assert (judged.verdict, judged.best_fitting) == (turn.verdict, turn.best_fitting)


@settings(max_examples=25)
@given(played(7, most=10))
def test_once_proven_the_best_found_values_are_the_exact_ones(position):
    result = review(position, time_limit=None)
    assert result.exact
    assert (result.par_at_most, result.still_needed_at_most) == (result.par, result.still_needed)
    for turn in result.turns:
        assert (turn.best_found, turn.cost_found, turn.luck_found) == (
            turn.best,
            turn.cost,
            turn.luck,
        )
        assert turn.cost >= 0
        assert turn.label.lower() == turn.grade


def test_a_won_game():
    result = review(Position(Setup(), ["AABB:1,0", "AAAA:0,0", "CDBE:4,0"]), time_limit=None)
    first, second, last = result.turns
    assert (first.best, first.cost, first.label) == ("AABC", (5702 - 5625) / 1296, "Good")
    assert (first.objection, second.objection) == (None, "contradicts row 1")
    assert (result.won, result.still_needed, last.after) == (True, 0, 0)


def test_what_is_not_proven_in_time_has_no_number():
    result = review(Position(Setup(10), ["ABCD:1,1", "EFGA:0,1", "HHIB:0,1"]), time_limit=0)
    assert (result.exact, result.cost) == (False, None)
    assert result.turns[0].label == "Best"  # from the book
    last = result.turns[2]
    assert (last.best, last.cost, last.luck, last.label, last.grade) == (None,) * 5


def test_a_turn_that_rules_out_nothing_costs_one_guess_and_no_search():
    result = review(Position(Setup(10), ["ABCD:0,1"] * 3), time_limit=0)
    assert [(turn.cost, turn.luck) for turn in result.turns[1:]] == [(1, 0), (1, 0)]


def test_grades_at_their_limits():
    costs = ["0", "1/1000", "99/1000", "1/10", "3/10", "699/1000", "7/10"]
    grades = ["best", "good", "good", "inaccuracy", "mistake", "mistake", "blunder"]
    assert [grade_for(Fraction(cost)) for cost in costs] == grades
    assert grade_for(Fraction(0), exact=False) == Grade.GOOD


def test_a_value_proven_a_turn_late_completes_the_turn_before(monkeypatch):
    position = Position(Setup(), ["AABB:1,0", "ACDE:1,1", "AFCF:0,0"])
    expected, rank = review(position, time_limit=None), Engine.rank
    late = [Position(Setup(), position.turns[:2]).codes]

    def slow_once(engine, codes, *rest):
        if codes in late:
            late.clear()
            raise StoppedError
        return rank(engine, codes, *rest)

    monkeypatch.setattr(Engine, "rank", slow_once)
    assert (review(position, time_limit=None), late) == (expected, [])


def test_short_of_memory_it_keeps_what_the_book_knows(monkeypatch):
    def short(*_):
        raise MemoryError

    monkeypatch.setattr(Engine, "rank", short)
    result = review(Position(Setup(), ["AABB:1,0", "AAAA:0,0"]), time_limit=None)
    assert (result.out_of_memory, result.turns[0].label, result.exact) == (True, "Good", False)


@pytest.mark.parametrize("looked_at", [1, 3])
def test_a_cancelled_review_goes_on_to_no_other_turn(looked_at):
    token = Token()
    steps = review_steps(Position(Setup(), ["AABB:1,0", "ACDD:0,1", "EEFF:1,1"]), None, token)
    next(step for step in steps if step.looked_at == looked_at)
    token.cancel()
    with pytest.raises(StoppedError):
        next(steps)
