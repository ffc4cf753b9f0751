import subprocess
import sys

import pygame
import pytest

from mastermind.ui.art import prizes
from mastermind.ui.toolkit.shapes import Shade

from ..helpers import ROOT
from . import runs


def finish(player, seed="seed"):
    runs.start(player, "rush", seed)
    runs.solve(player, 1)
    player.tick(200)
    player.tick(1)


def signed(player):
    return [entry.initials for entry in player.context.store.standings("rush").best]


@pytest.mark.parametrize(
    "sign",
    [
        lambda player: player.write("\nmxq\b7z\n"),
        lambda player: player.click("initials", "letter:M", "letter:X", "letter:7", "done"),
        lambda player: player.pad(
            *("START", "DPAD_LEFT", "DPAD_DOWN", "DPAD_DOWN", "A"),
            *("DPAD_DOWN", *["DPAD_RIGHT"] * 5, "A"),
            *("DPAD_DOWN", "DPAD_DOWN", "DPAD_LEFT", "DPAD_LEFT", "A", "A"),
        ),
    ],
    ids=["keyboard", "mouse", "controller"],
)
def test_any_device_enters_initials(player, sign):
    finish(player)
    sign(player)
    assert signed(player) == ["MX7"]
    assert "High Scores" in player.text and "MX7" in player.text
    assert not player.context.settings.muted


def test_the_last_initials_are_offered_and_a_new_letter_replaces_them(player):
    for seed, keys in enumerate(["\nzoe\n", "\n\n", "\nal\n"]):
        finish(player, str(seed))
        player.write(keys)
    assert signed(player) == ["ZOE", "ZOE", "AL-"]


@pytest.mark.parametrize(("typed", "kept"), [("öя7", "ÖЯ7"), ("ßé", "ßÉ-")])
def test_initials_take_any_letter_of_the_font(launch, typed, kept):
    player = launch()
    finish(player)
    player.write(f"\n{typed}\n")
    player.close()
    assert signed(launch()) == [kept]


@pytest.mark.parametrize(("typed", "why"), [("游", "font lacks"), ("!", "letters or digits")])
def test_what_cannot_be_an_initial_is_refused_with_a_reason(player, typed, why):
    finish(player)
    player.write(f"\na{typed}")
    assert why in player.text and player.phase.entry.initials == "A--"


def test_the_space_bar_presses_the_pad_of_initials(player):
    finish(player)
    player.write("\n")
    player.press(pygame.K_RIGHT, pygame.K_RIGHT)
    player.write(" ")
    assert player.phase.entry.initials == "B--"


def test_backing_out_keeps_the_score_and_the_chance_to_sign_it(player):
    finish(player)
    player.write("\nab")
    player.press(pygame.K_ESCAPE)
    assert signed(player) == ["---"] and player.can_press("initials")


def test_a_seed_that_was_played_before_cannot_enter_the_table(player):
    finish(player)
    finish(player)
    assert "A replay" in player.text and not player.can_press("initials")
    assert len(signed(player)) == 1


def test_the_first_screen_loads_no_run_until_there_is_one_to_continue(home):
    script = (
        "import sys, pathlib; from tests.ui.player import Player\n"
        "assert Player(pathlib.Path(sys.argv[1]), devices=False).can_press('climb')\n"
        "print([name for name in sys.modules if 'mastermind.arcade' in name or 'ui.board' in name])"
    )
    shown = subprocess.check_output([sys.executable, "-c", script, home], cwd=ROOT, text=True)
    assert shown.strip() == "[]"


def test_a_finished_run_is_listed_in_games_and_can_still_be_signed(player):
    finish(player)
    player.click("menu", "games")
    assert "Rush" in player.text and "100 points" in player.text
    player.click("game:0", "initials", "letter:A", "done")
    assert signed(player) == ["A--"]


def test_the_final_board_stays_in_view_beside_the_initials(player):
    finish(player)
    player.click("initials")
    assert player.can_press("letter:A") and player.control("row:0")
    assert not any(isinstance(shape, Shade) for shape in player.app.frame.shapes)
    player.press(pygame.K_ESCAPE)
    assert player.can_press("initials")


def is_celebrated(player):
    cup = any(
        getattr(s, "draw", None) is prizes.cup and s.size > 50 for s in player.app.frame.shapes
    )
    signs = {cup, "New high score!" in player.text, player.table.timeline.cheered_at > 0}
    assert len(signs) == 1
    return signs.pop()


def test_a_run_that_cracked_nothing_is_not_celebrated(player):
    runs.start(player, "climb")
    runs.judged(player, next(g for g in ("AABC", "AABD") if g != player.secret))
    player.click("give-up", "yes")
    assert player.match.score > 0 and player.table.place == 1
    assert not is_celebrated(player)


@pytest.mark.parametrize(("solved", "cheers"), [([1, 2, 1], [0, 1, 0]), ([3], [1])])
def test_a_cup_takes_a_beaten_record_or_a_real_first_run(player, solved, cheers):
    for seed, (puzzles, cheer) in enumerate(zip(solved, cheers, strict=True)):
        runs.start(player, "rush", str(seed))
        runs.solve(player, puzzles)
        player.tick(300)
        assert is_celebrated(player) == cheer
