"""The window in other languages. test_scenes.py checks that every scene fits in each."""

import random
import sqlite3
import sys
from contextlib import closing
from functools import cache

import pygame
import pytest

from mastermind import Position, Setup, explain
from mastermind.engine.control import Token
from mastermind.oracle.deduction import wording
from mastermind.oracle.deduction.reasoner import Reasoner
from mastermind.oracle.deduction.speaker import Speaker
from mastermind.storage.data_file import FILE_NAME
from mastermind.text import catalog
from mastermind.text.languages import LANGUAGES, TRANSLATED
from mastermind.text.message import spoken
from mastermind.text.window.opponents import CHARACTERS
from mastermind.ui.art.pieces import SYMBOLS
from mastermind.ui.toolkit import devices as locales
from mastermind.ui.toolkit.scale import CAPTION

from .fit import misfits
from .scenes import SCENES, solo


@pytest.fixture
def system(monkeypatch):
    def set_to(platform="linux", desktop=(), **variables):
        monkeypatch.setattr(locales, "_ASKS_THE_DESKTOP", platform != "linux")
        listed = [{"language": language, "country": None} for language in desktop]
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: listed)
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_to


@pytest.mark.parametrize(
    ("settings", "word"),
    [
        ({}, "Settings"),
        ({"LANG": "de_DE.UTF-8"}, "Einstellungen"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "es_MX"}, "Ajustes"),
        ({"LC_MESSAGES": "es_MX", "LC_ALL": "fr_CA"}, "Réglages"),
        ({"LC_ALL": "fr_CA", "LANGUAGE": "it:pt_BR:de"}, "Opções"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "Settings"),
        ({"LANG": "ja_JP.UTF-8"}, "Settings"),
        ({"platform": "windows", "desktop": ["it", "fr"], "LANG": "en_US"}, "Réglages"),
        ({"platform": "windows", "desktop": ["fr"], "LANGUAGE": "es"}, "Ajustes"),
        ({"platform": "windows"}, "Settings"),
    ],
)
def test_the_window_follows_the_system(system, launch, settings, word):
    system(**settings)
    assert word in launch(devices=False).text


def test_settings_override_the_system_at_once_and_for_good(system, launch):
    system(LANG="de_DE")
    player = launch()
    assert "Tagescode" in player.text
    player.click("settings", "language:fr")
    assert "Langue Système English Deutsch Español Français Português" in player.text
    player.click("back")
    assert "Défi du jour" in player.text
    player.close()

    player = launch()
    player.click("settings")
    assert "Réglages" in player.text
    player.click("language:None")
    assert "Einstellungen" in player.text
    player.close()
    assert "Einstellungen" in launch().text


@pytest.mark.parametrize("stored", ['"it"', '"../de"', "7", '["de"]', "{"])
def test_an_unknown_stored_language_follows_the_system(system, launch, home, stored):
    system(LANG="es_ES")
    player = launch(devices=False)
    player.speak("de")
    player.close()
    with closing(sqlite3.connect(home / FILE_NAME)) as link, link:
        changed = link.execute("UPDATE settings SET value = ? WHERE name = 'language'", [stored])
        assert changed.rowcount == 1
    assert "Ajustes" in launch(devices=False).text


def test_english_loads_no_catalog(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, catalog.__name__, None)
    assert "Settings" in launch(devices=False).text


def test_a_hint_on_show_changes_its_language(player):
    solo(player, "FCAD", "BBEE")
    player.type("tt")
    player.wait_for_worker()
    notebook = player.match.notebook
    assert "earned no pegs" in player.text
    player.click("settings", "language:de", "back")
    player.wait_for_worker()
    assert "Reihe 1 bekam keinen einzigen Stift." in player.text
    assert player.match.notebook == notebook


def test_a_warning_from_before_the_settings_were_read_is_translated(system, launch, home):
    system(LANG="de_DE")
    home.mkdir()
    (home / FILE_NAME).write_text("not a database")
    player = launch()
    player.click("settings")
    assert "beschädigt" in player.text
    player.click("language:es")
    assert "dañados" in player.text


def test_the_api_is_english_once_the_window_has_closed(player):
    player.speak("de")
    player.close()
    assert explain(Position(Setup(), ["AABB:0,0"])).facts[0].text.startswith("Row 1 earned")


def test_stored_games_are_the_same_in_any_language(launch, tmp_path, monkeypatch):
    def stored(language):
        monkeypatch.setattr("mastermind.rules.chance.urandom", random.Random(0).randbytes)
        player = launch(tmp_path / language)
        player.speak(language)
        solo(player, "FCAD", "BBEE")
        player.type("tt")
        player.wait_for_worker()
        player.guess("FCAD")
        player.close()
        with closing(sqlite3.connect(tmp_path / language / FILE_NAME)) as link:
            return link.execute("SELECT state, ticket FROM saves").fetchall()

    english = stored("en")
    assert "FCAD" in str(english)
    assert stored("fr") == english


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_copied_result_or_puzzle_pastes_as_its_number(player, language):
    def pasted():
        player.click("copy", "menu", "mode:more", "number", "paste")
        digits = player.screen.digits
        player.click("cancel")
        player.context.home()
        return digits

    player.speak(language)
    for pegs in (4, 3):  # a number of nine digits, and one of twelve
        solo(player, "ABCD"[:pegs], "ABCD"[:pegs], pegs=pegs)
        number = str(player.match.number)
        assert pasted() == number.replace(" ", "")
    SCENES["puzzle_solved"](player)
    number = str(player.match.puzzle.number)
    assert pasted() == number.replace(" ", "")


# Among 3,710 hints from seeded games, these positions have each translation's longest.
LONG_WINDED = [
    (Setup(8, pegs=5, rows=12), "CBBEF:1,1 BAAEH:0,2 EAFBE:0,2 BHAFH:1,1 HHDCE:1,1 HBECB:1,1"),
    (Setup(8, pegs=5, rows=12), "CBBEF:1,1 BAAEH:0,2 EAFBE:0,2 BHAFH:1,1"),
    (Setup(10, False, pegs=5, rows=12), "JBDHG:0,3 EGBDA:0,3 GDAFH:0,4 AFHBD:1,2 FHGED:2,1"),
]


@cache
def long_winded_deductions():
    positions = [Position(setup, turns.split()) for setup, turns in LONG_WINDED]
    return [(Speaker(p, SYMBOLS), d) for p in positions for d in Reasoner(p, Token()).deductions()]


@pytest.mark.parametrize("scene", ["largest_hint", "puzzle_solution"])
def test_the_longest_hints_fit_with_two_lines_to_spare(player, scene, monkeypatch):
    SCENES[scene](player)
    player.settle()
    player.resize((800, 600))
    deductions, argument = long_winded_deductions(), wording.argument

    @cache
    def longest(language):
        return max((argument(*deduction) for deduction in deductions), key=len)

    monkeypatch.setattr(wording, "argument", lambda *_: f"{longest(spoken())}\n·\n·")
    for language in reversed(LANGUAGES):
        player.speak(language)
        assert player.text.count("·") >= 2
        assert not misfits(player), language


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_line_of_an_opponent_fits_the_small_bubble(player, language):
    player.resize((800, 600))
    player.speak(language)
    for line in (line() for character in CHARACTERS.values() for line in character.lines.values()):
        wrapped = player.app.frame.wrap(line, 134, CAPTION, True)
        assert len(wrapped) <= 3, line
        assert " ".join(wrapped) == line


@pytest.mark.parametrize(
    ("english", "planted", "fault"),
    [
        ("Submit Guess", "Diesen Versuch jetzt zur Wertung abgeben", "clipped"),
        ("How to Play", "Spielanleitung " * 9, "overlap"),
        ("Clear Row", "Reihe ganz leeren", "too small"),
        ("With a hint, a win earns only one star. Press T.", "Dampfschiff" * 6, "cut"),
        ("With a hint, a win earns only one star. Press T.", "Sehr viele Worte. " * 90, "crowded"),
        ("Give Up", "放弃", "missing glyph"),
    ],
)
def test_a_translation_that_does_not_fit_is_found(player, monkeypatch, english, planted, fault):
    solo(player, "FCAD", "AABB")
    player.resize((800, 600))
    player.speak("de")
    assert not misfits(player)
    template = catalog.Catalog.template
    monkeypatch.setattr(
        catalog.Catalog,
        "template",
        lambda *asked: planted if english in asked else template(*asked),
    )
    assert any(found.startswith(fault) for found in misfits(player))
