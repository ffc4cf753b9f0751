import tempfile
import time
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

import pytest

from mastermind import Setup
from mastermind.play import modes
from mastermind.play.match import new_match
from mastermind.play.plan import Choices, Plan
from mastermind.registry import MODES
from mastermind.storage import Store, stats
from mastermind.storage.settings import OddPeg, PegStyle, Settings, Topic
from mastermind.text import storage as text

from .helpers import (
    FILE,
    TODAY,
    change,
    full_disk,
    kill_at_each_point,
    locked,
    notices,
    play,
    posix_only,
    read_only,
    save,
    solo,
    stored,
)


def test_a_match_is_kept_from_its_first_row(store, home):
    slot = save(store, solo())
    assert stored(home) == []
    for guess in ("AABB", "CCDD"):
        store.save(slot, play(slot.playthrough, guess))
        assert stored(home) == [slot.playthrough]


@posix_only
def test_a_kill_at_any_moment_loses_no_submitted_row(home, tmp_path):
    stored(home)
    counts = set()
    for folder, printed in kill_at_each_point("play", home / FILE, tmp_path / "kills", step=2):
        with closing(Store(folder, MODES)) as store:
            slot = store.latest()
            rows = len(slot.playthrough.game.position.turns) if slot else 0
            assert rows - len(printed.split()) in (0, 1)
            assert (stats.gather(store, TODAY).overall.won, notices(store)) == (rows == 3, [])
        counts.add(rows)
    assert counts >= {0, 1, 2}


def test_two_windows_on_one_game_keep_both_versions(store, home):
    mine = save(store, solo("AABB"))
    with closing(Store(home, MODES)) as other:
        theirs = other.latest()
        other.save(theirs, play(theirs.playthrough, "CCCC", "ABCD"))
        for guess in ("DDDD", "ABCD"):
            store.save(mine, play(mine.playthrough, guess))
    assert stored(home) == [mine.playthrough, theirs.playthrough]
    assert notices(store) == [text.PLAYED_TWICE()]
    assert stats.gather(store, TODAY).overall.played == 1


def test_a_window_that_is_behind_writes_nothing_and_can_catch_up(store, home):
    mine = save(store, solo("AABB"))
    with closing(Store(home, MODES)) as other:
        theirs = other.latest()
        other.save(theirs, play(theirs.playthrough, "CCCC"))
    store.save(mine, mine.playthrough.give_up())
    assert mine.overtaken and store.reload(mine) and not store.reload(mine)
    assert stored(home) == [mine.playthrough] == [theirs.playthrough]
    assert (notices(store), store.outcomes()[0]) == ([], [])


@pytest.mark.parametrize("mode", [modes.DAILY, modes.SOLO], ids=lambda mode: mode.key)
def test_two_windows_that_begin_the_same_game_are_told(store, home, mode):
    first = new_match(Plan(mode), TODAY)
    with closing(Store(home, MODES)) as other:
        theirs = save(other, play(first, "AAAA"))
        mine = save(store, play(new_match(Plan(mode), TODAY, first.number), "BBBB"))
        assert (notices(other), notices(store)) == ([], [text.PLAYED_TWICE()])
    assert stored(home) == [mine.playthrough, theirs.playthrough]


def test_a_replay_or_a_game_in_place_of_a_damaged_one_is_no_second_window(store, home):
    match = play(new_match(Plan(), TODAY), "AAAA")
    save(store, match)
    save(store, replace(match, replay=True))
    change(home, "UPDATE saves SET state = ''")
    save(store, match)
    assert notices(store) == []


def test_two_windows_keep_each_others_settings(store, home):
    with closing(Store(home, MODES)) as other:
        store.change_settings(Settings(), Settings(volume=2))
        other.change_settings(Settings(), Settings(muted=True))
    assert store.settings() == Settings(volume=2, muted=True)


def test_every_setting_is_kept(store):
    changed = Settings(
        language="pt_BR",
        peg_style=PegStyle.LETTERS,
        odd_peg=OddPeg.BLANK,
        odd_color="B",
        red_scoring=True,
        volume=0,
        muted=True,
        reduced_motion=True,
        full_screen=True,
        oracle_explained=True,
        explained=frozenset({Topic.BANK}),
        choices=Choices(modes.DAILY, Setup(8, pegs=5, rows=12), "easy", 6, frozenset({modes.SOLO})),
    )
    assert [f.name for f in fields(Settings) if getattr(changed, f.name) == f.default] == []
    store.change_settings(Settings(), changed)
    assert store.settings() == changed


@pytest.mark.parametrize("wrong_time", [1e9, 2e9], ids=["behind", "ahead"])
def test_a_wrong_clock_upsets_neither_the_order_nor_other_dates(store, monkeypatch, wrong_time):
    saved = []
    for now in (1.8e9, wrong_time, 1.8e9 + 60):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        saved.insert(0, (save(store, solo("AABB")).playthrough, now))
    assert [(slot.playthrough, slot.touched) for slot in store.recent(9)] == saved


@posix_only
@pytest.mark.parametrize(
    ("trouble", "cause"),
    [(locked, "another window"), (full_disk, "disk is full"), (read_only, "read-only")],
)
def test_trouble_gives_one_notice_harms_nothing_and_heals(trouble, cause):
    with (
        tempfile.TemporaryDirectory() as name,
        closing(Store(folder := Path(name), MODES)) as store,
    ):
        old = save(store, solo("AABB")).playthrough
        before = (folder / FILE).read_bytes()
        with trouble(folder):
            slot = save(store, solo("CCDD"))
            store.save(slot, play(slot.playthrough, "ABCD"))
            listed = [each.playthrough for each in store.recent(9)]
        assert listed == [slot.playthrough, old]
        assert [cause in notice for notice in notices(store)] == [True]
        assert (folder / FILE).read_bytes() == before
        store.close()
        assert stored(folder) == [slot.playthrough, old]


def test_trouble_that_passed_and_returns_is_told_again(store, home, monkeypatch):
    monkeypatch.setattr("mastermind.storage.store._RETRY_SECONDS", 0)
    slot = save(store, solo("AABB"))
    for _ in range(2):
        with locked(home):
            store.save(slot, slot.playthrough)
        store.save(slot, slot.playthrough)
        assert len(notices(store)) == 1
