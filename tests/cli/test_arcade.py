from contextlib import closing

import pytest

from mastermind.cli import play_command
from mastermind.cli.arguments import parse
from mastermind.registry import MODES
from mastermind.storage import Store

from ..arcade.players import new_run
from ..helpers import run
from ..storage.helpers import install, keep, stats_json
from ..storage.test_runs import rush_of


def test_stats_has_both_tables_before_any_run():
    empty = {"runs": 0, "best": []}
    assert stats_json()["arcade"] == {"climb": empty, "rush": empty}


def test_a_released_file_has_no_runs(home):
    install(1, home)
    assert stats_json()["arcade"]["climb"] == {"runs": 0, "best": []}


def test_stats_lists_runs_apart_from_the_games(home):
    with closing(Store(home, MODES)) as store:
        keep(store, rush_of(4, "one").signed("ZOE"))
        keep(store, rush_of(0, "two"))
    answer = stats_json()
    best = {"initials": "ZOE", "score": 700, "solved": 4, "date": "2026-12-25", "helped": False}
    best["earlier_rules"] = False
    assert (answer["played"], answer["arcade"]["rush"]) == (0, {"runs": 2, "best": [best]})
    lines = run("stats").stdout.replace("|", " ").splitlines()  # a pipe on Windows gets ASCII rules
    assert (lines[0], lines[3].split()) == ("Rush: 2 runs.", ["1", "ZOE", "700", "4", "2026-12-25"])


@pytest.mark.parametrize("option", [["--colors", "6"], ["--pegs", "5"], ["--strict"]])
def test_a_run_takes_no_setup(option):
    result = run("play", "--mode", "climb", *option)
    assert (result.returncode, "takes only --seed" in result.stderr) == (2, True)


@pytest.mark.parametrize("kind", MODES.runs)
def test_play_starts_the_seeded_run(player, monkeypatch, kind):
    monkeypatch.setattr("mastermind.ui.launch.launch", lambda _, begin: player.context.go(begin))
    play_command.run(parse(["play", "--mode", kind.title(), "--seed", "friday"]))
    assert player.screen.table.state == new_run(kind, "friday")
