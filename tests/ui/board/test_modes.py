"""Whole games in every mode, through pygame events."""

from datetime import date

import pygame
import pytest

from mastermind import Setup
from mastermind.play.modes import Side
from mastermind.play.players import Level, computer_guess
from mastermind.storage import stats
from mastermind.ui.art import sprites
from mastermind.ui.matches.match_phases import HandOver
from mastermind.ui.toolkit.shapes import Sprite

from ..scenes import solo


def record(player):
    return stats.gather(player.context.store, player.today)


def rows(player):
    return [str(turn) for turn in player.table.position.turns]


def win(player, misses=1):
    player.guess(*["AAAA"] * misses, player.secret)


@pytest.mark.parametrize("level", ["beginner", "easy", "normal", "hard"])
def test_codemaker(player, level):
    player.start("codemaker", "opponent", f"level:{level}", "duplicates:off")
    player.guess("AABC")
    assert "can't repeat" in player.text
    player.press(pygame.K_DELETE)
    player.guess("FCAD")
    player.type("oAB")
    assert (player.oracle_open, player.row, player.can_press("oracle")) == (
        False,
        "____",
        False,
    )
    player.wait_until(lambda: player.match.over)
    assert player.match.game.secret == "FCAD"
    assert record(player).overall.played == 0


def test_the_computer_plays_at_a_pace_that_can_be_skipped(player):
    player.start("codemaker", "opponent", "level:hard")
    player.guess("FCAD")
    player.tick(1)
    player.wait_until(lambda: rows(player), step=0)
    player.tick()
    player.wait_until(lambda: player.context.worker.idle, step=0)
    player.tick(0.5)
    assert rows(player) == ["AABB:0,1"]
    player.click("skip")
    player.wait_until(lambda: player.match.over, step=0)
    assert player.match.game.won


def test_a_match_against_the_computer(player):
    player.start("versus", "opponent", "level:hard", "rounds:4", "oracle:off")
    for misses in (1, 2):
        player.type("o")
        assert not player.oracle_open
        win(player, misses)
        player.click("next-round")
        player.guess("AABB")  # Hard's first guess
        player.wait_until(lambda: player.match.game.over)
        if not player.match.over:
            player.click("next-round")
    assert player.match.points() == {Side.YOU: 2, Side.COMPUTER: 5}
    assert "Minimax wins!" in player.text
    assert record(player).overall.guesses[:3] == (0, 1, 1)
    player.click("review", "round:2")
    player.settle()
    assert "Broken in 3 guesses" in player.text


def test_two_players_never_see_each_others_secret(player):
    def pegs_drawn():
        shapes = player.app.frame.shapes
        return sum(isinstance(shape, Sprite) and shape.draw is sprites.peg for shape in shapes)

    player.start("two-players")
    for maker, secret, misses in (("Player 1", "FCAD", 2), ("Player 2", "BEEF", 0)):
        assert f"Over to {maker}" in player.text
        player.type("\n" + secret)
        assert pegs_drawn() == 6  # the picker's
        player.click("peek")
        assert pegs_drawn() == 10
        player.type("\nAB")
        assert (type(player.phase), pegs_drawn()) == (HandOver, 0)
        player.type("\n")
        assert (player.row, pegs_drawn()) == ("____", 6)
        win(player, misses)
        player.tick(1)
        if not player.match.over:
            player.type("\n")
    assert "Player 1 wins!" in player.text
    player.click("copy")
    assert pygame.scrap.get_text().endswith("\nPlayer 1 won 3 to 1")
    player.click("menu", "games")
    assert "Player 1 won 3 to 1" in player.text


def test_devious_concedes_to_hard_in_five(player):
    player.start("devious")
    while not player.match.over:
        player.guess(computer_guess(Level.HARD, player.table.position, ""))
    assert "in 5 guesses" in player.text
    player.click("review")
    player.settle()
    assert "Perfect play forces a win in 5 guesses." in player.text


def test_a_daily_finished_after_midnight_counts_once_for_the_day_it_began(player):
    player.start("daily")
    secret = player.secret
    player.guess("AAAA")
    player.today = date(2026, 12, 26)
    player.guess(secret)
    assert player.context.store.daily_outcomes() == {"2026-12-25": True}
    for _ in range(2):
        player.click("menu", "start")
        if not player.match.over:
            win(player)
    assert player.match.day == date(2026, 12, 26)
    assert record(player).daily == stats.DailyRecord(2, 2, 2, 2)


def test_a_friend_gets_the_same_game_and_a_replay_is_not_counted(launch, tmp_path):
    sender = launch()
    sender.start("solo", "colors:8", "duplicates:off")
    number, secret = str(sender.match.number), sender.secret
    assert number in sender.text
    win(sender)
    sender.click("copy")
    assert f"game {number}" in pygame.scrap.get_text()
    sender.close()

    friend = launch(tmp_path / "friend")
    friend.click("mode:more", "number")
    friend.type(number.replace(" ", "")[:-1] + str((int(number[-1]) + 1) % 10) + "\n")
    assert "mistyped" in friend.text
    friend.press(pygame.K_BACKSPACE)
    friend.click(f"digit:{number[-1]}", "play")
    assert (friend.match.plan.setup, friend.secret) == (Setup(8, False), secret)
    win(friend, 3)
    friend.click("menu", "mode:more", "number", "paste", "play")
    win(friend, 0)
    assert "stays out of the statistics" in friend.text
    assert record(friend).overall.guesses[:4] == (0, 0, 0, 1)


def test_the_assistant_advises_and_ends_on_four_blacks(player):
    player.start("assistant")
    player.enter_turn("AABB:1,0")
    player.settle()
    player.click("suggestion:ACCD")
    player.type("kkkk\n")
    assert (rows(player), player.match.game.secret) == (["AABB:1,0", "ACCD:4,0"], "ACCD")
    assert record(player).overall.played == 0


@pytest.mark.parametrize(
    ("keys", "reason"), [("kkkw", "only one place left"), ("kkwww", "earns at most 4")]
)
def test_a_reply_that_cannot_exist_is_refused_with_the_reason(player, keys, reason):
    player.start("assistant")
    player.type(f"ABCD{keys}\n")
    assert (rows(player), player.row) == ([], "ABCD")
    assert reason in player.context.notices[-1].text


def test_conflicting_replies_are_named_kept_and_mended(player):
    player.start("assistant")
    turns = ["AABB:0,0", "CDEF:1,1", "AAAA:1,0"]
    for turn in turns:
        player.enter_turn(turn)
    assert "Rows 1 and 3 can't both be right" in player.text
    assert rows(player) == turns
    player.click("fix:2:0,0")
    assert rows(player) == [*turns[:2], "AAAA:0,0"]
    assert player.can_press("oracle")


def test_correcting_a_row_keeps_the_later_rows_and_the_row_in_hand(player):
    player.start("assistant")
    for turn in ("AABB:0,0", "CDEF:1,1"):
        player.enter_turn(turn)
    player.type("CC")
    player.click("row:0", "black:4", "submit")
    assert "more rows follow" in player.text
    player.click("black:1", "hole:3", "color:C", "submit")
    assert (rows(player), player.row) == (["AABC:1,0", "CDEF:1,1"], "CC__")


def test_the_review_and_trying_again(player):
    solo(player, "FCAD", "AABB", "AAAA", "FCAD")
    player.click("menu", "games", "review:0")
    player.settle()
    player.click("turn:1")
    for words in ("averages 4.34 guesses", "Codes left 1 256", "Blunder", "tests only 1 color"):
        assert words in player.text
    player.click("try-again")
    assert (player.match.plan.mode.key, rows(player)) == ("practice", ["AABB:0,1"])
    player.guess("FCAD")
    assert (player.match.game.won, record(player).overall.played) == (True, 1)


def test_the_review_never_waits_and_makes_no_number_up(player):
    player.context.time_limit = 0
    solo(player, "JJHB", "ABCD", "EFGA", "HHIB", "JJHB", colors=10)
    player.click("review")
    player.settle()
    player.click("turn:2")
    assert "not proven" in player.text
    assert "did not finish in time" in player.text
    assert "choice cost" not in player.text


def test_the_statistics_screen_reviews_games_once_and_plots_their_cost(player):
    solo(player, "FCAD", "AABB", "FCAD")
    player.click("menu", "statistics", "record:games")
    player.settle()
    assert "mean of the last" in player.text
    player.click("back")
    (game,) = player.context.store.latest_costs(None, False, 9)
    assert game.cost.guesses > (5702 - 5625) / 1296


def test_the_number_of_an_unfinished_game_reopens_it(player):
    player.start("solo")
    player.guess("AAAA")
    match = player.match
    player.click("menu", "mode:more", "number")
    player.type(f"{match.number}\n".replace(" ", ""))
    assert player.match == match


def test_a_random_game_is_never_an_old_number_again(player, monkeypatch):
    seeds = iter(["same", "same", "other"])
    monkeypatch.setattr("mastermind.play.match.fresh_seed", lambda: next(seeds))
    player.start("solo")
    win(player)
    player.click("again")
    win(player)
    assert record(player).overall.played == 2


def test_a_daily_keeps_its_oracle_mark_from_before_the_first_row(player):
    player.start("daily")
    player.type("o")
    player.click("menu", "start")
    assert player.match.advised == {0}


def test_an_assistant_game_can_be_ended_even_while_its_replies_conflict(player):
    player.start("assistant")
    for turn in ("AABB:0,0", "AAAA:1,0"):
        player.enter_turn(turn)
    player.click("give-up")
    assert "loss" not in player.text
    player.click("yes")
    assert ("Game ended" in player.text, player.can_press("review")) == (True, False)
    player.click("menu", "games")
    assert "Ended" in player.text
