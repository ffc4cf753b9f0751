import threading

import pygame
import pytest

from mastermind.arcade.climb import State
from mastermind.engine.control import StoppedError
from mastermind.engine.engine import Engine
from mastermind.oracle.coach import Cause, Rule
from mastermind.oracle.findings import judge
from mastermind.oracle.verdict import Verdict
from mastermind.ui.arcade import climb_table
from mastermind.ui.art.pieces import WRONG_PLACE

from ..arcade import players
from . import runs
from .runs import run_of

ONE_ROW_LEFT = players.guessed(
    runs.climb_to(2), *[Verdict.MISTAKE] * 5, *[Verdict.GOOD] * 3
).with_hint()


@pytest.fixture
def verdicts(monkeypatch):
    """Holds every verdict back until it is set."""
    gate = threading.Event()

    def held_back(position, guess, token, objective, known):
        while not gate.wait(0.002):
            token.check()
        return judge(position, guess, token, objective, known=known)

    monkeypatch.setattr(climb_table, "judge", held_back)
    return gate


def test_a_perfect_stage_from_the_menu(player):
    heard = runs.listen(player)
    player.click("climb", "start")
    assert "Crack ten codes" in player.text
    while not player.table.position.won:
        runs.judged(player, runs.best(player))
    player.settle()
    assert "Stage 1 clear!" in player.text
    assert f"{run_of(player).score:,}" in player.text
    assert player.text.count("+100") == 10
    assert {"best", "stage-clear"} <= set(heard) and "win" not in heard
    player.type("\n")
    assert "Stage 2 of 10" in player.text and "×2" in player.text


def test_play_goes_on_while_verdicts_are_due(player, verdicts):
    runs.start(player, "climb")
    player.guess("AABB", "AABC", player.secret)
    assert player.text.count("Judging…") == 3
    player.click("next-stage")
    player.guess(runs.wrong(player))
    assert (run_of(player).bank, run_of(player).score) == (9, 0)
    verdicts.set()
    runs.await_verdicts(player)
    assert len(run_of(player).sheet.scored_rows) == 4


@pytest.mark.parametrize("is_good", [True, False])
def test_a_guess_that_only_a_verdict_can_pay_for_waits_for_it(player, verdicts, is_good):
    runs.resume(player, ONE_ROW_LEFT)
    verdict = Verdict.GOOD if is_good else Verdict.MISTAKE
    verdicts.set()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            climb_table,
            "judge",
            lambda *turn, known: judge(*turn)._replace(
                verdict=verdict, cause=Cause(Rule.CLOSE_CALL)
            ),
        )
        player.guess("AAAB", player.secret)
        assert (run_of(player).state, run_of(player).stage.played) == (State.JUDGING, 9)
        player.settle()
        runs.await_verdicts(player)
    assert (run_of(player).stage.game.won, run_of(player).over) == (is_good, not is_good)


def test_a_search_that_fails_is_tried_again(player, monkeypatch):
    def fail(*_, known):
        raise StoppedError

    runs.start(player, "climb")
    with monkeypatch.context() as patch:
        patch.setattr(climb_table, "judge", fail)
        player.guess("AABC")
        player.wait_until(lambda: "too little memory" in player.text)
    runs.await_verdicts(player)
    assert run_of(player).stage.verdicts


def test_after_a_kill_continue_brings_back_the_run_and_its_due_verdict(launch, verdicts):
    first = launch()
    runs.resume(first, runs.climb_to(5))
    first.click("color:B", button=pygame.BUTTON_RIGHT)
    first.guess("AABC")
    first.type("tCA")
    before, tray = run_of(first), first.table.board.scoring_holes(0)
    second = launch()
    assert "Climb · Stage 5" in second.text
    second.type("\n")
    assert (run_of(second), second.row) == (before, "CA__")
    assert (second.table.crossed_out, second.table.board.scoring_holes(0)) == ({"B"}, tray)
    verdicts.set()
    runs.await_verdicts(second)
    assert run_of(second).score == before.score + 500


def test_leaving_keeps_the_row_in_hand_and_stops_the_clock(player):
    runs.resume(player, runs.climb_to(2))
    player.tick(7)
    player.type("AB")
    player.press(pygame.K_ESCAPE)
    player.tick(500)
    player.type("\n")
    assert (player.row, run_of(player).stage.milliseconds) == ("AB__", 7000)


def test_a_hint_costs_a_row_once_and_the_oracle_asks_first(player):
    runs.resume(player, players.guessed(runs.climb_to(5), Verdict.GOOD))
    player.type("t")
    player.wait_for_worker()
    player.click("close-hint", "hint")
    player.wait_for_worker()
    assert run_of(player).bank == 8
    player.type("o\n")
    assert (run_of(player).bank, player.oracle_open) == (8, False)
    player.type("o")
    player.click("yes")
    player.type("oo")
    score = run_of(player).score
    assert (run_of(player).bank, player.oracle_open) == (6, True)
    runs.judged(player, "AAAB")
    player.tick(1)
    assert (run_of(player).score, player.oracle_open) == (score, False)
    assert "Advised" in player.text


def test_help_that_the_bank_cannot_pay_for_is_refused(player):
    runs.resume(player, ONE_ROW_LEFT)
    player.type("o")
    assert "too few rows" in player.text
    assert (run_of(player).bank, player.oracle_open) == (1, False)


def test_with_the_notebook_open_and_no_motion_the_verdict_still_has_its_word(player):
    player.context.change_settings(reduced_motion=True)
    runs.resume(player, runs.climb_to(5))
    player.type("n")
    runs.judged(player, "AABC")
    assert "Row 1: Best This opening" in player.text


def test_the_summit_is_recorded_before_the_initials_and_is_no_game(player):
    heard = runs.listen(player)
    runs.resume(player, players.guessed(runs.climb_to(10), *[Verdict.BEST] * 3))
    runs.judged(player, player.secret)
    player.type("\n")  # a double press
    assert "SUMMIT!" in player.text and player.can_press("initials")
    store = player.context.store
    assert [entry[1:4] for entry in store.standings("climb").best] == [
        ("---", run_of(player).score, 10)
    ]
    assert (store.outcomes()[0], store.latest().playthrough) == ([], run_of(player))
    assert {"run-won", "high-score"} <= set(heard)
    player.click("menu")
    assert not player.can_press("continue")


def test_an_idle_climb_composes_nothing(player):
    runs.resume(player, runs.climb_to(5))
    runs.judged(player, "AABC")
    player.settle()
    frame = player.app.frame
    for _ in range(30):
        player.tick(0.7)
    assert player.app.frame is frame


@pytest.mark.parametrize("ending", ["cleared", "ended"])
def test_once_the_code_shows_a_row_tells_which_pegs_earned_its_reply(player, ending):
    runs.start(player, "climb")
    runs.judged(player, player.secret[::-1])
    if ending == "cleared":
        runs.judged(player, player.secret)
    else:
        player.click("give-up", "yes")
    player.click("row:0")
    assert list(player.phase.view().badges.values()) == [WRONG_PLACE] * 8


def test_a_verdict_needs_only_the_guess_searched_once_the_player_has_thought(player, monkeypatch):
    runs.resume(player, runs.climb_to(5))
    runs.judged(player, "AABB", "CCDE")
    player.settle()
    searched, rank = [], Engine.rank
    monkeypatch.setattr(Engine, "rank", lambda *call: searched.append(call[2]) or rank(*call))
    runs.judged(player, "FFAB")
    assert searched[0] == ["FFAB"]
