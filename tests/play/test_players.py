from collections import Counter
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind import Game, Position, Setup
from mastermind.play.game import Devious
from mastermind.play.players import Level, computer_guess
from mastermind.rules.codes import winning_reply
from mastermind.rules.position import split
from mastermind.rules.setup import secrets_of

from .. import plain
from ..helpers import setups


def play_out(game, level, seed=""):
    while not game.over:
        game = game.play(computer_guess(level, game.position, seed))
    return game


def test_hard_is_knuths_strategy():
    lengths = Counter()

    def explore(position):
        guess = computer_guess(Level.HARD, position, "")
        for reply in split(position, guess):
            if reply == winning_reply(4):
                lengths[len(position.turns) + 1] += 1
            else:
                explore(position.after(guess, reply))

    explore(Position())
    assert lengths.total() == 1296
    assert sum(length * count for length, count in lengths.items()) == 5801
    assert max(lengths) == 5


def test_normal_and_easy_play_to_their_known_figures():
    def games(level):
        return [play_out(Game.start(secret=code), level, code) for code in secrets_of(Setup())]

    normal, easy = games(Level.NORMAL), games(Level.EASY)
    assert 4.56 < fmean(len(game.position.turns) for game in normal) < 4.72
    assert 5.05 < fmean(len(game.position.turns) for game in easy) < 5.35
    assert 5 < sum(not game.won for game in easy) < 30
    assert all(len({t.guess for t in g.position.turns}) == len(g.position.turns) for g in easy)


def test_the_beginner_needs_seven_or_eight_guesses_and_heeds_the_latest_reply():
    games = [play_out(Game.start(secret=c), Level.BEGINNER, c) for c in secrets_of(Setup())]
    assert 7 < fmean(len(game.position.turns) for game in games) < 8
    assert sum(not game.won for game in games) < 13
    for game in games:
        for earlier, later in pairwise(game.position.turns):
            assert plain.score(earlier.guess, later.guess) == earlier.reply


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "setup", [Setup(4, strict=True), Setup(4, pegs=3, rows=6), Setup(7, False, pegs=5, rows=12)]
)
def test_every_level_plays_every_kind_of_board_without_repeating_itself(level, setup):
    turns = play_out(Game.start(setup, seed="board"), level).position.turns
    assert len({turn.guess for turn in turns}) == len(turns)


def test_hard_beats_devious_in_five():
    games = [play_out(Game(Position(), Devious(str(seed))), Level.HARD) for seed in range(30)]
    assert {(game.won, len(game.position.turns)) for game in games} == {(True, 5)}
    assert len({game.secret for game in games}) > 1  # ties fall at random


@given(setups(6), st.sampled_from(list(Level)), st.text(max_size=3))
def test_devious_keeps_most_codes_alive_and_never_lies(setup, level, seed):
    game = Game(Position(setup), Devious(seed))
    while not game.over:
        codes, guess = game.position.codes, computer_guess(level, game.position, seed)
        game = game.play(guess)
        assert game.won == (codes == (guess,))
        assert len(game.position.codes) == max(map(len, plain.parts(guess, codes).values()))
    assert game.secret in plain.fitting(setup, game.position.turns)
