"""Exporting and importing in Settings."""

from pathlib import Path
from unittest import mock

import pygame

from mastermind.storage import export_places

from ...storage.helpers import DATA, change, install
from .stage import scene

EXPORT = DATA / "version-3.sqlite3"
FOLDER = Path("/0123456789/0123456789/0123456789 0123456789/0123456789 0123456789")


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.tick()
    player.wait_for_worker()
    player.tick()


def showing_path(player):
    """In place of the temporary one, whose words would be taken for untranslated text."""
    player.screen._path = FOLDER / "2026-12-25"
    player.recompose()


@scene
def exported(player):
    player.context.change_settings(volume=3)
    folder = player.context.store.path.parent
    change(folder, "INSERT INTO puzzles VALUES ('damaged', 1, 1)")
    with mock.patch.object(export_places, "folders", lambda: (folder, folder)):
        player.click("settings", "export")
    player.wait_for_worker()
    showing_path(player)


@scene
def exports_found(player):
    found = [FOLDER / name for name in ("2026-12-25", "2026-12-24 (1)", "0123456789 " * 9)]
    with mock.patch.object(export_places, "find_exports", lambda: found):
        player.click("settings", "import")
    player.screen.update = lambda: False


@scene
def import_under_way(player):
    player.click("settings")
    with mock.patch("mastermind.ui.screens.moving_dialogs.Importing.update", lambda _: False):
        drop(player, FOLDER)
    player.screen._share = 0.6
    player.screen.update = lambda: False
    player.recompose()


@scene
def imported(player):
    player.click("settings")
    drop(player, EXPORT)
    showing_path(player)


@scene
def import_refused(player):
    newer = install(3, player.context.store.path.with_name("newer"))
    change(newer.parent, "PRAGMA user_version = 99")
    player.click("settings")
    drop(player, newer)
    showing_path(player)
