"""What scenes are set up with."""

import itertools
import random
from functools import cache

from mastermind import Game, Setup
from mastermind.play.game_number import GameNumber
from mastermind.play.match import Match
from mastermind.play.plan import Plan
from mastermind.play.players import Level, computer_guess
from mastermind.rules.setup import secrets_of
from mastermind.storage import Slot
from mastermind.ui.destinations import Resume

SCENES = {}


def scene(build):
    SCENES[build.__name__] = build
    return build


@cache
def number_of(setup, secret, run):
    """Each run of deals holds every code once."""
    deals = itertools.count(run * len(secrets_of(setup)))
    return next(n for deal in deals if (n := GameNumber(setup, deal)).secret == secret)


def solo(player, secret, *guesses, colors=6, **rules):
    setup = Setup(colors, **rules)
    numbers = (number_of(setup, secret, run) for run in itertools.count())
    number = next(n for n in numbers if not player.context.store.find(f"number {n}"))
    match = Match(Plan(setup=setup), number=number)
    player.context.go(Resume(Slot(match.with_secret(secret))))
    player.guess(*guesses)
    player.tick()


def fill_record(player, games=40):
    chance = random.Random(1)
    for index in range(games):
        game = Game.start(Setup(6 + index % 2), seed=str(index))
        while not game.over:
            level = Level.EASY if chance.random() > index / games else Level.NORMAL
            game = game.play(computer_guess(level, game.position, str(index)))
        match = Match(Plan(setup=game.position.setup), (game,))
        match = match.with_advice() if index % 7 == 3 else match
        player.context.store.save(Slot(match), match)
