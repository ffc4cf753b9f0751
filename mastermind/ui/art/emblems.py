"""The pictures that stand for a feature or a reward."""

import math
from typing import NamedTuple

from pygame import Surface

from ..toolkit import theme
from ..toolkit.frame import Draw
from ..toolkit.sketch import SHADES, Sketch, dot, icon, ring
from ..toolkit.theme import BLACK, WHITE, Color, mix, rgb
from . import palette


def crystal_ball(pixels: int) -> Surface:
    sketch = Sketch(pixels, palette.ORACLE)
    brass = mix(theme.GOLD, BLACK, 0.3)
    sketch.polygon(brass, [(-0.36, 0.5), (0.36, 0.5), (0.54, 0.88), (-0.54, 0.88)])
    sketch.stroke(theme.GOLD, (-0.56, 0.89), (0.56, 0.89), 0.15)
    sketch.disc(palette.ORACLE, 0.79, (0, -0.18))
    for step in range(2 * SHADES):
        share = step / (2 * SHADES)
        color = mix((58, 28, 150), (196, 160, 255), share**1.3)
        sketch.disc(color, 0.76 * (1 - 0.85 * share), (0.08 * share, -0.18 + 0.26 * share))
    for x, y, size in ((0.2, -0.3, 0.24), (-0.26, -0.04, 0.13), (0.4, 0.06, 0.09)):
        star = ring(8, lambda index: 0.24 if index % 2 else 1)
        sketch.polygon(WHITE, [(x + dx * size, y + dy * size) for dx, dy in star])
    sketch.gleam((-0.33, -0.64), 0.42, 0.16, 170)
    return sketch.finish()


def sunrise(pixels: int) -> Surface:
    sketch = Sketch(pixels, theme.GOLD)
    for inner, outer in zip(ring(12, lambda _: 0.68), ring(12, lambda _: 0.88), strict=True):
        sketch.stroke(theme.WARN, inner, outer, 0.12)
    sketch.ball((240, 130, 30), theme.GOLD_HOVER, 0.52)
    sketch.gleam((-0.2, -0.28), 0.3, 0.13)
    return sketch.finish()


def lamp(pixels: int) -> Surface:
    sketch = Sketch(pixels, theme.GOLD)
    for height in (0.55, 0.78):
        sketch.stroke(theme.MUTED, (-0.2, height), (0.2, height), 0.2)
    sketch.polygon(theme.GOLD, [(-0.5, 0.05), (0.5, 0.05), (0.26, 0.44), (-0.26, 0.44)])
    sketch.ball(theme.GOLD, (255, 246, 190), 0.62, (0, -0.3))
    sketch.gleam((-0.24, -0.6), 0.34, 0.14)
    return sketch.finish()


def notebook(pixels: int) -> Surface:
    sketch = Sketch(pixels, palette.PAPER)
    sketch.polygon(palette.PAPER, [(-0.68, -0.85), (0.68, -0.85), (0.68, 0.85), (-0.68, 0.85)])
    sketch.stroke(theme.CHOSEN, (-0.68, -0.78), (-0.68, 0.78), 0.24)
    for height, color in ((-0.45, "A"), (0, "B"), (0.45, "D")):
        sketch.disc(palette.PEG_COLORS[color], 0.15, (-0.24, height))
        sketch.stroke(palette.OAK, (0.08, height), (0.46, height), 0.1)
    return sketch.finish()


def jigsaw(pixels: int) -> Surface:
    sketch = Sketch(pixels, theme.GOOD)
    for color, drop in ((mix(theme.GOOD, BLACK, 0.45), 0.08), (theme.GOOD, 0)):
        corners = ((-0.78, -0.45), (0.45, -0.45), (0.45, 0.78), (-0.78, 0.78))
        sketch.polygon(color, [(x, y + drop) for x, y in corners])
        sketch.disc(color, 0.26, (-0.16, -0.64 + drop))
        sketch.disc(color, 0.26, (0.64, 0.16 + drop))
    sketch.disc((*theme.GOOD, 0), 0.24, (-0.64, 0.2))
    sketch.gleam((-0.36, -0.24), 0.36, 0.12, 150)
    return sketch.finish()


def numbered_disc(pixels: int, figure: str, color: Color) -> Surface:
    sketch = Sketch(pixels, color)
    sketch.ball(mix(color, BLACK, 0.3), color, 0.98)
    sketch.write(figure, theme.INK)
    return sketch.finish()


def hold_mark(pixels: int) -> Surface:
    sketch = Sketch(pixels, palette.BURNT)
    sketch.disc(palette.BURNT, 0.99)
    sketch.disc(theme.GOLD, 0.38, (0, -0.22))
    sketch.disc(palette.BURNT, 0.2, (0, -0.22))
    sketch.polygon(theme.GOLD, [(-0.5, -0.1), (0.5, -0.1), (0.5, 0.56), (-0.5, 0.56)])
    return sketch.finish()


def sunrise_done(pixels: int) -> Surface:
    """With a tick."""
    image, badge = sunrise(pixels), dot(pixels // 2, theme.GOOD)
    tick = icon(pixels // 3, "check", theme.INK)
    badge.blit(tick, tick.get_rect(center=badge.get_rect().center))
    image.blit(badge, badge.get_rect(bottomright=(pixels, pixels)))
    return image


CLIMB_TINT, RUSH_TINT = theme.FOCUS, rgb(0xFF8FB4)
_ROCK, _FLAG = rgb(0x4FA3D9), rgb(0xFF5A5A)


def mountain(pixels: int) -> Surface:
    sketch, peak = Sketch(pixels, _ROCK), (-0.14, -0.46)
    sketch.polygon(mix(_ROCK, BLACK, 0.5), [(0.48, -0.02), (0.99, 0.86), (0, 0.86)])
    sketch.stroke(theme.TEXT, peak, (peak[0], -0.94), 0.05)
    sketch.polygon(_FLAG, [(-0.11, -0.96), (0.36, -0.8), (-0.11, -0.63)])
    sketch.polygon(_ROCK, [peak, (0.72, 0.86), (-0.99, 0.86)])
    sketch.polygon(mix(_ROCK, BLACK, 0.28), [peak, (0.72, 0.86), (0.1, 0.86), (-0.18, 0.3)])
    snow = [(0.18, 0.03), (0, -0.05), (-0.15, 0.14), (-0.29, -0.05), (-0.46, 0.04)]
    sketch.polygon(WHITE, [peak, *snow])
    return sketch.finish()


def stopwatch(pixels: int) -> Surface:
    sketch, center = Sketch(pixels, RUSH_TINT), (0, 0.17)

    def at(turn: float, radius: float) -> tuple[float, float]:
        return radius * math.sin(turn * math.tau), center[1] - radius * math.cos(turn * math.tau)

    sketch.stroke(theme.MUTED, center, (0, -0.8), 0.16)
    sketch.stroke(theme.TEXT, (-0.17, -0.87), (0.17, -0.87), 0.2)
    sketch.stroke(theme.MUTED, center, at(0.125, 0.95), 0.17)
    sketch.disc(mix(RUSH_TINT, _FLAG, 0.5), 0.81, center)
    sketch.disc(WHITE, 0.65, center)
    sketch.polygon(mix(RUSH_TINT, WHITE, 0.3), [center, *(at(n / 60, 0.65) for n in range(21))])
    for hour in range(12):
        sketch.stroke(theme.RAISED, at(hour / 12, 0.5), at(hour / 12, 0.57), 0.045)
    sketch.stroke(theme.INK, center, at(1 / 3, 0.46), 0.09)
    sketch.disc(theme.INK, 0.1, center)
    return sketch.finish()


class Look(NamedTuple):
    """A run's, in the menu and its lobby."""

    picture: Draw
    tint: Color


CLIMB, RUSH = Look(mountain, CLIMB_TINT), Look(stopwatch, RUSH_TINT)
