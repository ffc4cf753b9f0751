"""Resuming, and machines on which something is amiss."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from mastermind.registry import MODES
from mastermind.ui import launch as launcher
from mastermind.ui.toolkit import devices
from mastermind.ui.toolkit.display import first_size, smallest_size

from ..helpers import ROOT, run
from ..storage.test_store import FILE, posix_only, read_only
from .scenes import SCENES, solo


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


@pytest.mark.parametrize("mode", ["daily", "devious", "versus"])
def test_a_resumed_game_looks_the_same_and_can_be_finished(launch, mode):
    first = launch()
    first.start(mode)
    first.guess("AAAB", "CCCD")
    first.post(pygame.WINDOWLEAVE)
    first.settle()
    picture = pygame.image.tobytes(first.surface, "RGB")
    first.close()
    second = launch()
    second.click("games", "game:0")
    second.post(pygame.WINDOWLEAVE)
    second.settle()
    assert pygame.image.tobytes(second.surface, "RGB") == picture
    second.guess(*["AAAB"] * 8)
    assert len(second.match.game.position.turns) == 10


def test_starting_another_game_discards_nothing(player):
    solo(player, "FCAD", "AABB")
    earlier = player.match
    solo(player, "ABCD", "ABCD")
    player.click("menu")
    assert not player.can_press("continue")
    player.click("games", "game:1")
    assert player.match == earlier


def test_settings_and_the_last_setup_are_remembered(launch):
    first = launch()
    first.click(
        "colors:9", "mode:versus", "opponent", "level:hard", "settings", "peg_style:letters"
    )
    first.click("volume:next", "sound:off", "reduced_motion:on", "full_screen:on")
    changed = first.context.settings
    first.close()
    assert launch().context.settings == changed
    assert (changed.volume, changed.muted, changed.full_screen, changed.choices.setup.colors) == (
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


@pytest.mark.parametrize("speakers", [[], ["Speakers"]])
def test_windows_opens_the_mixer_only_if_it_lists_a_speaker(launch, monkeypatch, speakers):
    pygame.mixer.quit()
    monkeypatch.setattr(devices, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda: speakers)
    launch()
    assert bool(pygame.mixer.get_init()) == bool(speakers)


@pytest.mark.parametrize("scaling", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080), (1080, 1920), (3840, 2160)])
def test_the_window_fits_a_scaled_desktop(pixels, scaling):
    desktop = tuple(int(side / scaling) for side in pixels)
    for least, first, side in zip(
        smallest_size(desktop), first_size(desktop), desktop, strict=True
    ):
        assert least <= first <= 0.85 * side
    assert scaling > 1 or smallest_size(desktop) == (800, 600)


def test_a_window_that_opened_behind_another_still_shuts_out_the_input_method(player, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    player.post(pygame.WINDOWFOCUSGAINED)
    player.tick()
    assert calls == ["off"]


def test_a_damaged_file_is_announced_and_the_game_starts(launch, home):
    home.mkdir()
    (home / FILE).write_text("not a database" * 100)
    player = launch()
    assert "damaged" in player.text
    player.click("notice", "start")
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
            player.click("notice", "again")
            player.guess("AAAB")
            assert "can't be saved" not in player.text
        player.close()


def test_the_program_and_its_data_under_a_chinese_folder(tmp_path):
    folder = tmp_path / "游戏"
    shutil.copytree(ROOT / "mastermind", folder / "mastermind")
    shutil.copytree(ROOT / "assets", folder / "mastermind/assets", dirs_exist_ok=True)
    script = (
        "import sys, pygame, pathlib, mastermind.assets as assets\n"
        "from tests.ui.player import Player\n"
        "assert '游戏' in assets.__file__\n"
        "player = Player(pathlib.Path('data'))\n"
        "player.type('\\nAAAA\\n')\n"
        "assert 'Par 4.34' in player.text and pygame.mixer.get_busy()\n"
        "player.close()\n"
        "again = Player(pathlib.Path('data')).context\n"
        "assert again.store.latest().playthrough == player.context.opened.playthrough\n"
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
    monkeypatch.setattr("mastermind.ui.pacing.run", lambda _: 1 / 0)
    assert launcher.launch(MODES) == 1
    assert str(home / "error.log") in capsys.readouterr().err
    assert "ZeroDivisionError" in (home / "error.log").read_text()
