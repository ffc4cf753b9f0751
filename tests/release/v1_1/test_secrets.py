"""A number, a seed and a day give the same game, puzzle or run in every release."""

from datetime import date

import pytest

from mastermind import Game, Setup, puzzle

from ...internals import (
    daily_secret,
    number_for,
    numbered_game,
    numbered_puzzle,
    seeded_climb,
    seeded_rush,
)
from ..test_json import assert_kept
from .recordings import recorded


def by_seed(name):
    runs = {}
    for row in recorded(name):
        runs.setdefault(row.pop("seed"), []).append(row)
    return [pytest.param(seed, rows, id=ascii(seed)) for seed, rows in runs.items()]


def test_game_numbers_and_their_seeds():
    for row in recorded("numbers.json"):
        assert_kept(row["game"], numbered_game(row["number"]), row["number"])
        if "seed" in row:
            setup = Setup(*row["game"]["setup"])
            assert number_for(setup, row["seed"]) == row["number"]
            assert Game.start(setup, seed=row["seed"]).give_up().secret == row["game"]["secret"]


def test_puzzle_numbers_and_their_seeds():
    for row in recorded("puzzles.json"):
        assert_kept(row["puzzle"], numbered_puzzle(row["number"]), row["number"])
        if "seed" in row:
            made = puzzle(row["puzzle"]["level"], seed=row["seed"])
            assert (made.number, made.answer) == (row["number"], row["puzzle"]["answer"])


@pytest.mark.parametrize(("seed", "stages"), by_seed("climbs.json"))
def test_a_seeded_climb(seed, stages):
    assert_kept(stages, seeded_climb(seed))


@pytest.mark.parametrize(("seed", "rows"), by_seed("rushes.json"))
def test_a_seeded_rush(seed, rows):
    assert_kept([row["seen"] for row in rows], seeded_rush(seed, [row["given"] for row in rows]))


def test_daily_codes():
    for row in recorded("dailies.json"):
        assert daily_secret(date.fromisoformat(row["day"])) == row["secret"]
