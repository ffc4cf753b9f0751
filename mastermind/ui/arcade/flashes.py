"""What flashes up when something happens. With reduced motion none of it shows, so the side
columns say it all as well."""

import math
from typing import NamedTuple

from ...text.message import Deferred, Message, Verbatim
from ..toolkit import theme
from ..toolkit.frame import Draw, Frame
from ..toolkit.geometry import Point, Rect
from ..toolkit.layout import Block, Canvas
from ..toolkit.motion import LONG_AGO, ease_out
from ..toolkit.scale import DISPLAY, HEADING, HUGE, LARGE, ROUNDER, XL, XS, S
from ..toolkit.sketch import glow
from ..toolkit.theme import Color, mix

BANNER_SECONDS, _CALL_SECONDS, _BURST_SECONDS, _POP_SECONDS = 1.5, 1.5, 0.6, 0.35
_SLIDING = 0.16  # the share of its time that a banner or a call takes to come, and to go
_SPARKS = 12
_NOTHING = Verbatim("")


class Flash(NamedTuple):
    text: Message | Deferred = _NOTHING  # worded as it shows, as the language may change
    color: Color = theme.GOLD
    at: float = LONG_AGO


class RollingNumber(NamedTuple):
    """A number that counts up."""

    start: int
    to: int
    at: float = LONG_AGO
    seconds: float = 1

    def shown(self, frame: Frame) -> int:
        share = frame.motion.progress(self.at, self.seconds)
        return round(self.start + (self.to - self.start) * share)


def _coming_and_going(share: float) -> tuple[float, float]:
    return ease_out(min(share / _SLIDING, 1)), max(share - 1 + _SLIDING, 0) / _SLIDING


def draw_banner(frame: Frame, flash: Flash) -> None:
    """A ribbon across the window, through which the words sweep."""
    share = frame.motion.progress(flash.at, BANNER_SECONDS)
    if not 0 < share < 1:
        return
    come, gone = _coming_and_going(share)
    line = frame.window.centered(h=HUGE).moved(0, -HUGE)
    ribbon = line.centered(h=max(HUGE * come * (1 - gone), 1))
    frame.box(ribbon.inset(0, -XS), flash.color, 0)
    frame.box(ribbon, mix(theme.INK, flash.color, 0.12), 0)
    place = line.moved((1 - come - gone) * line.w - (share - 0.5) * LARGE, 0)
    frame.text(flash.text(), place, DISPLAY + XL, flash.color, True, "center")


def draw_call(frame: Frame, flash: Flash, board: Rect) -> None:
    """A sign that drops over the shield, where it hides nothing that is in play."""
    share = frame.motion.progress(flash.at, _CALL_SECONDS)
    if not 0 < share < 1:
        return
    come, gone = _coming_and_going(share)
    top = frame.stage.y + XL + XS - (1 - come + gone) * (frame.stage.y + HUGE)
    sign = Rect(board.x, top, board.w, LARGE).inset(S, 0)
    draw_sign(frame, flash, sign)


def draw_stamp(frame: Frame, flash: Flash, row: Rect) -> None:
    """A large sign that springs up on a row of the board, and leaves the side columns in view."""
    share = frame.motion.progress(flash.at, BANNER_SECONDS)
    if 0 < share < 1:
        come, gone = _coming_and_going(share)
        grown = max(round(come - gone, 1), 0.1) + 0.1 * pop(frame, flash.at)
        sign = row.centered((row.w + XL) * grown, (HUGE - XL) * grown)
        draw_sign(frame, flash, sign, DISPLAY * grown)


def draw_sign(frame: Frame, flash: Flash, sign: Rect, size: float = HEADING + XS) -> None:
    draw_burst(frame, sign.center, sign.w * 0.7, flash.color, flash.at)
    frame.box(sign.moved(0, XS), mix(flash.color, theme.BLACK, 0.5), ROUNDER)
    frame.box(sign, flash.color, ROUNDER)
    frame.text(flash.text(), sign.inset(S, 0), size, theme.INK, True, "center")


def draw_burst(frame: Frame, center: Point, reach: float, color: Color, at: float) -> None:
    share = frame.motion.progress(at, _BURST_SECONDS)
    for spark in range(_SPARKS if 0 < share < 1 else 0):
        angle, flown = math.tau * spark / _SPARKS, reach * ease_out(share) * (1 - spark % 2 / 4)
        place = (center[0] + math.cos(angle) * flown, center[1] + math.sin(angle) * flown * 0.6)
        size = (S + XS) * (1 - share)
        frame.box(Rect.around(place, size, size), color, size)


def pop(frame: Frame, at: float) -> float:
    """Swells from 0 to 1 and back, just after a moment."""
    return round(math.sin(math.pi * frame.motion.progress(at, _POP_SECONDS)), 3)


def glowing(picture: Draw, size: float, tint: Color) -> Block:
    def paint(frame: Frame, rect: Rect) -> None:
        frame.sprite(glow, rect.center, 1.8 * size, tint, 120)
        frame.sprite(picture, rect.center, size)

    return Canvas(paint, size, size)
