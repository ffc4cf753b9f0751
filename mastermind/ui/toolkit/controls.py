"""Blocks to press. Each draws itself and registers its control, under a stable key."""

from collections.abc import Callable, Container, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from . import theme
from .frame import Callback, Control, Frame
from .geometry import Rect
from .layout import Block, Padded, Row
from .scale import BODY, COMPACT, REGULAR, ROUND, XS, M, S
from .sketch import ICON_SIGNS
from .sketch import icon as icon_sprite
from .theme import Color
from .widgets import Group, Panel, Text

_Value = TypeVar("_Value")


class Tile(Padded):
    """Any block, to be pressed."""

    def __init__(
        self,
        key: str,
        block: Block,
        press: Callback | None,
        *,
        padding: tuple[float, float] = (M, S),
        fill: Color | None = theme.RAISED,
        hover: Color = theme.HOVER,
        edge: Color | None = None,
        tip: str = "",
        yields_enter: bool = False,
        chosen: bool | None = None,
    ) -> None:
        super().__init__(block, *padding)
        self._control = partial(
            Control, key, press=press, tip=tip, yields_enter=yields_enter, chosen=chosen
        )
        self._fill, self._hover, self._edge = fill, hover, edge

    def draw(self, frame: Frame, rect: Rect) -> None:
        if fill := self._hover if frame.add(self._control(rect)) else self._fill:
            frame.box(rect, fill, edge=self._edge)
        super().draw(frame, rect)


class Tone(Enum):
    PRIMARY = auto()  # also what Enter presses
    PLAIN = auto()
    QUIET = auto()


class Button(Block):
    """Without `press` it is disabled. A note is a second, smaller line."""

    def __init__(
        self,
        key: str,
        label: str,
        press: Callback | None,
        tone: Tone = Tone.PLAIN,
        *,
        size: float = BODY,
        height: float = REGULAR,
        icon: str | None = None,
        note: str = "",
        yields_enter: bool = False,
    ) -> None:
        self._key, self._label, self._press, self._tone = key, label, press, tone
        self._size, self._height, self._icon, self._note = size, height, icon, note
        self._yields_enter = yields_enter

    def _needed_width(self, frame: Frame) -> float:
        if not self._label:
            return self._height
        return frame.measure(self._label, self._size, True) + 2 * M + (BODY + S) * bool(self._icon)

    def _needed_height(self, frame: Frame, width: float) -> float:
        return self._height

    def draw(self, frame: Frame, rect: Rect) -> None:
        rect = rect.centered(h=min(self._height, rect.h))
        ink = self._draw_face(frame, rect, frame.add(self._control(rect)))
        frame.describe(rect, self._name)
        if self._icon:
            place, rect = rect.inset(S, 0).cut_left(BODY) if self._label else (rect, rect)
            frame.sprite(icon_sprite, place.center, BODY, self._icon, ink)
        rect = rect.inset(XS)
        if self._note:
            note, rect = rect.centered(h=min(rect.h, REGULAR + XS)).cut_bottom(BODY + XS)
            frame.text(self._note, note, BODY, ink, align="center")
        frame.text(self._label, rect, self._size, ink, True, "center")

    def _name(self) -> str:
        """Beside a label, an arrow only decorates."""
        tells = not self._label or self._icon == "check"
        sign = ICON_SIGNS[self._icon] if self._icon and tells else ""
        return "\n".join(filter(None, (self._label, self._note, sign)))

    def _control(self, rect: Rect) -> Control:
        return Control(self._key, rect, self._press, yields_enter=self._yields_enter)

    def _draw_face(self, frame: Frame, rect: Rect, hovered: bool) -> Color:
        """Returns the ink that suits it."""
        if self._press and self._tone is Tone.PRIMARY:
            frame.box(rect.moved(0, 3), theme.mix(theme.GOLD, theme.BLACK, 0.45))
            frame.box(rect, theme.GOLD_HOVER if hovered else theme.GOLD)
            frame.default, frame.home = self._press, frame.home or self._key
            return theme.INK
        if self._tone is Tone.QUIET and not hovered:
            return theme.MUTED if self._press else theme.FAINT
        if self._press is None:
            frame.box(rect, theme.WELL, edge=theme.EDGE)
            return theme.FAINT
        frame.box(rect, theme.HOVER if hovered else theme.RAISED)
        return theme.TEXT


def _id_of(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def choice(
    key: str,
    options: Mapping[_Value, str],
    chosen: _Value,
    choose: Callable[[_Value], object],
    *,
    height: float = REGULAR,
    barred: Container[_Value] = (),
) -> Block:
    """A row of options, one of which is chosen. Each one's key is `key:value`."""

    def option(value: _Value, label: str) -> Block:
        is_chosen, press = value == chosen, None if value in barred else partial(choose, value)
        ink = theme.WHITE if is_chosen else theme.MUTED if press else theme.FAINT
        return Tile(
            f"{key}:{_id_of(value)}",
            Text(label, BODY, ink, is_chosen, "center"),
            press,
            padding=(XS, 0),
            fill=theme.CHOSEN if is_chosen else None,
            hover=theme.CHOSEN if is_chosen else theme.RAISED,
            chosen=is_chosen,
        ).grown(len(label) + XS)  # longer labels get more room, whichever is chosen

    row = Row(*(option(*item) for item in options.items()), gap=2)
    return Group(Panel(row, 3, theme.WELL, None, ROUND + 3)).sized(height=height)


class _Arrow(Button):
    """It keeps the focus when disabled, or a press too many would land on another button."""

    def _control(self, rect: Rect) -> Control:
        return Control(self._key, rect, self._press or (lambda: None))


def stepper(key: str, label: str, back: Callback | None, on: Callback | None) -> Block:
    """A label between a previous and a next button."""
    row = Row(
        _Arrow(f"{key}:previous", "", back, icon="left", height=COMPACT).sized(REGULAR),
        Text(label, align="center").grown(),
        _Arrow(f"{key}:next", "", on, icon="right", height=COMPACT).sized(REGULAR),
        gap=XS,
    )
    return Group(row)


_Item = TypeVar("_Item")


class Pages:
    def __init__(self, total: int, per_page: int) -> None:
        self.per_page = per_page
        self.count = max(-(-total // per_page), 1)
        self.index = 0

    def turn(self, pages: int) -> None:
        self.index = min(max(self.index + pages, 0), self.count - 1)

    def of(self, items: Sequence[_Item]) -> Sequence[_Item]:
        start = self.index * self.per_page
        return items[start : start + self.per_page]
