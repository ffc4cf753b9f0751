"""The storm of random events, kept to the arcade, and with a right answer now and then."""

import random

import pytest

from mastermind.arcade.climb import Climb
from mastermind.arcade.rush import Rush
from mastermind.play.run import Kind
from mastermind.ui.arcade.screen import RunScreen

from .runs import run_of
from .test_random_events import post_something

IN_THE_ARCADE = {"RunScreen", "Lobby", "InitialsEntry"}


def check_rules(player, seen):
    run, slot = run_of(player), player.screen.session.slot
    earlier = seen.get(slot.key, run)
    assert run.score >= earlier.score and run.solved >= earlier.solved
    assert run == earlier or not earlier.over
    assert (slot.run.score, slot.run.over) == (run.score, run.over)
    if isinstance(run, Climb):
        assert run.bank >= 0 and player.table.position == run.stage.game.position
        assert run.advised or not player.oracle_open
    else:
        assert run.answers[: len(earlier.answers)] == earlier.answers
        assert run.milliseconds >= earlier.milliseconds
    seen[slot.key] = run


@pytest.mark.parametrize("events", [300, pytest.param(6_000, marks=pytest.mark.slow)])
def test_random_events_break_no_rule_of_a_run(player, monkeypatch, events):
    monkeypatch.setattr(player.app.display, "set_full_screen", lambda _: None)
    dice, go, seen = random.Random(events), player.context.go, {}
    for step in range(events):
        if step % 100 == 0 or not IN_THE_ARCADE & {type(each).__name__ for each in go.screens}:
            go.home()
            go.lobby(list(Kind)[step // 100 % len(Kind)])
            player.type("\n")
        is_playing = isinstance(player.screen, RunScreen) and player.phase.takes_pegs
        if is_playing and dice.random() < 0.04:
            player.type(f"\x7f{player.secret}\n")
        post_something(player, dice)
        player.tick(dice.choice([0, 0.02, 0.3, 1, 1, 9]))
        player.wait_for_worker()  # or the events would depend on the machine's speed
        if isinstance(player.screen, RunScreen):
            check_rules(player, seen)

    recorded = sum(player.context.store.standings(kind).runs for kind in Kind)
    assert recorded >= sum(run.over and run.begun for run in seen.values())
    assert {type(run) for run in seen.values()} == {Climb, Rush}
