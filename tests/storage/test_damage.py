import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mastermind.registry import MODES
from mastermind.storage import Store, database, stats
from mastermind.storage.settings import Settings
from mastermind.text import storage as text

from .helpers import (
    BACKUP,
    FILE,
    TODAY,
    change,
    describe,
    expected_of,
    files_in,
    install,
    notices,
    save,
    solo,
    stored,
)


def foreign_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as link:
        link.execute("CREATE TABLE recipes (name)")


def overwrite_middle(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes()[:8192]),
        lambda path: path.write_bytes(path.read_bytes()[:1]),
        lambda path: path.write_text("a shopping list\n" * 500),
        foreign_database,
        overwrite_middle,
    ],
)
def test_a_damaged_file_is_kept_under_another_name(home, damage):
    for attempt in (1, 2):
        with closing(Store(home, MODES)) as store:
            save(store, solo("AABB"))
        (home / BACKUP).unlink()
        damage(home / FILE)
        bad = (home / FILE).read_bytes()
        with closing(Store(home, MODES)) as store:
            assert (store.settings(), store.latest()) == (Settings(), None)
            match = save(store, solo("CCDD")).playthrough
            assert [f"damaged-{attempt}-{FILE}" in notice for notice in notices(store)] == [True]
        assert (home / f"damaged-{attempt}-{FILE}").read_bytes() == bad
        assert stored(home) == [match]


def overwrite(place, byte=0xFF):
    def damage(path):
        data = bytearray(path.read_bytes())
        if isinstance(place, int):
            data[place] = byte
        else:  # everywhere, as a free part of a page may hold an old copy
            assert place in data
            data = data.replace(place, bytes([byte]) + place[1:])
        path.write_bytes(data)

    return damage


def alter(sql):
    return lambda path: change(path.parent, sql)


READABLE = {
    "a dropped table": alter("DROP TABLE settings"),
    "a further column": alter("ALTER TABLE settings ADD COLUMN extra"),
    "a column's name": alter("ALTER TABLE results RENAME COLUMN history TO story"),
    "the write format": overwrite(18),
    "a negative version": overwrite(60),
    "no version": overwrite(63, 0),
    "the owner": overwrite(68),
    "a longer file": lambda path: path.write_bytes(path.read_bytes() + b"\n"),
}
UNREADABLE = {
    "the schema's text": overwrite(b"TABLE results"),
    "the list of tables": overwrite(100),
    "the magic word": overwrite(0),
    "the page size": overwrite(16),
    "the schema format": overwrite(47),
    "a shorter file": lambda path: path.write_bytes(path.read_bytes()[:8192]),
}


def assert_carried_over(home, version, damage):
    path = home / FILE
    with closing(Store(home, MODES, inspecting=True)) as sound:
        record = stats.gather(sound, TODAY), sound.standings("climb")
    damage(path)
    bad, kept = path.read_bytes(), home / f"damaged-1-{FILE}"
    others = files_in(home)
    with closing(Store(home, MODES)) as store:
        match = save(store, solo("CCDD")).playthrough
        assert (notices(store), kept.read_bytes()) == ([text.SALVAGED(path=kept)], bad)
        assert (stats.gather(store, TODAY), store.standings("climb")) == record
    assert list(map(describe, stored(home))) == [describe(match), *expected_of(version)]
    assert files_in(home) == [kept.name, *others]


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("damage", READABLE)
def test_what_still_reads_is_carried_over(home, version, damage):
    install(version, home)
    assert_carried_over(home, version, READABLE[damage])


@pytest.mark.parametrize("damage", UNREADABLE)
def test_what_sqlite_cannot_open_comes_from_the_backup(home, damage):
    install(2, home)
    stored(home)
    assert_carried_over(home, 2, UNREADABLE[damage])


def test_what_still_reads_is_newer_than_the_backup(store, home):
    slot = save(store, solo("AABB"))
    store.close()
    store.save(slot, slot.playthrough.play("CCDD"))
    store._database.close()  # as a kill would, with no new backup
    overwrite(68)(home / FILE)
    assert stored(home) == [slot.playthrough]


def test_damage_never_reaches_the_backup(store, home):
    save(store, solo("AABB"))
    store.close()
    backup = (home / BACKUP).read_bytes()
    save(store, solo("CCDD"))
    with closing(sqlite3.connect(home / FILE)) as link:
        (page,) = link.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'puzzles'"
        ).fetchone()
        overwrite((page - 1) * 4096)(home / FILE)
        link.execute("PRAGMA user_version = 3")  # so that the open store reads the file afresh
    store.close()
    assert (home / BACKUP).read_bytes() == backup


def test_a_damaged_backup_is_replaced(store, home):
    for guess in ("AABB", "CCDD", "EEFF"):
        save(store, solo(guess))
        store.close()
        if guess == "AABB":
            (home / BACKUP).write_text("a shopping list\n" * 500)
    overwrite(0)(home / FILE)
    assert len(stored(home)) == 3


@pytest.mark.parametrize("checked_on_opening", [True, False])
def test_a_ruined_page_costs_only_its_own_games(store, home, monkeypatch, checked_on_opening):
    if not checked_on_opening:
        monkeypatch.setattr(database, "_CHECKED_BYTES", 0)
    matches = [save(store, solo("AABB", seed=f"game-{n:02}")).playthrough for n in range(60)][::-1]
    store.close()
    (home / BACKUP).unlink()
    data = (home / FILE).read_bytes()
    start = data.index(b'"seed":"game-30"') // 4096 * 4096
    page = data[start : start + 4096]
    (home / FILE).write_bytes(data[:start] + bytes(4096) + data[start + 4096 :])
    spared = [match for match in matches if f'"{match.seed}"'.encode() not in page]
    assert stored(home) == spared
    assert len(spared) > 45


def test_a_game_waits_while_the_damaged_file_cannot_be_moved(store, home, monkeypatch):
    """As on Windows, while another window has the file open."""

    def refuse(*_):
        raise PermissionError

    overwrite(68)(install(1, home))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        match = save(store, solo("CCDD")).playthrough
        assert (store.latest().playthrough, notices(store)) == (match, [text.UNSAVED_DAMAGED()])
        assert [path.name for path in home.iterdir()] == [FILE]
    store.close()
    assert list(map(describe, stored(home))) == [describe(match), *expected_of(1)]


@pytest.mark.skipif(os.name != "nt", reason="elsewhere an open file can be renamed")
def test_a_game_waits_while_another_window_has_the_damaged_file_open(store, home):
    path = install(1, home)
    with closing(sqlite3.connect(path)) as other_window:
        other_window.execute("PRAGMA user_version")
        overwrite(68)(path)
        match = save(store, solo("CCDD")).playthrough
        assert (store.latest().playthrough, notices(store)) == (match, [text.UNSAVED_DAMAGED()])
    store.close()
    assert list(map(describe, stored(home))) == [describe(match), *expected_of(1)]


@pytest.mark.skipif(os.name == "nt", reason="there the first window keeps the file from moving")
def test_a_second_window_does_not_set_aside_the_first_ones_new_file(store, home):
    old = save(store, solo("AABB")).playthrough
    store._database.back_up()
    with (home / FILE).open("r+b") as file:
        file.write(b"\xff" * 8192)
    with closing(Store(home, MODES)) as other:
        theirs = save(other, solo("CCDD")).playthrough
    mine = save(store, solo("EEFF")).playthrough
    assert (stored(home), notices(store)) == ([mine, theirs, old], [])


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE saves SET state = '{\"plan\": 7' WHERE id = 2",
        "UPDATE saves SET state = x'ff' WHERE id = 2",
        "UPDATE saves SET touched = 'noon' WHERE id = 2",
        "UPDATE results SET won_in = 999, colors = 77, ticket = 'daily x' WHERE id = 2",
        "UPDATE saves SET ticket = 'daily 2026-12-25' WHERE id = 2",
        "UPDATE saves SET mode = 'rush' WHERE id = 2",
        "UPDATE saves SET mode = 'daily' WHERE id = 2",
        "UPDATE saves SET mode = 'none such' WHERE id = 2",
        "UPDATE results SET won_in = 257 WHERE id = 2",
        "UPDATE results SET strict = 1, won_in = 1 WHERE id = 2",
        "UPDATE results SET pegs = 'four', won_in = 1 WHERE id = 2",
        "UPDATE results SET advised = 2, won_in = 1 WHERE id = 2",
        "UPDATE results SET history = 'x' WHERE id = 2",
    ],
)
def test_one_unreadable_record_spares_the_others(store, home, sql):
    good = save(store, solo("ABCD")).playthrough
    save(store, solo("AABB", "ABCD"))
    change(home, sql)
    change(
        home, "INSERT INTO settings VALUES ('volume', '99'), ('choices', '[]'), ('muted', 'true')"
    )
    assert good in [slot.playthrough for slot in store.recent(9)]
    assert store.settings() == Settings(muted=True)
    assert stats.gather(store, TODAY).overall.guesses[0] == 1
    assert store.latest_costs(None, False, 9)[0].position == good.game.position
    assert all(isinstance(slot.touched, float) for slot in store.recent(9))


def test_one_bad_byte_spoils_only_its_own_game(store, home):
    older = save(store, solo("AABB")).playthrough
    save(store, solo("CCDD"))
    change(home, "UPDATE saves SET state = CAST(x'7bff' AS TEXT) WHERE id = 2")
    assert store.latest().playthrough == older
    assert notices(store) == ["A saved game is damaged, and was left as it is."]


@pytest.mark.parametrize("sequence", ["'x'", "1e999", "9223372036854775807"])
def test_a_damaged_place_in_version_2s_order_does_not_hold_the_top(store, home, sequence):
    install(2, home)
    change(home, f"UPDATE matches SET sequence = {sequence} WHERE id = 1")
    assert describe(store.latest().playthrough) == expected_of(2)[0]
    assert store.count() == len(expected_of(2))
