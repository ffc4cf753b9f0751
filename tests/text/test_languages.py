"""Plurals, numbers and dates follow the language, and nothing but the window does."""

import os
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest
from babel import Locale, numbers

from mastermind.registry import MODES
from mastermind.storage import Store
from mastermind.storage.settings import Settings
from mastermind.text.languages import LANGUAGES, TRANSLATED, language_for, speak
from mastermind.text.message import ENGLISH, Message, Verbatim
from mastermind.text.window import arcade, board, common


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak(ENGLISH)


@pytest.mark.parametrize(
    ("locales", "language"),
    [
        ([], "en"),
        (["de_AT.UTF-8"], "de"),
        (["fr_BE@euro"], "fr"),
        (["es-419"], "es"),
        (["pt_PT"], "pt_BR"),
        (["DE"], "de"),
        (["it_IT"], "en"),
        (["it", "", "fr", "de"], "fr"),
        (["en_GB", "de"], "en"),
        (["C.UTF-8", "de"], "en"),
        (["../de", "des"], "en"),
    ],
)
def test_the_first_locale_that_we_have_decides(locales, language):
    assert language_for(locales) == language


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["0 runs", "1 run", "10,000 runs", "25 Dec 2026"]),
        ("de", ["0 Läufe", "1 Lauf", "10.000 Läufe", "25.12.2026"]),
        ("es", ["0 partidas", "1 partida", "10.000 partidas", "25/12/2026"]),
        ("fr", ["0 partie", "1 partie", "10\u202f000 parties", "25/12/2026"]),
        ("pt_BR", ["0 partida", "1 partida", "10.000 partidas", "25/12/2026"]),
    ],
)
def test_plurals_and_dates(language, said):
    speak(language)
    assert [*map(arcade.RUNS_PLAYED, (0, 1, 10_000)), board.DAY(day=date(2026, 12, 25))] == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_numbers_are_written_as_the_unicode_locale_data_has_them(language):
    speak(language)
    locale = Locale.parse(language)
    assert common.COUNT(count=1234567) == numbers.format_decimal(1234567, locale=locale)
    assert common.AVERAGE(average=4.34) == numbers.format_decimal(4.34, locale=locale)
    theirs = numbers.format_percent(0.895, locale=locale, decimal_quantization=False)
    assert common.percent(0.895).split() == theirs.split()  # the space's width aside
    assert " " not in common.percent(0.895)


@pytest.mark.parametrize("language", TRANSLATED)
def test_only_numbers_are_punctuated_anew(language):
    speak(language)
    assert Message("{path}, {rows}.")(path="a.b,1.5%", rows="1, 2") == "a.b,1.5%, 1, 2."
    assert Verbatim("Quit {share:.1%}")(share=0.5) == "Quit 50.0%"


def test_a_context_sets_a_message_apart_from_the_same_english():
    speak("es")
    either = {"first": "A", "second": "B"}
    assert Message("{first} or {second}", "always after a negation")(**either) == "A ni B"
    assert Message("{first} or {second}")(**either) == "A or B"


SCRIPT = """
import sys
import mastermind
from mastermind.cli import run

turns = ["AABB:0,0", "CDEE:1,1", "AAAF:0,1"]
for command in ("explain", "oracle", "review"):
    run([command, *turns])
    run([command, "--json", *turns])
run(["puzzle", "--number", "5000 0789", "--solution"])
run(["stats"])
run(["oracle", "AABB:9,9"])
run(["play", "--colors", "99"])
position = mastermind.Position(mastermind.Setup(), turns)
print(mastermind.explain(position), mastermind.review(position).turns[-1].objection)
print("mastermind.text.catalog" in sys.modules)
"""


def test_commands_and_the_api_are_the_same_in_any_locale(home):
    def output(language, locale):
        with closing(Store(home, MODES)) as store:
            store.change_settings(store.settings(), Settings(language=language))
        names = ("LANGUAGE", "LC_ALL", "LANG")
        environment = os.environ | dict.fromkeys(names, locale) | {"PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, "-c", SCRIPT], env=environment, capture_output=True)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    status, printed, errors = english = output("en", "en_US.UTF-8")
    assert status == 0, errors
    assert "So the code has no A or B." in printed
    assert printed.split()[-1] == "False"
    assert output("fr", "de_DE.UTF-8") == english
