"""Play by keyboard alone and by controller alone."""

import ctypes
import sys

import pygame
import pytest

from mastermind.ui.toolkit import focus
from mastermind.ui.toolkit.actions import Move

from .scenes import solo

MOVES = {"LEFT": Move(-1, 0), "RIGHT": Move(1, 0), "UP": Move(0, -1), "DOWN": Move(0, 1)}


def routes(player):
    """The directions that lead from the focus to each control."""
    frame = player.app.frame
    queue = [(focus.focused(frame, player.screen.focus), [])]
    found = {}
    for control, route in queue:
        if control.key not in found:
            found[control.key] = route
            queue += [
                (focus.neighbor(frame, control, move), [*route, way]) for way, move in MOVES.items()
            ]
    return found


def by_keyboard(player, key):
    if not player.app.focus_shown:
        player.press(pygame.K_TAB)
    player.press(*(getattr(pygame, f"K_{way}") for way in routes(player)[key]), pygame.K_SPACE)


def by_controller(player, key):
    if not player.app.focus_shown:
        player.pad("DPAD_DOWN")
    player.pad(*(f"DPAD_{way}" for way in routes(player)[key]), "A")


@pytest.mark.parametrize("select", [by_keyboard, by_controller])
def test_a_whole_visit_with_one_device(player, select):
    for key in ("settings", "peg_style:digits", "back", "colors:5", "start", "oracle"):
        select(player, key)
    player.settle()
    for color in player.secret:
        select(player, f"color:{color}")
    select(player, "submit")
    player.tick(1)
    select(player, "review")
    player.settle()
    assert "Broken in 1 guess" in player.text
    for key in ("back", "menu", "statistics", "back", "quit"):
        select(player, key)
    assert (player.context.settings.peg_style, player.context.running) == ("digits", False)


def test_enter_submits_a_row_made_through_the_focus(player):
    solo(player, "FCAD")
    player.press(pygame.K_TAB, *[pygame.K_RETURN] * 5)
    assert [turn.guess for turn in player.table.position.turns] == ["AAAA"]


def test_tab_visits_every_control_both_ways(player):
    keys = [control.key for control in focus.focusable(player.app.frame)]
    visited = []
    for _ in keys:
        player.press(pygame.K_TAB)
        visited.append(player.screen.focus)
    player.press(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
    assert (sorted(visited), player.screen.focus) == (sorted(keys), visited[-2])


def test_the_controllers_shortcuts_and_stick(player):
    player.pad("A", "A", "A", "A", "X")
    assert player.row == "AA__"
    for value in (30000, 31000, 0):
        player.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
    player.pad("A", "A", "LEFTSHOULDER", "START", "A", "RIGHTSHOULDER", "Y")
    assert (player.table.position.turns[0].guess, player.row) == ("AABB", "____")
    assert player.match.crossed_out == {"B"}
    assert player.oracle_open


def test_a_controller_can_be_plugged_in_and_out_at_any_time(player):
    # Outside Windows, a library also answers for those that it is linked to.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    solo(player, "FCAD")
    for expected in (True, False):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        player.tick()
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(joystick, pygame.CONTROLLER_BUTTON_Y, down)
            player.tick()
        assert player.oracle_open == expected
        sdl.SDL_JoystickClose(joystick)
        sdl.SDL_JoystickDetachVirtual(index)
        player.tick()


def test_back_at_the_setup_screen_the_focus_is_on_continue(player):
    by_controller(player, "start")
    by_controller(player, "color:A")
    match = player.match
    player.pad("B", "A")
    assert player.match == match


@pytest.mark.parametrize("press", [by_keyboard, by_controller])
def test_the_course_and_a_past_day_need_no_mouse(player, press):
    def open_board(*keys):
        for key in keys:
            press(player, key)
        player.wait_until(lambda: hasattr(player.screen, "table"))

    open_board("puzzles", "course", "puzzle:1")
    assert player.match.ticket == "course no-pegs 1"
    open_board("menu", "back", "back", "daily", "month:previous", "day:9", "puzzle")
    assert player.match.ticket == "puzzle of 2026-11-09"
