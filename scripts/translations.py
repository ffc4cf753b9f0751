"""Brings translations/*.po up to date with the messages, compiles them, and lists their faults."""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from pkgutil import walk_packages
from string import Formatter

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from mastermind import text
from mastermind.text.languages import TRANSLATED
from mastermind.text.message import Message, Plural, Verbatim

ROOT = Path(__file__).resolve().parent.parent

_ONLY_FOR_COMMANDS = {"commands", "failures", "histories"}
_HEADING = "# Mastermind's window. Model-made: docs/languages.md has the glossary and the rules."

_COLOR, _COLORS = "a picture of a colored peg", "a list of one or more pictures of colored pegs"
_REPLY = "a picture of one or more scoring pegs"
_PICTURES = {
    **dict.fromkeys(["color", "absent"], _COLOR),
    **dict.fromkeys(["black", "white"], "a picture of one scoring peg"),
    **dict.fromkeys(["blacks", "reply", "would"], _REPLY),
    "code": "a picture of a whole row of colored pegs",
}
# Elsewhere these names stand for numbers.
_PICTURES_IN = {
    "facts": {"colors": _COLORS},
    "reasons": dict.fromkeys(["colors", "gained", "lost"], _COLORS)
    | dict.fromkeys(["first", "second"], _COLOR),
    "coaching": {"better": "a picture of a whole row of colored pegs, or one of coaching.UNNAMED"},
    "objection_sentences": {"earned": _REPLY},
}


def source_path(language: str) -> Path:
    return ROOT / "translations" / f"{language}.po"


def compiled_path(language: str) -> Path:
    return ROOT / "assets/languages" / f"{language}.mo"


def extracted() -> Catalog:
    """The messages are read from the loaded modules, as some are built by functions."""
    template, seen = Catalog(), set()
    for module in walk_packages(text.__path__, f"{text.__name__}."):
        home = module.name.removeprefix(f"{text.__name__}.")
        if home not in _ONLY_FOR_COMMANDS:
            for place, message in _messages_in(vars(import_module(module.name)), home):
                if id(message) not in seen:
                    seen.add(id(message))
                    _add(template, message, place, _PICTURES | _PICTURES_IN.get(home, {}))
    return template


def _messages_in(value: object, place: str) -> Iterator[tuple[str, Message | Plural]]:
    if isinstance(value, Message | Plural):
        if not isinstance(value, Verbatim):
            yield place, value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _messages_in(part, f"{place}.{key}" if isinstance(key, str) else place)
    elif isinstance(value, tuple | list):
        for field, part in zip(getattr(value, "_fields", range(len(value))), value, strict=True):
            yield from _messages_in(part, f"{place}.{field}")


def _add(
    template: Catalog, message: Message | Plural, place: str, pictures: dict[str, str]
) -> None:
    english = message.template if isinstance(message, Message) else (message.one, message.several)
    context = message.context or None
    if (twin := template.get(english, context)) and twin.id != english:
        raise ValueError(f"{place} needs a context, as gettext can't tell it from {twin.id}")
    names = sorted({name for name, _ in _placeholders(_forms(english)[-1])} & set(pictures))
    notes = [f"{{{name}}} is {pictures[name]}." for name in names]
    template.add(english, locations=[(place, None)], auto_comments=notes, context=context)


def _forms(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(words) if isinstance(words, tuple | list) else (words or "",)


def _placeholders(template: str) -> set[tuple[str, str]]:
    """Each with its format. A date's parts may come in any order, with any punctuation."""
    return {
        (
            f"{name}!{conversion}" if conversion else name,
            "".join(sorted(re.findall("%.", spec))) if spec and spec[0] == "%" else spec or "",
        )
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def _keeps_placeholders(forms: tuple[str, ...], english: tuple[str, ...]) -> bool:
    """A singular may take up the plural's count. Months go by number, as their names would be
    English."""
    first, last = (_placeholders(english[end].replace("%b", "%m")) for end in (0, -1))
    try:
        singular, *plurals = map(_placeholders, forms)
    except ValueError:
        return False
    return first <= singular <= first | last and all(last <= p <= first | last for p in plurals)


def read(language: str) -> Catalog:
    with source_path(language).open("rb") as file:
        return read_po(file)


def _entries(catalog: Catalog) -> dict[tuple[str | None, tuple[str, ...]], Entry]:
    return {(entry.context, _forms(entry.id)): entry for entry in catalog if entry.id}


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    entries, wanted = _entries(catalog), _entries(template)
    for _, english in entries.keys() - wanted.keys():
        yield f"stale: {english[0]!r}"
    for key in wanted:
        entry, english = entries.get(key), key[1]
        forms = _forms(entry.string if entry else None)
        if not all(forms) or len(forms) != (catalog.num_plurals if english[1:] else 1):
            yield f"missing: {english[0]!r}"
        elif entry and entry.fuzzy:
            yield f"fuzzy: {english[0]!r}"
        elif not _keeps_placeholders(forms, english):
            yield f"wrong placeholder: {english[0]!r}"


def compiled(catalog: Catalog) -> bytes:
    """A fuzzy or untranslated message is left out, and so stays English."""
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def updated(language: str, template: Catalog) -> Catalog:
    if source_path(language).exists():
        catalog = read(language)
    else:
        catalog = Catalog(language, header_comment=_HEADING, project="Mastermind", fuzzy=False)
    catalog.update(template, update_creation_date=False)
    for entry in catalog:
        if entry.id:  # Babel takes a date's format for printf's, and msgfmt would refuse both
            entry.flags &= {"fuzzy"}
    return catalog


def write(language: str, catalog: Catalog) -> None:
    file = BytesIO()
    write_po(file, catalog, width=100, ignore_obsolete=True, include_previous=True)
    # Babel's stand-ins for details that nobody keeps
    source = re.sub(
        rb'(?m)^"(Report-Msgid|PO-Revision|Last-Trans|Language-Team).*\n', b"", file.getvalue()
    )
    source_path(language).write_bytes(source.rstrip() + b"\n")
    compiled_path(language).write_bytes(compiled(read(language)))


def main() -> int:
    template, found = extracted(), []
    for language in TRANSLATED:
        write(language, updated(language, template))
        found += [f"{language}: {fault}" for fault in faults(read(language), template)]
    print(*found, f"{len(template)} messages, {len(found)} faults", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
