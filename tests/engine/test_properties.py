"""The engine against the plain solver, on arbitrary sets."""

import random
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mastermind import Position, Setup, _core
from mastermind.control import StoppedError, Token
from mastermind.engine import Engine
from mastermind.rules import ALL_SETUPS, REPLIES, secrets_of

from .. import plain
from ..helpers import played

TINY = 64  # bytes: one bucket of results

solver_for = cache(plain.Solver)


@st.composite
def small_sets(draw, most=11):
    """Sets drawn from a few similar codes are the ones that are hard to split."""
    setup = draw(st.sampled_from([Setup(4), Setup(5, strict=True), Setup(4, duplicates=False)]))
    codes = secrets_of(setup)
    start = draw(st.integers(0, len(codes) - 1))
    pool = draw(st.sampled_from([codes, codes[max(start - 24, 0) : start + 1]]))
    chance = random.Random(draw(st.integers()))
    size = min(draw(st.integers(1, most)), len(pool))
    return setup, tuple(sorted(chance.sample(pool, size)))


@given(small_sets(), st.sampled_from([TINY, None]), st.integers(1, 6))
def test_rankings_match_the_plain_solver(case, result_bytes, keep):
    setup, codes = case
    solver = solver_for(setup)
    totals = {guess: solver.total_after(guess, codes) for guess in solver.guesses}
    last = sorted(totals.values())[keep - 1]
    ranked = Engine(setup, 1, result_bytes).rank(codes, solver.guesses, keep, Token())
    assert ranked == {guess: total for guess, total in totals.items() if total <= last}


@pytest.mark.slow
@pytest.mark.parametrize("first", ["ABCD:1,2", "ABCD:0,3"])
def test_sets_of_dozens_match_the_plain_solver(first):
    """Repeating the guess splits nothing, so the whole set is searched as an inner node."""
    position = Position(Setup(5, strict=True), [first])
    expected = solver_for(position.setup).total_after("ABCD", position.codes)
    assert len(position.codes) > 32
    assert Engine(position.setup).rank(position.codes, ["ABCD"], 1, Token()) == {"ABCD": expected}


@settings(max_examples=25)
@given(played(8, least=1, most=2))
def test_inner_nodes_agree_with_the_root(position):
    """The root tries every guess it is given, but inner nodes sift, bound and merge theirs.
    Repeating a guess splits nothing, so the same set is searched both ways."""
    setup, codes, repeated = position.setup, position.codes, position.turns[0].guess
    assume(not position.won and len(codes) < 400)
    as_root = Engine(setup, 1, TINY).rank(codes, plain.legal_guesses(setup), 1, Token())
    as_inner = Engine(setup, 1).rank(codes, [repeated], 1, Token())
    assert as_inner[repeated] == len(codes) + min(as_root.values())


@settings(max_examples=25)
@given(small_sets(), st.floats(0, 0.01))
def test_a_cancelled_search_leaves_nothing_wrong_behind(case, seconds):
    setup, codes = Setup(6, strict=case[0].strict), case[1][:7]
    engine = Engine(setup)
    with suppress(StoppedError):
        engine.best(secrets_of(setup), Token().within(seconds))
    assert engine.best(codes, Token())[1] == solver_for(setup).total(codes)
    assert engine.best(secrets_of(setup), Token())[1] == (1446 if setup.strict else 5625)


@given(small_sets(20), st.integers(1, 3))
def test_safest_matches_the_plain_solver(case, rows):
    setup, codes = case
    solver = solver_for(setup)
    wins = {guess: solver.wins_after(guess, codes, rows) for guess in solver.guesses}
    safest = max(wins, key=wins.get)
    assert Engine(setup).safest(codes, solver.guesses, rows, Token()) == (safest, wins[safest])


@given(st.one_of(small_sets(4), played(5).map(lambda p: (p.setup, p.codes))))
def test_classes_come_from_the_whole_symmetry_group(case):
    setup, codes = case
    expected = [
        (guess, guess in codes, sum(size**2 for size in sizes), max(sizes), count)
        for guess, count in plain.classes(setup, codes).items()
        if plain.is_useful(guess, codes)
        for sizes in [list(map(len, plain.parts(guess, codes).values()))]
    ]
    assert Engine(setup).survey(codes) == expected


def test_a_set_with_more_symmetries_than_the_first_buffer_holds():
    pairs = ["AB", "CD", "EF", "GH", "IJ"]
    codes = [pair + pair for pair in pairs]
    sizes = {found.guess: found.size for found in Engine(Setup(10)).survey(codes)}
    assert sizes["ABAB"] == 5
    assert sizes["ABCD"] == 2 * 5 * 4  # ABCD and ADCB, for two pairs in either order


@pytest.mark.parametrize("setup", [s for s in ALL_SETUPS if s.strict or s.duplicates], ids=str)
def test_the_table_and_the_partitions_match_plain_scoring(kernel, setup):
    tables = _core.Tables(setup.colors, setup.strict, kernel, TINY)
    while not tables.fill():
        pass
    chance, legal = random.Random(setup.colors), plain.legal_guesses(setup)
    codes = chance.sample(legal, min(len(legal), 300))
    assert _core.REPLY_ORDER == REPLIES
    for guess in [legal[0], legal[-1], *chance.sample(legal, 12)]:
        replies = [plain.score(guess, code) for code in codes]
        assert [tables.reply(guess, code) for code in codes] == replies
        sizes = _core.CodeSet(tables, codes).part_sizes(guess)
        assert sizes == tuple(map(replies.count, REPLIES))
