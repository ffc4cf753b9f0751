"""Whether what is on screen fits: nothing clipped, overlapping, too small or without a glyph."""

from functools import cache
from unittest import mock

import pygame
from fontTools.ttLib import TTFont

from mastermind.ui.art import sprites
from mastermind.ui.toolkit import typesetting
from mastermind.ui.toolkit.geometry import Rect
from mastermind.ui.toolkit.shapes import Box, Label, Shade, Sprite

from ..helpers import ROOT
from .scenes.rewards import PAIRS, WIDEST


@cache
def character_maps():
    paths = (ROOT / "assets/fonts").glob("*.otf")
    return [TTFont(path).getBestCmap() for path in paths]


def missing_glyphs(text):
    return {c for c in text if not all(ord(c) in known for known in character_maps())}


def overlap(one, other):
    wide = min(one.right, other.right) - max(one.x, other.x)
    return wide > 0.5 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.5


def overlaps(named):
    rects = [pygame.FRect(*rect) for _, rect in named]
    for index, (name, rect) in enumerate(named):
        for other, beside in map(named.__getitem__, rects[index].collidelistall(rects[:index])):
            if overlap(rect, beside):
                yield f"overlap: {other} / {name}"


def top_layer(frame):
    """What no dialog and no notice covers."""
    shades = [index for index, shape in enumerate(frame.shapes) if isinstance(shape, Shade)]
    shapes = frame.shapes[max(shades, default=0) :]
    notice = next((control.rect for control in frame.controls if control.key == "notice"), None)
    if notice is None:
        return shapes
    start = next(i for i, s in enumerate(shapes) if isinstance(s, Box) and s.rect == notice)
    clear = [s for s in shapes[:start] if not (hasattr(s, "rect") and overlap(s.rect, notice))]
    return clear + shapes[start:]


def is_not_ours(word):
    """Part of a player's name, or a file's."""
    typed = any(word in name for pair in PAIRS for name in pair)
    return typed or any(part in word for part in (*WIDEST, "sqlite"))


def labels_of(frame):
    return [shape for shape in top_layer(frame) if isinstance(shape, Label)]


def misfits(player):
    """Composes the screen afresh, and lists its faults. Nothing is painted."""
    wrap, cut = typesetting.wrap, set()

    def watched_wrap(text, *room):
        lines = wrap(text, *room)
        cut.update(set(text.split()) - set(" ".join(lines).split()))
        return lines

    with mock.patch.object(typesetting, "wrap", watched_wrap):
        frame = player.recompose()
    faults = [f"cut in two: {word}" for word in cut if not is_not_ours(word)]
    labels = labels_of(frame)
    for rect in frame.crowded:
        faults.append(f"crowded: {[label.text for label in labels if overlap(label.rect, rect)]}")
    for label in labels:
        if label.rect.w > label.room.w + 0.5:
            faults.append(f"clipped: {label.text}")
        if label.pixels < 10:
            faults.append(f"too small: {label.text}")
        if missing_glyphs(label.text):
            faults.append(f"missing glyph: {label.text}")
    areas = [(label.text, label.rect) for label in labels] + [
        ("a peg", Rect.around(shape.center, shape.size, shape.size))
        for shape in top_layer(frame)
        if isinstance(shape, Sprite) and shape.draw is sprites.peg
    ]
    for name, rect in areas + [(control.key, control.rect) for control in frame.controls]:
        if not (frame.window.holds(rect[:2]) and frame.window.holds((rect.right, rect.bottom))):
            faults.append(f"outside the window: {name}")
    buttons = [(c.key, c.rect) for c in frame.controls if c.press and c.key != "notice"]
    return [*faults, *overlaps(areas), *overlaps(buttons)]
