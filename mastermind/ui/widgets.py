"""The parts that screens are built from. Each draws itself and registers its control."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import TypeVar

from . import sprites, theme
from .frame import Callback, Control, Frame
from .geometry import Point, Rect
from .theme import Color

MARGIN = 16
GAP = 10

_Value = TypeVar("_Value")


def card(frame: Frame, rect: Rect, padding: float = 16) -> Rect:
    frame.box(rect, theme.BOARD, 16, theme.EDGE)
    return rect.inset(padding)


def button(
    frame: Frame,
    label: str,
    rect: Rect,
    press: Callback | None,
    *,
    primary: bool = False,
    size: float = 16,
    key: str | None = None,
    icon: str | None = None,
) -> None:
    """Without `press` it is disabled. The primary button is also what Enter presses."""
    key = key or label
    hovered = frame.add(Control(key, rect, press))
    if press is None:
        frame.box(rect, theme.WELL, edge=theme.EDGE)
        ink = theme.FAINT
    elif primary:
        frame.box(rect.moved(0, 3), theme.mix(theme.GOLD, theme.BLACK, 0.45))
        frame.box(rect, theme.GOLD_HOVER if hovered else theme.GOLD)
        frame.default, frame.home, ink = press, frame.home or key, theme.INK
    else:
        frame.box(rect, theme.HOVER if hovered else theme.RAISED)
        ink = theme.TEXT
    if icon:
        place, rect = rect.inset(8, 0).cut_left(16) if label else (rect, rect)
        frame.sprite(sprites.icon, place.center, 15, icon, ink)
    frame.text(label, rect.inset(5, 0), size, ink, bold=True, align="center")


def choice(
    frame: Frame,
    key: str,
    rect: Rect,
    options: Mapping[_Value, str],
    chosen: _Value,
    choose: Callable[[_Value], object],
    *,
    size: float = 15,
    barred: Container[_Value] = (),
) -> None:
    """A row of options, one of which is chosen."""
    frame.box(rect, theme.WELL, 11)
    cells = rect.inset(3).columns(len(options), 2)
    for (value, label), cell in zip(options.items(), cells, strict=True):
        press = None if value in barred else partial(choose, value)
        hovered = frame.add(Control(f"{key}:{label}", cell, press, radius=8))
        if value == chosen or hovered:
            frame.box(cell, theme.CHOSEN if value == chosen else theme.RAISED, 8)
        ink = theme.WHITE if value == chosen else theme.MUTED if press else theme.FAINT
        frame.text(label if press else "–", cell.inset(2, 0), size, ink, value == chosen, "center")


def switch(
    frame: Frame,
    key: str,
    rect: Rect,
    on: bool,
    choose: Callable[[bool], object],
    labels: tuple[str, str] = ("On", "Off"),
) -> None:
    choice(frame, key, rect, {True: labels[0], False: labels[1]}, on, choose)


def stepper(
    frame: Frame, key: str, rect: Rect, label: str, back: Callback | None, on: Callback | None
) -> None:
    """A label between a previous and a next button."""
    left, rest = rect.cut_left(rect.h + 8, 4)
    right, middle = rest.cut_right(rect.h + 8, 4)
    button(frame, "", left, back, key=f"{key}:previous", icon="left")
    frame.text(label, middle, 15, align="center")
    button(frame, "", right, on, key=f"{key}:next", icon="right")


def pager(
    frame: Frame, rect: Rect, page: int, pages: int, turn_to: Callable[[int], object]
) -> None:
    back = partial(turn_to, page - 1) if page else None
    on = partial(turn_to, page + 1) if page + 1 < pages else None
    stepper(frame, "page", rect, f"Page {page + 1:,} of {pages:,}", back, on)


def bar(frame: Frame, rect: Rect, share: float, color: Color) -> None:
    frame.box(rect, theme.WELL, rect.h / 2)
    if share > 0:
        frame.box(rect._replace(w=max(rect.w * share, rect.h)), color, rect.h / 2)


def code(frame: Frame, colors: str, rect: Rect) -> None:
    """Pegs side by side, as large as the rectangle allows."""
    for color, cell in zip(colors, rect.columns(len(colors)), strict=True):
        frame.peg(color, cell.center, min(cell.w * 0.92, cell.h))


def scoring_pegs(frame: Frame, holes: str, center: Point, size: float) -> None:
    """A tray of four small holes, each "B", "W" or ".". Empty ones are mere specks."""
    tray = Rect.around(center, size, size)
    frame.box(tray, theme.TRAY, size / 4.5)
    for kind, cell in zip(holes, tray.inset(size / 14).grid(2, 2), strict=True):
        if kind == ".":
            frame.sprite(sprites.dot, cell.center, size / 9, theme.mix(theme.TRAY, theme.INK, 0.35))
        else:
            frame.sprite(sprites.scoring_peg, cell.center, size * 0.39, kind)


def header(frame: Frame, title: str, back: Callback, back_label: str = "Back") -> tuple[Rect, Rect]:
    """The top of a screen. Returns its free right end, and the area below."""
    top, body = frame.stage.inset(MARGIN).cut_top(42, 14)
    button(frame, back_label, top.cut_left(104)[0], back, icon="left")
    frame.title_room = Rect(top.x + 112, top.y - 4, top.w - 348, top.h)
    frame.text(title, top.inset(240, 0), 24, bold=True, align="center")
    return top.cut_right(228)[0], body
