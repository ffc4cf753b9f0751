"""What a screen reader is told. tests/ui/test_at_spi.py follows it the rest of the way."""

import sys

import pygame
import pytest

from mastermind.storage.settings import OddPeg, PegStyle
from mastermind.ui.toolkit import screen_reader
from mastermind.ui.toolkit.frame import Frame
from mastermind.ui.toolkit.narration import Role

from . import runs
from .listener import Listener
from .scenes import SCENES, solo


@pytest.fixture
def listener(player):
    return Listener(player)


def test_a_reply_is_announced_first_and_once(player, listener):
    solo(player, "ABCD")
    listener.news()
    player.guess("AABE")
    row = "Row 1: red, red, blue, white. 1 in the right place, 1 in the wrong place."
    assert listener.news() == f"{row} Row 2 of 10."
    assert listener.part("row:0").name == row
    player.settle()
    player.click("give-up")
    assert (listener.screen.role, listener.screen.name) == (Role.DIALOG, "Give up?")
    assert "counts as a loss" in listener.news()
    player.click("no")
    assert listener.news() == ""


@pytest.mark.parametrize(
    ("looks", "spoken"),
    [
        ({"peg_style": PegStyle.DIGITS}, "1, 2, empty, empty"),
        ({"peg_style": PegStyle.LETTERS}, "A, B, empty, empty"),
        ({"odd_peg": OddPeg.BLACK, "odd_color": "B"}, "red, black, empty, empty"),
        ({"language": "de"}, "Rot, Blau, leer, leer"),
    ],
)
def test_pegs_are_called_what_they_show(player, listener, looks, spoken):
    player.context.change_settings(**looks)
    solo(player, "ABCD")
    listener.news()
    player.type("ab")
    assert f": {spoken}." in listener.news()


def test_a_hint_is_announced_step_by_step_with_its_pegs_in_words(player, listener):
    solo(player, "CDEF", "AABB")
    heard = []
    for _ in range(3):
        listener.news()
        player.type("t")
        player.settle()
        heard.append(listener.news())
    assert "row 1" in heard[0].lower() and "no red or blue" in heard[1]
    assert listener.part("hinted").name in heard[2]


def test_a_verdict_is_announced_when_it_lands(player, listener):
    runs.start(player, "climb")
    runs.judged(player, next(guess for guess in ("AAAA", "BBBB") if guess != player.secret))
    player.tick()
    tag = listener.part("verdict:0").name
    assert tag.startswith("Row 1: ") and "Judging" not in tag
    assert listener.news().count(tag) == 1


def test_the_clock_of_a_rush_speaks_twice_a_minute(player, listener):
    runs.start(player, "rush")
    listener.news()
    for _ in range(62):
        player.tick(1)
    assert listener.news() == "2:30. 2:00."


def test_a_hidden_secret_is_not_spoken(player, listener):
    SCENES["hidden_secret"](player)
    player.tick()
    assert "In hand: hidden, hidden, hidden, empty." in listener.news()
    assert listener.part("hole:0").name == "Hole 1: hidden"


def test_options_are_grouped_under_their_name_and_a_changed_figure_is_announced(player, listener):
    player.click("settings")
    groups = {part.name: part for part in listener.screen.walk() if part.role is Role.GROUP}
    assert [(part.name, part.control.chosen) for part in groups["Reduced motion"].parts] == [
        ("On", False),
        ("Off", True),
    ]
    listener.news()
    player.click("volume:next")
    assert listener.news() == "70%."


def test_the_focus_is_on_the_screen_until_it_shows(player, listener):
    assert listener.focus is None
    player.press(pygame.K_TAB)
    assert listener.focus == "start"
    player.type("1")
    assert listener.focus == "start"


def test_nothing_is_put_into_words_while_no_reader_listens(player, listener, monkeypatch):
    listener.listens, listener.screen, frames = False, None, []
    start = Frame.__init__
    monkeypatch.setattr(Frame, "__init__", lambda *parts: frames.append(parts[0]) or start(*parts))
    solo(player, "ABCD", "AABB")
    assert listener.screen is None and {type(frame) for frame in frames} == {Frame}


def test_without_accesskit_there_is_no_reader(player, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    assert screen_reader.connect(player.app.display.window) is None
