"""Resuming, and machines on which something is amiss."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
import pytest

from mastermind.ui import launch as launcher
from mastermind.ui.app import App

from ..helpers import ROOT, run
from ..scenes import SCENES, solo
from ..test_storage import FILE, posix_only, read_only


@pytest.mark.parametrize(
    "name", ["board", "assistant_conflict", "oracle_few_rows", "computer_breaks"]
)
def test_enter_continues_with_the_board_as_it_was(launch, name):
    first = launch()
    SCENES[name](first)
    match = first.match
    second = launch()  # the first was never closed, as after a kill
    second.type("\n")
    assert second.match == match


@pytest.mark.parametrize("mode", ["Daily", "Devious", "Vs Computer"])
def test_a_resumed_game_looks_the_same_and_can_be_finished(launch, mode):
    first = launch()
    first.start(mode)
    first.guess("AAAB", "CCCD")
    first.post(pygame.WINDOWLEAVE)
    first.settle()
    picture = pygame.image.tobytes(first.surface, "RGB")
    first.close()
    second = launch()
    second.click("Games", "game:0")
    second.post(pygame.WINDOWLEAVE)
    second.settle()
    assert pygame.image.tobytes(second.surface, "RGB") == picture
    second.guess(*["AAAB"] * 8)
    assert len(second.match.game.position.turns) == 10


def test_starting_another_game_discards_nothing(player):
    solo(player, "FCAD", "AABB")
    earlier = player.match
    solo(player, "ABCD", "ABCD")
    player.click("Menu")
    assert not player.can_press("Continue")
    player.click("Games", "game:1")
    assert player.match == earlier


def test_settings_and_the_last_setup_are_remembered(launch):
    first = launch()
    first.click("colors:9", "mode:Vs Computer", "level:Hard", "Settings", "style:Letters")
    first.click("volume:next", "sound:Off", "reduced:On", "full:On")
    changed = first.context.settings
    first.close()
    assert launch().context.settings == changed
    assert (changed.volume, changed.muted, changed.full_screen, changed.plan.setup.colors) == (
        7,
        True,
        True,
        9,
    )


def test_sounds_play_unless_muted(player):
    solo(player, "FCAD")
    pygame.mixer.stop()
    player.type("mFCAD\n")
    player.tick(1)
    assert not pygame.mixer.get_busy()
    player.type("m")
    solo(player, "FCAD", "FCAD")
    player.tick(1)
    assert pygame.mixer.get_busy()


def test_with_no_audio_device_the_game_plays_silently(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = launch()
    solo(player, "FCAD", "FCAD")
    player.settle()
    assert (pygame.mixer.get_init(), player.match.game.won) == (None, True)


def test_a_damaged_file_is_announced_and_the_game_starts(launch, home):
    home.mkdir()
    (home / FILE).write_text("not a database" * 100)
    player = launch()
    assert "damaged" in player.text
    player.click("notice", "Start")
    assert "damaged" not in player.text
    assert "Submit Guess" in player.text


@posix_only
def test_a_read_only_folder_is_announced_once(launch):
    with tempfile.TemporaryDirectory() as name:
        player = launch(Path(name), devices=False)
        solo(player, "FCAD", "AABB")
        with read_only(Path(name)):
            player.guess("FCAD")
            assert "Cracked!" in player.text
            assert "can't be saved" in player.text
            player.click("notice", "Play Again")
            player.guess("AAAB")
            assert "can't be saved" not in player.text
        player.close()


def test_the_program_and_its_data_under_a_chinese_folder(tmp_path):
    folder = tmp_path / "游戏"
    shutil.copytree(ROOT / "mastermind", folder / "mastermind")
    shutil.copytree(ROOT / "assets", folder / "mastermind/assets")
    script = (
        "import sys, pygame, pathlib, mastermind.assets as assets\n"
        "from tests.player import Player\n"
        "assert '游戏' in assets.__file__\n"
        "player = Player(pathlib.Path('data'))\n"
        "player.type('\\nAAAA\\n')\n"
        "assert 'Par 4.34' in player.text and pygame.mixer.get_busy()\n"
        "player.close()\n"
        "assert Player(pathlib.Path('data')).context.latest.match == player.context.latest.match\n"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}
    ran = subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, check=False)
    assert ran.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_the_commands_that_need_none():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    ran = run(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert ran.returncode == 1
    assert "no display" in ran.stderr
    assert "oracle, solve" in ran.stderr


def test_an_unexpected_error_is_logged_and_its_place_is_told(home, monkeypatch, capsys):
    monkeypatch.setattr(App, "run", lambda _: 1 / 0)
    assert launcher.launch(None) == 1
    assert str(home / "error.log") in capsys.readouterr().err
    assert "ZeroDivisionError" in (home / "error.log").read_text()
