"""Pegs, holes, icons and the crystal ball. Each is drawn large and shrunk, for smooth edges."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import Surface

from ..notation import as_digits
from ..settings import PegStyle
from . import theme
from .geometry import Point
from .resources import font
from .theme import BLACK, WHITE, Color, mix

_SHADES = 20


class _Sketch:
    """A square whose coordinates run from -1 to 1."""

    def __init__(self, pixels: int, edge: Color) -> None:
        self._pixels = pixels
        self.half = pixels * (2 if pixels < 60 else 1)
        self.surface = Surface((2 * self.half, 2 * self.half), pygame.SRCALPHA)
        self.surface.fill((*edge, 0))  # shrinking blends the edge with these hidden pixels

    def _at(self, point: Point) -> Point:
        return (point[0] + 1) * self.half, (point[1] + 1) * self.half

    def disc(self, color: Sequence[int], radius: float, center: Point = (0, 0)) -> None:
        pygame.draw.circle(self.surface, color, self._at(center), radius * self.half)

    def polygon(self, color: Color, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, color, [self._at(point) for point in points])

    def stroke(self, color: Color, start: Point, end: Point, width: float) -> None:
        along = pygame.Vector2(end) - start
        side = along.normalize().rotate(90) * width / 2
        corners = (side + start, side + end, -side + end, -side + start)
        self.polygon(color, [(corner.x, corner.y) for corner in corners])
        self.disc(color, width / 2, start)
        self.disc(color, width / 2, end)

    def ball(self, dark: Color, light: Color, radius: float, center: Point = (0, 0)) -> None:
        """Lit from the upper left."""
        for step in range(_SHADES):
            share = step / _SHADES
            shift = share * radius * 0.3
            color = mix(dark, light, 1 - (1 - share) ** 3)
            self.disc(
                color, radius * (1 - 0.55 * share), (center[0] - shift / 2, center[1] - shift)
            )

    def gleam(self, center: Point, w: float, h: float, opacity: int = 190) -> None:
        spot = Surface((max(w * self.half, 1), max(h * self.half, 1)), pygame.SRCALPHA)
        spot.fill((*WHITE, 0))
        pygame.draw.ellipse(spot, (*WHITE, opacity), spot.get_rect())
        self.paste(pygame.transform.rotate(spot, 36), center)

    def paste(self, image: Surface, center: Point) -> None:
        self.surface.blit(image, image.get_rect(center=self._at(center)))

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self.surface, (self._pixels, self._pixels))


def _ring(count: int, radius: Callable[[int], float], dy: float = 0) -> list[Point]:
    angles = (math.tau * index / count for index in range(count))
    return [(radius(i) * math.sin(a), dy - radius(i) * math.cos(a)) for i, a in enumerate(angles)]


def _bar(w: float, h: float, dy: float = 0) -> list[Point]:
    return [(-w, dy - h), (w, dy - h), (w, dy + h), (-w, dy + h)]


def _heart() -> list[Point]:
    angles = [math.tau * step / 48 for step in range(48)]
    heights = (
        13 * math.cos(a) - 5 * math.cos(2 * a) - 2 * math.cos(3 * a) - math.cos(4 * a)
        for a in angles
    )
    return [(0.44 * math.sin(a) ** 3, -0.04 - y / 36) for a, y in zip(angles, heights, strict=True)]


def _moon() -> list[Point]:
    sweep = [math.pi * step / 16 for step in range(17)]
    outer = [(0.2 - 0.6 * math.sin(a), -0.44 * math.cos(a)) for a in sweep]
    return outer + [(0.2 - 0.22 * math.sin(a), 0.44 * math.cos(a)) for a in sweep]


_SYMBOLS: dict[str, list[list[Point]]] = {
    "A": [_heart()],
    "B": [_bar(0.31, 0.31)],
    "C": [_ring(10, lambda index: 0.22 if index % 2 else 0.52, 0.04)],
    "D": [_ring(3, lambda _: 0.48, 0.08)],
    "E": [_ring(4, lambda index: 0.36 if index % 2 else 0.48)],
    "F": [_moon()],
    "G": [_ring(32, lambda _: 0.32)],
    "H": [
        [(0.16, -0.52), (-0.32, 0.09), (-0.04, 0.09), (-0.16, 0.52), (0.32, -0.11), (0.04, -0.11)]
    ],
    "I": [_bar(0.42, 0.12), _bar(0.12, 0.42)],
    "J": [_bar(0.36, 0.1, -0.2), _bar(0.36, 0.1, 0.2)],
}


def _bead(pixels: int, color: Color) -> _Sketch:
    rim = mix(color, WHITE, 0.62)
    sketch = _Sketch(pixels, rim)
    sketch.disc(rim, 0.99)
    sketch.ball(mix(color, BLACK, 0.34), color, 0.92)
    sketch.gleam((-0.4, -0.57), 0.46, 0.19)
    return sketch


def peg(pixels: int, letter: str, style: PegStyle) -> Surface:
    color = theme.PEG_COLORS[letter]
    sketch, ink = _bead(pixels, color), theme.ink_on(color)
    if style is PegStyle.SYMBOLS:
        for outline in _SYMBOLS[letter]:
            sketch.polygon(ink, outline)
    else:
        text = letter if style is PegStyle.LETTERS else as_digits(letter)
        _write(sketch, text, ink)
    return sketch.finish()


def hidden_peg(pixels: int) -> Surface:
    sketch = _bead(pixels, theme.HOVER)
    _write(sketch, "?", WHITE)
    return sketch.finish()


def _write(sketch: _Sketch, text: str, ink: Color, size: float = 1.12) -> None:
    glyph = font(round(sketch.half * size), True).render(text, True, ink)
    sketch.paste(glyph.subsurface(glyph.get_bounding_rect()), (0, 0.02))


def medal(pixels: int, figure: str) -> Surface:
    sketch = _Sketch(pixels, theme.GOLD)
    sketch.polygon(theme.GOLD_HOVER, _ring(32, lambda index: 0.86 if index % 2 else 0.99))
    sketch.ball(mix(theme.GOLD, BLACK, 0.25), theme.GOLD, 0.76)
    _write(sketch, figure, theme.INK, 0.9)
    return sketch.finish()


def hole(pixels: int) -> Surface:
    sketch = _Sketch(pixels, theme.EDGE)
    sketch.disc(theme.HOVER, 0.96, (0, 0.03))
    sketch.disc((6, 7, 11), 0.93, (0, -0.04))
    sketch.disc(theme.WELL, 0.78, (0, 0.1))
    return sketch.finish()


def scoring_peg(pixels: int, kind: str) -> Surface:
    if kind == "B":
        sketch = _Sketch(pixels, WHITE)
        sketch.disc((214, 220, 235), 0.99)
        sketch.ball(BLACK, (22, 22, 26), 0.86)
        sketch.gleam((-0.3, -0.42), 0.5, 0.26, 150)
    else:
        sketch = _Sketch(pixels, WHITE)
        sketch.ball((205, 210, 222), WHITE, 0.99)
    return sketch.finish()


def dot(pixels: int, color: Color) -> Surface:
    sketch = _Sketch(pixels, color)
    sketch.disc(color, 0.99)
    return sketch.finish()


def cross_out(pixels: int) -> Surface:
    sketch = _Sketch(pixels, theme.BOARD)
    sketch.disc((*theme.BOARD, 165), 1)
    for side in (-1, 1):
        sketch.stroke(theme.BAD, (-0.62, -0.62 * side), (0.62, 0.62 * side), 0.14)
    return sketch.finish()


_ICONS: dict[str, list[tuple[Point, Point]]] = {
    "left": [((0.3, -0.65), (-0.35, 0)), ((-0.35, 0), (0.3, 0.65))],
    "right": [((-0.3, -0.65), (0.35, 0)), ((0.35, 0), (-0.3, 0.65))],
    "close": [((-0.6, -0.6), (0.6, 0.6)), ((-0.6, 0.6), (0.6, -0.6))],
}


def icon(pixels: int, name: str, color: Color) -> Surface:
    sketch = _Sketch(pixels, color)
    for start, end in _ICONS[name]:
        sketch.stroke(color, start, end, 0.26)
    return sketch.finish()


def glow(pixels: int, color: Color, opacity: int) -> Surface:
    small = Surface((48, 48), pygame.SRCALPHA)
    for x in range(48):
        for y in range(48):
            near = max(1 - math.hypot(x - 23.5, y - 23.5) / 23.5, 0)
            small.set_at((x, y), (*color, round(opacity * near * near)))
    return pygame.transform.smoothscale(small, (pixels, pixels))


def crystal_ball(pixels: int) -> Surface:
    sketch = _Sketch(pixels, theme.ORACLE)
    brass = mix(theme.GOLD, BLACK, 0.3)
    sketch.polygon(brass, [(-0.36, 0.5), (0.36, 0.5), (0.54, 0.88), (-0.54, 0.88)])
    sketch.stroke(theme.GOLD, (-0.56, 0.89), (0.56, 0.89), 0.15)
    sketch.disc(theme.ORACLE, 0.79, (0, -0.18))
    for step in range(2 * _SHADES):
        share = step / (2 * _SHADES)
        color = mix((58, 28, 150), (196, 160, 255), share**1.3)
        sketch.disc(color, 0.76 * (1 - 0.85 * share), (0.08 * share, -0.18 + 0.26 * share))
    for x, y, size in ((0.2, -0.3, 0.24), (-0.26, -0.04, 0.13), (0.4, 0.06, 0.09)):
        star = _ring(8, lambda index: 0.24 if index % 2 else 1)
        sketch.polygon(WHITE, [(x + dx * size, y + dy * size) for dx, dy in star])
    sketch.gleam((-0.33, -0.64), 0.42, 0.16, 170)
    return sketch.finish()
