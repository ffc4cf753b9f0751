"""Verdicts with their reasons, and what was missed, tried again."""

from dataclasses import replace

from mastermind import Position, Setup
from mastermind.play import modes
from mastermind.play.exercise import Exercise
from mastermind.play.match import Match
from mastermind.play.plan import Plan
from mastermind.storage import Slot
from mastermind.ui.destinations import Exercises, ReviewOf

from ...arcade import players
from ...storage.helpers import play
from .. import runs
from .stage import scene, solo

ONE_BLACK = Position(Setup(4, duplicates=False), ["ABCD:1,3"])


def reviewed(player, *clicks):
    player.settle()
    player.click("review")
    player.settle()
    for key in clicks:
        player.click(key)
        player.settle()


@scene
def result_with_lesson(player):
    solo(player, "BDEF", "ABCD", "BAEE", "BAFF", "CCAA", "BDEF")


@scene
def review_of_a_mistake(player):
    result_with_lesson(player)
    reviewed(player)


@scene
def review_with_the_answer(player):
    result_with_lesson(player)
    reviewed(player, "turn:2", "show")


@scene
def review_of_few_codes(player):
    solo(player, "EECEE", "AABCD", "EEFFG", "EEHHH", "BGGFD", "EECEE", colors=8, pegs=5, rows=12)
    player.context.time_limit = 0.2
    reviewed(player, "turn:4", "show")


@scene
def review_of_a_helped_game(player):
    solo(player, "BDEF", "ABCD")
    player.type("o")
    player.guess("BAEE")
    player.type("o")
    player.guess("BAFF")
    player.click("give-up", "yes")
    reviewed(player)


@scene
def review_of_a_match(player):
    match = Match(Plan(modes.TWO_PLAYERS, names=("WWWWWWWWWWWW", "WWWWWWWWWWWM")))
    match = play(match.with_secret("BEEF"), "AABB", "CCDD", "BEEF").next_round()
    match = play(match.with_secret("FACE"), "AAAA", "BBBB", "FACE")
    player.context.store.save(Slot(match), match)
    player.context.go(ReviewOf(match))


@scene
def games_with_a_match(player):
    review_of_a_match(player)
    player.click("back", "games")


@scene
def review_of_a_climb(player):
    climb = players.guessed(runs.climb_to(4), players.Verdict.MISTAKE, players.Verdict.GOOD)
    player.context.go(ReviewOf(climb.give_up()))


@scene
def find_a_better_guess(player):
    result_with_lesson(player)
    reviewed(player, "find-better")


@scene
def better_guess_tried(player):
    find_a_better_guess(player)
    player.guess("BBBB")


@scene
def better_guess_shown(player):
    find_a_better_guess(player)
    player.click("give-up")


@scene
def brilliant_guess_found(player):
    player.context.go(Exercises((Exercise(ONE_BLACK, "ABCD"),)))
    player.guess("AABC")


@scene
def better_guess_with_notebook(player):
    position = Position(Setup(10, pegs=5, rows=12), ["AABBC:0,0", "DDEEF:0,0", "GGHHI:0,2"])
    player.context.go(Exercises((Exercise(position, "ABGHH"),)))
    player.type("n")


@scene
def puzzles_with_practice(player):
    result_with_lesson(player)
    player.settle()
    player.click("menu", "puzzles")


@scene
def practice(player):
    puzzles_with_practice(player)
    player.click("practice")


@scene
def missed_puzzle_solved(player):
    player.context.go(Exercises((Exercise(players.PUZZLE, None, True),), are_due=True))
    player.guess(player.secret)


@scene
def tried_again(player):
    result_with_lesson(player)
    reviewed(player, "turn:2", "try-again")
    player.guess("BAFF")


@scene
def climb_with_a_mistake(player):
    runs.resume(player, runs.climb_to(7))
    runs.judged(player, "ABCD", "EFGH")


@scene
def climb_won_by_luck(player):
    runs.resume(player, replace(runs.climb_to(2), helped=True))
    runs.judged(player, "AAAA", "AABB", player.secret)
    player.click("verdict:1")


@scene
def review_of_a_certain_code(player):
    solo(player, "DDDD", "AAAA", "BBBB", "CCCC", "DDDA", colors=4)
    player.click("give-up", "yes")
    reviewed(player, "show")


@scene
def high_scores_by_earlier_rules(player):
    runs.fill_tables(player)
    store = player.context.store
    standings = store.standings("climb")
    marked = tuple(entry._replace(earlier_rules=entry.solved > 6) for entry in standings.best)
    store.standings = lambda _: standings._replace(best=marked)
    player.click("climb")
