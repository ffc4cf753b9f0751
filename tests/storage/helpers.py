import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, datetime, time
from unittest import mock

import pytest

from mastermind import Setup
from mastermind.play.match import Match
from mastermind.play.plan import Plan
from mastermind.play.run import Run
from mastermind.registry import MODES
from mastermind.storage import Cost, Costs, Slot, Store, saves, schema

from ..arcade.players import CLIMB, RUSH
from ..helpers import ROOT, run

TODAY = date(2026, 12, 25)
FILE = "mastermind.sqlite3"
BACKUP = f"backup-{FILE}"
DATA = ROOT / "tests/data"
# Read at once, since the user that `read_only` becomes may be shut out of the checkout.
RECORDED = {path.stem: path.read_text("utf-8") for path in DATA.glob("version-*.json")}
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and permissions")


def solo(*guesses, setup=Setup(), **fields):  # noqa: B008
    match = Match(Plan(setup=setup), **fields).with_secret("ABCDE"[: setup.pegs])
    return play(match, *guesses)


def play(match, *guesses):
    for guess in guesses:
        match = match.play(guess)
    return match


def save(store, match):
    slot = Slot(match)
    store.save(slot, match)
    return slot


def costs(guesses, exact):
    return Costs(Cost(guesses, exact), Cost(guesses, exact))


def keep(store, played, day=TODAY):
    """As a window would, at noon."""
    slot = store.open(played)
    with mock.patch("time.time", datetime.combine(day, time(12)).timestamp):
        store.save(slot, replace(played, replay=slot.playthrough.replay))
    return slot


def files_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != BACKUP)


def state_of(played, in_hand=()):
    return saves.encode(played, in_hand, MODES)


def stored(folder):
    with closing(Store(folder, MODES)) as store:
        return [slot.playthrough for slot in store.recent(99)]


def notices(store):
    return [notice() for notice in iter(store.take_notice, None)]


def change(folder, sql, *parameters):
    with closing(sqlite3.connect(folder / FILE)) as link, link:
        link.execute(sql, parameters)


def install(version, folder):
    folder.mkdir(exist_ok=True)
    return shutil.copyfile(DATA / f"version-{version}.sqlite3", folder / FILE)


def expected_of(version):
    recorded = RECORDED[f"version-{version}"]
    listed = json.loads(recorded.replace("AAAA:1,0 .B..", "AAAA:1,0 B..."))  # typed, so in order
    return listed + [describe(RUSH), describe(CLIMB)] * (version == 2)  # it listed no runs


def stats_json():
    return json.loads(run("stats", "--json").stdout)


def describe(match):
    """All that a player would see of a match, or a run in brief."""
    if isinstance(match, Run):
        return {"ticket": match.ticket, "over": match.over} | match.progress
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
                    f"{turn} {match.board_in(index).scoring_holes(row)}"
                    for row, turn in enumerate(game.position.turns)
                ],
            }
            for index, game in enumerate(match.games)
        ],
    }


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


def kill_at_each_point(task, start, parent, step=1):
    """Gives each folder that was left by a killed process, with what that process had printed."""
    command = [sys.executable, "-m", "tests.storage.killer", task, start, parent, str(step)]
    subprocess.run(command, check=True, cwd=ROOT)
    return [(log.with_suffix(""), log.read_text()) for log in sorted(parent.glob("*.log"))]


def tables_in(path, ids=True):
    """Every row of every table, in order."""
    with closing(sqlite3.connect(path)) as link:
        return {
            table: [
                row if ids or schema.columns_of(link, table)[0] != "id" else row[1:]
                for row in link.execute(f"SELECT * FROM {table} ORDER BY rowid")
            ]
            for table in schema.tables_of(schema.VERSION)
        }
