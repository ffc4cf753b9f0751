"""Every state that depends on the board, on the largest: 5 pegs, 10 colors and 12 rows.

Their first rows leave few codes, so that no search takes long.
"""

import pygame

from .stage import scene, solo
from .teaching import hints

SECRET = "JHCIB"
NARROWING = "JHIBA"  # it leaves a few hundred codes
FILLERS = ["AAAAA", "DDDDD", "EEEEE", "FFFFF", "GGGGG", "ADEFG", "DEFGA", "EFGAD", "FGADE", "GADEF"]


def largest(player, *guesses, **rules):
    solo(player, SECRET, *guesses, colors=10, pegs=5, rows=12, **rules)


def choose_largest(player, mode, *options):
    player.choose("board:super")
    player.start(mode, "colors:10", *options)


@scene
def largest_menu(player):
    largest(player, NARROWING)
    player.choose("menu", "board:super", "colors:10", "duplicates:off", "mode:versus")


@scene
def largest_last_row(player):
    largest(player, NARROWING, *FILLERS)
    player.type("JHC")
    player.click("color:A", button=pygame.BUTTON_RIGHT)


@scene
def largest_first_turn(player):
    largest(player)
    player.context.time_limit = 0
    player.type("oAABBC")


@scene
def largest_oracle_timed_out(player):
    largest(player, "AADDE", "FFGGB")
    player.context.time_limit = 0
    player.type("oAABBC")


@scene
def largest_oracle_few_rows(player):
    largest(player, NARROWING, *FILLERS[:9])
    player.type("oIHJBA")


@scene
def largest_oracle_codes(player):
    largest(player, "ADEFG")
    player.context.time_limit = 0
    player.type("o")
    player.click("codes")


@scene
def largest_hint(player):
    largest(player, "ADEFG", "HJBCI")
    hints(player, 2)
    player.click("next-hint")
    player.settle()
    hints(player, 1)


@scene
def largest_won(player):
    player.context.time_limit = 0
    largest(player, NARROWING, *FILLERS, SECRET)
    player.click("row:0")


@scene
def largest_lost(player):
    largest(player, NARROWING, *FILLERS, "BCHIJ")


@scene
def largest_review(player):
    player.context.time_limit = 0
    largest(player, NARROWING, *FILLERS, SECRET)
    player.click("review")
    player.settle()
    player.click("turn:0")


@scene
def largest_games(player):
    player.context.time_limit = 0
    largest(player, NARROWING, SECRET, duplicates=False)
    player.click("menu", "games")


@scene
def largest_statistics(player):
    player.context.time_limit = 0
    largest(player, NARROWING, *FILLERS, SECRET, duplicates=False)
    player.click("menu", "statistics", "record:games", "setup:next")


@scene
def largest_secret(player):
    choose_largest(player, "two-players")
    player.click("ready")
    player.type("ABCD")


@scene
def largest_devious(player):
    choose_largest(player, "devious")
    player.guess("AABBC", "DDEEF", "GGHHI")
    player.type("oJJAAD")


@scene
def largest_assistant(player):
    choose_largest(player, "assistant")
    player.enter_turn("JHIBA:2,2")
    player.enter_turn("ADEFG:0,0")
    player.type("JHCIBkkkw")


@scene
def largest_conflict(player):
    choose_largest(player, "assistant")
    for turn in ("ABCDE:0,0", "FGHIJ:0,1"):
        player.enter_turn(turn)


@scene
def largest_number(player):
    player.click("mode:more", "number")
    player.type("888888888888\n")
