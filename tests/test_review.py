from fractions import Fraction

import pytest
from hypothesis import given

from mastermind import Position, Setup, review
from mastermind.control import StoppedError
from mastermind.hindsight import headline, label_for
from mastermind.oracle import best_guess

from . import plain
from .helpers import played


@given(played(7, most=10))
def test_guesses_are_par_plus_cost_minus_luck(position):
    result = review(position, time_limit=None)
    assert result.exact
    taken = len(position.turns) + result.still_needed
    assert taken == pytest.approx(result.par + result.cost - result.luck)
    assert all(turn.cost >= 0 for turn in result.turns)


def test_cost_and_luck_match_their_definitions():
    position = Position(Setup(4, strict=True), ["ABCD:1,3", "ABDC:0,4"])
    solver = plain.Solver(position.setup)
    for row, turn in enumerate(review(position).turns):
        before, after = (plain.fitting(position.setup, position.turns[:n]) for n in (row, row + 1))
        average = solver.total_after(turn.guess, before) / len(before)
        assert (turn.before, turn.after) == (len(before), len(after))
        assert turn.cost == pytest.approx(average - solver.total(before) / len(before))
        assert turn.luck == pytest.approx(average - 1 - solver.total(after) / len(after))
        assert solver.total_after(turn.best, before) == solver.total(before)


def test_a_won_game():
    result = review(Position(Setup(), ["AABB:1,0", "AAAA:0,0", "CDBE:4,0"]))
    first, second, last = result.turns
    assert (first.best, first.cost, first.label) == ("AABC", (5702 - 5625) / 1296, "Good")
    assert (first.objection, second.objection) == (None, "contradicts row 1")
    assert (result.won, result.still_needed, last.after) == (True, 0, 0)
    assert headline(result).startswith("Par 4.34, your choices cost ")
    assert headline(result).endswith(": 3 guesses.")


def test_what_is_not_proven_in_time_has_no_number():
    result = review(Position(Setup(10), ["ABCD:0,1", "EFGA:0,1", "HHIB:0,1"]), time_limit=0)
    assert (result.exact, result.cost, headline(result)) == (False, None, None)
    assert result.turns[0].label == "Best"  # from the book
    last = result.turns[2]
    assert (last.before, last.best, last.cost, last.luck, last.label) == (886, *[None] * 4)


def test_labels_at_their_limits():
    costs = ["0", "1/1000", "99/1000", "1/10", "3/10", "699/1000", "7/10"]
    labels = ["Best", "Good", "Good", "Inaccuracy", "Mistake", "Mistake", "Blunder"]
    assert [label_for(Fraction(cost)) for cost in costs] == labels


def test_a_value_proven_a_turn_late_completes_the_turn_before(monkeypatch):
    position = Position(Setup(), ["AABB:1,0", "ACDE:1,1", "AFCF:0,0"])
    expected, late = review(position), [2]

    def slow_once(stage, token):
        if len(stage.turns) in late:
            late.clear()
            raise StoppedError
        return best_guess(stage, token)

    monkeypatch.setattr("mastermind.hindsight.best_guess", slow_once)
    assert (review(position), late) == (expected, [])
