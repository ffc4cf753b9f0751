"""Paints a frame's shapes at the window's real resolution.

Fresh memory costs more than the painting does, so nothing as large as the window is made twice.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import Surface

from . import theme
from .geometry import Rect
from .resources import font
from .shapes import Box, Ground, Label, Light, Picture, Shade, Shape, Sprite
from .sketch import corner_places, corners, faint_disc
from .theme import Color

_BANDS = 96  # of the backdrop's gradient, which has fewer colors than that
_COARSE = 4  # pixels to a step of the backdrop's light, which is too faint to show them
_NEAR = 32  # pixels: only closer patches may be painted as one
_WORTH_A_PATCH = 10_000  # pixels that take as long to paint as one more patch does


class _Strokes(NamedTuple):
    """A shape in pixels, as the arguments of pygame's calls."""

    area: pygame.Rect
    blits: Sequence[tuple[Surface, Sequence[int]]] = ()
    fills: Sequence[tuple[Color, pygame.Rect, int]] = ()


class Painter:
    """For one size and one scale. After the first frame, it paints only what differs."""

    def __init__(self, size: tuple[int, int], scale: float) -> None:
        self.size, self._scale, self._whole = size, scale, pygame.Rect((0, 0), size)
        self._backdrop = Surface(size)
        self._grounds: tuple[Shape, ...] | None = None
        self._strokes: dict[Shape, _Strokes] = {}

    def paint(self, surface: Surface, shapes: Sequence[Shape], whole: bool = False) -> None:
        grounds = tuple(takewhile(lambda shape: isinstance(shape, Ground | Light), shapes))
        if grounds != self._grounds:
            self._lay(grounds)
            self._grounds, whole = grounds, True
        gone, kept, strokes, new = self._strokes, {}, [], []
        for shape in shapes[len(grounds) :]:
            if (own := gone.pop(shape, None)) is None:
                new.append(own := self._strokes_of(shape))
            kept[shape] = own
            strokes.append(own)
        self._strokes = kept
        # If none came or went, their order changed.
        patches = [] if whole else _merged(each.area for each in (*new, *gone.values()))
        areas = [each.area for each in strokes]
        for patch in patches or [self._whole]:
            surface.set_clip(patch)
            surface.blit(self._backdrop, surface.get_clip(), surface.get_clip())
            for index in patch.collidelistall(areas):
                _, blits, fills = strokes[index]
                surface.fblits(blits)
                for fill in fills:
                    surface.fill(*fill)
        surface.set_clip(None)

    def _lay(self, grounds: Sequence[Shape]) -> None:
        if lights := [shape for shape in grounds if isinstance(shape, Light)]:
            coarse = Surface([-(-side // _COARSE) for side in self.size])
            _fill_with_gradient(coarse)
            for color, rect in lights:
                area = in_pixels(rect, self._scale / _COARSE)
                coarse.blit(pygame.transform.smoothscale(faint_disc(color, 255), area.size), area)
            pygame.transform.scale(coarse, self.size, self._backdrop)
        else:
            _fill_with_gradient(self._backdrop)
        for ground in grounds:
            if isinstance(ground, Ground):
                self._backdrop.fblits(self._strokes_of(ground).blits)

    def _strokes_of(self, shape: Shape) -> _Strokes:
        scale = self._scale
        match shape:
            case Sprite(draw, details, (x, y), size):
                image = _sprite(draw, max(round(size * scale), 1), details)
                half = image.get_width() / 2
                corner = round(x * scale - half), round(y * scale - half)
            case Box(rect, color, radius, outline):
                width = max(round(outline * scale), 1) if outline else 0
                return self._box(in_pixels(rect, scale), color, round(radius * scale), width)
            case Label(text, rect, _, pixels, bold, color):
                image = _text(text, pixels, bold, color)
                top = rect.center[1] * scale - image.get_height() / 2
                corner = round(rect.x * scale), round(top)
            case Picture(draw, details, rect):
                extent = max(round(rect.w * scale), 1), max(round(rect.h * scale), 1)
                image, corner = _picture(draw, extent, details), in_pixels(rect, scale).topleft
            case Shade(opacity):
                kept = theme.mix(theme.WHITE, theme.BLACK, opacity / 255)
                added = theme.mix(theme.BLACK, theme.BACKDROP, opacity / 255)
                steps = (kept, pygame.BLEND_RGB_MULT), (added, pygame.BLEND_RGB_ADD)
                return _Strokes(self._whole, (), [(by, self._whole, how) for by, how in steps])
            case _:
                raise ValueError(f"{shape} must lie beneath all else")
        return _Strokes(image.get_rect(topleft=corner), [(image, corner)])

    def _box(self, box: pygame.Rect, color: Color, radius: int, width: int) -> _Strokes:
        if box.w <= 0 or box.h <= 0:
            return _Strokes(pygame.Rect(box.topleft, (0, 0)))
        radius = min(radius, box.w // 2, box.h // 2)
        left, top, right, bottom = box.left, box.top, box.right, box.bottom
        across, down = box.w - 2 * radius, box.h - 2 * radius
        thickness = width or radius
        strips = [(left + radius, y, across, thickness) for y in (top, bottom - thickness)]
        if width:
            strips += [(x, top + radius, width, down) for x in (left, right - width)]
        else:
            strips.append((left, top + radius, box.w, down))
        places = corner_places(box, radius)
        blits = list(zip(corners(radius, color, width), places, strict=True)) if radius else []
        area = box.inflate(2 * width, 2 * width)  # an outline may be wider than its box
        return _Strokes(area, blits, [(color, self._whole.clip(each), 0) for each in strips])


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """The largest come first, and take in those that add little. Patches may overlap."""
    patches: list[pygame.Rect] = []
    for area in sorted(areas, key=_extent, reverse=True):
        for index in area.inflate(2 * _NEAR, 2 * _NEAR).collidelistall(patches):
            both = area.union(patches[index])
            if _extent(both) <= _extent(area) + _extent(patches[index]) + _WORTH_A_PATCH:
                patches[index] = both
                break
        else:
            patches.append(area)
    return patches


def _extent(area: pygame.Rect) -> int:
    return area.w * area.h


def in_pixels(rect: Rect, scale: float) -> pygame.Rect:
    """What is thinner than a pixel keeps one."""
    x, y, w, h = rect
    left, top = round(x * scale), round(y * scale)
    width, height = round((x + w) * scale) - left, round((y + h) * scale) - top
    return pygame.Rect(left, top, max(width, w > 0), max(height, h > 0))


def _fill_with_gradient(surface: Surface) -> None:
    width, height = surface.get_width(), surface.get_height() / _BANDS
    for band in range(_BANDS):
        color = theme.mix(theme.BACKDROP_GLOW, theme.BACKDROP, (band / _BANDS) ** 0.6)
        surface.fill(color, (0, int(band * height), width, int(height) + 1))


@lru_cache(maxsize=384)
def _sprite(draw: Callable[..., Surface], pixels: int, details: tuple[Hashable, ...]) -> Surface:
    return draw(pixels, *details)


@lru_cache(maxsize=4)  # few, as they may be large, and those on show are held anyway
def _picture(
    draw: Callable[..., Surface], size: tuple[int, int], details: tuple[Hashable, ...]
) -> Surface:
    return draw(size, *details)


@lru_cache(maxsize=512)
def _text(text: str, pixels: int, bold: bool, color: Color) -> Surface:
    return font(pixels, bold).render(text, True, color)
