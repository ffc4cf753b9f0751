"""Climb and Rush."""

from dataclasses import replace

import pygame

from mastermind.oracle.verdict import Verdict
from mastermind.ui.destinations import Play, StartRun

from ...arcade import players
from ...storage.helpers import keep
from .. import runs
from .stage import scene


def _hold_still(player):
    """No verdict lands, no puzzle is dealt, and no clock runs."""
    player.table.update = player.table.keep_time = lambda: False


@scene
def setup_with_runs(player):
    runs.fill_tables(player)
    climb(player)
    player.click("menu")


@scene
def climb_lobby(player):
    player.click("climb")


@scene
def rush_lobby(player):
    runs.fill_tables(player)
    runs.start(player, "rush")
    player.click("menu", "rush")


@scene
def climb_begins(player):
    runs.start(player, "climb")


@scene
def climb(player):
    runs.resume(player, players.guessed(runs.climb_to(5), Verdict.BEST, Verdict.GOOD, Verdict.BEST))
    player.type("CB")


@scene
def climb_low_bank(player):
    runs.fill_tables(player)
    verdicts = [*Verdict, Verdict.INACCURACY]
    runs.resume(player, players.guessed(runs.climb_to(10), *verdicts).with_hint())


@scene
def climb_with_hint(player):
    runs.resume(player, players.guessed(runs.climb_to(10), Verdict.GOOD, Verdict.MISTAKE))
    player.type("tt")


@scene
def climb_with_notebook(player):
    runs.resume(player, runs.climb_to(10))
    runs.judged(player, "ABCD", "ABCE")
    player.type("n")


@scene
def climb_oracle_price(player):
    climb(player)
    player.type("o")


@scene
def climb_replay_awaiting_verdicts(player):
    advised = players.guessed(runs.climb_to(2).with_oracle(), Verdict.BEST)
    keep(player.context.store, advised.give_up())
    player.context.go(Play(players.cracked(advised, None, None)))
    _hold_still(player)


@scene
def climb_stage_clear(player):
    runs.resume(player, players.cracked(runs.climb_to(3), Verdict.GOOD, *[Verdict.BEST] * 3))


@scene
def climb_lost(player):
    runs.fill_tables(player)
    cleared = players.cracked(runs.climb_to(4), *[Verdict.INACCURACY] * 8)
    runs.resume(
        player, players.guessed(cleared, Verdict.GOOD, Verdict.BEST, Verdict.MISTAKE, Verdict.GOOD)
    )
    runs.judged(player, "AAAA")


@scene
def climb_summit(player):
    runs.resume(player, players.guessed(runs.climb_to(10), *[Verdict.GOOD] * 7))
    runs.judged(player, player.secret)


@scene
def initials(player):
    climb_lost(player)
    player.settle()
    player.click("initials")
    player.write("mx")


@scene
def high_scores(player):
    initials(player)
    player.type("\n")


@scene
def rush(player):
    runs.resume(player, players.answered(*[players.ANSWER] * 2, None, *[players.ANSWER] * 5))
    runs.await_puzzle(player)
    player.type("AB")


@scene
def rush_with_notebook(player):
    rush(player)
    player.type("n")


@scene
def rush_right(player):
    rush(player)
    _hold_still(player)
    player.click("clear-row")
    player.guess(player.secret)


@scene
def rush_wrong(player):
    rush(player)
    _hold_still(player)
    player.guess("CD")


@scene
def rush_dealing(player):
    player.context.go(StartRun("rush"))
    _hold_still(player)


@scene
def rush_last_seconds(player):
    rush(player)
    player.tick(runs.run_of(player).seconds_left - 8)
    _hold_still(player)


@scene
def rush_ending_question(player):
    runs.start(player, "rush")
    player.click("give-up")


@scene
def rush_over(player):
    rush(player)
    player.guess("CD")
    runs.read_on(player)
    player.tick(999)


@scene
def rush_ended_by_a_wrong_answer(player):
    rush_last_seconds(player)
    player.guess("CD")


@scene
def rush_missed(player):
    rush_over(player)
    player.click("missed")
    player.settle()
    player.click("give-up")
    player.settle()
    player.click("again")


@scene
def rush_missed_solution(player):
    rush_missed(player)
    player.click("give-up")


@scene
def climb_paused(player):
    climb(player)
    player.press(pygame.K_PAUSE)


@scene
def climb_helped(player):
    runs.resume(player, replace(players.guessed(runs.climb_to(5), Verdict.BEST), helped=True))


@scene
def rush_paused(player):
    rush(player)
    player.press(pygame.K_PAUSE)


@scene
def rush_stand_in(player):
    rush_paused(player)
    player.click("resume")
    runs.await_puzzle(player)


@scene
def assistant_beside_a_run(player):
    climb(player)
    player.click("menu")
    player.start("assistant")
    player.type("o")


@scene
def games_with_runs(player):
    setup_with_runs(player)
    player.click("games")
