"""The window's languages, each named in itself."""

import re
from collections.abc import Iterable

from .message import ENGLISH, Verbatim, translate_with

LANGUAGES = {
    ENGLISH: Verbatim("English"),
    "de": Verbatim("Deutsch"),
    "es": Verbatim("Español"),
    "fr": Verbatim("Français"),
    "pt_BR": Verbatim("Português"),
}
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]


def speak(language: str) -> None:
    if language == ENGLISH:
        translate_with(None)
    else:
        from .catalog import catalog_of  # gettext is slow to import

        translate_with(catalog_of(language))


def language_for(locales: Iterable[str]) -> str:
    """The first of the locales, such as de_AT.UTF-8, whose language we have, in any region."""
    ours = {_without_region(language): language for language in LANGUAGES}
    ours |= {"c": ENGLISH, "posix": ENGLISH}
    return next((ours[name] for name in map(_without_region, locales) if name in ours), ENGLISH)


def _without_region(locale: str) -> str:
    return re.split("[-_.@]", locale)[0].strip().lower()
