"""Whole games in every mode, through pygame events."""

from datetime import date

import pygame
import pytest

from mastermind import Setup, stats
from mastermind.modes import Side
from mastermind.players import Level, computer_guess
from mastermind.ui import sprites
from mastermind.ui.board.table import Phase
from mastermind.ui.shapes import Sprite

from ..scenes import solo


def record(player):
    return stats.gather(player.context.store, player.today)


def rows(player):
    return [str(turn) for turn in player.table.position.turns]


def win(player, misses=1):
    player.guess(*["AAAA"] * misses, player.secret)


@pytest.mark.parametrize("level", ["Easy", "Normal", "Hard"])
def test_codemaker(player, level):
    player.start("Codemaker", f"level:{level}", "duplicates:No")
    player.guess("AABC")
    assert "can't repeat" in player.text
    player.press(pygame.K_DELETE)
    player.guess("FCAD")
    player.type("oAB")
    assert (player.table.oracle_open, player.row, player.can_press("oracle")) == (
        False,
        "____",
        False,
    )
    player.wait_until(lambda: player.match.over)
    assert player.match.game.secret == "FCAD"
    assert record(player).overall.played == 0


def test_the_computer_plays_at_a_pace_that_can_be_skipped(player):
    player.start("Codemaker", "level:Hard")
    player.guess("FCAD")
    player.tick(1)
    player.wait_until(lambda: rows(player), step=0)
    player.tick()
    player.wait_until(lambda: player.context.worker.idle, step=0)
    player.tick(0.5)
    assert rows(player) == ["AABB:0,1"]
    player.click("Skip Ahead")
    player.wait_until(lambda: player.match.over, step=0)
    assert player.match.game.won


def test_a_match_against_the_computer(player):
    player.start("Vs Computer", "level:Hard", "rounds:4", "oracle:Off")
    for misses in (1, 2):
        player.type("o")
        assert not player.table.oracle_open
        win(player, misses)
        player.click("Next Round")
        player.guess("AABB")  # Hard's first guess
        player.wait_until(lambda: player.match.game.over)
        if not player.match.over:
            player.click("Next Round")
    assert player.match.points() == {Side.YOU: 2, Side.COMPUTER: 5}
    assert "Computer wins!" in player.text
    assert record(player).overall.guesses[:3] == (0, 1, 1)
    player.click("Review", "round:3")
    player.settle()
    assert ": 3 guesses." in player.text


def test_two_players_never_see_each_others_secret(player):
    def pegs_drawn():
        shapes = player.app.frame.shapes
        return sum(isinstance(shape, Sprite) and shape.draw is sprites.peg for shape in shapes)

    player.start("Two Players")
    for maker, secret, misses in (("Player 1", "FCAD", 2), ("Player 2", "BEEF", 0)):
        assert f"Over to {maker}" in player.text
        player.type("\n" + secret)
        assert pegs_drawn() == 6  # the picker's
        player.click("peek")
        assert pegs_drawn() == 10
        player.type("\nAB")
        assert (player.table.phase, pegs_drawn()) == (Phase.HAND_OVER, 0)
        player.type("\n")
        assert (player.row, pegs_drawn()) == ("____", 6)
        win(player, misses)
        player.tick(1)
        if not player.match.over:
            player.type("\n")
    assert "Player 1 wins!" in player.text
    player.click("Copy Result")
    assert pygame.scrap.get_text().endswith("\nPlayer 1 won 3 to 1")
    player.click("Menu", "Games")
    assert "Player 1 won 3 to 1" in player.text


def test_devious_concedes_to_hard_in_five(player):
    player.start("Devious")
    while not player.match.over:
        player.guess(computer_guess(Level.HARD, player.table.position, ""))
    assert "in 5 guesses" in player.text
    player.click("Review")
    player.settle()
    assert "the codemaker's doing cost" in player.text


def test_a_daily_finished_after_midnight_counts_once_for_the_day_it_began(player):
    player.start("Daily")
    secret = player.secret
    player.guess("AAAA")
    player.today = date(2026, 12, 26)
    player.guess(secret)
    assert player.context.store.daily_outcomes() == {"2026-12-25": True}
    for _ in range(2):
        player.click("Menu", "Start")
        if not player.match.over:
            win(player)
    assert player.match.day == date(2026, 12, 26)
    assert record(player).daily == stats.DailyRecord(2, 2, 2, 2)


def test_a_friend_gets_the_same_game_and_a_replay_is_not_counted(launch, tmp_path):
    sender = launch()
    sender.start("Solo", "colors:8", "duplicates:No")
    number, secret = str(sender.match.number), sender.secret
    assert number in sender.text
    win(sender)
    sender.click("Copy Result")
    assert f"game {number}" in pygame.scrap.get_text()
    sender.close()

    friend = launch(tmp_path / "friend")
    friend.click("mode:More…", "Game Number")
    friend.type(number.replace(" ", "")[:-1] + str((int(number[-1]) + 1) % 10) + "\n")
    assert "mistyped" in friend.text
    friend.press(pygame.K_BACKSPACE)
    friend.click(number[-1], "Play")
    assert (friend.match.plan.setup, friend.secret) == (Setup(8, False), secret)
    win(friend, 3)
    friend.click("Menu", "mode:More…", "Game Number", "Paste", "Play")
    win(friend, 0)
    assert "stays out of the statistics" in friend.text
    assert record(friend).overall.guesses[:4] == (0, 0, 0, 1)


def test_the_assistant_advises_and_ends_on_four_blacks(player):
    player.start("Assistant")
    player.enter_turn("AABB:1,0")
    player.type("o")
    player.settle()
    player.click("suggestion:ACCD")
    player.type("kkkk\n")
    assert (rows(player), player.match.game.secret) == (["AABB:1,0", "ACCD:4,0"], "ACCD")
    assert record(player).overall.played == 0


def test_a_reply_that_cannot_exist_cannot_be_entered(player):
    player.start("Assistant")
    player.click("reply-W:2", "reply-B:2")
    assert player.table.reply == (2, 2)
    player.click("reply-B:3", "reply-W:1")
    player.type("w")
    assert player.table.reply == (3, 0)


def test_conflicting_replies_are_named_kept_and_mended(player):
    player.start("Assistant")
    turns = ["AABB:0,0", "CDEF:1,1", "AAAA:1,0"]
    for turn in turns:
        player.enter_turn(turn)
    assert "Rows 1 and 3 can't both be right" in player.text
    assert rows(player) == turns
    player.click("fix:2:0,0")
    assert rows(player) == [*turns[:2], "AAAA:0,0"]
    assert player.can_press("oracle")


def test_correcting_a_row_keeps_the_later_rows_and_the_row_in_hand(player):
    player.start("Assistant")
    for turn in ("AABB:0,0", "CDEF:1,1"):
        player.enter_turn(turn)
    player.type("CC")
    player.click("row:0", "reply-B:4", "Correct Row 1")
    assert "more rows follow" in player.text
    player.click("reply-B:1", "hole:3", "color:C", "Correct Row 1")
    assert (rows(player), player.row) == (["AABC:1,0", "CDEF:1,1"], "CC__")


def test_the_review_and_trying_again(player):
    solo(player, "FCAD", "AABB", "AAAA", "FCAD")
    player.click("Menu", "Games", "review:0")
    player.settle()
    player.click("turn:1")
    for words in ("Par 4.34, your choices cost", "1,296 → 256", "Blunder", "contradicts row 1"):
        assert words in player.text
    player.click("Try Again From Here")
    assert (player.match.plan.mode.key, rows(player)) == ("practice", ["AABB:0,1"])
    player.guess("FCAD")
    assert (player.match.game.won, record(player).overall.played) == (True, 1)


def test_the_review_never_waits_and_makes_no_number_up(player, monkeypatch):
    monkeypatch.setattr("mastermind.ui.screens.review.DEFAULT_TIME_LIMIT", 0)
    solo(player, "JJHB", "ABCD", "EFGA", "HHIB", "JJHB", colors=10)
    player.click("Review")
    player.settle()
    player.click("turn:2")
    assert "not proven" in player.text
    assert "did not finish in time" in player.text
    assert "choice cost" not in player.text


def test_the_statistics_screen_reviews_games_once_and_plots_their_cost(player):
    solo(player, "FCAD", "AABB", "FCAD")
    player.click("Menu", "Statistics")
    player.settle()
    assert "mean of the last" in player.text
    player.click("Back")
    (game,) = player.context.store.latest_costs(None, False, 9)
    assert game.cost > (5702 - 5625) / 1296


def test_the_number_of_an_unfinished_game_reopens_it(player):
    player.start("Solo")
    player.guess("AAAA")
    match = player.match
    player.click("Menu", "mode:More…", "Game Number")
    player.type(f"{match.number}\n".replace(" ", ""))
    assert player.match == match


def test_a_random_game_is_never_an_old_number_again(player, monkeypatch):
    seeds = iter(["same", "same", "other"])
    monkeypatch.setattr("mastermind.match.fresh_seed", lambda: next(seeds))
    player.start("Solo")
    win(player)
    player.click("Play Again")
    win(player)
    assert record(player).overall.played == 2


def test_a_daily_keeps_its_oracle_mark_from_before_the_first_row(player):
    player.start("Daily")
    player.type("o")
    player.click("Menu", "Start")
    assert player.match.advised == {0}


def test_an_assistant_game_can_be_ended_once_its_replies_fit(player):
    player.start("Assistant")
    for turn in ("AABB:0,0", "AAAA:1,0"):
        player.enter_turn(turn)
    assert not player.can_press("End Game")
    player.click("fix:1:0,0", "End Game")
    assert "loss" not in player.text
    player.click("End Game")
    assert "Game ended" in player.text
