"""`mastermind export` and `mastermind import`, and the files that they refuse."""

import os
import random
import sqlite3
from contextlib import closing

import pytest

from mastermind.cli import run as main
from mastermind.registry import MODES
from mastermind.storage import Store, moving

from ..storage.helpers import (
    DATA,
    FILE,
    change,
    files_in,
    full_disk,
    install,
    locked,
    posix_only,
    save,
    solo,
    stored,
    tables_in,
)

SOUND = (DATA / "version-3.sqlite3").read_bytes()


@pytest.fixture
def export(tmp_path):
    return install(3, tmp_path / "elsewhere")


@pytest.fixture
def used(home):
    """A profile that must stay as it is."""
    path = install(3, home)
    yield path
    assert (path.read_bytes(), files_in(home)) == (SOUND, [FILE])


@pytest.mark.parametrize("name", ["moved", "it's [b]100% #1 游戏.db"])
def test_a_move(ask, used, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    record = ask("stats --json")
    assert ask("export", name) == f"Exported to {name}\n"
    monkeypatch.setenv("MASTERMIND_HOME", str(tmp_path / "new"))
    assert ask("import", name).startswith("21 games were added.\nSettings")
    assert ask("import", name) == "Everything in the file was already here.\n"
    assert ask("stats --json") == record


def test_an_empty_profile_exports_without_gaining_a_file(ask, home, tmp_path):
    ask("export", str(tmp_path / "moved"))
    assert not home.exists()
    assert "already here" in ask("import", str(tmp_path / "moved"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{"games": []}', "not an export"),
        (SOUND[:68] + b"GPKG" + SOUND[72:], "not an export"),
        (SOUND[:60] + (4).to_bytes(4, "big") + SOUND[64:], "newer version"),
        *((SOUND[:length], "cut short") for length in (9, 99, 100, 4096, -4096, -1)),
        (SOUND[:8192] + bytes(4096) + SOUND[12288:], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_bad_file_is_refused(refusal, used, export, content, cause):
    export.write_bytes(content)
    assert cause in refusal("import", str(export))
    assert (export.read_bytes(), files_in(export.parent)) == (content, [FILE])


def test_what_is_no_file_or_too_large_is_refused(refusal, home, export, monkeypatch):
    assert "no such file" in refusal("import", str(export.with_name("missing")))
    assert "a folder" in refusal("import", str(export.parent))
    monkeypatch.setattr(moving, "LARGEST_FILE", len(SOUND) - 1)
    assert "too large" in refusal("import", str(export))
    assert not home.exists()


@posix_only
@pytest.mark.parametrize("command", ["export", "import"])
def test_a_pipe_is_refused_without_waiting(refusal, tmp_path, command):
    os.mkfifo(tmp_path / "pipe")
    assert "not an ordinary file" in refusal(command, str(tmp_path / "pipe"))


@pytest.mark.parametrize(
    "damage",
    [
        "saves SET state = replace(state, ':4,0', ':3,0')",
        "saves SET ticket = 'daily 1999-01-01'  || id",
        "results SET won_in = won_in + 1",
        "results SET history = replace(history, 'AABC:', 'FFFF:')",
        "run_results SET initials = 'too long'",
        "match_results SET points_one = -1",
        "puzzles SET level = 9",
        "shapes SET shape = 'round' || id",
        "exercises SET missed = 'Z'",
        "proofs SET totals = '[[0]]'",
        "settings SET value = x'00'",
    ],
)
def test_a_damaged_record_is_refused_and_an_export_leaves_it_out(
    ask, refusal, home, tmp_path, damage
):
    path = install(3, home)
    change(home, f"UPDATE {damage}")
    before = path.read_bytes()
    assert "A record in the file is damaged" in refusal("import", str(path))
    assert "left out" in ask("export", str(tmp_path / "moved"))
    assert path.read_bytes() == before
    assert "can't" not in ask("import", str(tmp_path / "moved"))


@pytest.mark.parametrize("count", [15, pytest.param(1500, marks=pytest.mark.slow)])
def test_any_changed_byte_is_refused_or_gives_readable_games(export, tmp_path, monkeypatch, count):
    dice = random.Random(count)
    places = [place for place, byte in enumerate(SOUND) if byte]
    for index in range(count):
        content = bytearray(SOUND)
        content[dice.choice(places)] ^= 1 << dice.randrange(8)
        export.write_bytes(content)
        monkeypatch.setenv("MASTERMIND_HOME", str(home := tmp_path / str(index)))
        if main(["import", str(export)]) == 0:
            assert len(stored(home)) == len(tables_in(home / FILE)["saves"])
        else:
            assert not home.exists()


def test_nothing_but_the_formats_tables_comes_along(ask, home, tmp_path):
    path = install(2, tmp_path / "elsewhere")
    change(path.parent, "CREATE TABLE saves (note)")
    change(path.parent, "CREATE TRIGGER t AFTER INSERT ON saves BEGIN DELETE FROM results; END")
    assert ask("import", str(path)).startswith("16 games")
    with closing(sqlite3.connect(home / FILE)) as link:
        assert not link.execute("SELECT 1 FROM sqlite_master WHERE type = 'trigger'").fetchall()


def test_an_export_never_replaces_the_data_file(refusal, used, home, tmp_path):
    os.link(used, tmp_path / "linked")
    for path in (used, home / ".." / home.name / FILE, f"{used}-journal", tmp_path / "linked"):
        assert "the game's own data file" in refusal("export", str(path))


def test_an_export_that_fails_leaves_the_older_one(refusal, home, export):
    assert "a folder" in refusal("export", str(export.parent))
    assert "can't be written" in refusal("export", str(export.parent / "missing" / "file"))
    install(3, home).write_bytes(SOUND[:5000])
    assert "on this computer is damaged" in refusal("export", str(export))
    assert (export.read_bytes(), files_in(export.parent)) == (SOUND, [FILE])


@posix_only
def test_a_full_disk_changes_nothing(capsys, used, export):
    with full_disk(used.parent):
        assert (
            main(["export", str(export)]) == main(["import", str(DATA / "version-2.sqlite3")]) == 2
        )
    assert capsys.readouterr().err.count("The disk is full") == 2
    assert (export.read_bytes(), files_in(export.parent)) == (SOUND, [FILE])


def test_an_import_says_why_the_own_data_is_unusable(refusal, home, export):
    install(3, home)
    with locked(home):
        assert "Another window" in refusal("import", str(export))
    change(home, "PRAGMA user_version = 4")
    assert "on this computer is from a newer" in refusal("import", str(export))


def test_an_export_has_the_games_that_could_not_be_saved(home, tmp_path):
    install(3, home)
    with closing(Store(home, MODES)) as store, locked(home):
        save(store, game := solo("ABCD"))
        (tmp_path / "new").mkdir()
        moving.prepare_export(store, tmp_path / "new" / FILE)(moving.Token())
    assert stored(tmp_path / "new")[0] == game
