from fractions import Fraction
from functools import cache

import pytest
from hypothesis import assume, given, settings

from mastermind import Position, Setup, advise
from mastermind.engine.control import Token
from mastermind.engine.engine import Engine, engine_for, forget_engine
from mastermind.oracle.advice import consult, think_ahead

from .. import plain
from ..helpers import played

solver_for = cache(plain.Solver)


def ruled_out(guess, codes):
    squares = sum(len(part) ** 2 for part in plain.parts(guess, codes).values())
    return 1 - Fraction(squares, len(codes) ** 2)


@settings(max_examples=20)
@given(played(5, least=2, most=3))
def test_both_rankings_follow_the_rules(position):
    codes, solver = position.codes, solver_for(position.setup)
    assume(len(codes) <= 12 and not position.over)
    sizes = plain.classes(position.setup, codes)
    useful = [guess for guess in sizes if plain.is_useful(guess, codes)]
    quick = sorted(useful, key=lambda g: (-ruled_out(g, codes), g not in codes, g))
    exact = sorted(quick, key=lambda g: (solver.total_after(g, codes), g not in codes))

    first, last = consult(position, Token(), use_book=False)
    assert not first.exact
    assert [rating.guess for rating in first.suggestions] == quick[:5]
    assert [(r.guess, r.total, r.could_win, r.stands_for) for r in last.suggestions] == [
        (g, solver.total_after(g, codes), g in codes, sizes[g]) for g in exact[:5]
    ]


def test_the_first_turn_shows_one_example_of_each_pattern():
    def first_turn(setup):
        return [rating.guess for rating in advise(Position(setup), time_limit=0).suggestions]

    assert first_turn(Setup()) == ["AABC", "ABCD", "AABB", "AAAB", "AAAA"]
    assert first_turn(Setup(strict=True)) == ["ABCD"]
    assert "AAAA" not in first_turn(Setup(4, False))  # it can neither win nor split


def test_out_of_time_it_keeps_the_first_ranking_and_shows_no_total():
    advice = advise(Position(Setup(10), ["ABCD:1,1", "EFGA:0,1"]), rate="AAAA", time_limit=0)
    assert (advice.exact, advice.stage) == (False, "ruled_out")
    for rating in (*advice.suggestions, advice.rated):
        assert (rating.total, rating.average, rating.at_most) == (None, None, None)


def test_an_unproven_own_guess_makes_the_answer_inexact_but_keeps_the_best_five():
    advice = advise(Position(Setup(10), ["ABCD:0,1"]), rate="AAEF", time_limit=0)
    assert advice.ranked_exactly
    assert not advice.exact


@pytest.mark.parametrize("rows_left", [1, 2, 3])
@pytest.mark.parametrize(
    ("setup", "turns", "guess"),
    [
        (Setup(4), ["AABC:1,2"], "DDDA"),
        (Setup(5, pegs=3, rows=6), ["ABC:0,1"], "DDA"),
        (Setup(5, strict=True, pegs=5, rows=12), ["ABCDE:2,3"], "EDCBA"),
    ],
    ids=str,
)
def test_the_safest_guess_with_few_rows_left(setup, turns, guess, rows_left):
    position = Position(setup, (turns * setup.rows)[: setup.rows - rows_left])
    codes, solver = position.codes, solver_for(position.setup)
    advice = advise(position, rate=guess, time_limit=None)
    best = solver.wins(codes, rows_left)
    assert advice.safest.win_chance == best / len(codes)
    assert solver.wins_after(advice.safest.guess, codes, rows_left) == best
    for rating in (*advice.suggestions, advice.rated):
        assert rating.win_chance == solver.wins_after(rating.guess, codes, rows_left) / len(codes)


def test_an_unfinished_count_shows_no_number_but_the_last_rows_need_no_time():
    history = ["AABC:1,1"] * 9
    assert advise(Position(Setup(), history[:7]), time_limit=0).safest is None
    assert advise(Position(Setup(), history), time_limit=0).safest.win_chance == 1 / 230
    assert advise(Position(Setup(), history[:6]), time_limit=None).safest is None


@pytest.mark.parametrize("history", [["ABCD:4,0"], ["AAAA:0,0"] * 10])
def test_a_finished_game_gets_no_suggestions(history):
    advice = advise(Position(Setup(), history), rate="ABCD")
    assert (advice.suggestions, advice.rated, advice.safest) == ((), None, None)


def test_thinking_ahead_shortens_the_next_turn():
    position = Position(Setup(8), ["ABCD:0,1"])
    following = position.after("EEFA", (0, 1))

    def nodes_for_next_turn():
        engine = engine_for(position.setup)
        before = engine.nodes
        advise(following, time_limit=None)
        return engine.nodes - before

    cold = nodes_for_next_turn()
    forget_engine()
    think_ahead(position, "EEFA", Token())
    assert nodes_for_next_turn() < cold / 4


def test_short_of_memory_the_first_ranking_stands_and_says_so(monkeypatch):
    position = Position(Setup(), ["AABB:1,0", "ACDE:1,1"])
    first = advise(position, time_limit=0)

    def short(*_):
        raise MemoryError

    monkeypatch.setattr(Engine, "rank", short)
    advice = advise(position, time_limit=None)
    assert (advice.suggestions, advice.out_of_memory) == (first.suggestions, True)
    assert not first.out_of_memory
    booked = advise(Position(Setup(), ["AABB:1,0"]), rate="AAAA", time_limit=None)
    assert (booked.stage, booked.rated.total, booked.out_of_memory) == ("exact", None, True)
    think_ahead(position, "AFCF", Token())
