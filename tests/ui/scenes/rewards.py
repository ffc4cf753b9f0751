"""Stars, streaks, opponents, names and matches."""

from dataclasses import replace
from datetime import timedelta

from mastermind import Setup
from mastermind.play import modes
from mastermind.play.match import Match, new_match
from mastermind.play.plan import Plan
from mastermind.play.players import Level
from mastermind.storage import Slot
from mastermind.ui.destinations import Resume

from ...storage.helpers import costs
from .stage import fill_record, scene, solo

LARGEST = Setup(10, pegs=5, rows=12)
WIDEST = ("W" * 12, "Щ" * 12)
PAIRS = [("A", "B"), ("", ""), WIDEST, ("Ян", "{0}"), ("Zoë", "Ben"), ("Ben", "Zoë")]
SHARP = ("AABC", "CCDE", "FCAD")


def keep(player, match):
    player.context.store.save(Slot(match), match)


def played(plan, *lengths):
    """Each round's code is broken in so many guesses, or in 0 is given up."""
    match, pegs = Match(plan), plan.setup.pegs
    for index, length in enumerate(lengths):
        match = replace(match, round=index).with_secret("FCADB"[:pegs])
        game = match.game
        for guess in (["AABCD", "CCDEE", "BFFDA", "EFCAB"] * 3)[: max(length - 1, 0)]:
            game = game.play(guess[:pegs])
        match = match.with_game(game.play("FCADB"[:pegs]) if length else game.give_up())
    return match


def versus(level, rounds=2, setup=Setup()):  # noqa: B008
    return Plan(modes.VERSUS, setup, level, rounds)


def between(names, rounds=2, setup=Setup()):  # noqa: B008
    return Plan(modes.TWO_PLAYERS, setup, rounds=rounds, names=names)


def show(player, match):
    slot = player.context.store.find(match.ticket) or Slot(match)
    player.context.store.save(slot, match)
    player.context.go(Resume(slot))
    player.tick()


def win_dailies(player, *days_back):
    for back in days_back:
        match = new_match(Plan(modes.DAILY), player.today - timedelta(back))
        keep(player, match.with_game(match.game.play(match.game.codemaker.code)))
    player.screen.reappear()


def fill_rivalries(player):
    for level, lengths in [
        ("beginner", (4, 8)),
        ("beginner", (5, 7)),
        ("normal", (5, 5)),
        ("hard", (6, 4)),
    ]:
        keep(player, played(versus(Level(level)), *lengths))
    for names in PAIRS:
        keep(player, played(between(names), 5, 4))
    keep(player, played(between(("Zoë", "Ben")), 4, 4))


@scene
def new_best(player):
    solo(player, "ABCD", "AAAA", "BBCC", "ABCD")
    player.settle()
    solo(player, "FCAD", *SHARP)


@scene
def fluke(player):
    solo(player, "FCAD", "FCAD")


@scene
def won_with_help(player):
    solo(player, "FCAD")
    player.table.save(player.match.with_advice())
    player.guess(*SHARP)


@scene
def won_by_best_found(player):
    match = played(Plan(setup=LARGEST), 12)
    keep(player, match)
    player.context.store.set_costs({1: costs(10.25, False)})
    show(player, match)


@scene
def won_again(player):
    show(player, replace(played(Plan(), 5), replay=True))


@scene
def daily_streak(player):
    win_dailies(player, 1, 2, 3, 5)
    player.click("daily", "code")
    player.guess("AABB")


@scene
def daily_won(player):
    daily_streak(player)
    player.guess("CCDD", "EEFA", player.secret)


@scene
def daily_done_on_the_menu(player):
    win_dailies(player, 0, 1, 2)
    player.click("mode:versus")


@scene
def opponents(player):
    fill_rivalries(player)
    player.click("mode:versus", "opponent")


@scene
def against_an_opponent(player):
    show(player, Match(versus(Level.NORMAL, 4)).with_secret("FCAD"))
    player.guess("AABB", "FCAB")


@scene
def against_an_opponent_on_the_largest_board(player):
    match = played(versus(Level.EASY, 6, LARGEST), 12, 11, 0, 10)
    show(player, replace(match, round=4).with_secret("JJIHA"))


@scene
def round_won(player):
    show(player, played(versus(Level.BEGINNER, 4), 4))


@scene
def round_won_on_the_largest_board(player):
    match = played(versus(Level.EASY, 6, LARGEST), 12, 11, 0, 10, 12)
    keep(player, match)
    player.context.store.set_costs({3: costs(10.25, False)})
    show(player, match)


@scene
def not_weighed_in_time(player):
    player.context.time_limit = 0
    show(player, played(between(WIDEST, 6, LARGEST), 12))


@scene
def code_for_an_opponent(player):
    round_won(player)
    player.click("next-round")


@scene
def opponent_guessing(player):
    match = played(versus(Level.EASY, 6, LARGEST), 12, 11, 0).next_round().with_secret("JJIHA")
    show(player, match.with_game(match.game.play("AABCD").play("JJHIA")))
    player.phase.update = lambda: False  # or it would play on to the result


@scene
def opponent_failed(player):
    show(player, played(Plan(modes.CODEMAKER, level=Level.EASY), 0))


@scene
def match_won(player):
    show(player, played(versus(Level.NORMAL, 4), 4, 5, 3, 6))


@scene
def match_lost(player):
    show(player, played(versus(Level.HARD, 6, LARGEST), 12, 6, 0, 7, 11, 6))


@scene
def match_drawn(player):
    show(player, played(between(("Zoë", "Ben")), 5, 5))


@scene
def match_won_with_the_widest_names(player):
    show(player, played(between(WIDEST, 6, LARGEST), 12, 11, 0, 10, 12, 0))


@scene
def hand_over_with_the_widest_names(player):
    show(player, played(between(WIDEST, 6, LARGEST), 12, 11, 0, 10, 0).next_round())


@scene
def secret_with_the_widest_names(player):
    hand_over_with_the_widest_names(player)
    player.click("ready")


@scene
def names(player):
    player.click("mode:two-players", "names", "letter:25", "letter:14", "pad", "letter:10", "pad")


@scene
def widest_names(player):
    widest_names_on_the_menu(player)
    player.click("names", "letter:0")


@scene
def widest_names_on_the_menu(player):
    player.context.change_settings(choices=replace(player.context.settings.choices, names=WIDEST))
    player.click("mode:two-players")


@scene
def match_records(player):
    fill_rivalries(player)
    player.click("statistics", "record:matches")


@scene
def no_match_records(player):
    player.click("statistics", "record:matches")


@scene
def games_with_stars(player):
    fill_record(player, 4)
    keep(player, played(Plan(setup=LARGEST), 9).with_advice())
    player.context.store.set_costs(
        {1: costs(0.1, True), 2: costs(0.6, True), 3: costs(2.0, True), 5: costs(3.0, False)}
    )
    keep(player, played(between(WIDEST, 2, LARGEST), 3, 4))
    keep(player, played(versus(Level.HARD), 3, 4))
    player.click("games")
