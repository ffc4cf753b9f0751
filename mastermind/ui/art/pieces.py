"""Pegs and replies as glyphs, which can stand in a sentence, and as blocks."""

from collections.abc import Container, Hashable
from functools import lru_cache

from ...rules.codes import LETTERS, Code, Reply
from ...storage.settings import OddPeg, Settings
from ...text.symbols import Symbols
from ...text.window import speech
from ..toolkit.frame import Draw, Frame
from ..toolkit.geometry import Point, Rect
from ..toolkit.layout import Canvas
from ..toolkit.sketch import dot
from ..toolkit.theme import BLACK, WHITE, mix
from . import palette, sprites

_PEGS = "".join(chr(0xE000 + index) for index in range(len(LETTERS)))
_TO_GLYPHS, _TO_COLORS = str.maketrans(LETTERS, _PEGS), str.maketrans(_PEGS, LETTERS)
RIGHT_PLACE, WRONG_PLACE, HIDDEN = "\ue010", "\ue011", "\ue012"
EMPTY_HOLE = "\ue015"  # only in a description
_IN_TRAY = {"B": "\ue013", "W": "\ue014"}

# Where a tray's small holes lie, in steps from its middle.
_TRAY_HOLES = {
    3: ((-0.5, -0.5), (0.5, -0.5), (0, 0.5)),
    4: ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)),
    5: ((-1, -0.5), (0, -0.5), (1, -0.5), (-0.5, 0.5), (0.5, 0.5)),
}
_TRAY_STEP = 0.43  # against its height


def code_glyphs(colors: str) -> str:
    return colors.translate(_TO_GLYPHS)


def color_of(glyph: str) -> str:
    return glyph.translate(_TO_COLORS)


def reply_glyphs(reply: Reply) -> str:
    return RIGHT_PLACE * reply.black + WRONG_PLACE * reply.white


def reply_in_words(reply: Reply) -> str:
    if any(reply):
        return speech.REPLY(placed=reply.black, misplaced=reply.white)
    return speech.NO_REPLY()


SYMBOLS = Symbols(code_glyphs, code_glyphs, reply_glyphs, tie="\N{NO-BREAK SPACE}")


def sprite_for(settings: Settings, glyph: str) -> tuple[Draw, tuple[Hashable, ...]]:
    if glyph == HIDDEN:
        return sprites.hidden_peg, ()
    ground = None if glyph in _IN_TRAY.values() else palette.TRAY_CHIP
    if glyph in (WRONG_PLACE, _IN_TRAY["W"]):
        return sprites.scoring_peg, (WHITE, ground)
    if glyph in (RIGHT_PLACE, _IN_TRAY["B"]):
        return sprites.scoring_peg, (palette.RED_SCORING if settings.red_scoring else BLACK, ground)
    letter = color_of(glyph)
    odd = settings.odd_peg if letter == settings.odd_color else OddPeg.NONE
    if odd is OddPeg.BLANK:
        return sprites.blank_peg, ()
    color = palette.BLACK_PEG if odd is OddPeg.BLACK else palette.PEG_COLORS[letter]
    return sprites.peg, (letter, settings.peg_style, color)


def stand(frame: Frame, glyph: str, center: Point, size: float) -> None:
    """A peg that stands on wood."""
    frame.sprite(sprites.shadow, center, size * 1.25)
    frame.glyph(glyph, center, size)


def code_block(code: Code, size: float, lit: Container[int] = ()) -> Canvas:
    """Pegs side by side. They shrink if they must, and so do the `lit` ones, into a ring."""

    def paint(frame: Frame, rect: Rect) -> None:
        frame.describe(rect, lambda: code_glyphs(code))
        for hole, cell in enumerate(rect.columns(len(code))):
            width = min(cell.w * 0.94, size)
            if hole in lit:
                frame.sprite(sprites.halo, cell.center, min(cell.w, size * 1.14), WHITE, 0.14)
            frame.glyph(code_glyphs(code[hole]), cell.center, width * (0.8 if hole in lit else 1))

    return Canvas(paint, len(code) * size * 1.08, size)


@lru_cache(maxsize=64)
def tray_width(pegs: int, height: float) -> float:
    return height * (1 + _TRAY_STEP * 2 * (max(x for x, _ in _TRAY_HOLES[pegs]) - 0.5))


def tray_holes(pegs: int, center: Point, height: float) -> list[Point]:
    step = height * _TRAY_STEP
    return [(center[0] + x * step, center[1] + y * step) for x, y in _TRAY_HOLES[pegs]]


def tray(holes: str, height: float) -> Canvas:
    """Small holes, each "B", "W" or ".". Empty ones are mere specks, unlike any peg."""
    width = tray_width(len(holes), height)

    def paint(frame: Frame, rect: Rect) -> None:
        recess = Rect.around(rect.center, width, height)
        frame.describe(recess, lambda: reply_in_words(Reply(holes.count("B"), holes.count("W"))))
        frame.box(recess, mix(palette.TRAY, BLACK, 0.4), height / 4.5)
        frame.box(recess.cut_top(height / 24)[1], palette.TRAY, height / 4.5)
        for kind, center in zip(holes, tray_holes(len(holes), rect.center, height), strict=True):
            if kind == ".":
                frame.sprite(dot, center, height / 8, mix(palette.TRAY, BLACK, 0.4))
            else:
                frame.glyph(_IN_TRAY[kind], center, height * 0.39)

    return Canvas(paint, width, height)
