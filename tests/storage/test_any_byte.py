"""One byte of a real file is changed, and the real app meets it."""

import random
import shutil
from argparse import Namespace
from collections import Counter
from contextlib import closing, suppress

import pygame
import pytest

from mastermind import MastermindError
from mastermind.cli import stats_command
from mastermind.registry import MODES
from mastermind.storage import Store, schema
from mastermind.text import storage as text

from ..ui.player import Player
from .helpers import DATA, FILE, expected_of, notices, save, solo

ROW = "DCBA"
GUESSING_MODES = ("solo", "practice", "devious")


def changes(data, count, chance):
    """Most of a small file is padding, so most changes go to the header and to what is in use."""
    used = [place for place in range(len(data)) if any(data[max(place - 2, 0) : place + 3])]
    structure = [place for place in used if place < 100 or place % 4096 < 40]
    for _ in range(count):
        place = chance.choice(chance.choice([used, used, used, structure, range(len(data))]))
        old = data[place]
        bytes_to_try = (0, 0xFF, old ^ 1 << chance.randrange(8), chance.randrange(256))
        yield place, chance.choice([byte for byte in bytes_to_try if byte != old])


def play_a_row(home):
    """Damage may bring up a run, or a game that waits for no guess. Then this saves another."""
    with closing(Player(home, devices=False)) as player:
        store = player.context.store
        latest = store.latest()
        played = latest and latest.playthrough
        takes_row = player.context.settings.choices.setup.pegs == len(ROW)  # if a game is started
        if (played.over or played.mode_key not in GUESSING_MODES) if played else not takes_row:
            save(store, solo("AABB"))
            return None
        player.type("\n")  # continues a game, or starts one
        player.press(pygame.K_DELETE)  # a game may hold a peg for its next row
        player.guess(ROW)
        return store.latest().playthrough


def meet(home, data):
    """Returns what became of the file, and how many games it lists afterwards."""
    home.mkdir()
    (home / FILE).write_bytes(data)
    for as_json in (False, True):
        with suppress(MastermindError):  # which is printed as one message
            stats_command.run(Namespace(json=as_json))
    assert (home / FILE).read_bytes() == data

    played = play_a_row(home) or play_a_row(home)
    assert played.game.position.turns[-1].guess == ROW

    with closing(Store(home, MODES)) as store:
        listed = [slot.playthrough for slot in store.recent(99)]
        for advised in (False, True):
            store.latest_costs(None, advised, 99)
        store.stars(), store.shapes_met(1), store.puzzles_under_way()
        if text.UNSAVED_NEWER() in notices(store):
            assert int.from_bytes(data[60:64], "big") > schema.VERSION
            assert (home / FILE).read_bytes() == data
            return "newer", 0
    assert played in listed
    kept = [path.read_bytes() for path in home.glob("damaged-*")]
    assert kept in ([], [data])
    return "set aside" if kept else "in place", len(listed)


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("count", [12, pytest.param(2000, marks=pytest.mark.slow)])
def test_the_game_starts_and_saves_a_row(home, monkeypatch, capsys, version, count):
    sound, fates = (DATA / f"version-{version}.sqlite3").read_bytes(), Counter()
    chance = random.Random(version)
    monkeypatch.setattr("mastermind.rules.chance.urandom", random.Random(0).randbytes)
    for place, byte in changes(sound, count, chance):
        try:
            fate, games = meet(home, sound[:place] + bytes([byte]) + sound[place + 1 :])
        except BaseException as error:
            error.add_note(f"byte {place} was set to {byte}")
            raise
        fates[fate, max(len(expected_of(version)) - games, 0)] += 1
        shutil.rmtree(home)
        capsys.readouterr()
    print("(the file's fate, games fewer): times", sorted(fates.items()))
    assert {fate for fate, _ in fates} >= {"set aside", "in place"}


def test_a_damaged_text_encoding_does_not_bar_a_migration(home):
    sound = (DATA / "version-2.sqlite3").read_bytes()
    fate, games = meet(home, sound[:59] + bytes([16]) + sound[60:])
    assert fate == "set aside" and games >= len(expected_of(2))


def test_a_damaged_column_name_loses_no_game(home):
    sound = (DATA / "version-3.sqlite3").read_bytes()
    place = sound.index(b"id INTEGER", sound.index(b"CREATE TABLE saves"))
    fate, games = meet(home, sound[:place] + bytes([255]) + sound[place + 1 :])
    assert fate == "set aside" and games >= len(expected_of(3))
