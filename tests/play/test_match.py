from collections import Counter
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind import Game, NotationError, Setup
from mastermind.play import game_number, modes
from mastermind.play.game_number import GameNumber
from mastermind.play.match import Match, new_match
from mastermind.play.modes import Side
from mastermind.play.plan import Plan
from mastermind.rules.setup import secrets_of
from mastermind.ui.common.descriptions import shareable_result

from ..helpers import setups

TODAY = date(2026, 12, 25)


def play(match, *guesses):
    for guess in guesses:
        match = match.with_game(match.game.play(guess))
    return match


def test_the_codemaker_scores_each_guess_and_one_more_if_the_code_holds():
    match = new_match(Plan(modes.TWO_PLAYERS, rounds=4), TODAY)
    match = play(match.with_secret("ABCD"), "AAAA", "BBBB", "ABCD").next_round()
    match = play(match.with_secret("ABCD"), *["AAAA"] * 10).next_round()
    assert match.points() == {Side.ONE: 3, Side.TWO: 11}
    match = play(match.with_secret("ABCD"), *["AAAA"] * 9, "ABCD").next_round().with_secret("ABCD")
    assert not match.over
    match = match.with_game(match.game.give_up())
    assert (match.points(), match.over, match.winner) == (
        {Side.ONE: 13, Side.TWO: 22},
        True,
        Side.TWO,
    )


def test_scoring_pegs_are_shuffled_evenly_whatever_the_secret():
    def holes(seed, secret):
        return play(Match(Plan(), seed=str(seed)).with_secret(secret), "ABCD").board.scoring_holes(
            0
        )

    counts = Counter(holes(seed, "AEBE") for seed in range(1200))
    assert len(counts) == 12
    assert all(sorted(order) == sorted("BW..") and 65 < n < 135 for order, n in counts.items())
    assert all(holes(seed, "AEBE") == holes(seed, "FAFD") for seed in range(20))


def test_dailies_seeds_and_numbers_give_the_same_secrets_in_every_release():
    daily = new_match(Plan(modes.DAILY, Setup(9)), TODAY)
    assert (daily.plan.setup, daily.game.codemaker.code) == (Setup(), "EECE")
    assert Game.start(Setup(8), seed="游戏").codemaker.code == "AEFA"
    number = game_number.parse("537 766 740")
    assert (number.setup, number.secret) == (Setup(), "DFAE")


@given(setups(), st.text(max_size=5))
def test_a_game_number_is_read_back_but_not_with_one_slip(setup, seed):
    number = game_number.from_seed(setup, seed)
    digits = str(number).replace(" ", "")
    assert game_number.parse(str(number)) == game_number.parse(digits) == number
    slips = {digits[:i] + d + digits[i + 1 :] for i in range(9) for d in "0123456789"}
    slips |= {digits[:i] + digits[i + 1] + digits[i] + digits[i + 2 :] for i in range(8)}
    for slip in (slips | {digits[1:], digits + "0"}) - {digits}:
        with pytest.raises(NotationError):
            game_number.parse(slip)


@pytest.mark.parametrize("setup", [Setup(), Setup(4, False), Setup(10, strict=True)], ids=str)
def test_every_secret_is_equally_likely(setup):
    codes = secrets_of(setup)
    dealt = Counter(GameNumber(setup, deal).secret for deal in range(3 * len(codes)))
    assert dealt == dict.fromkeys(codes, 3)


def test_the_copied_result_has_replies_and_no_colors():
    match = Match(Plan()).with_secret("ABCD")
    assert shareable_result(play(match, "AEBB", "ABCD").with_advice()) == (
        "Mastermind Solo (6 colors, duplicates)\n2/10 with the Oracle\n●○··\n●●●●"
    )
