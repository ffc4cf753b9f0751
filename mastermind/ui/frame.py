"""One layout of a screen. It serves drawing, clicks and focus alike."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal

import pygame

from ..settings import PegStyle
from . import sprites, theme
from .geometry import Point, Rect
from .motion import Motion
from .resources import text_width
from .shapes import Box, Label, Shade, Shape, Sprite
from .theme import Color

Align = Literal["left", "center", "right"]
Callback = Callable[[], object]

LINE_HEIGHT = 1.38
_MOST_SHRINK = 0.8


@dataclass(frozen=True)
class Drag:
    """A peg on the move. `from_hole` is None if it is a copy."""

    color: str
    from_hole: int | None = None


@dataclass(slots=True)
class Control:
    """An area that responds. Only one with `press` can take the focus."""

    key: str
    rect: Rect
    press: Callback | None = None
    radius: float = 10
    tip: str = ""
    alternate: Callback | None = None  # the right button, X, or the left shoulder
    drag: Drag | None = None
    drop: Callable[[Drag], object] | None = None
    yields_enter: bool = False  # Enter goes to the screen's default, if it has one now


def scale_for(pixels: tuple[int, int]) -> float:
    return max(min(pixels[0] / theme.MIN_WIDTH, pixels[1] / theme.HEIGHT), 0.05)


class Frame:
    def __init__(self, pixels: tuple[int, int], motion: Motion, peg_style: PegStyle) -> None:
        self.scale = scale_for(pixels)
        self.window = Rect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.stage = self.window.centered(min(self.window.w, theme.MAX_WIDTH), theme.HEIGHT)
        self.motion = motion
        self.peg_style = peg_style
        self.pointer: Point | None = None
        self.dragging: Drag | None = None
        self.shapes: list[Shape] = []
        self.controls: list[Control] = []
        self.title_room: Rect | None = None  # where a notice may cover the screen
        self.default: Callback | None = None  # what Enter does
        self.home: str | None = None  # where the focus starts

    def add(self, control: Control) -> bool:
        """Returns whether the pointer is over it, and could press it."""
        self.controls.append(control)
        return control.press is not None and control.rect.holds(self.pointer)

    def cover(self) -> None:
        """Dims and disables everything so far."""
        self.shapes.append(Shade(205))
        self.controls, self.default, self.home = [], None, None

    def box(self, rect: Rect, color: Color, radius: float = 10, edge: Color | None = None) -> None:
        self.shapes.append(Box(rect, color, radius))
        if edge:
            self.outline(rect, edge, radius, 1.2)

    def outline(self, rect: Rect, color: Color, radius: float, width: float = 2) -> None:
        self.shapes.append(Box(rect, color, radius, width))

    def sprite(
        self, draw: Callable[..., pygame.Surface], center: Point, size: float, *details: Hashable
    ) -> None:
        self.shapes.append(Sprite(draw, details, center, size))

    def peg(self, color: str, center: Point, size: float) -> None:
        self.sprite(sprites.peg, center, size, color, self.peg_style)

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return text_width(text, round(size * self.scale), bold) / self.scale

    def text(
        self,
        text: str,
        room: Rect,
        size: float = 16,
        color: Color = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """One line, centered vertically. It shrinks a little if it must."""
        if not text:
            return
        pixels = round(size * self.scale)
        least = pixels * _MOST_SHRINK
        while text_width(text, pixels, bold) > room.w * self.scale and pixels - 1 >= least:
            pixels -= 1
        width = text_width(text, pixels, bold) / self.scale
        x = room.x + (room.w - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        height = pixels / self.scale
        taken = Rect(x, room.center[1] - height / 2, width, height)
        self.shapes.append(Label(text, taken, room, pixels, bold, color))

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split():
                if line and self.measure(f"{line} {word}", size) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}".lstrip()
                while len(line) > 1 and self.measure(line, size) > width:  # a long path, say
                    cut = max(int(len(line) * 0.9 * width / self.measure(line, size)), 1)
                    lines.append(line[:cut])
                    line = line[cut:]
            lines.append(line)
        return lines

    def paragraph(
        self,
        text: str,
        room: Rect,
        size: float = 15,
        color: Color = theme.MUTED,
        align: Align = "left",
    ) -> Rect:
        """Wraps from the top of `room`, and returns the room that is left."""
        for line in self.wrap(text, room.w, size):
            place, room = room.cut_top(size * LINE_HEIGHT)
            self.text(line, place, size, color, align=align)
        return room
