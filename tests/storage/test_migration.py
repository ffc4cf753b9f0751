import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from mastermind import Setup
from mastermind.play import modes
from mastermind.play.plan import Choices
from mastermind.registry import MODES
from mastermind.rules.setup import setups_with
from mastermind.storage import Store, migration, schema, stats
from mastermind.storage.settings import OddPeg, PegStyle, Settings
from mastermind.text import storage as text
from mastermind.ui.launch import launch
from mastermind.ui.toolkit.display import Display
from mastermind.ui.toolkit.shapes import Label

from ..helpers import ROOT
from .helpers import (
    FILE,
    TODAY,
    change,
    describe,
    expected_of,
    files_in,
    full_disk,
    install,
    kill_at_each_point,
    locked,
    notices,
    play,
    posix_only,
    read_only,
    solo,
    state_of,
    stats_json,
    stored,
)

COPY = f"version-1-copy-1-{FILE}"


def contents(path):
    with closing(sqlite3.connect(path)) as link:
        return link.execute("PRAGMA user_version").fetchall(), list(link.iterdump())


def assert_whole(store):
    assert [describe(slot.playthrough) for slot in store.recent(99)] == expected_of(1)
    matches = frozenset({modes.VERSUS, modes.TWO_PLAYERS})
    assert store.settings() == Settings(
        peg_style=PegStyle.DIGITS,
        volume=3,
        muted=True,
        reduced_motion=True,
        choices=Choices(modes.VERSUS, Setup(8, strict=True), "hard", 4, matches),
    )
    record = stats.gather(store, TODAY)
    assert (record.overall.played, record.overall.won, record.daily.streak) == (4, 3, 1)
    assert list(record.by_setup) == [(Setup(), False), (Setup(10, False), True)]
    assert [len(store.latest_costs(None, advised, 9)) for advised in (False, True)] == [3, 0]
    assert notices(store) == []


def test_a_version_1_file_opens_whole_and_a_copy_is_kept(store, home):
    before = contents(install(1, home))
    assert_whole(store)
    assert contents(home / FILE)[0] == [(schema.VERSION,)]
    assert contents(home / COPY) == before
    assert files_in(home) == [FILE, COPY]


def test_an_earlier_copy_is_never_replaced(store, home):
    before = contents(install(1, home))
    (home / COPY).write_text("from another year")
    assert_whole(store)
    assert (home / COPY).read_text() == "from another year"
    assert contents(home / f"version-1-copy-2-{FILE}") == before


def test_each_old_setup_and_cost_keeps_its_meaning(store, home):
    install(1, home)
    change(home, "DELETE FROM results")
    rows = ", ".join(
        f"(NULL, 'match {n}', 0, {n}, 0, 1, 'ABCD:4,0', {n / 32})" for n in range(-3, 24)
    )
    change(home, f"INSERT INTO results VALUES {rows}")
    for index, setup in enumerate(setups_with(4)):
        (game,) = store.latest_costs(setup, False, 9)
        assert (game.position.setup, game.cost, game.loss) == (setup, (index / 32, True), None)
    assert stats.gather(store, TODAY).overall.played == 21


@pytest.mark.parametrize(
    ("rows", "won_in", "is_plotted"), [(0, 0, False), (9, 0, False), (10, 0, True), (9, 9, True)]
)
def test_a_version_1_loss_was_given_up_unless_it_used_every_row(
    store, home, rows, won_in, is_plotted
):
    install(1, home)
    change(home, "DELETE FROM results")
    history = " ".join("ABCD:4,0" if row == won_in else "AAAA:1,0" for row in range(1, rows + 1))
    change(
        home, "INSERT INTO results VALUES (NULL, 'match 1', 0, 8, 0, ?, ?, NULL)", won_in, history
    )
    assert len(store.latest_costs(None, False, 9)) == is_plotted
    with closing(sqlite3.connect(home / FILE)) as link:
        assert link.execute("SELECT gave_up FROM results").fetchall() == [(not is_plotted,)]


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_knows_each_games_mode_and_whether_it_is_finished(store, home, version):
    install(version, home)
    for number, match in enumerate([solo(*["AAAA"] * rows) for rows in (9, 10)], 100):
        dates = "1.9e9" if version == 1 else "99, 1.9e9"
        change(
            home,
            f"INSERT INTO matches VALUES ({number}, '', {dates}, ?, ?)",
            match.ticket,
            state_of(match),
        )
    listed = [(slot.playthrough.mode_key, slot.playthrough.over) for slot in store.recent(99)]
    with closing(sqlite3.connect(home / FILE)) as link:
        assert (
            link.execute("SELECT mode, finished FROM saves ORDER BY id DESC").fetchall() == listed
        )


def install_many(home, games):
    install(1, home)
    numbers = f"WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < {games})"
    copies = "SELECT NULL, i, 1e9 + i, 'number ' || i, state FROM n, matches WHERE id = 1"
    change(home, f"{numbers} INSERT INTO matches {copies}")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_migrations_memory_does_not_grow_with_the_file(tmp_path):
    script = (
        "import re, sys; from pathlib import Path; from mastermind.storage import Store\n"
        "from mastermind.registry import MODES\n"
        "games = Store(Path(sys.argv[1]), MODES).count()\n"
        "print(games, re.search(r'VmHWM:\\s*(\\d+)', Path('/proc/self/status').read_text())[1])"
    )
    peaks = []
    for games in (20_000, 80_000):  # the second has about 25 MB more
        install_many(home := tmp_path / str(games), games)
        counted, kilobytes = subprocess.check_output([sys.executable, "-c", script, home]).split()
        assert int(counted) == games + 10
        peaks.append(int(kilobytes))
    assert peaks[1] - peaks[0] < 8000


def test_a_large_migration_shows_its_progress_in_the_players_language(home, monkeypatch):
    install(2, home)
    change(home, "REPLACE INTO settings VALUES ('language', '\"de\"'), ('padding', zeroblob(2e6))")
    shown, shares = [], []

    def show(_, shapes):
        shown.extend(shape.text for shape in shapes if isinstance(shape, Label))

    monkeypatch.setattr(Display, "show", show)
    monkeypatch.setattr("mastermind.ui.pacing.run", lambda _: None)
    shutil.copytree(home, twin := home.with_name("twin"))
    assert launch(MODES) == 0 and "Deine Spielstände werden aktualisiert…" in shown
    with closing(Store(twin, MODES, on_progress=shares.append)) as store:
        store.settings()
    assert shares == sorted(shares) and shares[0] == 0 and len(set(shares)) > 4


@pytest.mark.parametrize(
    ("value", "choices"),
    [
        ("replace(value, 'oracle\": false', 'oracle\": true')", "with the Oracle"),
        ("replace(value, 'oracle', 'oracel')", "default"),
        ("'{'", "default"),
        ("x'ff'", "default"),
    ],
)
def test_the_old_plan_becomes_the_choices(store, home, value, choices):
    install(1, home)
    change(home, f"UPDATE settings SET value = {value} WHERE name = 'plan'")
    kept = Choices(modes.VERSUS, Setup(8, strict=True), "hard", 4)
    assert store.settings().choices == (Choices() if choices == "default" else kept)
    assert store.settings().volume == 3


def test_dates_that_a_wrong_clock_pushed_ahead_come_back(store, home, monkeypatch):
    path = install(1, home)
    change(
        home, "UPDATE matches SET touched = iif(id < 7, 1.7e9 + id * 60, 2e9 + (id - 7) * 0.004)"
    )
    os.utime(path, (1.75e9, 1.75e9))
    monkeypatch.setattr(time, "time", lambda: 1.8e9)
    assert_whole(store)
    dates = [slot.touched for slot in reversed(store.recent(99))]
    assert dates == [*(1.7e9 + n * 60 for n in range(1, 7)), 2e9, 1.75e9, 1.75e9, 1.75e9]


def test_inspecting_changes_nothing(home):
    before = install(1, home).read_bytes()
    with closing(Store(home, MODES, inspecting=True)) as store:
        assert_whole(store)
    assert stats_json()["played"] == 4
    assert [(path.name, path.read_bytes()) for path in home.iterdir()] == [(FILE, before)]


@posix_only
@pytest.mark.parametrize(
    ("trouble", "notice"),
    [
        (locked, text.UNSAVED_LOCKED),
        (full_disk, text.UNSAVED_DISK),
        (read_only, text.UNSAVED_READ_ONLY),
    ],
)
def test_old_games_can_be_played_while_the_file_cannot_be_migrated(trouble, notice):
    with (
        tempfile.TemporaryDirectory() as name,
        closing(Store(folder := Path(name), MODES)) as store,
    ):
        before = install(1, folder).read_bytes()
        with trouble(folder):
            assert_whole(store)
            slot = store.latest()
            store.save(slot, play(slot.playthrough, "EBEE"))
            assert (store.latest(), len(store.recent(99)), notices(store)) == (slot, 10, [notice()])
        assert [(path.name, path.read_bytes()) for path in folder.iterdir()] == [(FILE, before)]
        store.close()
        assert list(map(describe, stored(folder))) == [
            describe(slot.playthrough),
            *expected_of(1)[1:],
        ]


@posix_only
@pytest.mark.parametrize("step", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_a_kill_at_any_moment_of_a_migration_loses_nothing(home, tmp_path, step):
    before = contents(install(1, home))
    left_behind = set()
    for folder, _ in kill_at_each_point("open", home / FILE, tmp_path / "kills", step):
        left_behind |= {path.name for path in folder.iterdir()}
        with closing(Store(folder, MODES)) as store:
            assert_whole(store)
        assert contents(folder / COPY) == before
        assert files_in(folder) == [FILE, COPY]
    assert left_behind == {FILE, COPY, f"{FILE}-journal", f"unfinished-{FILE}"}


def test_a_window_that_opens_during_a_migration_sees_everything(store, home, monkeypatch):
    install(1, home)
    convert, seen = migration.convert, []

    def convert_and_look(*arguments):
        convert(*arguments)
        assert_whole(other)
        seen.append(other.latest())

    monkeypatch.setattr(migration, "convert", convert_and_look)
    with closing(Store(home, MODES)) as other:
        assert_whole(store)
        assert_whole(other)
        (slot,) = seen
        other.save(slot, play(slot.playthrough, "AAAA"))
        assert notices(other) == []
    assert (store.latest().playthrough, store.count()) == (slot.playthrough, 10)


def test_processes_that_migrate_at_once_do_it_once(home):
    before = contents(install(1, home))
    script = (
        "import sys; from pathlib import Path; from mastermind.storage import Store, schema\n"
        "from mastermind.registry import MODES\n"
        "schema._BUSY_SECONDS = 600  # however slow the machine is\n"
        "print(flush=True); input(); print(Store(Path(sys.argv[1]), MODES).count())"
    )
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0, "cwd": ROOT}
    processes = [subprocess.Popen([sys.executable, "-c", script, home], **options) for _ in "abc"]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
    assert [int(process.communicate()[0]) for process in processes] == [10] * 3
    assert contents(home / COPY) == before
    assert files_in(home) == [FILE, COPY]


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT token FROM matches",
        "SELECT setup FROM results",
        "REPLACE INTO matches VALUES (1, 'token', 1e9, 'ticket', 'state')",
        "INSERT OR IGNORE INTO results VALUES (NULL, 'ticket', 0, 8, 0, 1, 'ABCD:4,0', NULL)",
    ],
)
def test_a_version_1_window_that_is_still_open_cannot_misread_or_miswrite(store, home, statement):
    """After the failure it connects again, and reports a newer version."""
    with closing(sqlite3.connect(install(1, home))) as old_window:
        old_window.execute(statement).fetchall()
        old_window.rollback()
        assert_whole(store)
        with pytest.raises(sqlite3.OperationalError):
            old_window.execute(statement)


@pytest.mark.parametrize("version", [2, 3])
def test_a_later_file_opens_whole(store, home, version):
    install(version, home)
    assert [describe(slot.playthrough) for slot in store.recent(99)] == expected_of(version)
    setup = Setup(8, pegs=5, rows=12)
    choices = Choices(modes.DEVIOUS, setup, "easy", 6, frozenset({modes.SOLO}))
    assert store.settings() == Settings(
        odd_peg=OddPeg.BLACK, odd_color="E", red_scoring=True, choices=choices
    )
    record, late = stats.gather(store, TODAY), int(version > 2)  # it has a past day's code too
    assert (record.overall.played, record.overall.won, record.daily.streak) == (
        4 + late,
        3 + late,
        1,
    )
    costs = [game.cost for game in store.latest_costs(None, False, 9)]
    assert costs == [(9.5, False), (0.25, True), None, *[None] * late]
    assert notices(store) == []
