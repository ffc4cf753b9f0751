"""Playing a row and a game, by mouse and keyboard."""

from dataclasses import replace

import pygame
import pytest

from mastermind.play import modes
from mastermind.ui.art import sprites
from mastermind.ui.art.pieces import RIGHT_PLACE, WRONG_PLACE
from mastermind.ui.screens.menu_screen import MenuScreen
from mastermind.ui.toolkit.shapes import Sprite

from ..scenes import solo


@pytest.fixture
def board(player):
    solo(player, "FCAD")
    return player


def rows(player):
    return [str(turn) for turn in player.table.position.turns]


def sprites_of(player, draw):
    return [s for s in player.app.frame.shapes if isinstance(s, Sprite) and s.draw is draw]


def pegs_in_trays(player):
    return sum(peg.details[1] is None for peg in sprites_of(player, sprites.scoring_peg))


def test_one_press_starts_the_classic_game(player):
    assert all(words in player.text for words in ("Difficulty Index 5/10", "1,296 possible codes"))
    assert "Par 4.34" in player.text
    player.type("\n")
    assert (player.match.plan.mode.key, str(player.match.plan.setup)) == (
        "solo",
        "6 colors, duplicates",
    )
    assert "Par 4.34" in player.text


def test_the_setup_screen_follows_its_choices(player):
    assert not player.can_press("strict:on")
    player.choose("colors:10", "duplicates:off", "strict:on")
    assert all(words in player.text for words in ("9/10", "5,040 possible codes"))
    player.click("duplicates:on")
    assert all(words in player.text for words in ("10/10", "10,000 possible codes"))


def test_a_whole_game_by_mouse(player):
    player.click("start")
    secret = player.secret
    for guess in ("AAAB", secret):
        player.click(*(f"color:{color}" for color in guess), "submit")
    assert "in 2 guesses" in player.text
    player.click("again")
    assert rows(player) == []


def test_a_click_fills_the_first_empty_hole(board):
    board.click("color:A", "color:D", "color:B", "hole:1")
    assert board.row == "A_B_"
    board.click("color:C", "color:C", "color:E")
    assert board.row == "ACBC"
    assert rows(board) == []  # nothing submits by itself


def test_clear_last_removes_the_peg_placed_most_recently(board):
    board.type("ABCD")
    board.click("hole:0", "color:E", "clear-last")
    assert board.row == "_BCD"
    board.press(pygame.K_BACKSPACE)
    assert board.row == "_BC_"
    board.press(pygame.K_DELETE)
    assert board.row == "____"


def test_submit_needs_four_pegs_of_this_games_colors(board):
    board.type("abc7g0\n")
    board.click("submit")
    assert (board.row, rows(board)) == ("ABC_", [])


def test_dragging_pegs_in_between_and_out(board):
    board.guess("AABE")
    board.drag("color:C", "hole:2")
    board.drag("row:0:3", "hole:0")
    assert board.row == "E_C_"
    board.drag("hole:0", "hole:2")
    board.drag("hole:0", "hole:3")
    assert board.row == "__EC"
    board.drag("hole:2", "oracle")
    assert (board.row, board.oracle_open) == ("___C", False)


def test_an_unsteady_click_still_places_a_peg(board):
    x, y = board.point("color:B")
    board.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    board.post(pygame.MOUSEMOTION, pos=(x + 12, y))
    board.post(pygame.MOUSEBUTTONUP, pos=(x + 12, y), button=1)
    board.tick()
    assert board.row == "B___"


def test_copying_a_row_crossing_out_and_the_reply_in_words(board):
    board.guess("FACB")
    board.click("row:0")
    board.click("color:E", button=pygame.BUTTON_RIGHT)
    assert (board.row, len(sprites_of(board, sprites.cross))) == ("FACB", 1)
    board.type("x")
    assert not sprites_of(board, sprites.cross)
    board.hover("reply:0")
    assert board.control("reply:0").tip.splitlines() == [
        f"{RIGHT_PLACE} Right color, right place",
        f"{WRONG_PLACE * 2} Right color, wrong place",
    ]
    assert board.text.count("Right color, wrong place") == 2  # the legend's, and the tip's


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "Duplicates allowed"),
        ({"duplicates": False}, "No duplicates"),
        ({"strict": True}, "Strict"),
    ],
)
def test_the_rule_and_the_row_are_always_in_view(player, rules, words):
    solo(player, "FCAD", "ABCD", **rules)
    player.type("o")
    assert words in player.text
    assert "Row 2 of 10" in player.text


def test_a_strict_game_refuses_a_repeat_with_the_reason(player):
    solo(player, "FCAD", "AABC", strict=True)
    assert (rows(player), player.row) == ([], "AABC")
    assert "can't repeat a color" in player.text


@pytest.mark.parametrize("button", [2, 3, 4, 5, 6])
def test_only_the_left_button_submits(board, button):
    board.type("ABCD")
    board.click("submit", button=button)
    board.post(pygame.MOUSEWHEEL, x=0, y=1)
    board.tick()
    assert rows(board) == []


def test_the_keypad(board):
    board.press(pygame.K_KP1, pygame.K_KP2, pygame.K_KP3, pygame.K_KP6, pygame.K_KP_ENTER)
    assert rows(board) == ["ABCF:0,3"]


def test_french_and_russian_layouts(board):
    for key, position in [("&", "1"), ("é", "2"), ("a", "Q"), ("q", "A"), ("в", "D"), ("щ", "O")]:
        board.press(ord(key), scancode=getattr(pygame, f"KSCAN_{position}"))
    assert (board.row, board.oracle_open) == ("ABAD", True)


def test_a_held_or_doubled_enter_leaves_the_result_on_screen(board):
    board.type("FCAD")
    for _ in range(40):
        board.post(pygame.KEYDOWN, key=pygame.K_RETURN)
        board.tick(0.05)
    board.post(pygame.KEYUP, key=pygame.K_RETURN)
    assert (rows(board), "Cracked!" in board.text) == (["FCAD:4,0"], True)
    board.type("\n")
    board.type(f"{board.secret}\n\n")
    assert "Cracked!" in board.text


def test_the_second_half_of_a_double_click_spares_what_the_first_brought_up(player):
    player.click("mode:more")
    entry, chosen = player.control("mode:codemaker").rect, player.context.settings.choices
    player.click("cancel")
    beneath = next(
        control
        for control in player.app.frame.controls
        if control.key.startswith("colors:") and entry.holds(control.rect.center)
    )
    point = player.point(beneath.key)
    player.click("mode:more")
    player.now += 1
    for _ in range(2):
        player.click_at(point)
        player.tick(0.1)
    assert player.context.settings.choices == replace(chosen, mode=modes.CODEMAKER)


def test_input_within_one_frame_is_never_swallowed(board):
    for colors in ("ABCD", "BCDA", "CDAB"):
        for key in (*(f"color:{color}" for color in colors), "submit"):
            board.click_at(board.point(key))
    board.tick()
    assert len(rows(board)) == 3


@pytest.mark.parametrize("size", [(800, 600), (1440, 1080), (2560, 700), (810, 1400)])
def test_clicks_land_on_what_is_drawn(board, size):
    board.resize(size)
    yellow = pygame.mask.from_threshold(board.surface, (252, 224, 20), (6, 6, 6))
    board.click_at(yellow.connected_component().centroid())
    board.tick()
    assert board.row == "C___"


def test_clicks_land_on_a_high_density_display(board, monkeypatch):
    class Dense:
        """A window with one and a half pixels to the point."""

        size = (960, 720)
        surface = pygame.Surface((1440, 1080))
        flip = destroy = staticmethod(lambda: None)

        def get_surface(self):
            return self.surface

    monkeypatch.setattr(board.app.display, "window", Dense())
    board.resize(Dense.size)
    x, y = (
        pygame.mask.from_threshold(board.surface, (252, 224, 20), (6, 6, 6))
        .connected_component()
        .centroid()
    )
    board.click_at((x / 1.5, y / 1.5))
    board.tick()
    assert board.row == "C___"


def test_ten_rows_lose_and_only_then_is_the_secret_drawn(board):
    def pegs_of_f():
        return sum(sprite.details[0] == "F" for sprite in sprites_of(board, sprites.peg))

    board.guess(*["BBBB"] * 9)
    assert pegs_of_f() == 1  # the picker's
    board.guess("BBBB", "FCAD")
    assert (len(rows(board)), pegs_of_f(), "ran out of rows" in board.text) == (10, 1, True)
    assert not any(control.key == "color:F" for control in board.app.frame.controls)


def test_give_up_asks_once(board):
    board.click("give-up")
    board.type("\n")
    assert not board.match.over
    board.click("give-up", "yes")
    assert board.match.game.gave_up
    board.click("menu", "statistics")
    assert (board.screen.stats.overall.played, board.screen.stats.overall.won) == (1, 0)


def test_leaving_the_board_keeps_the_game_and_the_row(board):
    board.type("AABB\nCD")
    board.press(pygame.K_F1)
    assert "The goal" in board.text
    board.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert isinstance(board.screen, MenuScreen)
    board.type("\n")
    assert (rows(board), board.row) == (["AABB:0,1"], "CD__")


def test_scoring_pegs_appear_one_by_one_and_the_win_is_celebrated(board):
    board.guess("FCAD")
    counts = []
    for _ in range(5):
        counts.append(pegs_in_trays(board))
        board.tick(0.14)
    assert counts == [0, 1, 2, 3, 4]
    board.tick(0.5)
    during = len(board.app.frame.shapes)
    board.tick(5)
    assert during > len(board.app.frame.shapes) + 100
    assert not board.screen.motion.moving


def test_reduced_motion_shows_everything_at_once(board):
    board.click("settings", "reduced_motion:on", "back")
    board.post(pygame.WINDOWLEAVE)
    board.guess("FCAD")
    board.wait_for_worker()
    shapes = board.app.frame.shapes
    assert (pegs_in_trays(board), board.screen.motion.moving) == (4, False)
    board.tick(1)
    assert board.app.frame.shapes == shapes


def test_an_idle_window_neither_composes_nor_paints(launch):
    board = launch(paints=True)
    solo(board, "FCAD", "AABB")
    board.settle()
    frame = board.app.frame
    surface = board.surface
    surface.fill("red")
    board.tick(1)
    assert board.app.frame is frame
    assert surface.get_at((5, 5)) == pygame.Color("red")


def test_a_double_click_does_not_hit_the_next_screen_but_does_place_two_pegs(board):
    board.guess("FCAD")
    for key in ("again", "color:A"):
        point = board.point(key)
        for _ in range(2):
            board.click_at(point)
            board.tick(0.12)
    assert (rows(board), board.match.advised, board.row) == ([], set(), "AA__")
