"""A Climb's stages as camps on a mountain, with the trail that has been walked."""

from itertools import pairwise

import pygame
from pygame import Surface

from ...arcade.climb import Climb
from ...arcade.scoring import LADDER
from ..art.emblems import CLIMB_TINT
from ..art.prizes import cup
from ..common.descriptions import setup_in_words
from ..toolkit import theme
from ..toolkit.frame import Control, Frame
from ..toolkit.geometry import Point, Rect
from ..toolkit.layout import Block, Canvas
from ..toolkit.scale import CAPTION, LARGE, TINY, XL, M
from ..toolkit.sketch import corner_places, corners, dot, glow
from ..toolkit.theme import BLACK, WHITE, Color, mix, rgb

# All places are shares of the picture, from its upper left corner.
_PEAK = (0.5, 0.1)
_CAMPS = (
    *((0.16, 0.92), (0.52, 0.87), (0.84, 0.79), (0.53, 0.71), (0.24, 0.64)),
    *((0.48, 0.54), (0.72, 0.47), (0.38, 0.38), (0.6, 0.28), (0.5, 0.16)),
)
_LEFT_RIDGE = ((0.35, 0.25), (0.29, 0.28), (0.17, 0.5), (0.11, 0.54), (0, 0.78), (0, 1))
_RIGHT_RIDGE = ((0.68, 0.24), (0.74, 0.35), (0.83, 0.42), (0.9, 0.58), (1, 0.68), (1, 1))
_CREST = ((0.62, 1), (0.7, 0.66), (0.55, 0.44), (0.56, 0.26))
_SNOW = ((0.74, 0.35), (0.63, 0.32), (0.54, 0.39), (0.45, 0.3), (0.36, 0.34), (0.29, 0.28))
_FAR_RANGE = (
    (0, 0.42),
    (0.1, 0.3),
    (0.3, 0.55),
    (0.7, 0.5),
    (0.9, 0.22),
    (1, 0.36),
    (1, 1),
    (0, 1),
)
_SKY, _DAWN, _ROCK = rgb(0x151A38), rgb(0x5B4A86), rgb(0x35648F)
_LEAST_HEIGHT = 7 * XL  # or its camps would crowd each other
_SKY_BANDS, _DASHES = 32, 5


def _scene(size: tuple[int, int], reached: int) -> Surface:
    width, height = size
    picture = Surface(size, pygame.SRCALPHA)

    def at(point: Point) -> pygame.Vector2:
        return pygame.Vector2(point[0] * width, point[1] * height)

    def face(color: Color, *points: Point) -> None:
        outline = [round(at(point)) for point in points]
        pygame.draw.polygon(picture, color, outline)
        pygame.draw.aalines(picture, color, True, outline)

    for band in range(_SKY_BANDS):
        sky = (0, band * height // _SKY_BANDS, width, height // _SKY_BANDS + 1)
        picture.fill(mix(_SKY, _DAWN, min(2 * band / _SKY_BANDS, 1)), sky)
    face(mix(_SKY, _ROCK, 0.4), *_FAR_RANGE)
    face(_ROCK, _PEAK, *_LEFT_RIDGE, *_RIGHT_RIDGE[::-1])
    face(mix(_ROCK, BLACK, 0.28), _PEAK, *_RIGHT_RIDGE, *_CREST)
    face(mix(WHITE, _ROCK, 0.15), _PEAK, _RIGHT_RIDGE[0], *_SNOW, _LEFT_RIDGE[0])
    for leg, (start, end) in enumerate(pairwise(map(at, _CAMPS))):
        if leg < reached:
            pygame.draw.aaline(picture, theme.GOLD, start, end, max(width // 55, 1))
        for dash in range(0 if leg < reached else _DASHES):
            pygame.draw.aacircle(
                picture, theme.INK, start.lerp(end, (dash + 0.5) / _DASHES), width / 110
            )
    radius = max(size[0] // 14, 1)
    masks = zip(corners(radius, WHITE), corner_places(picture.get_rect(), radius), strict=True)
    picture.fblits(masks, pygame.BLEND_RGBA_MIN)
    return picture


def mountain(climb: Climb) -> Block:
    """The climber sets out for the next camp as soon as a code is cracked."""
    here = min(climb.solved, len(LADDER) - 1)

    def paint(frame: Frame, rect: Rect) -> None:
        if rect.h < _LEAST_HEIGHT:
            return
        rect = rect.cut_bottom(rect.h // XL * XL)[0]  # in few sizes, as each is drawn anew
        frame.picture(_scene, rect, here)
        camps = [(rect.x + x * rect.w, rect.y + y * rect.h) for x, y in _CAMPS]
        frame.sprite(cup, (camps[-1][0], max(camps[-1][1] - TINY, rect.y + M)), XL)
        leg, share = divmod(frame.motion.glide("climber", here), 1)
        walked = pygame.Vector2(camps[int(leg)]).lerp(camps[min(int(leg) + 1, here)], share)
        frame.sprite(glow, (walked.x, walked.y), LARGE + XL, theme.GOLD, 230)
        for index, (setup, camp) in enumerate(zip(LADDER, camps, strict=True)):
            place = Rect.around(camp, XL, XL)
            frame.add(Control(f"camp:{index}", place, tip=setup_in_words(setup)))
            frame.sprite(dot, camp, XL - 2, CLIMB_TINT if index <= here else theme.WELL)
        frame.sprite(dot, (walked.x, walked.y), TINY + 2, WHITE)
        frame.sprite(dot, (walked.x, walked.y), TINY - 2, theme.GOLD)
        for index, camp in enumerate(camps):
            ink = theme.INK if index <= here else theme.MUTED
            frame.text(str(index + 1), Rect.around(camp, XL, XL), CAPTION, ink, True, "center")

    return Canvas(paint, height=len(LADDER) * XL)
