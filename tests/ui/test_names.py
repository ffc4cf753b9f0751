"""Two players' names, from the field to the record."""

import pygame
import pytest

from mastermind.ui.screens import name_entry


@pytest.fixture
def entry(player):
    player.click("mode:two-players", "names")
    return player


def write(player, text, key=0, mod=0):
    """A key press, and the text that the system makes of it."""
    player.post(pygame.KEYDOWN, key=key, scancode=0, mod=mod)
    player.post(pygame.TEXTINPUT, text=text)
    player.post(pygame.KEYUP, key=key)
    player.tick()


def test_names_are_typed_shown_and_remembered(entry, launch):
    for letter in "Max Ö":
        write(entry, letter, ord(letter.lower()))
    entry.press(pygame.K_RETURN)
    write(entry, "{name}")
    entry.press(pygame.K_RETURN)
    assert not entry.context.settings.muted
    entry.click("start")
    assert "{name}, look away while Max Ö makes a code." in entry.text
    entry.close()
    assert launch().context.settings.choices.names == ("Max Ö", "{name}")


def test_text_input_is_on_only_while_the_field_is_open(launch, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    player = launch()
    assert calls == ["off", "off"]  # again as the window gains the focus
    player.click("mode:two-players", "names")
    player.press(pygame.K_F1)
    player.press(pygame.K_F1)
    player.press(pygame.K_ESCAPE)
    assert calls[2:] == ["on", "off", "on", "off"]


def test_alt_gr_writes_and_does_not_quit(entry):
    write(entry, "@", pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert (entry.context.running, entry.screen.names) == (True, ("@", ""))


@pytest.mark.parametrize(
    ("texts", "name", "problem"),
    [
        (["A\ue000\ue010\x00n", "n"], "Ann", ""),
        (["Zoe", "\u0308"], "Zoë", ""),
        ([" ", "A", " ", " ", "B", " "], "A B", ""),
        (["Li", "游"], "Li", "font lacks"),
        (["Wolfgang Amadeus", "x"], "Wolfgang Ama", "at most 12"),
    ],
)
def test_only_a_short_name_that_can_be_shown_gets_in(entry, texts, name, problem):
    for text in texts:
        write(entry, text)
    assert entry.screen.names == (name, "")
    assert (problem or "Names are optional") in entry.text


def test_a_long_paste_is_cut(entry, monkeypatch):
    monkeypatch.setattr(name_entry, "pasted_text", lambda: "Ann\n" * 10**6)
    entry.press(pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert entry.screen.names == ("Ann Ann Ann", "")


def test_the_pad_serves_a_controller_and_a_mouse(entry):
    entry.pad("DPAD_DOWN", "A", "DPAD_RIGHT", "A", "A", "X", "START")
    entry.click("letter:1", "space", "pad", "letter:7", "done")
    assert entry.context.settings.choices.names == ("Ab", "B É")


def test_two_names_alike_are_refused_and_cancel_keeps_the_old_ones(entry):
    write(entry, "Ann")
    entry.press(pygame.K_TAB)
    write(entry, "ann")
    entry.click("done")
    assert "must differ" in entry.text
    entry.click("cancel")
    assert entry.context.settings.choices.names == ("", "")


def test_the_keys_of_an_unfinished_composition_are_no_commands(entry):
    entry.write("Zo")
    entry.post(pygame.TEXTEDITING, text="e", start=0, length=1)
    entry.press(pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_RETURN)
    entry.post(pygame.TEXTINPUT, text="ë")
    entry.tick()
    assert (entry.screen.names, entry.screen.seat) == (("Zoë", ""), 0)
    entry.press(pygame.K_RETURN)
    assert entry.screen.seat == 1

    entry.post(pygame.TEXTEDITING, text="b", start=0, length=1)
    entry.post(pygame.TEXTEDITING, text="", start=0, length=0)  # cancelled
    entry.press(pygame.K_TAB)
    assert entry.screen.seat == 0
