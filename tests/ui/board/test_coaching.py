"""The review as a coach, Find a Better Guess, and practice."""

import pytest

from mastermind import Game, Position, Setup, Verdict
from mastermind.engine.engine import Engine
from mastermind.play import modes
from mastermind.play.match import Match, practice
from mastermind.play.plan import Plan
from mastermind.storage import Slot
from mastermind.ui.destinations import Play, Resume, ReviewOf

from ...storage.helpers import change, play
from .. import runs
from ..scenes import SCENES, solo
from ..scenes.coach import reviewed


def lesson(player):
    """Its fourth row is the costliest mistake, and its third the other."""
    SCENES["result_with_lesson"](player)
    player.settle()


def saved(player, match):
    player.context.store.save(slot := Slot(match), match)
    return slot


def test_a_game_ends_with_its_costliest_turn_and_the_reason(player):
    lesson(player)
    assert "Row 4: Mistake" in player.text and 3 in player.phase.view().lit_rows
    player.click("lesson")
    player.settle()
    assert player.screen.row == 3


def test_the_review_hides_the_better_guess_until_it_is_asked_for(player):
    lesson(player)
    reviewed(player, "turn:2")
    assert "12 codes; the best guess that fits can get 12" in player.text
    player.click("show")
    assert "the best guess that fits" not in player.text and not player.can_press("show")


def test_each_try_is_judged_until_one_is_good_and_then_the_next_mistake_comes(player):
    lesson(player)
    reviewed(player, "find-better")
    assert (len(player.table.position.turns), "1 of 2" in player.text) == (3, True)
    player.guess("BAFF")
    player.settle()
    assert "Row 4: Blunder Row 3 was the same guess" in player.text
    player.guess(runs.best(player))
    player.settle()
    assert "You found one!" in player.text
    player.click("again")
    assert (len(player.table.position.turns), "2 of 2" in player.text) == (2, True)
    player.click("give-up")
    player.settle()
    assert player.phase.view().guess_in_row == "BCFE"
    player.click("again")
    assert player.can_press("find-better") and player.context.store.count() == 1


def test_missed_turns_return_recolored_until_the_first_try_is_good(launch, home):
    player = launch()
    lesson(player)
    missed = player.table.position
    player.close()
    player = launch()
    assert "2 to practice" in player.text
    player.click("puzzles", "practice")
    shown = player.table.position
    assert [turn.reply for turn in shown.turns] == [turn.reply for turn in missed.turns[:2]]
    assert all(new != old for new, old in zip(shown.turns[0].guess, "ABCD", strict=True))
    assert len(shown.codes) == 35
    player.guess(runs.best(player))
    player.settle()
    player.click("again")
    for guess in (player.table.position.turns[0].guess, runs.best(player)):
        player.guess(guess)
        player.settle()
    assert "It will come back" in player.text
    player.click("again")
    assert "1 to practice" in player.text
    player.click("practice")
    assert len(player.table.position.turns) == 3
    player.guess(runs.best(player))
    player.settle()
    player.click("again", "back", "games", "review:0")
    player.settle()
    assert player.context.store.count_exercises() == 0  # the old game brings nothing back


def test_one_problem_is_asked_once_and_a_certain_code_is_explained(player):
    solo(player, "DDDD", "AAAA", "BBBB", "CCCC", "DDDA", "DDDB", "DDDC", "DDDD", colors=4)
    reviewed(player)
    assert "already certain" in player.text and player.can_press("show")
    assert player.context.store.count_exercises() <= 4
    player.click("find-better", "give-up")
    player.settle()
    assert player.phase.steps and player.phase.view().secret == "DDDD"
    assert [len(each.position.codes) for each in player.table.given.exercises].count(1) == 1


def test_a_lucky_win_is_told_that_it_won(player):
    solo(player, "EDED", "EDCE", "EACD", "EDED", colors=5)
    player.settle()
    assert "Row 3: Mistake It won by luck: the chance was 1 in 3." in player.text


def test_a_second_try_leaves_nothing_to_practice(player):
    game = Game.start(secret="FACE").play("AAAA").play("BBBB").play("FACE")
    player.context.go(Play(practice(game, 2)))
    player.guess("FACE")
    player.settle()
    assert "Row 3: " in player.text and player.context.store.count_exercises() == 0


def test_a_verdict_of_the_earlier_rules_gets_no_reason_that_gainsays_it(player):
    climb, _ = runs.climb_to(5).play("AABC").judged(Verdict.MISTAKE)
    runs.resume(player, climb)
    player.settle()
    assert "Mistake" in player.text and "Row 1: " not in player.text


def test_only_the_players_own_mistakes_return(player):
    match = Match(Plan(modes.CODEMAKER)).with_secret("FACE")
    player.context.go(ReviewOf(saved(player, play(match, "AAAA", "AAAA", "FACE")).playthrough))
    player.settle()
    assert "Sorrel's guesses" in player.text and not player.can_press("find-better")
    assert player.context.store.count_exercises() == 0


def test_a_match_opens_on_the_players_own_worst_round(player):
    match = Match(Plan(modes.VERSUS, rounds=4)).with_secret("FACE")
    player.context.go(Resume(saved(player, play(match, "AAAA", "AAAA", "FACE"))))
    player.settle()
    match = play(player.match.next_round().with_secret("BEEF"), "BBBB", "BBBB", "BBBB", "BEEF")
    match = play(match.next_round().with_secret("DEAF"), "AABC", "DEAF")
    match = play(match.next_round().with_secret("CAFE"), "AAAA", "CAFE")
    player.table.save(match)
    player.click("menu", "games")
    player.settle()
    player.click("review:0")
    player.settle()
    assert all(part in player.text for part in ("Round 1", "Your guesses", "Row 2: Blunder"))
    player.click("round:3")
    player.settle()
    assert "Sorrel's guesses" in player.text


@pytest.mark.parametrize(("mode", "tally"), [(modes.VERSUS, "3"), (modes.TWO_PLAYERS, "2 – 3")])
def test_games_shows_the_stars_of_a_match(player, mode, tally):
    match = play(Match(Plan(mode)).with_secret("FCAD"), "AABC", "CCDE", "FCAD")
    saved(player, play(match.next_round().with_secret("FCAD"), "AABC", "FCAD"))
    player.click("games")
    player.settle()
    assert f" {tally} 6 colors" in player.text


def test_a_proven_cost_is_kept(launch, monkeypatch):
    player = launch()
    solo(player, "FCAD", "AABB", "CDEE", "AAAF", "FCAD")
    reviewed(player, "turn:2")
    told = player.text
    player.close()
    monkeypatch.delattr(Engine, "rank")
    player = launch()
    player.click("games", "review:0")
    player.settle()
    player.click("turn:2")
    assert player.text == told and "about" not in told


@pytest.mark.parametrize("guesses", [["BCFE"], ["BAFF", "BDEF"]])
def test_trying_again_gets_verdicts(player, guesses):
    lesson(player)
    reviewed(player, "turn:2", "try-again")
    for row, guess in enumerate(guesses, 3):
        player.guess(guess)
        player.settle()
        assert f"Row {row}: " in player.text
    assert ("Row 3: Best" in player.text) == (guesses == ["BCFE"])


def test_the_review_marks_the_rows_that_were_helped(player):
    solo(player, "BDEF", "ABCD")
    player.type("t")
    player.guess("BAEE", "BAFF")
    player.type("o")
    player.guess("CCAA", "BDEF")
    reviewed(player)
    keys = [control.key for control in player.app.frame.controls]
    assert [key for key in keys if "helped" in key] == ["helped:1", "helped:3", "helped:4"]


def test_an_old_personal_best_is_counted_anew_before_it_is_beaten(player, home):
    setup = Setup(4, duplicates=False)
    for old_game in (True, False):
        player.context.go(Resume(Slot(Match(Plan(setup=setup)).with_secret("ADBC"))))
        player.guess("ABCD", *(["ACDB"] if old_game else ["ACDB", "ACDB"]), "ADBC")
        player.settle()
        if old_game:
            assert player.context.store.result_of(player.match, 0).cost.guesses > 0.3
            change(home, "UPDATE results SET loss = NULL, loss_exact = 0")
    assert player.context.store.best_loss(setup, True) == 0
    assert "0.00 Personal best" in player.text


def test_a_climb_gives_its_reasons_but_no_code_while_the_stage_is_open(player):
    runs.resume(player, runs.climb_to(7))
    runs.judged(player, "ABCD", "EFGH", "EFGH")
    player.tick()
    assert "Row 3: Blunder" in player.text
    player.click("verdict:1")
    assert "Row 2: Mistake Row 1 had already settled" in player.text
    assert "the best guess that fits" in player.text and player.phase.view().lit_rows == (0, 1)
    assert player.context.store.count_exercises() == 0  # one would give the code away
    player.click("give-up", "yes", "review")
    assert player.context.store.count_exercises() == 2
    player.settle()
    assert all(part in player.text for part in ("Stage 7", "Row 3: Blunder"))
    assert player.can_press("try-again")
    player.click("round:0")
    player.settle()
    assert "Stage 1" in player.text and player.can_press("find-better")


def test_a_climbs_review_opens_on_the_stage_with_the_costliest_turn(player):
    runs.start(player, "climb")
    runs.judged(player, "AABC", "AABC", player.secret)
    player.settle()
    player.click("next-stage")
    runs.judged(player, "AAAA")
    player.click("give-up", "yes", "review")
    player.settle()
    assert all(part in player.text for part in ("Stage 1", "Row 2: Blunder"))
    player.click("find-better")
    assert player.table.given.exercises[-1] == (Position(Setup(4)), "AAAA", False)


def test_a_brilliant_guess_has_its_moment(player):
    runs.start(player, "climb")
    heard = runs.listen(player)
    first, *others = player.secret
    runs.judged(player, "".join([first, *others[1:], others[0]]))  # one black and three whites
    runs.judged(player, runs.best(player))
    player.tick(0.5)
    assert "brilliant" in heard
    assert all(part in player.text for part in ("BRILLIANT!", "+125"))
