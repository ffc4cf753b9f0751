"""One layout of a screen. It serves drawing, clicks and focus alike."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Literal, NamedTuple, Protocol

import pygame

from . import theme, typesetting
from .geometry import Point, Rect
from .motion import Motion
from .scale import BODY, HEIGHT, MAX_WIDTH, MIN_WIDTH, ROUND
from .shapes import Box, Ground, Label, Light, Picture, Shade, Shape, Sprite
from .theme import Color

Align = Literal["left", "center", "right"]
Callback = Callable[[], object]
Draw = Callable[..., pygame.Surface]
Glyphs = Callable[[str], tuple[Draw, tuple[Hashable, ...]]]  # the sprite behind a character

_MOST_SHRINK = 0.8
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}


class Words(Protocol):
    """They are asked for only while a screen reader listens."""

    def __call__(self) -> str: ...


def silence() -> str:
    """The words for what a screen reader should pass over."""
    return ""


class News(Enum):
    """Whether a screen reader announces a text when it appears."""

    FIRST = auto()
    ALWAYS = auto()
    UNLESS_ON_CONTROL = auto()
    NEVER = auto()


class Drag(NamedTuple):
    """A glyph on the move. `origin` is None if it is a copy."""

    glyph: str
    origin: int | None = None


@dataclass(slots=True)
class Control:
    """An area that responds. Only one with `press` can take the focus."""

    key: str  # a stable id, never a label
    rect: Rect
    press: Callback | None = None
    radius: float = ROUND
    tip: str = ""
    alternate: Callback | None = None  # the right button, X, or the left shoulder
    drag: Drag | None = None
    drop: Callable[[Drag], object] | None = None
    yields_enter: bool = False  # Enter goes to the screen's default, if it has one now
    chosen: bool | None = None  # if it is one of several options


class _Piece(NamedTuple):
    """What one part of a screen added to a frame."""

    shapes: list[Shape]
    controls: list[Control]
    default: Callback | None
    home: str | None


def scale_for(pixels: tuple[int, int]) -> float:
    return max(min(pixels[0] / MIN_WIDTH, pixels[1] / HEIGHT), 0.05)


class Frame:
    def __init__(
        self,
        pixels: tuple[int, int],
        motion: Motion,
        glyphs: Glyphs,
        earlier: "Frame | None" = None,
    ) -> None:
        """`earlier` is the frame before, if nothing but the time has changed since."""
        self.scale = scale_for(pixels)
        self.window = Rect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.stage = self.window.centered(min(self.window.w, MAX_WIDTH), HEIGHT)
        self.motion = motion
        self._glyphs = cache(glyphs)
        self.pointer: Point | None = None
        self.dragging: Drag | None = None
        self.shapes: list[Shape] = []
        self._grounds = 0
        self.controls: list[Control] = []
        self.crowded: list[Rect] = []  # columns that were given less room than they need
        self.notice_room = self.stage  # a notice hangs from its top
        self.default: Callback | None = None  # what Enter does
        self.home: str | None = None  # where the focus starts
        self._pieces: dict[Hashable, _Piece] = earlier._pieces if earlier else {}

    def piece(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Draws one part, or repeats it if it stood still in the earlier frame. So `draw` must
        ask the motion itself for whatever moves it, and can't lay a ground."""
        if kept := self._pieces.get(key):
            self.shapes += kept.shapes
            self.controls += kept.controls
            self.default, self.home = kept.default, kept.home
            return
        shapes, controls = len(self.shapes), len(self.controls)
        others_move, self.motion.moving = self.motion.moving, False
        draw()
        if not self.motion.moving:
            added = self.shapes[shapes:], self.controls[controls:]
            self._pieces[key] = _Piece(*added, self.default, self.home)
        self.motion.moving |= others_move

    def add(self, control: Control) -> bool:
        """Returns whether the pointer is over it, and could press it."""
        self.controls.append(control)
        return control.press is not None and control.rect.holds(self.pointer)

    def cover(self) -> None:
        """Dims and disables everything so far."""
        self.shapes.append(Shade(205))
        self.controls, self.default, self.home = [], None, None

    def describe(
        self, rect: Rect, words: Words | None, news: News = News.UNLESS_ON_CONTROL
    ) -> None:
        """For a screen reader, what is drawn there next reads as `words`, or else as one text."""

    def group(self, rect: Rect) -> None:
        """For a screen reader, the controls that are drawn there next belong together."""

    def box(
        self, rect: Rect, color: Color, radius: float = ROUND, edge: Color | None = None
    ) -> None:
        self.shapes.append(Box(rect, color, radius))
        if edge:
            self.outline(rect, edge, radius, 1.2)

    def outline(self, rect: Rect, color: Color, radius: float = ROUND, width: float = 2) -> None:
        self.shapes.append(Box(rect, color, radius, width))

    def sprite(self, draw: Draw, center: Point, size: float, *details: Hashable) -> None:
        self.shapes.append(Sprite(draw, details, center, size))

    def picture(self, draw: Draw, rect: Rect, *details: Hashable) -> None:
        self.shapes.append(Picture(draw, details, rect))

    def ground(self, draw: Draw, rect: Rect, *details: Hashable) -> None:
        """A picture above the earlier grounds, and beneath all else."""
        self.shapes.insert(self._grounds, Ground(draw, details, rect))
        self._grounds += 1

    def light(self, rect: Rect, color: Color) -> None:
        self.shapes.insert(0, Light(color, rect))
        self._grounds += 1

    def glyph(self, character: str, center: Point, size: float) -> None:
        self.shapes.append(Sprite(*self._glyphs(character), center, size))

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return typesetting.text_width(text, round(size * self.scale), bold) / self.scale

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
        return typesetting.wrap(
            text, int(width * self.scale + 0.01), round(size * self.scale), bold
        )

    def text(
        self,
        text: str,
        room: Rect,
        size: float = BODY,
        color: Color = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """One line, centered vertically. It shrinks a little if it must."""
        for run in _typeset(text, room, size, color, bold, align, self.scale):
            if isinstance(run, Label):
                self.shapes.append(run)
            else:
                self.glyph(*run)


@lru_cache(maxsize=512)
def _typeset(
    text: str, room: Rect, size: float, color: Color, bold: bool, align: Align, scale: float
) -> list[Label | tuple[str, Point, float]]:
    """The stretches of letters, and the glyphs with their places and sizes."""
    pixels = round(size * scale)
    least, most = pixels * _MOST_SHRINK, room.w * scale + 0.01
    while (width := typesetting.text_width(text, pixels, bold)) > most and pixels - 1 >= least:
        pixels -= 1
    x, height = room.x + (room.w - width / scale) * _SHARE_BEFORE[align], pixels / scale
    runs: list[Label | tuple[str, Point, float]] = []
    for run, advance in typesetting.runs_of(text, pixels, bold):
        taken = Rect(x, room.center[1] - height / 2, advance / scale, height)
        if typesetting.is_glyph(run):
            runs.append((run, taken.center, height * typesetting.GLYPH_SIZE))
        else:
            runs.append(Label(run, taken, room, pixels, bold, color))
        x = taken.right
    return runs
