"""Draws small pictures large and shrinks them, for smooth edges."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from .geometry import Point
from .resources import font
from .theme import WHITE, Color, mix

SHADES = 20
_GLOW_STEPS = 64


class Sketch:
    """A square whose coordinates run from -1 to 1."""

    def __init__(self, pixels: int, edge: Color, smooth: bool = False) -> None:
        """A large one is drawn at its own size, for speed, unless it must be `smooth`."""
        self._pixels = pixels
        self.half = pixels * (2 if pixels < 60 or smooth else 1)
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
        for step in range(SHADES):
            share = step / SHADES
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

    def write(self, text: str, ink: Color, size: float = 1.12) -> None:
        glyph = font(round(self.half * size), True).render(text, True, ink)
        self.paste(glyph.subsurface(glyph.get_bounding_rect()), (0, 0.02))

    def paste(self, image: Surface, center: Point) -> None:
        self.surface.blit(image, image.get_rect(center=self._at(center)))

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self.surface, (self._pixels, self._pixels))


def ring(count: int, radius: Callable[[int], float], dy: float = 0) -> list[Point]:
    angles = (math.tau * index / count for index in range(count))
    return [(radius(i) * math.sin(a), dy - radius(i) * math.cos(a)) for i, a in enumerate(angles)]


def dot(pixels: int, color: Color) -> Surface:
    sketch = Sketch(pixels, color)
    sketch.disc(color, 0.99)
    return sketch.finish()


_ICONS: dict[str, list[tuple[Point, Point]]] = {
    "left": [((0.3, -0.65), (-0.35, 0)), ((-0.35, 0), (0.3, 0.65))],
    "right": [((-0.3, -0.65), (0.35, 0)), ((0.35, 0), (-0.3, 0.65))],
    "check": [((-0.7, 0.05), (-0.2, 0.55)), ((-0.2, 0.55), (0.7, -0.5))],
    "close": [((-0.6, -0.6), (0.6, 0.6)), ((-0.6, 0.6), (0.6, -0.6))],
}
# What stands for an icon in a description
ICON_SIGNS = {"left": "\ue020", "right": "\ue021", "close": "\ue022", "check": "\ue023"}


def icon(pixels: int, name: str, color: Color) -> Surface:
    sketch = Sketch(pixels, color)
    for start, end in _ICONS[name]:
        sketch.stroke(color, start, end, 0.26)
    return sketch.finish()


def glow(pixels: int, color: Color, opacity: int) -> Surface:
    return pygame.transform.smoothscale(faint_disc(color, opacity), (pixels, pixels))


@lru_cache(maxsize=16)
def faint_disc(color: Color, opacity: int) -> Surface:
    """It fades towards its rim. It is small, to be stretched."""
    disc = Surface((2 * _GLOW_STEPS, 2 * _GLOW_STEPS), pygame.SRCALPHA)
    disc.fill((*color, 0))
    for step in range(_GLOW_STEPS):
        shade = (*color, round(opacity * (step / _GLOW_STEPS) ** 2))
        pygame.draw.circle(disc, shade, disc.get_rect().center, _GLOW_STEPS - step)
    return disc


def corner_places(box: pygame.Rect, radius: int) -> list[tuple[int, int]]:
    """In the order of `corners`."""
    return [(x, y) for x in (box.left, box.right - radius) for y in (box.top, box.bottom - radius)]


@lru_cache(maxsize=512)
def corners(radius: int, color: Color, width: int = 0) -> list[Surface]:
    """pygame's rounded rectangles are jagged, so their corners come from a smooth circle."""
    circle = _white_circle(radius, width).copy()
    circle.fill(color, None, pygame.BLEND_RGB_MIN)
    return [circle.subsurface(x, y, radius, radius) for x in (0, radius) for y in (0, radius)]


@lru_cache(maxsize=128)
def _white_circle(radius: int, width: int) -> Surface:
    large = Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    large.fill((*WHITE, 0))
    pygame.draw.circle(large, WHITE, (4 * radius, 4 * radius), 4 * radius)
    if 0 < width < radius:
        pygame.draw.circle(large, (*WHITE, 0), (4 * radius, 4 * radius), 4 * (radius - width))
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
