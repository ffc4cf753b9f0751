"""Hints, the notebook, puzzles and the lesson."""

import pygame

from mastermind.oracle.puzzle_number import PuzzleNumber
from mastermind.ui.board.board_screen import BoardScreen

from .stage import scene, solo


def puzzle(player, level=3, deal=7):
    player.context.go(PuzzleNumber(level, deal))
    player.wait_until(lambda: isinstance(player.screen, BoardScreen))


def hints(player, presses):
    for _ in range(presses):
        player.type("t")
        player.settle()


@scene
def first_board(player):
    player.click("start")


@scene
def hint_where_to_look(player):
    solo(player, "FCAD", "BBEE", "AACC")
    hints(player, 1)


@scene
def hint_with_argument(player):
    solo(player, "FCAD", "BBEE", "AACC", "CFFD")
    hints(player, 5)
    player.type("FC")
    player.click("hole:0", button=pygame.BUTTON_RIGHT)


@scene
def hint_with_guess(player):
    solo(player, "FCAD", "BBEE")
    hints(player, 3)


@scene
def hint_on_a_count(player):
    solo(player, "FCAD", "ABCD")
    player.click("notebook", "count:E", "count:E")
    hints(player, 2)


@scene
def largest_notebook_with_counts(player):
    solo(player, "JHCIB", "JJHHC", "ADEFG", colors=10, pegs=5, rows=12)
    hints(player, 2)
    player.click("count:J", "count:H", "count:B", "count:B")
    player.click("count:J", button=pygame.BUTTON_RIGHT)
    player.click("color:H", button=pygame.BUTTON_RIGHT)


@scene
def traced_row(player):
    solo(player, "FCAD", "AABB", "CCDA", "FCAD")
    player.click("row:1")


@scene
def puzzle_levels(player):
    puzzle(player, 1)
    player.guess(player.secret)
    player.click("menu", "puzzles")


@scene
def puzzle_missed(player):
    puzzle(player)
    player.type("n")
    player.guess("AAAA")


@scene
def puzzle_solved(player):
    puzzle(player, 1)
    player.guess(player.secret)


@scene
def puzzle_solution(player):
    puzzle(player, 5)
    player.click("give-up", "yes")
    player.settle()
    player.click("step:next", "step:next")


@scene
def lesson_scoring(player):
    player.click("help", "lesson")
    player.guess("ADDD", "BEEE")


@scene
def lesson_deduction(player):
    lesson_scoring(player)
    player.guess("CCCC")
    player.click("next")
    player.guess("EAFB")


@scene
def lesson_end(player):
    lesson_deduction(player)
    player.press(pygame.K_DELETE)
    player.guess("EABF")
