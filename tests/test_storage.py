import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from mastermind import Setup, modes, stats
from mastermind.match import Match, Plan, new_match
from mastermind.settings import PegStyle, Settings
from mastermind.storage import Slot, Store

from .helpers import ROOT, run

TODAY = date(2026, 12, 25)
FILE = "mastermind.sqlite3"
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and permissions")


def solo(*guesses, setup=Setup(), **fields):  # noqa: B008
    match = Match(Plan(setup=setup).in_effect(), **fields).with_secret("ABCD")
    return play(match, *guesses)


def play(match, *guesses):
    for guess in guesses:
        match = match.with_game(match.game.play(guess))
    return match


def save(store, match):
    slot = Slot(match)
    store.save(slot, match)
    return slot


def stored(folder):
    with closing(Store(folder)) as store:
        return [slot.match for slot in store.recent(99)]


def notices(store):
    return list(iter(store.take_notice, None))


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


def test_a_match_is_kept_from_its_first_row(store, home):
    slot = save(store, solo())
    assert stored(home) == []
    for guess in ("AABB", "CCDD"):
        store.save(slot, play(slot.match, guess))
        assert stored(home) == [slot.match]


def test_a_version_1_file_opens_whole(home):
    home.mkdir()
    shutil.copy(ROOT / "tests/data/version-1.sqlite3", home / FILE)
    expected = json.loads((ROOT / "tests/data/version-1.json").read_text("utf-8"))
    with closing(Store(home)) as store:
        assert [describe(slot.match) for slot in store.recent(99)] == expected
        plan = Plan(modes.VERSUS, Setup(8, strict=True), "hard", 4, False)
        assert store.settings() == Settings(PegStyle.DIGITS, 3, True, True, False, plan)
        record = stats.gather(store, TODAY)
        assert (record.overall.played, record.overall.won, record.daily.streak) == (4, 3, 1)
        assert notices(store) == []


def describe(match):
    """All that a player would see of a match."""
    plan = match.plan
    return {
        "plan": f"{plan.mode.key}, {plan.setup}, {plan.level}, {plan.rounds}",
        "ticket": match.ticket,
        "round": match.round,
        "advised": sorted(match.advised),
        "crossed_out": sorted(match.crossed_out),
        "games": [
            {
                "over": game.over,
                "secret": game.codemaker.reveal(game.position),
                "rows": [
                    f"{turn} {match.scoring_holes(index, row)}"
                    for row, turn in enumerate(game.position.turns)
                ],
            }
            for index, game in enumerate(match.games)
        ],
    }


def test_a_kill_at_any_moment_loses_no_submitted_row(home):
    script = (
        "from tests.test_storage import *\n"
        "store = Store(Path(sys.argv[1]))\n"
        "while True:\n"
        "    slot = Slot(solo())\n"
        "    for row in range(1, 10):\n"
        "        store.save(slot, play(slot.match, 'AABB'))\n"
        "        print(slot.match.seed, row, flush=True)\n"
    )
    chance = random.Random(3)
    for _ in range(4):
        command = [sys.executable, "-c", script, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
            first = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            process.kill()
            seed, row = (first + process.stdout.read()).split("\n")[-2].split()
        with closing(Store(home)) as store:
            assert len(store.find(f"match {seed}").match.game.position.turns) >= int(row)
            assert notices(store) == []


def test_two_windows_on_one_game_keep_both_versions(store, home):
    mine = save(store, solo("AABB"))
    with closing(Store(home)) as other:
        theirs = other.latest()
        other.save(theirs, play(theirs.match, "CCCC", "ABCD"))
        assert store.reload(mine).match == theirs.match
        for guess in ("DDDD", "ABCD"):
            store.save(mine, play(mine.match, guess))
    assert stored(home) == [mine.match, theirs.match]
    assert ["Another window" in notice for notice in notices(store)] == [True]
    assert stats.gather(store, TODAY).overall.played == 1


def test_two_windows_keep_each_others_settings(store, home):
    with closing(Store(home)) as other:
        store.change_settings(Settings(), Settings(volume=2))
        other.change_settings(Settings(), Settings(muted=True))
    assert store.settings() == Settings(volume=2, muted=True)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE)) as link:
        link.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(_folder):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (600, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Permissions don't bind root, so root becomes nobody meanwhile."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@posix_only
@pytest.mark.parametrize(
    ("trouble", "cause"),
    [(locked, "another window"), (full_disk, "disk is full"), (read_only, "read-only")],
)
def test_trouble_gives_one_notice_harms_nothing_and_heals(trouble, cause):
    with tempfile.TemporaryDirectory() as name, closing(Store(folder := Path(name))) as store:
        old = save(store, solo("AABB")).match
        before = (folder / FILE).read_bytes()
        with trouble(folder):
            slot = save(store, solo("CCDD"))
            store.save(slot, play(slot.match, "ABCD"))
            listed = [each.match for each in store.recent(9)]
        assert listed == [slot.match, old]
        assert [cause in notice for notice in notices(store)] == [True]
        assert (folder / FILE).read_bytes() == before
        store.close()
        assert stored(folder) == [slot.match, old]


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
        lambda path: path.write_bytes(path.read_bytes()[:-10]),
        lambda path: path.write_bytes(path.read_bytes()[:1]),
        lambda path: path.write_text("a shopping list\n" * 500),
        foreign_database,
        overwrite_middle,
    ],
)
def test_a_damaged_file_is_kept_under_another_name(home, damage):
    for attempt in (1, 2):
        with closing(Store(home)) as store:
            save(store, solo("AABB"))
        damage(home / FILE)
        bad = (home / FILE).read_bytes()
        with closing(Store(home)) as store:
            assert (store.settings(), store.latest()) == (Settings(), None)
            match = save(store, solo("CCDD")).match
            assert [f"damaged-{attempt}-{FILE}" in notice for notice in notices(store)] == [True]
        assert (home / f"damaged-{attempt}-{FILE}").read_bytes() == bad
        assert stored(home) == [match]


def change(folder, sql):
    with closing(sqlite3.connect(folder / FILE)) as link, link:
        link.execute(sql)


def test_a_newer_file_is_left_alone(home):
    stored(home)
    change(home, "PRAGMA user_version = 2")
    before = (home / FILE).read_bytes()
    with closing(Store(home)) as store:
        slot = save(store, solo("AABB"))
        assert store.latest() is slot
        assert ["newer version" in notice for notice in notices(store)] == [True]
    ran = run("stats")
    assert (ran.returncode, "newer version" in ran.stderr) == (2, True)
    assert [(path.name, path.read_bytes()) for path in home.iterdir()] == [(FILE, before)]


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE matches SET state = '{\"plan\": 7' WHERE id = 2",
        "UPDATE matches SET state = x'ff' WHERE id = 2",
        "UPDATE matches SET touched = 'noon' WHERE id = 2",
        "UPDATE results SET won_in = 999, setup = 77, ticket = 'daily x' WHERE id = 2",
        "UPDATE results SET history = 'x' WHERE id = 2",
    ],
)
def test_one_unreadable_record_spares_the_others(store, home, sql):
    good = save(store, solo("ABCD")).match
    save(store, solo("AABB", "ABCD"))
    change(home, sql)
    change(home, "INSERT INTO settings VALUES ('volume', '99'), ('plan', '[]'), ('muted', 'true')")
    assert good in [slot.match for slot in store.recent(9)]
    assert store.settings() == Settings(muted=True)
    assert stats.gather(store, TODAY).overall.guesses[0] == 1
    assert store.latest_costs(None, False, 9)[0].position == good.game.position
    assert all(isinstance(slot.touched, float) for slot in store.recent(9))


def test_the_record_by_setup_with_the_oracle_apart(store):
    won, lost = ("AABB", "ABCD"), ["AAAA"] * 10
    for match in [
        *(solo(*rows) for rows in (won, won, ["ABCD"], lost, won)),
        solo(*won).with_advice(),
        solo(*won, setup=Setup(8)),
        solo("AABB"),
        solo(*won, replay=True),
        replace(solo(*won), plan=Plan(modes.PRACTICE).in_effect()),
        replace(solo(*won), plan=Plan(modes.CODEMAKER).in_effect()),
    ]:
        save(store, match)
    record = stats.gather(store, TODAY)
    assert record.by_setup[Setup(), False] == stats.Record(5, 4, 1, 3, (1, 3, *[0] * 8))
    assert record.by_setup[Setup(), True].played == record.by_advice[True].played == 1
    answer = json.loads(run("stats", "--json").stdout)
    assert (answer["played"], answer["won"], answer["with_oracle"]["played"]) == (7, 6, 1)
    assert [(row["colors"], row["oracle"]) for row in answer["setups"]] == [
        (6, False),
        (6, True),
        (8, False),
    ]
    assert "8 colors, duplicates" in run("stats").stdout


def test_the_daily_streak(store):
    for days_ago, wins in [(7, True), (6, True), (5, True), (4, False), (2, True), (1, True)]:
        match = new_match(Plan(modes.DAILY), TODAY - timedelta(days_ago))
        game = match.game.play(match.game.codemaker.code) if wins else match.game.give_up()
        save(store, match.with_game(game))
        save(store, match.with_game(match.game.give_up()))  # a second try doesn't count
    assert stats.daily_record(store, TODAY) == stats.DailyRecord(6, 5, 2, 3)
    assert stats.daily_record(store, TODAY + timedelta(1)).streak == 0


def test_one_bad_byte_spoils_only_its_own_game(store, home):
    older = save(store, solo("AABB")).match
    save(store, solo("CCDD"))
    change(home, "UPDATE matches SET state = CAST(x'7bff' AS TEXT) WHERE id = 2")
    assert store.latest().match == older
    assert notices(store) == ["A saved game is damaged, and was left as it is."]


def test_trouble_that_passed_and_returns_is_told_again(store, home):
    slot = save(store, solo("AABB"))
    for _ in range(2):
        with locked(home):
            store.save(slot, slot.match)
        store.save(slot, slot.match)
        assert len(notices(store)) == 1


def test_a_second_window_does_not_set_aside_the_first_ones_new_file(store, home):
    save(store, solo("AABB"))
    with (home / FILE).open("r+b") as file:
        file.write(b"\xff" * 8192)
    with closing(Store(home)) as other:
        theirs = save(other, solo("CCDD")).match
    mine = save(store, solo("EEFF")).match
    assert (stored(home), notices(store)) == ([mine, theirs], [])


def test_saves_keep_their_order_when_the_clock_is_set_back(store, monkeypatch):
    save(store, solo("ABCD"))
    monkeypatch.setattr(time, "time", lambda: 1e9)
    assert save(store, solo("AABB")).match == store.latest().match


def test_a_game_that_was_given_up_has_no_place_in_the_cost_chart(store):
    given_up = solo("AABC")
    for match in (solo("ABCD"), given_up.with_game(given_up.game.give_up()), solo(*["AAAA"] * 10)):
        save(store, match)
    assert [len(game.position.turns) for game in store.latest_costs(None, False, 9)] == [1, 10]
