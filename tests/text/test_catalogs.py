"""The catalogs are whole and current, and each check finds a planted fault."""

import re
from functools import cache
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo

from mastermind.text.languages import TRANSLATED
from mastermind.text.message import Message, Plural
from scripts import translations

from ..ui.fit import missing_glyphs

RUN = "run scripts/translations.py, and see docs/languages.md"
read, extracted = cache(translations.read), cache(translations.extracted)


def contents(compiled):
    """Not the bytes, as their header names Babel's version."""
    catalog = read_mo(BytesIO(compiled))
    return catalog.plural_forms, [(e.context, e.id, e.string) for e in catalog if e.id]


def is_compiled(catalog, compiled):
    return contents(translations.compiled(catalog)) == contents(compiled)


def without_glyph(catalog):
    return missing_glyphs("".join("".join(e.string) for e in catalog if e.id).replace("\n", ""))


def test_no_sentence_stands_in_another_language():
    """A long one is never the same in German and in a Romance language."""
    german = {
        entry.string for entry in read("de") if len(re.findall(r" \w{3,} ", str(entry.string))) > 2
    }
    for language in set(TRANSLATED) - {"de"}:
        assert not [entry.id for entry in read(language) if entry.id and entry.string in german]


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated(language):
    assert list(translations.faults(read(language), extracted())) == [], RUN


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_catalog_is_current(language):
    assert is_compiled(read(language), translations.compiled_path(language).read_bytes()), RUN


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_font_has_every_character(language):
    assert not without_glyph(read(language))


@pytest.mark.parametrize("language", TRANSLATED)
def test_keys_keep_their_letters(language):
    def keys(text):
        return set(re.findall(r"(?<![\w'])(?:[B-HJ-Z]|F\d+)\b", text))

    named = [entry for entry in read(language) if isinstance(entry.id, str) and keys(entry.id)]
    assert len(named) > 5
    assert [entry.id for entry in named if not keys(entry.id) <= keys(entry.string)] == []


def test_only_what_the_window_says_is_in_the_catalogs():
    template = extracted()
    assert "Give Up" in template
    assert "Row {row} earned no pegs at all." in template
    for theirs in ("contradicts row {row}", "The game is won.", "Mastermind", "Deutsch"):
        assert theirs not in template


def test_translators_are_told_which_placeholders_are_pictures():
    assert "picture" in extracted()["So the code has {colors}."].auto_comments[0]
    assert extracted()["{colors} colors, strict"].auto_comments == []


def test_a_message_that_gettext_would_take_for_a_plural_is_refused(monkeypatch):
    monkeypatch.setattr("mastermind.text.hint_sentences.A", Message("{count} egg"), raising=False)
    monkeypatch.setattr(
        "mastermind.text.hint_sentences.B", Plural("{count} egg", "eggs"), raising=False
    )
    with pytest.raises(ValueError, match=r"hint_sentences\.B needs a context"):
        translations.extracted()


def catalog_with(english, translation=None, **details):
    catalog = Catalog("de", fuzzy=False)
    catalog.add(english, translation, **details)
    return catalog


CODES = ("{count:,} code", "{count:,} codes")


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Row {row}", "Reihe {row}", None),
        ("Row {row}", "", "missing"),
        ("Row {row}", "Reihe", "wrong placeholder"),
        ("Row {row}", "Reihe {reihe}", "wrong placeholder"),
        ("Row {row}", "Reihe {row} {rows}", "wrong placeholder"),
        ("Row {row}", "Reihe {row", "wrong placeholder"),
        ("Row {row}", "Reihe {row!r}", "wrong placeholder"),
        ("Par {par:.2f}", "Par {par:.1f}", "wrong placeholder"),
        ("Par {par:.2f}", "Par {par}", "wrong placeholder"),
        ("{day:%d %b %Y}", "{day:%Y.%m.%d}", None),
        ("{day:%d %b %Y}", "{day:%d. %b %Y}", "wrong placeholder"),
        ("{day:%d %b %Y}", "{day:%d.%m.}", "wrong placeholder"),
        (CODES, ("{count:,} Code", "{count:,} Codes"), None),
        (CODES, ("{count:,} Code", ""), "missing"),
        (CODES, ("1 Code", "{count:,} Codes"), "wrong placeholder"),
        (CODES, ("{count:,} Code", "{count} Codes"), "wrong placeholder"),
        (("One code", "{count} codes"), ("{count} Code", "{count} Codes"), None),
    ],
)
def test_a_faulty_translation_is_found(english, translation, fault):
    found = translations.faults(catalog_with(english, translation), catalog_with(english))
    assert [line.split(":")[0] for line in found] == ([fault] if fault else [])


def test_a_changed_or_unchecked_message_is_found():
    def faults(catalog):
        return list(translations.faults(catalog, catalog_with("Quit")))

    assert faults(catalog_with("Exit", "Ende")) == ["stale: 'Exit'", "missing: 'Quit'"]
    assert faults(catalog_with("Quit", "Ende", context="x")) == ["stale: 'Quit'", "missing: 'Quit'"]
    assert faults(catalog_with("Quit", "Ende", flags=["fuzzy"])) == ["fuzzy: 'Quit'"]


def test_a_stale_compiled_catalog_is_found():
    compiled = translations.compiled(catalog_with("Quit", "Ende"))
    assert is_compiled(catalog_with("Quit", "Ende"), compiled)
    assert not is_compiled(catalog_with("Quit", "Beenden"), compiled)


def test_a_character_that_the_font_lacks_is_found():
    assert without_glyph(catalog_with(CODES, ("Größe", "游"))) == {"游"}
