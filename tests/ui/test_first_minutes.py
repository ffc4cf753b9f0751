"""What a newcomer is offered and told."""

from itertools import product

import pytest

from mastermind import Setup
from mastermind.play.modes import Side
from mastermind.play.players import Level
from mastermind.ui.common.descriptions import goal_in_words

from . import runs
from .scenes import SCENES, solo
from .scenes.rewards import between, played, versus
from .scenes.teaching import puzzle


@pytest.fixture
def newcomer(launch):
    return launch(newcomer=True)


def test_the_lesson_is_offered_but_enter_starts_the_game(newcomer):
    assert newcomer.can_press("lesson")
    newcomer.type("\n")
    assert newcomer.match.mode_key == "solo"
    newcomer.guess("AABB")
    newcomer.click("menu")
    assert not newcomer.can_press("lesson")


def test_a_finished_lesson_is_offered_no_more(launch, newcomer):
    SCENES["lesson_end"](newcomer)
    newcomer.tick()
    newcomer.close()
    assert not launch(newcomer=True).can_press("lesson")


def test_a_board_without_a_move_is_nothing_to_continue(player):
    player.click("start", "menu")
    assert not player.can_press("continue")
    solo(player, "FCAD", "AABB")
    begun = player.match
    player.click("menu", "start")
    puzzle(player, 1)
    player.click("menu", "continue")
    assert player.match == begun
    puzzle(player, 1)
    player.type("A")
    player.click("menu", "continue")
    assert player.match.puzzle and player.row == "A__"


def test_the_first_three_replies_are_said_in_words_and_no_later_ones(newcomer):
    solo(newcomer, "FCAD")
    told = {
        "BBEE": ["none of its colors is in the code"],
        "ABCD": [
            "1 of your pegs is the right color in the right",
            "2 of your pegs are right colors",
        ],
        "FCAB": ["3 of your pegs are the right color in the right"],
    }
    for guess, sentences in told.items():
        newcomer.guess(guess)
        assert all(sentence in newcomer.text for sentence in sentences)
    newcomer.guess("FCAE")
    assert "of your pegs" not in newcomer.text
    solo(newcomer, "FCAD", "ABCD")
    assert "of your pegs" not in newcomer.text


def win(player):
    solo(player, "FCAD", "AABB", "FCAD")


def climb(player):
    runs.start(player, "climb", str(player.now))
    runs.judged(player, "AABC")


@pytest.mark.parametrize(
    ("play", "words"),
    [
        (win, "A verdict, from"),
        (lambda player: solo(player, "FCAD", "AABB", "CDEE", "FCAD"), "Stars go by"),
        (climb, "A verdict, from"),
        (climb, "The bank is"),
        (lambda player: player.start("versus"), "a point for the other side"),
    ],
)
def test_each_new_thing_is_explained_once(launch, play, words):
    for is_first in (True, False):
        player = launch(newcomer=True)
        player.now += is_first
        play(player)
        player.settle()
        assert (words in player.text) == is_first
        player.close()


def test_a_hint_says_its_price_and_asks_nothing(newcomer):
    solo(newcomer, "FCAD", "BBEE")
    assert "earns only one star" in newcomer.text
    newcomer.click("hint")
    assert newcomer.match.advised and newcomer.can_press("close-hint")
    newcomer.click("close-hint")
    assert "only one star" not in newcomer.text


def test_the_first_round_of_a_match_brings_a_goal_and_no_confetti(player):
    player.start("versus")
    player.guess("AAAA", "BBBB", "CCCC", player.secret)
    assert "You win if Sorrel needs 5 guesses or more." in player.text
    assert player.table.timeline.cheered_at < 0


@pytest.mark.parametrize("earlier", [*product([1, 3, 6, 0], repeat=3)])
def test_the_last_round_s_goal_is_true(earlier):
    plan = versus(Level.HARD, 4, Setup(rows=6))
    winners = [played(plan, *earlier, last).winner for last in (1, 2, 3, 4, 5, 6, 0)]
    if len(set(winners)) == 1:
        expected = "can't change who wins"
    elif Side.YOU in winners[:-1]:
        expected = f"You win if Minimax needs {winners.index(Side.YOU) + 1} guesses or more"
    else:
        expected = "You win only if" if winners[-1] is Side.YOU else "You can still draw"
    assert expected in goal_in_words(played(plan, *earlier))
    assert expected in goal_in_words(played(plan, *earlier).next_round())


def test_two_players_are_told_their_goal_by_name():
    assert goal_in_words(played(between(("Zoë", "Ben")), 4)).startswith("Ben wins if Zoë needs 5")


def test_a_random_code_suits_the_rules_and_the_computer_counts_down(player):
    player.start("codemaker", "colors:4", "duplicates:off")
    offered = set()
    for _ in range(8):
        player.click("random")
        offered.add(player.row)
    assert len(offered) > 3 and all(sorted(code) == list("ABCD") for code in offered)
    player.type("\n")
    assert "24 codes left" in player.text
    player.wait_until(lambda: player.table.position.turns)
    assert f"{len(player.table.position.codes)} codes left" in player.text


def test_a_peg_too_many_is_told_how_to_make_room(player):
    solo(player, "FCAD")
    player.type("ABCDE")
    assert player.row == "ABCD" and "The row is full" in player.text
