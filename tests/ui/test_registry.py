import json

import pygame
import pytest

from mastermind import cli
from mastermind.play.match import Match
from mastermind.play.modes import Entry, Place
from mastermind.play.run import Run
from mastermind.registry import MODES
from mastermind.text.message import Message
from mastermind.text.window import mode_names
from mastermind.ui.arcade.run_table import RunTable
from mastermind.ui.art.emblems import Look
from mastermind.ui.board.phase import Parts
from mastermind.ui.destinations import StartRun

from .runs import run_of


@pytest.mark.parametrize("key", MODES)
def test_no_mode_lacks_a_part(key):
    rules, parts, words = MODES.codec(key).rules, MODES.parts(key), mode_names.MODES[key]
    assert isinstance(parts, Parts) and words.title() and words.blurb()
    if key in MODES.runs:
        run = rules.start("seed")
        assert isinstance(run, Run) and run.mode_key == key and issubclass(parts.table, RunTable)
        assert isinstance(MODES.look(key), Look)
        assert words.pitch() and words.tally() and words.unfinished(**run.progress)
    else:
        assert (rules, MODES[key].match.key) == (Match, key)


def test_only_the_lesson_has_words_and_no_line():
    assert mode_names.MODES.keys() - MODES.keys() == {"lesson"}


def test_a_new_kind_of_run_needs_its_module_its_words_and_one_line(launch, monkeypatch, capsys):
    parts = (f"tests.ui.dash:{name}" for name in ("CODEC", "PARTS", "LOOK"))
    monkeypatch.setitem(MODES, "dash", Entry("dash", Place.ARCADE, *parts))
    words = mode_names.ModeWords(
        Message("Dash"),
        Message("One code."),
        unfinished=Message("{seconds} s to go"),
        pitch=Message("Crack it in half a minute."),
        tally=Message("Cracked"),
    )
    monkeypatch.setitem(mode_names.MODES, "dash", words)

    first = launch()
    first.click("dash")
    assert "half a minute" in first.text
    first.click("start")
    first.guess("AAAA")
    first.tick(4)
    first.type("BC")

    second = launch()  # as after a kill
    assert "Dash · 26 s to go" in second.text and "Under way" in second.text
    second.type("\n")
    assert (run_of(second), second.row) == (run_of(first), "BC__")
    second.press(pygame.K_PAUSE)
    second.tick(99)
    second.type(f"\n\x7f{second.secret}\n")
    second.tick(1)
    second.write("\nzoe\n")
    assert "ZOE" in second.text and "Cracked" in second.text
    first.close()
    second.context.home()
    second.tick()
    second.click("games")
    assert "26 points" in second.text

    assert cli.run(["stats"]) == 0 and "Dash: 1 run." in capsys.readouterr().out
    cli.run(["stats", "--json"])
    assert json.loads(capsys.readouterr().out)["arcade"]["dash"]["best"][0]["score"] == 26
    monkeypatch.setattr("mastermind.ui.launch.launch", lambda _, destination: destination)
    assert cli.run(["play", "--mode", "dash", "--seed", "x"]) == StartRun("dash", "x")
