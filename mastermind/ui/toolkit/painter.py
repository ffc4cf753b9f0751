"""Paints a frame's shapes at the window's real resolution."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

import pygame
from pygame import Surface

from . import theme
from .geometry import Rect
from .resources import font
from .shapes import Box, Ground, Label, Picture, Shade, Shape, Sprite
from .theme import Color

_BANDS = 96  # of the backdrop's gradient, which has fewer colors than that
_EVERYWHERE = pygame.Rect(0, 0, 1 << 15, 1 << 15)
_NEAR = 32  # pixels: closer patches are painted as one


class Staleness:
    """For one surface at one scale."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._areas: dict[Shape, pygame.Rect] = {}

    def after(self, shapes: Sequence[Shape]) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        """The area of each shape, and the patches that painting them must cover."""
        gone, self._areas = self._areas, {}
        was_blank, areas, new = not gone, [], []
        for shape in shapes:
            area = gone.pop(shape, None)
            if area is None:
                new.append(area := _area(shape, self._scale))
            self._areas[shape] = area
            areas.append(area)
        # If none came or went, their order changed.
        patches = [] if was_blank else _merged([*new, *gone.values()])
        return areas, patches or [_EVERYWHERE]


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for area in areas:
        while (index := area.inflate(2 * _NEAR, 2 * _NEAR).collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
    return patches


def _area(shape: Shape, scale: float) -> pygame.Rect:
    """Surely holds every pixel of the shape."""
    match shape:
        case Sprite(_, _, center, size):
            rect = Rect.around(center, size, size)
        case Label():
            rect = shape.rect.inset(0, -shape.rect.h / 2)
        case Box() | Picture():
            rect = shape.rect
        case _:
            return _EVERYWHERE
    return in_pixels(rect, scale).inflate(4, 4)


def in_pixels(rect: Rect, scale: float) -> pygame.Rect:
    """What is thinner than a pixel keeps one."""
    left, top = round(rect.x * scale), round(rect.y * scale)
    width, height = round(rect.right * scale) - left, round(rect.bottom * scale) - top
    return pygame.Rect(left, top, max(width, rect.w > 0), max(height, rect.h > 0))


def paint(
    surface: Surface, shapes: Sequence[Shape], scale: float, stale: Staleness | None = None
) -> None:
    """Everything, or only the areas that are `stale` since the shapes painted before."""
    areas, patches = (stale or Staleness(scale)).after(shapes)
    grounds = tuple(takewhile(lambda shape: isinstance(shape, Ground), shapes))
    backdrop = _with_grounds(surface.get_size(), grounds, scale)
    for patch in patches:
        surface.set_clip(patch)
        surface.blit(backdrop, surface.get_clip(), surface.get_clip())
        for index in patch.collidelistall(areas):
            if index >= len(grounds):
                _paint_shape(surface, shapes[index], scale)
    surface.set_clip(None)


def _paint_shape(surface: Surface, shape: Shape, scale: float) -> None:
    match shape:
        case Sprite(draw, details, (x, y), size):
            image = _sprite(draw, max(round(size * scale), 1), details)
            half = image.get_width() / 2
            surface.blit(image, (round(x * scale - half), round(y * scale - half)))
        case Label(text, rect, _, pixels, bold, color):
            image = _text(text, pixels, bold, color)
            top = rect.center[1] * scale - image.get_height() / 2
            surface.blit(image, (round(rect.x * scale), round(top)))
        case Box(rect, color, radius, outline):
            width = max(round(outline * scale), 1) if outline else 0
            _paint_box(surface, in_pixels(rect, scale), color, round(radius * scale), width)
        case Picture():
            _paint_picture(surface, shape, scale)
        case Shade(opacity):
            surface.blit(_shade(surface.get_size(), opacity), (0, 0))


def _paint_picture(surface: Surface, picture: Picture, scale: float) -> None:
    draw, details, rect = picture
    size = (max(round(rect.w * scale), 1), max(round(rect.h * scale), 1))
    surface.blit(_picture(draw, size, details), in_pixels(rect, scale))


def _paint_box(surface: Surface, box: pygame.Rect, color: Color, radius: int, width: int) -> None:
    """pygame's rounded rectangles are jagged, so the corners come from a smooth circle."""
    if box.w <= 0 or box.h <= 0:
        return
    radius = min(radius, box.w // 2, box.h // 2)
    if radius:
        circle = _circle(radius, color, width)
        for x, source_x in ((box.left, 0), (box.right - radius, radius)):
            for y, source_y in ((box.top, 0), (box.bottom - radius, radius)):
                surface.blit(circle, (x, y), (source_x, source_y, radius, radius))
    across, down = box.inflate(-2 * radius, 0), box.inflate(0, -2 * radius)
    thickness = width or radius
    strips = [
        pygame.Rect(across.x, top, across.w, thickness) for top in (box.top, box.bottom - thickness)
    ]
    if width:
        strips += [pygame.Rect(x, down.y, width, down.h) for x in (box.left, box.right - width)]
    else:
        strips.append(down)
    for strip in strips:
        surface.fill(color, strip.clip(surface.get_rect()))


@lru_cache(maxsize=512)
def _circle(radius: int, color: Color, width: int) -> Surface:
    large = Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    large.fill((*color, 0))
    pygame.draw.circle(large, color, (4 * radius, 4 * radius), 4 * radius)
    if 0 < width < radius:
        pygame.draw.circle(large, (*color, 0), (4 * radius, 4 * radius), 4 * (radius - width))
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


@lru_cache(maxsize=384)
def _sprite(draw: Callable[..., Surface], pixels: int, details: tuple[Hashable, ...]) -> Surface:
    return draw(pixels, *details)


@lru_cache(maxsize=12)  # few, as they may be large
def _picture(
    draw: Callable[..., Surface], size: tuple[int, int], details: tuple[Hashable, ...]
) -> Surface:
    return draw(size, *details)


@lru_cache(maxsize=512)
def _text(text: str, pixels: int, bold: bool, color: Color) -> Surface:
    return font(pixels, bold).render(text, True, color)


@lru_cache(maxsize=1)
def _with_grounds(size: tuple[int, int], grounds: tuple[Ground, ...], scale: float) -> Surface:
    backdrop = _backdrop(size).copy() if grounds else _backdrop(size)
    for ground in grounds:
        _paint_picture(backdrop, ground, scale)
    return backdrop


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int]) -> Surface:
    backdrop = Surface(size)
    height = size[1] / _BANDS
    for band in range(_BANDS):
        color = theme.mix(theme.BACKDROP_GLOW, theme.BACKDROP, (band / _BANDS) ** 0.6)
        backdrop.fill(color, (0, int(band * height), size[0], int(height) + 1))
    return backdrop


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int], opacity: int) -> Surface:
    shade = Surface(size, pygame.SRCALPHA)
    shade.fill((*theme.BACKDROP, opacity))
    return shade
