"""A code and a puzzle for every day."""

import re
from datetime import date, time, timedelta

import pygame
import pytest

from mastermind import review
from mastermind.cli import play_command
from mastermind.cli.arguments import parse
from mastermind.play.players import Level
from mastermind.storage import stats
from mastermind.ui.art import prizes
from mastermind.ui.destinations import Calendar, DailyCode, DailyPuzzle, PuzzleOfLevel
from mastermind.ui.matches.daily import opponents_games

from ..helpers import run
from ..internals import daily_secret
from ..storage.helpers import stats_json
from .board.test_rewards import drawn
from .scenes.growth import go_to_board
from .scenes.rewards import win_dailies


def record(player):
    return stats.daily_record(player.context.store, player.today)


def test_a_past_day_has_its_own_code_and_stars_but_builds_no_streak(player):
    win_dailies(player, 0, 2)
    player.click("daily", "day:24", "code")
    assert player.secret == daily_secret(date(2026, 12, 24))
    assert "doesn't count for the streak" in player.text
    player.guess(player.secret)
    player.tick(1)
    player.click("again")
    assert record(player) == (3, 3, 1, 1) and "1-day streak" in player.text
    assert sorted(drawn(player, prizes.star)) == [(False,)] * 6 + [(True,)] * 3


@pytest.mark.parametrize(("hour", "streak"), [(0, 1), (9, 0)])
def test_a_game_may_run_past_midnight_but_not_wait_for_another_day(player, hour, streak):
    player.click("daily", "code")
    player.guess("AABB")
    player.click("menu")
    assert "The Day's Code" in player.text and "Row 2 of 10" in player.text
    player.click("back")
    player.today, player.time = player.today + timedelta(1), time(hour, 10)
    player.click("continue")
    player.guess(player.secret)
    assert record(player) == (1, 1, streak, streak)


def test_no_future_day_can_be_reached(player):
    player.click("daily", "month:next")
    player.post(pygame.MOUSEWHEEL, x=0, y=-1)
    player.tick()
    assert "December 2026" in player.text and player.can_press("day:25")
    assert not player.can_press("day:26")
    player.today += timedelta(1)
    player.tick()
    assert player.can_press("day:26")


def test_the_first_month_of_all_has_none_before_it(player):
    player.context.go(Calendar(date.min))
    player.click("month:previous", "code")
    assert player.match.day == date.min


def test_stars_that_were_never_counted_appear_in_the_month(player):
    player.click("daily", "code")
    match = player.match.play("AAAA").play("BBBB").play(player.secret)
    player.context.store.save(player.context.opened, match)
    player.context.go(Calendar(player.today))
    assert not drawn(player, prizes.star)
    player.settle()
    assert sorted(drawn(player, prizes.star)) == [(False,), (False,), (True,)]


def test_the_puzzle_rises_through_the_week_and_is_the_same_for_a_friend(launch, tmp_path):
    week = [date(2026, 12, 14 + n) for n in range(7)]
    player, met = launch(), []
    for day in week:
        go_to_board(player, DailyPuzzle(day))
        met.append(player.match.puzzle)
    assert [attempt.level for attempt in met] == [1, 2, 2, 3, 3, 4, 5]
    go_to_board(player, PuzzleOfLevel(5))
    assert player.match.day is None
    player.close()
    friend = launch(tmp_path / "friend")
    go_to_board(friend, DailyPuzzle(week[3]))
    assert friend.match.puzzle == met[3]


def test_a_solved_puzzle_marks_its_day_and_is_no_streak(player):
    go_to_board(player, DailyPuzzle(player.today))
    player.guess(player.secret)
    player.tick(1)
    player.click("again")
    assert "The Day's Puzzle" in player.text and "Solved!" in player.text
    (day,) = stats_json()["calendar"]["days"]
    assert (day["date"], day["won"], day["puzzle_solved"]) == ("2026-12-25", None, True)
    assert record(player) == (0, 0, 0, 0)


def test_the_result_sets_you_against_the_opponents_and_says_when_the_next_comes(player):
    player.click("daily", "code")
    secret = player.secret
    player.guess("AABB", "CCDD", "EEFA", "ABCD", secret)
    player.settle()
    games = opponents_games(player.match)
    assert list(games) == list(Level) and {game.secret for game in games.values()} == {secret}
    assert [len(game.position.turns) for game in games.values()] == [6, 4, 4, 5]
    assert "You beat 1 of the 4" in player.text
    assert "6 Pip 4 Bubbles 4 Sorrel 5 Minimax" in player.text and "5 h 12 min" in player.text
    player.time = time(23, 59, 30)
    player.tick()
    assert "0 h 1 min" in player.text


def test_the_copy_has_verdicts_stars_and_streak_and_no_reply(player, monkeypatch):
    copied = []
    monkeypatch.setattr("mastermind.ui.matches.match_phases.copy_text", copied.append)
    win_dailies(player, 1)
    player.click("daily", "code")
    player.guess("AABC", "AAAA", player.secret)
    player.click("copy")
    player.settle()
    verdicts = [turn.verdict.title() for turn in review(player.table.position).turns]
    heading, result, *rows, streak = copied[0].splitlines()
    assert (heading, result, streak) == (
        "Mastermind Daily 2026-12-25",
        "3/10 ★★☆",
        "🔥 2-day streak",
    )
    assert [row[2:] for row in rows] == verdicts
    assert not re.search("[●○·]|[A-F]{4}", copied[0])


@pytest.mark.parametrize(
    ("given", "day"),
    [
        (["2001-01-01"], date(2001, 1, 1)),
        (["2024-02-29"], date(2024, 2, 29)),
        ([" 2024/2/9 "], date(2024, 2, 9)),
    ],
)
def test_the_command_opens_a_day(monkeypatch, given, day):
    monkeypatch.setattr("mastermind.ui.launch.launch", lambda _, begin: begin)
    assert date.today() - play_command.run(parse(["play", "--daily"])).day <= timedelta(0)
    assert play_command.run(parse(["play", "--daily", *given])) == DailyCode(day)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["tomorrow"], "has not come yet"),
        (["9999-01-01"], "has not come yet"),
        (["2025-02-29"], "takes a date such as"),
        (["01/02/2025"], "takes a date such as"),
        (["--seed", "x"], "no other option"),
        (["--colors", "6"], "no other option"),
    ],
)
def test_the_command_refuses_what_is_no_day_to_play(given, cause):
    result = run("play", "--daily", *given)
    assert (result.returncode, cause in result.stderr) == (2, True)
