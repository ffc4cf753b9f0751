import random
import re
from fractions import Fraction
from functools import partial

import pytest

from mastermind import Position, Setup, advise, review
from mastermind.engine.control import Token
from mastermind.engine.engine import Engine
from mastermind.oracle.coach import Rule
from mastermind.oracle.findings import judge
from mastermind.oracle.reason import reason_for, reason_in_words
from mastermind.oracle.review import review_steps
from mastermind.oracle.verdict import verdict_for
from mastermind.rules.setup import with_rows
from mastermind.text.symbols import LETTER_SYMBOLS

from .. import plain
from .claims import CHANCE_CLAIMS, CLAIMS, FORCE_CLAIMS, Turn, solver_for

NO_DUPLICATES = Setup(4, duplicates=False)
SUPER = Setup(8, pegs=5, rows=12)


def last_turn(setup, history, guess):
    position = Position(setup, history.split())
    reply = plain.score(guess, position.codes[0])
    return review(position.after(guess, reply), time_limit=None).turns[-1]


def tries(setup, seed, games):
    """Positions of tidy and wild play, each with a code that fits, the best guess, and others.
    There are always rows to spare."""
    setup = with_rows(setup, 40)
    chance, legal = random.Random(seed), plain.legal_guesses(setup)
    for _ in range(games):
        position = Position(setup)
        secret = chance.choice(position.codes)
        while not position.over:
            tidy, wild = chance.choice(position.codes), chance.choice(legal)
            near = "".join(chance.choice([a, a, b]) for a, b in zip(tidy, wild, strict=True))
            guesses = [tidy, wild, advise(position).suggestions[0].guess]
            guesses += [near] * (near in legal) + [turn.guess for turn in position.turns[-1:]]
            yield from ((position, guess) for guess in guesses)
            guess = chance.choice([tidy, tidy, wild])
            position = position.after(guess, plain.score(guess, secret))


def engine_total(position, guess):
    return advise(position, rate=guess, time_limit=None).rated.total


def checked(position, guess, total=None):
    turn = last_turn(position.setup, " ".join(map(str, position.turns)), guess)
    facts = Turn(position, guess, turn.best_fitting, turn.best, turn.reason.rows, total)
    sentences = facts.check(turn.reason.text)
    assert len(sentences) <= 2
    assert turn.cost_over_fitting == float(facts.over_fitting())
    return turn, facts, sentences


@pytest.mark.parametrize("setup", [Setup(4, False, pegs=3), Setup(4, strict=True)], ids=str)
def test_verdicts_follow_their_definitions(setup):
    for position, guess in tries(setup, 1, games=12):
        turn, facts, _ = checked(position, guess)
        fitting, best = min(map(facts.total, facts.codes)), solver_for(setup).total(facts.codes)
        assert turn.best_fitting in facts.codes and facts.total(turn.best_fitting) == fitting
        cost = Fraction(facts.total(guess) - fitting, len(facts.codes))
        limits = {"good": "1/10", "inaccuracy": "3/10", "mistake": "7/10", "blunder": "9"}
        expected = next(word for word, limit in limits.items() if cost < Fraction(limit))
        if facts.total(guess) == best:
            expected = "brilliant" if cost <= Fraction(-1, 10) else "best"
        elif turn.reason.rule == "close-call":
            expected = "inaccuracy"
        assert turn.verdict == expected


def check_many(setups, games):
    sentences, rules = set(), set()
    for setup in setups:
        for position, guess in tries(setup, 2, games):
            turn, _, met = checked(position, guess, partial(engine_total, position))
            sentences.update(met)
            rules.add(turn.reason.rule)
    return sentences, rules


def test_every_claim_of_a_reason_is_true_and_no_fault_is_shared_by_a_better_guess():
    setups = [NO_DUPLICATES, Setup(5), Setup(6, False), Setup(6, pegs=3), Setup(4, pegs=5)]
    assert check_many(setups, games=4)[1] == set(Rule) - {Rule.RISK, Rule.BEST_CHANCE}


@pytest.mark.slow
def test_every_sentence_comes_up_and_is_true():
    setups = [NO_DUPLICATES, Setup(4), Setup(), Setup(7, False), Setup(6, strict=True)]
    sentences, _ = check_many([*setups, Setup(6, pegs=3), Setup(4, pegs=5)], games=150)
    assert set(CLAIMS) - sentences == {*CHANCE_CLAIMS, *FORCE_CLAIMS}


@pytest.mark.parametrize(
    "text",
    [
        "Row 1 had shown that the code has no C, but this guess plays it.",
        "Row 2 had shown that the code has no A, but this guess plays it.",
        "It can get only 9 different replies; CCDE can get 14.",
        "It is a fine guess.",
    ],
)
def test_the_check_refuses_what_is_untrue(text):
    position = Position(Setup(), ["AABB:0,0", "FFFF:0,0"])
    with pytest.raises(AssertionError):
        Turn(position, "AACD", "CCDE", "CCDE", [1]).check(text)


def test_every_code_that_fits_is_good_where_only_an_outsider_is_better():
    for code in Position(NO_DUPLICATES, ["ABCD:1,3"]).codes:
        turn = last_turn(NO_DUPLICATES, "ABCD:1,3", code)
        assert (turn.label, turn.verdict, turn.cost_over_fitting) == ("Mistake", "good", 0)
    turn = last_turn(NO_DUPLICATES, "ABCD:1,3", "AABC")
    assert (turn.label, turn.verdict, turn.cost_over_fitting) == ("Best", "brilliant", -3 / 8)
    assert turn.reason.text.startswith("It can't be the code, yet it saves 0.38")


@pytest.mark.parametrize(
    ("setup", "history", "guess", "rule", "rows", "words"),
    [
        (Setup(), "AABC:2,0", "DDEF", "split", (), "6 different replies"),  # ABDE breaks row 1 too
        (Setup(8, False), "ABCD:1,1", "EFGH", "asked-known", (1,), "would earn: 2."),
        (Setup(), "ABCD:0,2 BAEE:2,0", "BAFF", "split", (), "12 codes; BCFE can get 12 replies"),
        (Setup(), "AAAA:0,0 CDEF:1,1", "CDEF", "repeat", (2,), "same guess"),
        (Setup(), "AABB:0,0", "AACD", "ignored", (1,), "has no A"),
        (Setup(), "DDAA:0,1 FFBD:0,1", "FFBC", "ignored", (2,), "but this guess has 3."),
        (Setup(8, False), "FFGG:0,0 HCEA:0,3 ACHG:0,2", "DDFF", "ignored", (1,), "has no F"),
        (NO_DUPLICATES, "AABC:1,2 ABCD:0,4 DCBA:0,4", "CCBB", "ignored", (2,), "has exactly 4"),
        (Setup(4), "AAAA:0,0 BBBB:0,0 CCCC:0,0", "DDDA", "certain", (1,), "only DDDD"),
        (SUPER, "AABCD:0,1 EEFFG:2,0", "HHHHH", "split", (), "tests only 1 color"),
        (SUPER, "AABCD:0,1 EEFFG:2,0 HHHHH:0,0 BGGFD:0,0", "EECEE", "split", (), "EEAEE and EECEC"),
    ],
)
def test_the_main_cause(setup, history, guess, rule, rows, words):
    position = Position(setup, history.split())
    judged = judge(position, guess, Token())
    reason = reason_for(judged)
    assert (reason.rule, reason.rows, words in reason.text) == (rule, rows, True)
    assert not re.search("[A-J]{3}", reason_in_words(judged, LETTER_SYMBOLS, names_codes=False))


def test_the_pegs_of_an_ignored_fact_are_lit():
    judged = judge(Position(Setup(), ["AABB:0,0"]), "AACD", Token())
    assert judged.cause.pegs == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_verdicts_at_their_limits():
    costs = ["-1/2", "0", "99/1000", "1/10", "3/10", "7/10"]
    words = ["good", "good", "good", "inaccuracy", "mistake", "blunder"]
    assert [verdict_for(Fraction(cost), is_best=False) for cost in costs] == words
    assert [verdict_for(Fraction(-gain, 100), True) for gain in (9, 10)] == ["best", "brilliant"]
    assert verdict_for(Fraction(-1), is_best=True, exact=False) == "best"


def test_what_is_proven_is_not_searched_again(monkeypatch):
    position, known = Position(Setup(), ["AABC:2,0", "DDEF:1,0", "AAEE:2,0"]), {}
    *_, first = review_steps(position, None, Token(), known=known)
    monkeypatch.delattr(Engine, "search")
    assert [*review_steps(position, 0, Token(), known=known)][-1] == first
