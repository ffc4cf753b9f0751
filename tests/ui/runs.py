"""Plays runs in the real app, peeking at the secrets."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

from mastermind import advise
from mastermind.arcade.rush import Rush
from mastermind.rules.setup import secrets_of
from mastermind.ui.destinations import Play, StartRun

from ..arcade import players
from ..storage.helpers import keep


def run_of(player):
    return player.context.opened.playthrough


def start(player, kind, seed="seed"):
    player.context.go(StartRun(kind, seed))
    if kind == "rush":
        await_puzzle(player)
    player.tick()


def resume(player, run):
    player.context.go(Play(run))
    player.tick()


def await_verdicts(player):
    player.wait_until(lambda: not run_of(player).unjudged)


def await_puzzle(player):
    player.wait_until(lambda: run_of(player).puzzle, step=0.4)


def read_on(player):
    """After a wrong answer."""
    player.tick(1)
    player.click("read-on")
    await_puzzle(player)


def judged(player, *guesses):
    for guess in guesses:
        player.guess(guess)
        await_verdicts(player)


def best(player):
    return advise(player.table.position, time_limit=None).suggestions[0].guess


def wrong(player):
    return next(code for code in secrets_of(player.table.position.setup) if code != player.secret)


def solve(player, puzzles):
    for _ in range(puzzles):
        player.guess(player.secret)
        await_puzzle(player)


@cache
def climb_to(stage):
    """With a combo of four a stage, and a bank of ten."""
    return players.perfect_climb([4] * (stage - 1)).next_stage()


@cache
def _finished(index):
    climb = players.perfect_climb([3] * (10 - index), str(index)).give_up()
    return climb, players.answered(
        *[players.ANSWER] * (14 - 2 * index), rush=Rush(str(index))
    ).give_up()


def fill_tables(player):
    for index, initials in enumerate(["WWW", "ADA", "K-9", "ZOE"]):
        for run in _finished(2 * index):
            signed = replace(run.signed(initials), helped=initials == "K-9")
            keep(player.context.store, signed, player.today - timedelta(3 * index))


def listen(player):
    """The names of the sounds from now on."""
    heard = []
    player.context.sounds.schedule = lambda name, _: heard.append(name)
    return heard
