"""Measures and wraps text. A private-use character stands for a small picture among the words."""

import re
from functools import lru_cache

from .resources import font

GLYPH_SIZE, GLYPH_ADVANCE = 1.22, 1.3  # against the type's size
_TRIAL_PIXELS = 200  # so large that no two shapes measure alike by rounding
_GLYPH = re.compile("([\ue000-\uf8ff])")


def is_glyph(run: str) -> bool:
    return bool(_GLYPH.fullmatch(run))


def can_show(character: str) -> bool:
    """For a letter that it lacks, the font gives the measures of its stand-in box."""
    own, missing = font(_TRIAL_PIXELS, True).metrics(character + "\u0378")  # never assigned
    return own is not None and own != missing


@lru_cache(maxsize=8192)
def runs_of(text: str, pixels: int, bold: bool) -> tuple[tuple[str, float], ...]:
    """The stretches of letters and the single glyphs of a line, each with its width in pixels."""
    return tuple(
        (run, pixels * GLYPH_ADVANCE if is_glyph(run) else font(pixels, bold).size(run)[0])
        for run in _GLYPH.split(text)
        if run
    )


@lru_cache(maxsize=8192)
def text_width(text: str, pixels: int, bold: bool) -> float:
    return sum(width for _, width in runs_of(text, pixels, bold))


@lru_cache(maxsize=512)
def wrap(text: str, width: int, pixels: int, bold: bool) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, first = "", len(lines)
        for word in paragraph.split(" "):
            if line and text_width(f"{line} {word}", pixels, bold) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while len(line) > 1 and (needed := text_width(line, pixels, bold)) > width:
                cut = max(int(len(line) * 0.9 * width / needed), 1)  # a long path, say
                lines.append(line[:cut])
                line = line[cut:]
        if len(lines) > first and " " not in line:  # a lone last word takes its neighbor along
            kept, _, neighbor = lines[-1].rpartition(" ")
            is_whole = paragraph.endswith(joined := f"{neighbor} {line}")
            can_spare = " " in kept or (kept and len(lines) > first + 1)
            if can_spare and is_whole and text_width(joined, pixels, bold) <= width:
                lines[-1], line = kept, joined
        lines.append(line)
    return tuple(lines)
