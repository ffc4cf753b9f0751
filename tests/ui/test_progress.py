"""The course, the rating, and what to work on."""

import subprocess
import sys
from functools import partial

import pytest

from mastermind import review
from mastermind.oracle.course import CoursePuzzle
from mastermind.play import rating
from mastermind.play.rating import RatedGame, RatedPuzzle
from mastermind.ui.destinations import ChapterTest

from ..helpers import ROOT
from ..release.v1_1.recordings import install_saved_file
from ..storage.helpers import costs, install, play, save, stats_json
from ..storage.helpers import solo as stored_solo
from . import runs
from .scenes import solo
from .scenes.growth import go_to_board
from .scenes.teaching import puzzle


def go_on(player):
    player.settle()
    player.click("again")
    player.settle()


def test_a_chapter_leads_from_its_example_through_its_puzzles_to_the_next(player):
    player.click("puzzles")
    player.type("\n\n")
    player.settle()
    assert "Worked Example" in player.text and "earned no pegs" in player.text
    while "Next Step" in player.text:
        go_on(player)
    for place in (1, 2, 3):
        go_on(player)
        assert f"Puzzle {place} of 3" in player.text
        player.guess(player.secret)
    assert "Chapter passed!" in player.text
    go_on(player)
    assert "Chapter 2" in player.text and player.can_press("puzzle:1")
    assert not player.can_press("puzzle:2")
    player.click("puzzle:1")
    player.settle()
    player.click("menu")
    assert "Chapter 2" in player.text
    player.click("back")
    assert "3 of 60 solved" in player.text and player.can_press("level:1")
    answer = stats_json()
    assert (answer["course"]["solved"], answer["rating"]["value"]) == (3, None)
    assert [each["open"] for each in answer["course"]["chapters"]][:3] == [True, True, False]
    assert player.context.store.puzzle_progress() == {}


def test_a_shown_solution_does_not_bar_the_way(player):
    go_to_board(player, CoursePuzzle(0, 1))
    player.click("give-up", "yes")
    go_on(player)
    player.guess(player.secret)
    assert player.context.store.course().solved == {CoursePuzzle(0, 1): False}


def test_a_failed_test_is_followed_by_another_and_a_passed_one_opens_the_way(player):
    go_to_board(player, ChapterTest(2))
    first = player.table.position
    assert not player.can_press("hint")
    player.guess(runs.wrong(player))
    go_to_board(player, ChapterTest(2))
    assert player.table.position != first
    player.guess(player.secret)
    go_on(player)
    assert "Chapter 4" in player.text and player.can_press("puzzle:1")


def test_perfect_play_rates_alike_however_long_its_games():
    assert rating.curve([RatedGame(0, 3)] * 20) == rating.curve([RatedGame(0, 6)] * 20)
    assert rating.curve([RatedGame(0, 4)] * 150)[-1] == rating.TOP


def test_a_better_game_and_a_harder_puzzle_raise_it_more():
    def after(latest):
        return rating.curve([*[RatedGame(0.8, 5)] * 30, latest])[-1]

    assert after(RatedGame(0.1, 5)) > after(RatedGame(0.8, 5)) > after(RatedGame(2, 5))
    outcomes = [RatedPuzzle(level, solved) for solved in (False, True) for level in (2, 3, 4)]
    assert sorted(outcomes, key=after) == outcomes
    assert rating.curve([RatedPuzzle(1, False)] * 999)[-1] >= 0


def test_twenty_games_put_simulated_players_in_their_order():
    command = [sys.executable, ROOT / "benchmarks/rating.py", "--trials", "3"]
    assert "right order in 100.0%" in subprocess.check_output(command, text=True)


def test_only_proven_choices_without_help_or_luck_are_rated(player):
    store = player.context.store
    rows = ("AABB", "CDEE", "ABCD")
    for match in (
        stored_solo(*rows),
        stored_solo(*rows),
        stored_solo("ABCD"),
        stored_solo(*rows[1:]),
        play(stored_solo().with_advice(), *rows),
        stored_solo(*rows[:2]).give_up(),
    ):
        save(store, match)
    store.set_costs({n: costs(0.5, n != 2) for n in range(1, 7)})
    player.start("devious")
    while not player.table.round_over:
        player.guess(runs.best(player))
    assert store.rated().proven == [RatedGame(0.5, 3)] and not store.rated().uncounted


def test_puzzles_fall_between_the_games_and_a_wrong_answer_counts_at_once(player):
    puzzle(player, 1)
    player.guess(player.secret)
    solo(player, "FCAD", "AABB", "CDEE", "FCAD")
    player.settle()
    puzzle(player, 2)
    player.guess(runs.wrong(player))
    puzzle(player, 3)
    player.type("t")
    player.guess(player.secret)
    first, game, last = player.context.store.rated().proven
    assert (first, game.guesses, last) == (RatedPuzzle(1, True), 3, RatedPuzzle(2, False))


@pytest.mark.parametrize("put", [partial(install, 1), install_saved_file], ids=["1.0", "1.1"])
def test_games_of_an_older_release_count_alike_in_the_command_and_the_window(launch, home, put):
    put(home)
    before = stats_json()["rating"]
    assert before["games"] and before["value"] == before["curve"][-1]
    player = launch()
    player.click("statistics")
    player.settle()
    assert f" {before['value']} " in player.text
    assert player.context.store.rated().curve == before["curve"]


def test_the_costliest_kind_of_mistake_is_named_and_can_be_practiced(player):
    guesses = ("BBEE", "BBEF", "CDAF", "CDAF", "CDAF", "FCAD")
    solo(player, "FCAD", *guesses)
    turns = review(player.table.position).turns
    lost = sum(turn.cost_over_fitting for turn in turns if turn.reason.rule == "repeat")
    player.click("menu", "statistics")
    player.settle()
    assert f"Repeating a guess It cost {lost:.1f} guesses" in player.text and lost > 1
    player.click("practice")
    assert player.table.exercise.missed == "CDAF"
