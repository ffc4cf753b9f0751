"""What the rewards read: the records of matches, the personal best, and the daily streak."""

import os
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from mastermind import Setup
from mastermind.play import modes
from mastermind.play.match import Match, new_match
from mastermind.play.plan import Plan
from mastermind.play.players import Level
from mastermind.registry import MODES
from mastermind.storage import Store
from mastermind.storage.rivalries import HeadToHead
from mastermind.storage.stats import daily_record, daily_streak

from ..helpers import run
from .helpers import TODAY, change, costs, install, play, save, solo, state_of, stats_json


def match_of(plan, *lengths):
    """Each round's code is broken in so many guesses. 0 gives up, and 11 runs out of rows."""
    match = Match(plan)
    for index, length in enumerate(lengths):
        match = replace(match, round=index).with_secret("ABCD")
        match = play(match, *(["AAAA"] * (length - 1) + ["ABCD"])[: min(length, 10)])
        match = match if length else match.with_game(match.game.give_up())
    return match


def between(*names):
    return Plan(modes.TWO_PLAYERS, names=names)


HARD = Plan(modes.VERSUS, level=Level.HARD)
MATCHES = [
    match_of(HARD, 3, 5),
    match_of(HARD, 10, 11),
    match_of(HARD, 0, 10),
    match_of(HARD, 4, 4),
    match_of(replace(HARD, rounds=4), 3, 5),
    match_of(Plan(modes.VERSUS, level=Level.EASY, rounds=4), 3, 5, 9, 2),
    match_of(between("", ""), 6, 2),
]


def test_each_finished_match_counts_once_against_its_opponent(store):
    for match in MATCHES * 2:
        save(store, match)
    opponents, pairs = store.rivalries()
    assert list(opponents.values()) == [(0, 0, 0), (0, 1, 0), (0, 0, 0), (2, 1, 1)]
    assert pairs == {("", ""): (1, 0, 0)}


def test_stats_gives_the_records_as_json(store):
    save(store, MATCHES[0])
    save(store, match_of(between("Zoë", "[b]"), 3, 5))
    matches = stats_json()["matches"]
    assert list(matches["opponents"]) == ["beginner", "easy", "normal", "hard"]
    assert matches["opponents"]["hard"] == {"won": 1, "lost": 0, "drawn": 0}
    assert matches["pairs"] == [{"names": ["Zoë", "[b]"], "won": 0, "lost": 1, "drawn": 0}]


def test_stats_gives_them_as_text_too(store):
    save(store, match_of(between("Zoë", "[b]"), 3, 5))
    save(store, MATCHES[-1])
    assert "No finished games" not in run("stats").stdout
    save(store, MATCHES[0])
    printed = run("stats", encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"}).stdout
    lines = [" ".join(line.replace("|", " ").split()) for line in printed.splitlines()]
    assert "3 matches played." in lines and any(line.endswith("(Hard) 1 0 0") for line in lines)
    assert {"Zoë against [b] 0 1 0", "Player 1 against Player 2 1 0 0"} <= set(lines)


@pytest.mark.parametrize("inspecting", [True, False])
def test_the_matches_of_format_1_count_too(home, tmp_path, inspecting):
    install(1, home)
    change(home, "DELETE FROM matches")
    states = [(match.ticket, state_of(match)) for match in MATCHES]
    spoiled = ["{", b"\xff", '{"games": [1, "x", {"turns": 3}]}', '{"games": 3}']
    for ticket, state in states + [("match spoiled", state) for state in spoiled]:
        change(home, "INSERT INTO matches VALUES (NULL, 'token', 1, ?, ?)", ticket, state)
    with (
        closing(Store(home, MODES, inspecting)) as old,
        closing(Store(tmp_path / "new", MODES)) as new,
    ):
        for match in MATCHES:
            save(new, match)
        assert old.rivalries() == new.rivalries()


def test_a_pair_has_one_record_whoever_sits_where(store):
    save(store, match_of(between("zoë", "'); --"), 5, 3))
    save(store, match_of(between("'); --", "Zoë"), 3, 5))
    save(store, match_of(between("Zoë", "Ben"), 4, 4))
    rivalries = store.rivalries()
    assert list(rivalries.pairs.items()) == [
        (("Zoë", "Ben"), (0, 0, 1)),
        (("'); --", "Zoë"), (0, 2, 0)),
    ]
    assert rivalries.of(between("ZOË", "'); --")) == HeadToHead(won=2)
    assert rivalries.of(between("Ann", "Ben")) == HeadToHead()


@pytest.mark.parametrize(
    "damage", ["level = 'harder'", "one = x'00'", "one = char(57344)", "points_one = 'x'"]
)
def test_a_damaged_match_result_is_skipped(store, home, damage):
    save(store, MATCHES[0])
    save(store, MATCHES[1])
    change(home, f"UPDATE match_results SET {damage} WHERE id = 1")
    assert store.rivalries().opponents[Level.HARD] == HeadToHead(won=1)
    assert not store.rivalries().pairs


def test_the_best_cost_is_of_an_unaided_win_that_was_no_fluke(store):
    guesses = ("AABC", "BBDD", "ABCD")
    games = [
        (solo(*guesses), 0.5, True),
        (solo(*guesses), 0.7, True),
        (solo(*guesses), 0.3, False),
        (solo(*guesses).with_advice(), 0.0, True),
        (solo(*guesses[1:]), 0.0, True),
        (solo(*["AAAA"] * 10), 0.0, True),
        (solo(*guesses, setup=Setup(7)), 0.0, True),
    ]
    for match, cost, exact in games:
        save(store, match)
        store.set_costs({store.result_of(match, 0).id: costs(cost, exact)})
    assert store.best_loss(Setup(), exact=True) == 0.5
    assert store.best_loss(Setup(), exact=True, apart_from=1) == 0.7
    assert store.best_loss(Setup(), exact=False) == 0.3
    assert store.best_loss(Setup(8), exact=True) is None


def test_another_version_of_a_game_has_no_result(store):
    save(store, solo("AAAA", "ABCD", seed="same"))
    assert store.result_of(solo("AAAA", "ABCD", seed="same"), 0)
    assert store.result_of(solo("BBBB", "ABCD", seed="same"), 0) is None


def test_the_quick_streak_is_that_of_the_whole_record(store):
    def finish(back, won):
        match = new_match(Plan(modes.DAILY), TODAY - timedelta(back))
        game = match.game
        save(store, match.with_game(game.play(game.codemaker.code) if won else game.give_up()))

    for back in range(1, 35):
        finish(back, won=True)
    finish(35, won=False)
    finish(36, won=True)
    assert daily_streak(store, TODAY) == daily_record(store, TODAY).streak == 34
    assert [daily_streak(store, TODAY - timedelta(back)) for back in (-1, 3, 35, 36)] == [
        0,
        32,
        0,
        1,
    ]
    assert daily_streak(store, date.min) == 0
    finish(0, won=False)
    assert daily_streak(store, TODAY) == 0
