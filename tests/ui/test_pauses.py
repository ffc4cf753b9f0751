"""A run's clock stops when the player turns away, and that gains nothing."""

from types import SimpleNamespace

import pygame
import pytest

from mastermind.ui.art import sprites
from mastermind.ui.destinations import StartRun
from mastermind.ui.toolkit import input as toolkit_input
from mastermind.ui.toolkit.shapes import Sprite

from ..arcade.players import RUSH
from ..storage.helpers import install
from . import runs
from .runs import run_of


def window_event(kind):
    return lambda player: (player.post(kind), player.tick())


def help_over_a_dialog(player):
    player.click("give-up")
    player.press(pygame.K_F1)


ENTER, ESCAPE = [pygame.K_RETURN], [pygame.K_ESCAPE]
PAUSES = {  # how it begins, and the keys that end it
    "the key": (lambda player: player.press(pygame.K_PAUSE), [pygame.K_PAUSE]),
    "minimized": (window_event(pygame.WINDOWMINIMIZED), ENTER),
    "another desktop": (window_event(pygame.WINDOWHIDDEN), ENTER),
    "another window": (window_event(pygame.WINDOWFOCUSLOST), ENTER),
    "the menu": (lambda player: player.press(pygame.K_ESCAPE), ENTER),
    "help": (lambda player: player.press(pygame.K_F1), ESCAPE),
    "settings": (lambda player: player.click("settings"), ESCAPE),
    "help over a dialog": (help_over_a_dialog, ESCAPE * 2),
}


def pegs_shown(player):
    shapes = player.app.frame.shapes
    return {shape for shape in shapes if isinstance(shape, Sprite) and shape.draw is sprites.peg}


def pause_for_long(player, way):
    begin, keys = PAUSES[way]
    shown = pegs_shown(player)
    begin(player)
    assert shown and not shown & pegs_shown(player)
    player.tick(600)
    player.press(*keys)


@pytest.mark.parametrize("way", PAUSES)
def test_a_climb_goes_on_as_it_was_left(player, way):
    runs.resume(player, runs.climb_to(2))
    player.tick(7)
    player.type("AB")
    pause_for_long(player, way)
    player.tick(2)
    assert player.row == "AB__"
    assert run_of(player).stage.milliseconds in (9000, 9500)  # a click takes half a second


@pytest.mark.parametrize("way", PAUSES)
def test_a_rush_keeps_its_time_and_swaps_its_puzzle(player, way):
    runs.start(player, "rush")
    runs.solve(player, 2)
    player.tick(20)
    before = run_of(player)
    pause_for_long(player, way)
    runs.await_puzzle(player)
    assert run_of(player).seconds_left == 160 and run_of(player).puzzle != before.puzzle
    assert "earns no points" in player.text
    runs.solve(player, 1)
    after = run_of(player)
    assert (after.score, after.solved, after.combo, after.seconds_left) == (200, 2, 2, 160)
    assert "earns no points" not in player.text


def test_a_pause_between_two_puzzles_costs_nothing(player):
    runs.start(player, "rush")
    player.guess(player.secret)
    player.press(pygame.K_PAUSE, pygame.K_PAUSE)
    runs.await_puzzle(player)
    runs.solve(player, 1)
    assert run_of(player).score == 200


@pytest.mark.parametrize("way", ["the key", "another window"])
def test_a_pause_takes_back_an_open_question(player, way):
    runs.resume(player, runs.climb_to(2))
    player.type("o")
    PAUSES[way][0](player)
    assert player.can_press("resume") and not run_of(player).advised


def test_so_does_the_end_of_the_time(player):
    runs.start(player, "rush")
    player.click("give-up")
    player.tick(200)
    player.tick()
    assert player.can_press("again")


@pytest.mark.parametrize("way", ["the key", "another window"])
def test_a_pause_drops_no_dragged_peg(player, way):
    runs.resume(player, runs.climb_to(2))
    player.type("AB")
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.point("hole:0"), button=1)
    player.post(pygame.MOUSEMOTION, pos=(5, 300))
    PAUSES[way][0](player)
    player.post(pygame.MOUSEBUTTONUP, pos=(5, 300), button=1)
    player.tick()
    assert player.row == "AB__"


def test_a_second_window_does_not_bring_back_a_puzzle_that_was_swapped(launch):
    waiting = launch()
    waiting.context.go(StartRun("rush", "seed"))
    waiting.press(pygame.K_PAUSE)
    other = launch()
    runs.start(other, "rush")
    other.press(pygame.K_PAUSE)
    waiting.press(pygame.K_PAUSE)
    runs.await_puzzle(waiting)
    assert run_of(waiting).stands_in


def test_no_key_reaches_a_paused_board(player):
    runs.resume(player, runs.climb_to(2))
    before = run_of(player)
    player.press(pygame.K_PAUSE)
    player.type("ABCDt")
    assert (run_of(player), player.row) == (before, "____")


def test_a_game_has_no_clock_to_pause(player):
    player.click("start")
    window_event(pygame.WINDOWFOCUSLOST)(player)
    assert "Submit Guess" in player.text


def test_a_rush_of_format_2_keeps_its_puzzle_that_once(launch, home):
    install(2, home)
    player = launch()
    player.click("rush", "continue")
    assert (run_of(player).puzzle, run_of(player).notebook) == (RUSH.puzzle, RUSH.notebook)
    player.press(pygame.K_PAUSE)
    assert run_of(player).stands_in


@pytest.mark.parametrize("beneath_a_dialog", [False, True])
def test_a_kill_hands_a_climb_back_less_than_a_second(launch, beneath_a_dialog):
    first = launch()
    runs.resume(first, runs.climb_to(2))
    if beneath_a_dialog:
        first.click("give-up")
    for _ in range(40):
        first.tick(0.07)
        saved = first.context.store.latest().playthrough
        assert 0 <= run_of(first).stage.milliseconds - saved.stage.milliseconds < 900
    second = launch()
    second.type("\n")
    assert run_of(second).stage.milliseconds >= 2700


@pytest.mark.parametrize("counted_sleep", [3600, 0], ids=["windows", "linux"])
def test_a_sleep_takes_no_time_and_pauses(player, monkeypatch, counted_sleep):
    counter, time_of_day = [0.0], [1.8e9]
    system = SimpleNamespace(perf_counter=lambda: counter[0], time=lambda: time_of_day[0])
    monkeypatch.setattr(toolkit_input, "time", system)
    player.context.clock = toolkit_input.WakingClock()
    runs.resume(player, runs.climb_to(2))
    for counted, passed in [(2, 2), (counted_sleep, 3600)]:
        assert "Paused" not in player.text
        counter[0] += counted
        time_of_day[0] += passed
        player.tick()
    assert "Paused" in player.text and run_of(player).stage.milliseconds == 2000
