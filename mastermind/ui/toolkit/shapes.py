"""What a frame is made of. Shapes are values, so an unchanged frame is never painted again."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from .geometry import Point, Rect
from .theme import Color


class Box(NamedTuple):
    rect: Rect
    color: Color
    radius: float
    outline: float = 0  # its width; 0 fills the box


class Label(NamedTuple):
    text: str
    rect: Rect  # what the text takes up
    room: Rect  # what it was given
    pixels: int
    bold: bool
    color: Color


class Sprite(NamedTuple):
    draw: Callable[..., pygame.Surface]  # takes the width in pixels, then the details
    details: tuple[Hashable, ...]
    center: Point
    size: float


class Picture(NamedTuple):
    draw: Callable[..., pygame.Surface]  # takes the width and height in pixels, then the details
    details: tuple[Hashable, ...]
    rect: Rect


class Ground(Picture):
    """A large picture beneath all else. It becomes part of the backdrop, so it is blended once."""


class Light(NamedTuple):
    """A pool of it on the backdrop, beneath even the grounds."""

    color: Color
    rect: Rect


class Shade(NamedTuple):
    """Dims all that lies below."""

    opacity: int


Shape = Box | Label | Sprite | Picture | Light | Shade
