"""A screen in words, for a screen reader: its parts in reading order, and what is news.

Text belongs to the latest control or description that it is drawn on, and else stands alone.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from . import theme
from .frame import Align, Control, Frame, Glyphs, News, Words
from .geometry import Rect
from .motion import Motion
from .scale import BODY
from .theme import Color


class Role(Enum):
    PAGE = auto()
    DIALOG = auto()
    GROUP = auto()
    BUTTON = auto()
    OPTION = auto()
    TEXT = auto()


@dataclass(eq=False)
class Part:
    role: Role
    rect: Rect
    words: list[str] = field(default_factory=list)
    control: Control | None = None
    tip: str = ""
    news: News = News.UNLESS_ON_CONTROL
    is_sealed: bool = False  # it is described, so what is drawn on it adds nothing
    children: list["Part"] = field(default_factory=list)

    @property
    def name(self) -> str:
        """What stands within a control or a text reads as one with it."""
        within = () if self.holds_parts else (child.name for child in self.children)
        said = [words for words in (*self.words, *within) if words]
        # A sentence or a heading brings its own pause.
        return "".join(f"{each}{' ' if each[-1] in '.,:!?' else ', '}" for each in said).rstrip(
            ", "
        )

    @property
    def holds_parts(self) -> bool:
        return self.role in (Role.PAGE, Role.DIALOG, Role.GROUP)

    @property
    def parts(self) -> list["Part"]:
        """Those that a reader meets one by one."""
        children = self.children if self.holds_parts else ()
        return [child for child in children if child.name or child.tip or child.parts]

    @property
    def _is_plain_text(self) -> bool:
        return self.role is Role.TEXT and not self.control and self.news is News.UNLESS_ON_CONTROL

    def take(self, part: "Part") -> None:
        """Texts side by side read as one line, like those in a row of a table."""
        last = self.children[-1] if self.children else None
        is_level = last and abs(last.rect.center[1] - part.rect.center[1]) < 1
        if last and is_level and last._is_plain_text and part._is_plain_text:
            last.children.append(part)
        else:
            self.children.append(part)

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def tellable(self, is_alone: bool = True) -> Iterator["Part"]:
        """Those that are announced when they appear."""
        if self.news is News.NEVER:
            return
        if self.news is not News.UNLESS_ON_CONTROL or (is_alone and self.role is Role.TEXT):
            yield self
        else:
            for child in self.children:
                yield from child.tellable(is_alone and self.holds_parts)


class Narration(Frame):
    """A frame without motion that takes down what is drawn, and draws no text."""

    def __init__(
        self, pixels: tuple[int, int], glyphs: Glyphs, pronounce: Callable[[str], str]
    ) -> None:
        """`pronounce` puts the glyphs and signs of a text into words."""
        super().__init__(pixels, Motion(), glyphs)
        self.motion.enabled = False
        self._pronounce = pronounce
        self._open = [Part(Role.PAGE, self.window)]

    def finish(self) -> Part:
        """The screen, which is named by its first text."""
        screen = self._open[0]
        screen.words = [part.name for part in screen.parts if part.role is Role.TEXT][:1]
        return screen

    def cover(self) -> None:
        super().cover()
        self._open = [Part(Role.DIALOG, self.window)]

    def add(self, control: Control) -> bool:
        role = Role.BUTTON if control.chosen is None else Role.OPTION
        if control.tip and not control.press and control.chosen is None:
            role = Role.TEXT
        if control.press or not control.drag:
            tip = self._pronounce(control.tip)
            self._enter(Part(role, control.rect, control=control, tip=tip))
        return super().add(control)

    def group(self, rect: Rect) -> None:
        """It is named by the text that was just drawn to its left."""
        name: list[str] = []
        for part in reversed(self._beneath(rect).children):
            is_level = part.rect.y < rect.bottom and rect.y < part.rect.bottom
            if part.role is not Role.TEXT or not is_level or part.rect.center[0] > rect.x:
                break
            name = [part.name]
        self._enter(Part(Role.GROUP, rect, name))

    def describe(
        self, rect: Rect, words: Words | None, news: News = News.UNLESS_ON_CONTROL
    ) -> None:
        said = [self._pronounce(words())] if words else []
        self._enter(Part(Role.TEXT, rect, said, news=news, is_sealed=bool(words)))

    def text(
        self,
        text: str,
        room: Rect,
        size: float = BODY,
        color: Color = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        if not (beneath := self._beneath(room)).is_sealed:
            beneath.take(Part(Role.TEXT, room, [self._pronounce(text)]))

    def _beneath(self, rect: Rect, can_be_pressed: bool = False) -> Part:
        parts = (part for part in reversed(self._open) if part.holds_parts or not can_be_pressed)
        return next((part for part in parts if part.rect.holds(rect.center)), self._open[0])

    def _enter(self, part: Part) -> None:
        beneath = self._beneath(part.rect, part.role in (Role.BUTTON, Role.OPTION))
        if not beneath.is_sealed:
            beneath.take(part)
            self._open.append(part)


def news_on(screen: Part, known: Counter[str]) -> str:
    """What has appeared since `known` was last brought up to date, which this does."""
    parts = sorted(screen.tellable(), key=lambda part: part.news is not News.FIRST)
    names = [part.name for part in parts if part.name]
    fresh = []
    for name in names:
        known[name] -= 1
        if known[name] < 0:
            fresh.append(name if name[-1] in ".:!?…" else f"{name}.")
    known.clear()
    known.update(names)
    return " ".join(fresh)
