"""A message is one whole sentence or label with named placeholders, never a piece of one.

Messages are English until `languages.speak` is called, which only the window does.
"""

from typing import NamedTuple, Protocol

ENGLISH = "en"


class Translations(Protocol):
    language: str

    def template(self, english: str, context: str) -> str: ...

    def plural_template(self, one: str, several: str, context: str, count: int) -> str: ...

    def with_local_numbers(self, values: dict[str, object]) -> dict[str, object]: ...


_catalog: Translations | None = None


def translate_with(catalog: Translations | None) -> None:
    global _catalog
    _catalog = catalog


def spoken() -> str:
    return _catalog.language if _catalog else ENGLISH


def render(template: str, values: dict[str, object]) -> str:
    """Every message passes through here on its way to the reader."""
    return template.format_map(values)


class Message(NamedTuple):
    template: str
    context: str = ""  # sets it apart from the same English with another meaning

    def __call__(self, **values: object) -> str:
        if catalog := _catalog:
            return render(catalog.template(*self), catalog.with_local_numbers(values))
        return render(self.template, values)

    def deferred(self, **values: object) -> "Deferred":
        return Deferred(self, tuple(values.items()))


class Verbatim(Message):
    """The same in every language, so it is in no catalog."""

    def __call__(self, **values: object) -> str:
        return render(self.template, values)


class Plural(NamedTuple):
    """A message whose form depends on its placeholder `count`."""

    one: str
    several: str
    context: str = ""

    def __call__(self, count: int, **values: object) -> str:
        values["count"] = count
        if catalog := _catalog:
            return render(catalog.plural_template(*self, count), catalog.with_local_numbers(values))
        return render(self.one if count == 1 else self.several, values)


class Deferred(NamedTuple):
    """A message with its values, to be worded in whichever language is spoken when it shows."""

    message: Message
    values: tuple[tuple[str, object], ...]

    def __call__(self) -> str:
        return self.message(**dict(self.values))
