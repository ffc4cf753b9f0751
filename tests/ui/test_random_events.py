"""A seeded storm of clicks, keys, drags and resizes, with the rules checked after each."""

import random

import pygame
import pytest

from mastermind.play.game import FixedSecret
from mastermind.play.match import Match
from mastermind.play.modes import Side
from mastermind.rules.codes import repeats_color
from mastermind.ui.board.aids.advisor import Advisor
from mastermind.ui.board.board_screen import BoardScreen

from .. import plain

KEYS = [
    *map(ord, "abcdefghij1234567890abcdabcdoottnxkwm\r\r\r\r\r \t\b\x7f"),
    *(getattr(pygame, f"K_{name}") for name in ["LEFT", "RIGHT", "UP", "DOWN", "PAGEDOWN", "F11"]),
]


def post_something(player, dice):
    width, height = player.app.display.window.size

    def somewhere():
        if dice.random() < 0.15:
            return dice.randint(-9, width + 9), dice.randint(-9, height + 9)
        controls = player.app.frame.controls
        patient = [c for c in controls if c.key not in ("menu", "give-up", "help", "settings")]
        return player.point(
            dice.choice(patient if patient and dice.random() < 0.7 else controls).key
        )

    def key(code):
        player.post(pygame.KEYDOWN, key=code, scancode=0, mod=dice.choice([0] * 30 + [1, 64, 256]))
        player.post(pygame.KEYUP, key=code)

    roll = dice.random()
    if roll < 0.35:
        player.click_at(somewhere(), dice.choice([1] * 8 + [2, 3]))
    elif roll < 0.70:
        key(dice.choice(KEYS))
    elif roll < 0.78:
        for code in [pygame.K_DELETE, *map(ord, dice.sample("abcd", 4)), pygame.K_RETURN]:
            key(code)
    elif roll < 0.86:
        player.post(pygame.MOUSEBUTTONDOWN, pos=somewhere(), button=1)
        player.post(pygame.MOUSEMOTION, pos=somewhere())
        if dice.random() < 0.8:
            player.post(pygame.MOUSEBUTTONUP, pos=somewhere(), button=1)
    elif roll < 0.93:
        button = dice.randrange(15)
        player.post(pygame.CONTROLLERBUTTONDOWN, button=button)
        player.post(pygame.CONTROLLERBUTTONUP, button=button)
    elif roll < 0.96:
        player.post(pygame.MOUSEWHEEL, x=0, y=dice.choice([-1, 1]))
    elif roll < 0.995:
        key(dice.choice([pygame.K_ESCAPE] * 3 + [pygame.K_F1]))
    else:
        player.resize((dice.randint(800, 1300), dice.randint(600, 900)))


def check_rules(player, seen):
    match, setup = player.match, player.match.plan.setup
    assert all(color in "ABCDEFGHIJ"[: setup.colors] for _, color in player.table.hand.draft.pegs)
    typed = match.seats.maker is Side.REAL_BOARD
    if player.oracle_open:
        assert match.plan.oracle and not match.game.over
        assert typed or match.round in match.advised
    for index, game in enumerate(match.games):
        turns = game.position.turns
        assert len(turns) <= setup.rows
        assert all(reply.black < setup.pegs for _, reply in turns[:-1])
        assert not (setup.strict and any(repeats_color(guess) for guess, _ in turns))
        if isinstance(game.codemaker, FixedSecret):
            assert all(plain.score(guess, game.codemaker.code) == reply for guess, reply in turns)
            assert setup.duplicates or not repeats_color(game.codemaker.code)
        earlier = seen.get((match.seed, index), ())
        assert len(turns) >= len(earlier)
        if not typed:
            assert turns[: len(earlier)] == earlier
            assert game.position.codes
        seen[match.seed, index] = turns


def storm(player, monkeypatch, seed, events):
    """Returns the turns of every game that it met, and the kinds of screen."""
    monkeypatch.setattr(player.app.display, "set_full_screen", lambda _: None)
    monkeypatch.setattr(Advisor, "keep_thinking", lambda _: None)  # it might never end
    player.context.time_limit = 0
    dice, seen, screens = random.Random(seed), {}, set()
    for step in range(events):
        if step % 150 == 149:  # or one long run would take up the whole storm
            player.context.home()
        post_something(player, dice)
        player.tick(dice.choice([0, 0.02, 0.3, 1]))
        screens.add(type(player.screen).__name__)
        player.wait_for_worker()  # or the events would depend on the machine's speed
        if step % 25 == 24:
            assert player.surface.get_width() >= 800  # which paints it
        if (
            type(player.screen) is BoardScreen
            and player.screen.table.slot is player.context.opened
            and isinstance(player.match, Match)
        ):
            check_rules(player, seen)
    return seen, screens


@pytest.mark.parametrize("events", [600, pytest.param(100_000, marks=pytest.mark.slow)])
def test_random_events_raise_nothing_and_break_no_rule(launch, monkeypatch, events):
    player = launch(newcomer=True)
    seen, screens = storm(player, monkeypatch, events, events)
    saved = [slot.playthrough for slot in player.context.store.recent(10**6)]
    saved = [match for match in saved if isinstance(match, Match)]
    kept = {(m.seed, i): game.position.turns for m in saved for i, game in enumerate(m.games)}
    assert {key: turns for key, turns in seen.items() if turns}.items() <= kept.items()
    assert screens > {"MenuScreen", "BoardScreen"}
