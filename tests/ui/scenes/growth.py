"""A newcomer's first minutes, the calendar, the course and the progress."""

from datetime import timedelta

from mastermind import Setup
from mastermind.oracle.course import CHAPTERS, CoursePuzzle
from mastermind.oracle.puzzle_number import PuzzleNumber
from mastermind.play import modes
from mastermind.play.match import IN_COURSE, PuzzleTry, new_match, puzzle_match
from mastermind.play.plan import Plan
from mastermind.play.players import Level, played_out
from mastermind.ui.board.board_screen import BoardScreen
from mastermind.ui.destinations import ChapterTest, DailyCode, DailyPuzzle

from ...arcade.players import ANSWER, PUZZLE
from .. import runs
from .rewards import keep, played, show, versus
from .stage import fill_record, scene, solo


def as_newcomer(player):
    player.context.change_settings(explained=frozenset(), oracle_explained=False)
    player.screen.reappear()
    player.recompose()


def go_to_board(player, destination):
    player.context.go(destination)
    player.wait_until(lambda: isinstance(player.screen, BoardScreen))


def pass_puzzles(player, *puzzles):
    for puzzle in puzzles:
        keep(player, puzzle_match(PUZZLE, PuzzleTry(str(puzzle), IN_COURSE)).play(ANSWER))


def whole_chapter(chapter):
    return [CoursePuzzle(chapter, n + 1) for n in range(CHAPTERS[chapter].length)]


@scene
def first_launch(player):
    as_newcomer(player)


@scene
def first_reply(player):
    as_newcomer(player)
    solo(player, "FCAD", "BBEE", "ABCD")


@scene
def first_verdict(player):
    as_newcomer(player)
    go_to_board(player, DailyCode(player.today))
    player.guess("AABB", "AABC", player.secret)


@scene
def first_stars(player):
    as_newcomer(player)
    solo(player, "FCAD", "BBEE", "BBEF", "CDAF", "FCAD")


@scene
def first_climb(player):
    as_newcomer(player)
    runs.start(player, "climb")
    runs.judged(player, "AABC")


@scene
def first_match(player):
    as_newcomer(player)
    player.start("versus")


@scene
def match_out_of_reach(player):
    show(player, played(versus(Level.HARD, 4, Setup(rows=6)), 0, 2, 0).next_round())
    player.click("random")


@scene
def calendar(player):
    for back, level in enumerate([Level.HARD, Level.NORMAL, Level.BEGINNER] * 4, 1):
        day = player.today - timedelta(back + back // 5)
        match = new_match(Plan(modes.DAILY), day)
        game = match.game.give_up() if back == 6 else played_out(level, match.game, str(back))
        keep(player, match.with_game(game))
        if back % 2:
            keep(
                player,
                puzzle_match(PUZZLE, PuzzleTry(str(PuzzleNumber(1, 0)), 1), day).play(ANSWER),
            )
    keep(player, new_match(Plan(modes.DAILY), player.today.replace(day=8)).play("AABB"))
    player.click("daily")


@scene
def calendar_of_last_month(player):
    player.click("daily", "month:previous", "day:9")


@scene
def past_day_lost(player):
    go_to_board(player, DailyCode(player.today - timedelta(3)))
    player.guess("AABB")
    player.click("give-up", "yes")


@scene
def daily_puzzle(player):
    go_to_board(player, DailyPuzzle(player.today))


@scene
def course(player):
    pass_puzzles(player, *whole_chapter(0), CoursePuzzle(3, 9), *whole_chapter(4)[:2])
    player.click("puzzles", "course")


@scene
def locked_chapter(player):
    player.click("puzzles", "course", "chapter:11")


@scene
def worked_example(player):
    go_to_board(player, CoursePuzzle(4, 0))
    player.settle()
    player.click("again")


@scene
def course_puzzle(player):
    go_to_board(player, CoursePuzzle(11, 3))


@scene
def chapter_test_failed(player):
    go_to_board(player, ChapterTest(2))
    player.guess(runs.wrong(player))
    player.click("clear-row")
    player.guess(player.secret)


@scene
def progress(player):
    fill_record(player, 30)
    runs.fill_tables(player)
    player.click("statistics")
