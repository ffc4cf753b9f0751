"""No shape of puzzle comes back soon."""

import random
from itertools import permutations

from mastermind import Position, puzzle
from mastermind.oracle.puzzle_number import shape_of
from mastermind.ui.destinations import PuzzleOfLevel, StartRun

from . import runs
from .scenes.growth import go_to_board


def disguises(position):
    """Plainly: under every order of the colors and the holes, with the rows in no order."""
    colors = "ABCDEF"[: position.setup.colors]
    for order in permutations(colors):
        table = str.maketrans(colors, "".join(order))
        for holes in permutations(range(position.setup.pegs)):
            yield sorted(
                ("".join(guess[hole] for hole in holes).translate(table), reply)
                for guess, reply in position.turns
            )


def are_all_unlike(positions):
    return len({str(min(disguises(each))) for each in positions}) == len(positions)


def test_a_shape_is_the_same_in_any_disguise():
    chance = random.Random(0)
    for level in (1, 1, 2, 2):
        position = puzzle(level, seed=str(chance.random())).position
        for turns in chance.sample(list(disguises(position)), 10):
            chance.shuffle(turns)
            assert shape_of(Position(position.setup, turns)) == shape_of(position)


def test_no_shape_comes_twice_in_fifty_puzzles_of_a_level_even_across_launches(launch):
    met = []
    for _ in range(2):
        player = launch()
        for _ in range(28):
            go_to_board(player, PuzzleOfLevel(1))
            met.append(player.table.position)
            player.table.give_up()
        player.close()
    assert all(are_all_unlike(met[start : start + 50]) for start in (0, 3, 6))


def test_chance_deals_no_number_that_was_played(player, monkeypatch):
    seeds = iter(["same", "same", "other"])
    monkeypatch.setattr("mastermind.ui.screens.puzzle_dealer.fresh_seed", seeds.__next__)
    monkeypatch.setattr(player.context.store, "shapes_met", lambda _: frozenset())
    for seed in ("same", "other"):
        go_to_board(player, PuzzleOfLevel(2))
        assert player.match.puzzle.number == puzzle(2, seed=seed).number
        player.table.give_up()


def test_rushes_repeat_no_shape_within_or_between_them_or_after_a_pause(player):
    met = []
    for _ in range(2):
        player.context.go(StartRun("rush"))
        for turn in range(10):
            runs.await_puzzle(player)
            met.append(player.match.puzzle)
            if turn % 3:
                player.click("pass")
            else:
                player.screen.pause()
                player.table.resume()
        player.table.give_up()
    assert are_all_unlike(met)


def test_a_saved_run_remembers_whether_it_must_follow_its_seed(player):
    for seed in ("friday", None):
        player.context.go(StartRun("rush", seed))
        runs.await_puzzle(player)
        stored = player.context.store.find(player.match.ticket).playthrough
        assert stored.is_seeded == bool(seed)
        assert (7 in stored.shapes_to_avoid(frozenset({7}))) == (seed is None)
