"""The desktop entry, icons and AppStream data, by the specifications of freedesktop.org."""

import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..text import launcher as text
from ..text.catalog import catalog_of
from ..text.identity import APP_ID
from ..text.languages import TRANSLATED
from ..text.message import Message
from ..text.window.common import NAME

THEME = Path("icons/hicolor")
ENTRY = Path(f"applications/{APP_ID}.desktop")
_METAINFO = Path(f"metainfo/{APP_ID}.metainfo.xml")
_ICONS = {
    THEME / f"{size}x{size}/apps/{APP_ID}.png": asset
    for size, asset in ((48, "icon-48.png"), (128, "icon-128.png"), (256, "icon.png"))
}
PATHS = (*_ICONS, _METAINFO, ENTRY)  # within the user's data folder
_CATEGORIES = ("Game", "LogicGame", "BoardGame")


def contents(command: Sequence[str], installed: str) -> dict[Path, bytes]:
    """The entry is last, as it names the others. Menus hide it once `installed` is gone."""
    icons = {
        path: (files("mastermind.assets") / name).read_bytes() for path, name in _ICONS.items()
    }
    return icons | {_METAINFO: _metainfo(), ENTRY: _entry(command, installed).encode()}


def _by_locale(message: Message) -> dict[str, str]:
    """English has none. As in the window, a language serves all its regions."""
    return {"": message.template} | {
        locale: catalog_of(language).template(*message)
        for language in TRANSLATED
        for locale in (language.partition("_")[0], language)
    }


def _entry(command: Sequence[str], installed: str) -> str:
    values = {"Type": "Application", "Name": NAME()}
    for key, message in (
        ("GenericName", text.KIND),
        ("Comment", text.SUMMARY),
        ("Keywords", text.KEYWORDS),
    ):
        for locale, words in _by_locale(message).items():
            values[f"{key}[{locale}]" if locale else key] = words
    values |= {
        "Exec": _command_line(command),
        "TryExec": installed,
        "Icon": APP_ID,
        "Terminal": "false",
        "Categories": "".join(f"{name};" for name in _CATEGORIES),
        "StartupNotify": "false",  # SDL 2 doesn't report that it has started
        "StartupWMClass": APP_ID,
    }
    lines = (f"{key}={value}\n".replace("\\", "\\\\") for key, value in values.items())
    return "".join(["[Desktop Entry]\n", *lines])


def _command_line(command: Sequence[str]) -> str:
    # A program's path may have no "=", and GLib looks for it before it reads "%%" as "%".
    if re.search("[=%]", command[0]):
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return " ".join(map(_quoted, command)).replace("%", "%%")


def _quoted(argument: str) -> str:
    if re.fullmatch(r"[\w/.-]+", argument):
        return argument
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return f'"{escaped}"'


def _metainfo() -> bytes:
    def add(parent: Element, tag: str, words: str, locale: str = "", **attributes: str) -> None:
        SubElement(parent, tag, attributes | ({"xml:lang": locale} if locale else {})).text = words

    component = Element("component", type="desktop-application")
    add(component, "id", APP_ID)
    add(component, "name", NAME())
    for locale, words in _by_locale(text.SUMMARY).items():
        add(component, "summary", words, locale)
    description = SubElement(component, "description")
    for locale, words in _by_locale(text.DESCRIPTION).items():
        add(description, "p", words, locale)
    add(component, "launchable", ENTRY.name, type="desktop-id")
    add(component, "icon", APP_ID, type="stock")
    for group, tag, names in (
        ("categories", "category", _CATEGORIES),
        ("supports", "control", ("pointing", "keyboard", "gamepad")),
    ):
        parent = SubElement(component, group)
        for name in names:
            add(parent, tag, name)
    SubElement(component, "content_rating", type="oars-1.1")  # empty: nothing to warn of
    indent(component)
    document: bytes = tostring(component, "utf-8", xml_declaration=True)
    return document + b"\n"
