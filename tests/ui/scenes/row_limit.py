"""The Oracle and the review where the rows may not suffice, and against Devious."""

from mastermind import Setup
from mastermind.play.match import Match
from mastermind.play.plan import Plan
from mastermind.storage import Slot
from mastermind.ui.destinations import Start, StartRun

from .. import runs
from .coach import reviewed
from .stage import scene, solo

PARTING = ("CDCB", "BEAE", "AEBA", "FECD")  # against BCFB


@scene
def oracle_with_a_certain_win(player):
    solo(player, "FCAD", "AABB", rows=6)
    player.type("o")


@scene
def oracle_with_a_chance(player):
    solo(player, "FCAD", "AAAA", "AABB", "AAAB", rows=6)
    player.type("oCDEF")


@scene
def oracle_where_the_ways_part(player):
    solo(player, "BCFB", *PARTING, rows=6)
    player.type("oBCFB")


@scene
def result_of_a_slip(player):
    solo(player, "FCAD", "AABC", "DEAF", "DEAA", "BBBB", "EEEE", "FCAE", rows=6)


@scene
def review_of_a_slip(player):
    result_of_a_slip(player)
    reviewed(player)


@scene
def review_of_a_safer_outsider(player):
    solo(player, "BCFB", *PARTING, "BCFB", rows=6)
    reviewed(player)


@scene
def oracle_too_late_against_devious(player):
    player.start("devious")
    player.guess(*["AAAA", "BBBB"] * 3, "AABB")
    player.type("oAABC")


@scene
def oracle_with_one_row_in_the_bank(player):
    player.context.go(StartRun("climb", "c"))
    for guess in ("AAAA", "BBBB", "CCCC", "DDDD", "AAAA", "AAAA", "AAAA"):
        runs.judged(player, guess)
    player.type("o")
    player.click("yes")


@scene
def tallest_board(player):
    player.context.go(Start(Plan(setup=Setup(rows=40))))
    player.guess(*["AAAA", "BBBB"] * 19)


@scene
def review_of_the_tallest_board(player):
    tallest_board(player)
    player.guess("AAAA", "BBBB")
    reviewed(player)


@scene
def statistics_of_late_wins(player):
    setup = Setup(rows=40)
    for row in (5, 12, 13, 40):
        game = Match(Plan(setup=setup)).with_secret("FCAD").game
        for guess in ["AAAA"] * (row - 1) + ["FCAD"]:
            game = game.play(guess)
        match = Match(Plan(setup=setup), (game,))
        player.context.store.save(Slot(match), match)
    player.click("statistics", "record:games")


@scene
def board_of_one_row(player):
    player.context.go(Start(Plan(setup=Setup(rows=1))))
    player.type("o")
