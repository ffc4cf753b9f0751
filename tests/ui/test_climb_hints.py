"""What a hint costs in a Climb."""

from dataclasses import replace

import pytest

from mastermind.arcade.climb import Climb
from mastermind.oracle.verdict import Grade
from mastermind.play.playthrough import Notebook, color_cells

from ..arcade import players
from . import runs
from .runs import run_of
from .scenes.teaching import hints


def after_a_blank_row():
    """Its one row is all of a color that the code lacks."""
    climb = runs.climb_to(5)
    color = next(color for color in "ABCDEF" if color not in players.secret(climb))
    pegs = climb.stage.game.position.setup.pegs
    return climb.play(color * pegs).judged(Grade.MISTAKE)[0], color_cells(color, pegs)


NEWS, ITS_CELLS = after_a_blank_row()
NO_NEWS = NEWS.with_notebook(Notebook(ITS_CELLS))


def with_one_row_left(climb):
    stage = replace(climb.stage, hints=climb.bank - 1)
    return replace(climb, stages=(*climb.stages[:-1], stage))


@pytest.mark.parametrize("climb", [Climb.start("seed"), NO_NEWS, with_one_row_left(NO_NEWS)])
def test_a_hint_with_nothing_new_is_free_and_gives_nothing_away(player, climb):
    runs.resume(player, climb)
    hints(player, 1)
    assert "This hint is free" in player.text
    assert "Try" not in player.text
    assert not player.can_press("hinted")
    assert (run_of(player).bank, run_of(player).stage.hint_paid) == (climb.bank, False)
    assert run_of(player).stage.notebook == climb.stage.notebook


def test_a_free_hint_does_not_lead_to_a_free_oracle(player):
    runs.resume(player, NO_NEWS)
    hints(player, 2)
    assert not player.can_press("hinted")
    player.click("yes")
    player.settle()
    assert (run_of(player).bank, player.can_press("hinted")) == (NO_NEWS.bank - 2, True)


def test_news_is_paid_for_before_it_shows(player):
    runs.resume(player, NEWS)
    hints(player, 1)
    assert ("Look at row 1" in player.text, run_of(player).bank) == (True, NEWS.bank - 1)
    hints(player, 1)
    player.click("next-hint")
    player.settle()
    assert ("This hint is free" in player.text, run_of(player).bank) == (True, NEWS.bank - 1)


def test_news_that_the_bank_cannot_pay_for_never_shows(player):
    runs.resume(player, with_one_row_left(NEWS))
    player.type("tt")
    player.wait_for_worker()
    assert "too few rows" in player.text
    assert not player.phase.hints.step
    assert player.phase.hints.hint is None
    assert (run_of(player).bank, run_of(player).stage.notebook) == (1, Notebook())


def test_the_same_hint_is_not_paid_for_again_after_a_change_of_notes(player):
    runs.resume(player, NEWS)
    hole, color = min(ITS_CELLS)
    hints(player, 1)
    player.click("close-hint", "notebook", f"note:{hole}:{color}")
    hints(player, 2)
    player.click("close-hint", "clear-notes", "yes")
    hints(player, 2)
    assert "Row 1 earned no pegs" in player.text
    assert run_of(player).bank == NEWS.bank - 1
