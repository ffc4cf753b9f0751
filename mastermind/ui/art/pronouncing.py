"""Puts the pegs within a text into words, for a screen reader."""

import re

from ...rules.codes import LETTERS
from ...rules.notation import as_digits
from ...storage.settings import OddPeg, PegStyle, Settings
from ...text.symbols import all_of
from ...text.window import speech
from ..toolkit.sketch import ICON_SIGNS
from .pieces import EMPTY_HOLE, HIDDEN, RIGHT_PLACE, WRONG_PLACE, code_glyphs, color_of

_PEGS = re.compile(f"[{code_glyphs(LETTERS)}{HIDDEN}{EMPTY_HOLE}]+")
_SCORING_PEGS = re.compile(f"[{RIGHT_PLACE}{WRONG_PLACE}]+")


def pronounce(settings: Settings, text: str) -> str:
    text = text.translate(
        {ord(sign): speech.ICONS[name]() for name, sign in ICON_SIGNS.items() if sign in text}
    )
    text = _PEGS.sub(lambda pegs: ", ".join(_name(settings, peg) for peg in pegs[0]), text)
    text = _SCORING_PEGS.sub(lambda pegs: _count(pegs[0]), text)
    return " ".join(re.sub(r"(?<=[^\n.,:!?])\n", ". ", text).split())


def _name(settings: Settings, glyph: str) -> str:
    if glyph in (HIDDEN, EMPTY_HOLE):
        return speech.HIDDEN() if glyph == HIDDEN else speech.EMPTY()
    color = color_of(glyph)
    if settings.odd_peg is not OddPeg.NONE and color == settings.odd_color:
        return speech.ODD_PEGS[settings.odd_peg]()
    marks = {PegStyle.DIGITS: as_digits(color), PegStyle.LETTERS: color}
    return marks.get(settings.peg_style) or speech.COLORS[color]()


def _count(pegs: str) -> str:
    kinds = (speech.BLACK_PEGS, RIGHT_PLACE), (speech.WHITE_PEGS, WRONG_PLACE)
    return all_of(words(pegs.count(glyph)) for words, glyph in kinds if glyph in pegs)
