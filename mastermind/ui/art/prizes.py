"""What a result shows: stars, a cup, a padlock, and the flame of a streak."""

import math
import random

from pygame import Surface

from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Point, Rect
from ..toolkit.sketch import Sketch, ring
from ..toolkit.theme import BLACK, WHITE, mix, rgb
from .palette import PEG_COLORS

_DARK_GOLD, _STEEL, _EMBER = rgb(0xE8961A), rgb(0xAAB4CC), rgb(0xFF6A2B)


def _star(size: float, dy: float = 0.08) -> list[Point]:
    return ring(10, lambda index: size * (0.5 if index % 2 else 1), dy)


def _arc(center: Point, radius: float, start: float, end: float) -> list[Point]:
    """Clockwise from the right, in turns."""
    angles = (math.tau * (start + (end - start) * step / 24) for step in range(25))
    return [(center[0] + radius * math.cos(a), center[1] + radius * math.sin(a)) for a in angles]


def _band(center: Point, outer: float, inner: float, start: float, end: float) -> list[Point]:
    return _arc(center, outer, start, end) + _arc(center, inner, end, start)


def star(pixels: int, earned: bool) -> Surface:
    """An earned one is solid and the other hollow, so they differ by more than their color."""
    rim = mix(theme.GOLD, WHITE, 0.55) if earned else mix(theme.EDGE, theme.FAINT, 0.55)
    sketch = Sketch(pixels, rim, smooth=True)
    sketch.polygon(rim, _star(1))
    corners = _star(0.84)
    sketch.polygon(theme.GOLD if earned else theme.WELL, corners)
    for tip in range(0, 10, 2) if earned else ():
        sketch.polygon(_DARK_GOLD, [(0, 0.08), corners[tip], corners[tip + 1]])
    return sketch.finish()


def cup(pixels: int) -> Surface:
    sketch = Sketch(pixels, theme.GOLD, smooth=True)
    for side in (-1, 1):
        sketch.polygon(_DARK_GOLD, _band((side * 0.56, -0.42), 0.32, 0.2, 0, 1))
    sketch.polygon(
        _DARK_GOLD,
        [(-0.1, 0.1), (0.1, 0.1), (0.1, 0.44), (0.32, 0.62), (-0.32, 0.62), (-0.1, 0.44)],
    )
    bowl = [(0.58, -0.82), *_arc((0, -0.36), 0.58, 0, 0.5), (-0.58, -0.82)]
    sketch.polygon(theme.GOLD, bowl)
    sketch.polygon(mix(theme.GOLD, _DARK_GOLD, 0.5), [(0, -0.82), *bowl[:14]])
    sketch.stroke(theme.GOLD_HOVER, (-0.62, -0.82), (0.62, -0.82), 0.14)
    sketch.polygon(WHITE, _star(0.3, -0.33))
    sketch.polygon(rgb(0x7A4722), [(-0.44, 0.62), (0.44, 0.62), (0.52, 0.92), (-0.52, 0.92)])
    sketch.stroke(theme.GOLD_HOVER, (-0.2, 0.77), (0.2, 0.77), 0.1)
    return sketch.finish()


def padlock(pixels: int, is_open: bool) -> Surface:
    body = theme.GOLD if is_open else theme.CHOSEN
    sketch = Sketch(pixels, _STEEL, smooth=True)
    x, y = (0.44, -0.52) if is_open else (0, -0.42)
    shift = -0.28 if is_open else 0
    sketch.polygon(_STEEL, _band((x, y), 0.44, 0.28, 0.5, 1))
    sketch.stroke(_STEEL, (x - 0.36, y), (x - 0.36, 0), 0.16)
    sketch.stroke(_STEEL, (x + 0.36, y), (x + 0.36, -0.34 if is_open else 0), 0.16)
    for color, top in ((mix(body, BLACK, 0.35), 0.09), (body, 0)):
        corners = [
            (shift + dx, top + dy) for dx, dy in ((-0.5, 0), (0.5, 0), (0.5, 0.7), (-0.5, 0.7))
        ]
        sketch.polygon(color, corners)
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            sketch.stroke(color, start, end, 0.28)
    sketch.disc(theme.INK, 0.15, (shift, 0.24))
    sketch.stroke(theme.INK, (shift, 0.24), (shift, 0.54), 0.13)
    sketch.gleam((shift - 0.4, 0.06), 0.26, 0.1, 130)
    return sketch.finish()


def flame(pixels: int, lit: bool) -> Surface:
    outer, inner = (_EMBER, theme.GOLD_HOVER) if lit else (theme.HOVER, theme.FAINT)
    sketch = Sketch(pixels, outer, smooth=True)
    tongues = [
        (-0.56, -0.02),
        (-0.4, -0.4),
        (-0.22, -0.2),
        (-0.14, -0.6),
        (0.14, -0.96),
        (0.24, -0.52),
        (0.54, -0.08),
    ]
    sketch.polygon(outer, _arc((0, 0.32), 0.63, 0, 0.5) + tongues)
    sketch.polygon(inner, [*_arc((0, 0.52), 0.32, -0.06, 0.56), (0.04, -0.14)])
    return sketch.finish()


_SECONDS = 2.8
_SCRAPS = 110
_COLORS = [PEG_COLORS[color] for color in "ACDEGHI"]


def draw_confetti(frame: Frame, source: Rect, begun: float) -> None:
    share = frame.motion.progress(begun, _SECONDS)
    if not 0 < share < 1:
        return
    seconds, flights = share * _SECONDS, random.Random(begun)
    travelled = 1 - math.exp(-2.6 * seconds)
    for _ in range(_SCRAPS):
        angle, reach = flights.uniform(0, math.tau), flights.uniform(60, 520)
        fall, spin = flights.uniform(70, 130), flights.uniform(6, 14)
        x = (
            source.center[0]
            + math.cos(angle) * reach * travelled
            + 8 * math.sin(spin * seconds / 2)
        )
        y = source.y + 110 + math.sin(angle) * reach * travelled * 0.5 + fall * seconds**2
        size = 11 * min((1 - share) * 5, 1)
        scrap = Rect.around((x, y), size, size * (0.25 + 0.5 * abs(math.cos(spin * seconds))))
        frame.box(scrap, flights.choice(_COLORS), 0)
