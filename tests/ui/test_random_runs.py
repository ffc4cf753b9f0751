"""The storm of random events, kept to the arcade, and with a right answer now and then."""

import random
from dataclasses import replace

import pytest

from mastermind.arcade.climb import Climb
from mastermind.arcade.rush import Rush
from mastermind.registry import MODES
from mastermind.ui.arcade.run_table import RunTable
from mastermind.ui.destinations import RunLobby

from .runs import run_of
from .test_random_events import post_something


def shows_a_run(screen):
    return isinstance(getattr(screen, "table", None), RunTable)


def is_in_the_arcade(screen):
    return shows_a_run(screen) or type(screen).__name__ == "Lobby"


def check_rules(player, seen):
    run, slot = run_of(player), player.screen.table.slot
    earlier = seen.get(slot.key, run)
    assert run.score >= earlier.score and run.solved >= earlier.solved
    assert replace(run, initials=earlier.initials) == earlier or not earlier.over
    saved = run.begun and player.context.store.find(run.ticket).playthrough
    assert not saved or (saved.moves, saved.over) == (run.moves, run.over)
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
    dice, context, seen = random.Random(events), player.context, {}
    for step in range(events):
        if step % 100 == 0 or not any(map(is_in_the_arcade, context.screens)):
            context.home()
            context.go(RunLobby(MODES.runs[step // 100 % len(MODES.runs)]))
            player.type("\n")
        is_playing = shows_a_run(player.screen) and player.phase.takes_pegs
        if is_playing and dice.random() < 0.04:
            player.type(f"\x7f{player.secret}\n")
        post_something(player, dice)
        player.tick(dice.choice([0, 0.02, 0.3, 1, 1, 9]))
        player.wait_for_worker()  # or the events would depend on the machine's speed
        if shows_a_run(player.screen):
            check_rules(player, seen)

    recorded = sum(player.context.store.standings(kind).runs for kind in MODES.runs)
    assert recorded >= sum(run.over and run.begun for run in seen.values())
    assert {type(run) for run in seen.values()} == {Climb, Rush}
