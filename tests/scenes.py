"""Every screen and state worth looking at. Each scene starts at the setup screen."""

import random

import pygame

from mastermind import Game, Setup, game_number
from mastermind.match import Match, Plan
from mastermind.players import Level, computer_guess
from mastermind.storage import Slot
from mastermind.ui.board.screen import open_board

SCENES = {}


def scene(build):
    SCENES[build.__name__] = build
    return build


def solo(player, secret, *guesses, colors=6, **rules):
    setup = Setup(colors, **rules)
    match = Match(Plan(setup=setup).in_effect(), number=game_number.from_seed(setup, secret))
    open_board(player.context, Slot(match.with_secret(secret)))
    player.guess(*guesses)
    player.tick()


def fill_record(player, games=40):
    chance = random.Random(1)
    for index in range(games):
        game = Game.start(Setup(6 + index % 2), seed=str(index))
        while not game.over:
            level = Level.EASY if chance.random() > index / games else Level.NORMAL
            game = game.play(computer_guess(level, game.position, str(index)))
        match = Match(Plan(setup=game.position.setup).in_effect(), (game,))
        match = match.with_advice() if index % 7 == 3 else match
        player.context.store.save(Slot(match), match)


@scene
def setup(player):
    player.tick()


@scene
def setup_with_everything(player):
    solo(player, "ABCD", "AABB")
    player.click("Menu", "mode:Vs Computer", "colors:10", "duplicates:No")


@scene
def setup_for_daily(player):
    player.click("mode:More…", "Daily")


@scene
def setup_with_notice(player):
    player.context.notify("Games can't be saved: the disk is full or failing.", serious=True)


@scene
def more_modes(player):
    player.click("mode:More…")


@scene
def mistyped_number(player):
    player.click("mode:More…", "Game Number")
    player.type("123456789\n")


@scene
def board(player):
    solo(player, "FCAD", "AABC", "BDDE", "CFEA")
    player.type("FC")
    player.click("color:B", button=pygame.BUTTON_RIGHT)
    player.post(pygame.WINDOWLEAVE)


@scene
def oracle_first_turn(player):
    solo(player, "JHCA", colors=10)
    player.type("oAABB")


@scene
def oracle(player):
    solo(player, "FCAD", "AABB", "CDEE")
    player.type("oFCDC")


@scene
def oracle_ten_colors(player):
    solo(player, "JHCI", "ABCD", "EFGH", colors=10, duplicates=False)
    player.type("oIIJJ")


@scene
def oracle_few_rows(player):
    solo(player, "FCED", *["AAAA"] * 7, "BBCD", colors=10)
    player.type("oABCD")


@scene
def oracle_one_code(player):
    solo(player, "FCAD", "FCAB", "DACF", "FCDA", "EEAD")
    player.type("oFCAD")


@scene
def oracle_timed_out(player):
    solo(player, "JHCI", "ABCD", "EFGH", colors=10)
    player.table.advisor.time_limit = 0
    player.type("oIIJJ")


@scene
def oracle_codes(player):
    solo(player, "JHCI", "ABCD", colors=10)
    player.type("o")
    player.click("codes")


@scene
def give_up(player):
    solo(player, "FCAD", "AABB")
    player.click("Give Up")


@scene
def won(player):
    solo(player, "FCAD", "AABB", "CDEE", "FCDC", "FCAD")


@scene
def lost(player):
    solo(player, "JHCI", *["ABCD", "EFGH"] * 5, colors=10, strict=True)


@scene
def hand_over(player):
    player.start("Two Players")


@scene
def hidden_secret(player):
    player.start("Two Players", "colors:10")
    player.click("Ready")
    player.type("ABC")


@scene
def computer_breaks(player):
    player.start("Codemaker", "level:Hard")
    player.guess("FCAD")
    player.wait_until(lambda: player.table.position.turns)


@scene
def match_over(player):
    player.start("Vs Computer", "oracle:Off")
    player.guess("AABB", player.secret)
    player.click("Next Round")
    player.guess("FCAD")
    player.wait_until(lambda: player.match.over)


@scene
def assistant(player):
    player.start("Assistant", "colors:10")
    player.enter_turn("AABB:1,0")
    player.type("oCDkkw")


@scene
def assistant_conflict(player):
    player.start("Assistant")
    for turn in ("AABB:0,0", "CDEF:1,1", "AAAA:1,0"):
        player.enter_turn(turn)


@scene
def daily_with_notice(player):
    player.start("Daily")
    player.settle()
    player.context.notify(
        "The saved data was damaged or not ours, so a new file was begun. The old one is kept as "
        "damaged-1-mastermind.sqlite3",
        serious=True,
    )


@scene
def review(player):
    solo(player, "FCAD", "AABB", "CDEE", "AAAF", "FCDC", "FCAD")
    player.click("Review")
    player.settle()
    player.click("turn:2")


@scene
def review_of_devious(player):
    player.start("Devious", "colors:10")
    player.guess(*["ABCD", "EFGH"] * 5)
    player.click("Review")


@scene
def games(player):
    fill_record(player, 12)
    solo(player, "FCAD", "AABB")
    player.click("Menu", "Games")


@scene
def no_games(player):
    player.click("Games")


@scene
def statistics(player):
    fill_record(player)
    player.click("Statistics")


@scene
def no_statistics(player):
    player.click("Statistics")


@scene
def settings(player):
    player.click("Settings", "style:Letters")


def _help_scene(page):
    SCENES[f"help_{page.split()[-1].lower()}"] = lambda player: player.click(
        "How to Play", f"page:{page}"
    )


for _page in ("Rules", "The Oracle", "Modes", "Review", "Controls"):
    _help_scene(_page)
