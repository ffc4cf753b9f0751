"""The wooden slabs, and the shield that hides the secret."""

import random
from functools import cache

import pygame
from pygame import Surface

from ..toolkit.geometry import Rect
from ..toolkit.sketch import corner_places, corners
from ..toolkit.theme import BLACK, WHITE, Color, mix
from . import palette

_GRAIN_LINES, _GRAIN_KNOTS = 90, 7
_CORNER, _THICKNESS = 0.05, 0.028  # against a slab's bulk


def _plate(picture: Surface, box: pygame.Rect, radius: int, paint: Color | Surface) -> None:
    """Lays a rounded plate on the picture, in one color or with a small texture stretched over it.
    It is painted square, and then gives its corners back."""
    box = box.clip(picture.get_rect())
    if not box:
        return
    radius = max(min(radius, box.w // 2, box.h // 2), 0)
    places = corner_places(box, radius) if radius else []
    squares = [picture.subsurface(place, (radius, radius)) for place in places]
    beneath = [square.copy() for square in squares]
    if isinstance(paint, Surface):
        texture = Surface(paint.get_size(), pygame.SRCALPHA)  # in the picture's format
        texture.blit(paint, (0, 0))
        pygame.transform.smoothscale(texture, box.size, picture.subsurface(box))
    else:
        picture.fill(paint, box)
    for index, square in enumerate(squares):
        square.blit(corners(radius, WHITE)[index], (0, 0), None, pygame.BLEND_RGBA_MIN)
        beneath[index].blit(square, (0, 0))
        square.fill((0, 0, 0, 0))
        square.blit(beneath[index], (0, 0))


@cache
def _grain(wood: Color) -> Surface:
    """Long streaks, a little brighter towards the top."""
    dice = random.Random(4).random
    shades = [bytes(mix(mix(wood, WHITE, 0.08), palette.WALNUT, step / 200)) for step in range(30)]
    streaks = [dice() ** 3 * 14 for _ in range(_GRAIN_LINES)]
    texels = (shades[int(s + dice() * 6 + y * 1.2)] for y in range(_GRAIN_KNOTS) for s in streaks)
    return pygame.image.frombytes(b"".join(texels), (_GRAIN_LINES, _GRAIN_KNOTS), "RGB")


def _bulk(width: float, height: float) -> float:
    return min(width, 3 * height)


def face_of(rect: Rect) -> Rect:
    """A slab without its near edge."""
    return rect.cut_bottom(_bulk(rect.w, rect.h) * _THICKNESS)[1]


def slab(size: tuple[int, int], wood: Color) -> Surface:
    """Seen from a little in front, so its near edge shows."""
    width, height = size
    radius, edge = round(_bulk(*size) * _CORNER), max(round(_bulk(*size) * _THICKNESS), 2)
    bevel = max(edge // 4, 1)
    picture, top = Surface(size, pygame.SRCALPHA), pygame.Rect(0, 0, width, max(height - edge, 1))
    _plate(picture, picture.get_rect(), radius, mix(wood, palette.BURNT, 0.62))
    _plate(picture, top, radius, mix(wood, WHITE, 0.45))
    face = pygame.Rect(bevel, bevel, width - 2 * bevel, top.h - bevel)
    _plate(picture, face, radius - bevel, _grain(wood))
    return picture


def shield(size: tuple[int, int]) -> Surface:
    """A glossy hood with a brass trim."""
    width, height = size
    radius, lip = round(height * 0.2), max(round(height * 0.1), 2)
    shades = (0.42, 0.2, 0.08, 0, -0.08, -0.18, -0.36)
    curve = Surface((1, len(shades)))
    for y, shade in enumerate(shades):
        curve.set_at((0, y), mix(palette.SHIELD, WHITE if shade > 0 else BLACK, abs(shade)))
    picture, top = Surface(size, pygame.SRCALPHA), pygame.Rect(0, 0, width, max(height - lip, 1))
    _plate(picture, top.move(0, lip), radius, mix(palette.SHIELD, BLACK, 0.7))
    _plate(picture, top, radius, (238, 190, 84))
    trim = max(lip // 3, 1)
    _plate(picture, top.inflate(-2 * trim, -2 * trim), radius - trim, curve)
    return picture
