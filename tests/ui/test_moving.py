"""Exporting and importing in Settings."""

import shutil
import threading

import pygame
import pytest

from mastermind.storage import moving
from mastermind.text import moving as words
from mastermind.text.languages import LANGUAGES

from ..helpers import run
from ..storage.helpers import locked
from .fit import misfits
from .player import Player
from .scenes import solo
from .scenes.moving import EXPORT, drop
from .test_devices import by_controller, by_keyboard


def finish(player):
    player.wait_for_worker()
    player.tick()


@pytest.mark.parametrize("select", [Player.click, by_keyboard, by_controller])
def test_a_move_with_one_device(launch, tmp_path, documents, select):
    old = launch()
    solo(old, "FCAD", "AABB")
    for key in ("settings", "peg_style:digits", "export"):
        select(old, key)
    finish(old)
    assert "Exported mastermind-2026-12-25.sqlite3" in old.text
    old.close()

    new = launch(tmp_path / "new")
    for key in ("settings", "import", "file:0"):
        select(new, key)
    finish(new)
    assert "1 game was added." in new.text
    assert new.context.settings.peg_style == "digits"
    for key in ("done", "back", "continue"):
        select(new, key)
    assert new.secret == "FCAD"
    assert [path.name for path in documents.iterdir()] == ["mastermind-2026-12-25.sqlite3"]


def test_a_second_export_replaces_nothing(player, documents):
    player.click("settings")
    for _ in range(2):
        player.click("export")
        finish(player)
        player.click("done")
    assert {path.stem for path in documents.iterdir()} == {
        "mastermind-2026-12-25",
        "mastermind-2026-12-25-2",
    }


def test_a_download_is_offered_as_it_arrives(player, tmp_path):
    player.click("settings", "import")
    assert not player.can_press("file:0")
    shutil.copyfile(EXPORT, tmp_path / "Downloads/mastermind-2026-01-01 (1).sqlite3")
    player.tick(1)
    assert player.can_press("file:0")


def test_each_drop_says_what_became_of_it(player, home, tmp_path):
    player.click("settings", "import")
    drop(player, tmp_path / "\ue000\udcff\n{name}")
    assert "Nothing was imported ???{name}" in player.text
    with locked(home):
        drop(player, EXPORT)
    assert "Another window is holding the saved data. Try again." in player.text
    drop(player, EXPORT)
    assert "21 games were added." in player.text
    drop(player, EXPORT)
    assert "already here" in player.text
    player.click("done")
    assert player.can_press("export")


def test_the_window_answers_while_a_file_is_checked_and_can_cancel(player, monkeypatch):
    cancelled = threading.Event()
    monkeypatch.setattr(moving, "is_readable", lambda *_: cancelled.wait(30))
    player.click("settings")
    player.post(pygame.DROPFILE, file=str(EXPORT))
    player.tick()
    assert "Checking the file" in player.text
    player.click("cancel")
    cancelled.set()
    finish(player)
    assert (player.can_press("import"), player.context.store.count()) == (True, 0)


def test_the_window_says_that_it_is_adding_before_it_waits(player):
    player.click("settings")
    player.post(pygame.DROPFILE, file=str(EXPORT))
    player.wait_until(lambda: getattr(player.screen, "title", None) is words.ADDING)
    assert "Adding the games" in player.text
    assert player.context.store.count() == 0
    player.screen.update = lambda: False
    for language in LANGUAGES:
        player.speak(language)
        assert not misfits(player)


@pytest.mark.parametrize("in_settings", [True, False])
def test_a_board_catches_up_with_an_import(launch, tmp_path, home, in_settings):
    there = launch(tmp_path / "there")
    solo(there, "FCAD", "AABB", "CCDD", "FCAD")
    there.close()
    here = launch()
    solo(here, "FCAD", "AABB")
    if in_settings:
        here.click("settings")
        drop(here, there.context.store.path)
        here.click("done", "back")
    else:
        assert "1 game was brought" in run("import", str(there.context.store.path)).stdout
        here.guess("CCDD")
    here.settle()
    assert here.match.over
    assert (here.context.store.count(), len(here.context.store.outcomes()[0])) == (1, 1)
