"""Blocks to look at: text, panels, icons and bars."""

from collections.abc import Hashable

from . import theme
from .frame import Align, Control, Draw, Frame, News, Words
from .geometry import Rect
from .layout import Block, Canvas, Padded
from .scale import BODY, LINE_HEIGHT, ROUNDER, L, S
from .theme import Color


class Text(Block):
    """One line."""

    def __init__(
        self,
        text: str,
        size: float = BODY,
        color: Color = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        self.text, self.size, self.color, self.bold = text, size, color, bold
        self.align = align

    def _needed_width(self, frame: Frame) -> float:
        return frame.measure(self.text, self.size, self.bold)

    def _needed_height(self, frame: Frame, width: float) -> float:
        return self.size * LINE_HEIGHT

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.text(self.text, rect, self.size, self.color, self.bold, self.align)


class Paragraph(Text):
    """As many lines as it takes."""

    def _needed_width(self, frame: Frame) -> float:
        return max(frame.measure(line, self.size, self.bold) for line in self.text.split("\n"))

    def _needed_height(self, frame: Frame, width: float) -> float:
        return len(frame.wrap(self.text, width, self.size, self.bold)) * self.size * LINE_HEIGHT

    def draw(self, frame: Frame, rect: Rect) -> None:
        lines = frame.wrap(self.text, rect.w, self.size, self.bold)
        rect = rect.centered(h=self._needed_height(frame, rect.w))
        frame.describe(rect, lambda: self.text)
        for line, place in zip(lines, rect.rows(len(lines)), strict=True):
            frame.text(line, place, self.size, self.color, self.bold, self.align)


class Panel(Padded):
    def __init__(
        self,
        block: Block,
        padding: float = L,
        fill: Color = theme.BOARD,
        edge: Color | None = theme.EDGE,
        radius: float = ROUNDER,
    ) -> None:
        super().__init__(block, padding)
        self._look = (fill, radius, edge)

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.box(rect, *self._look)
        super().draw(frame, rect)


def emblem(draw: Draw, size: float, *details: Hashable) -> Canvas:
    """A sprite as a block."""
    return Canvas(lambda frame, rect: frame.sprite(draw, rect.center, size, *details), size, size)


def divider() -> Canvas:
    return Canvas(lambda frame, rect: frame.box(rect, theme.EDGE, 0), 1, 1)


def bar(key: Hashable, share: float, color: Color) -> Canvas:
    """It glides to its share."""

    def paint(frame: Frame, rect: Rect) -> None:
        track = rect.centered(h=min(rect.h, S))
        frame.box(track, theme.WELL, S / 2)
        if (shown := frame.motion.glide(key, share, appears_at=0)) > 0:
            frame.box(track._replace(w=max(track.w * shown, S)), color, S / 2)

    return Canvas(paint, height=S)


class Explained(Padded):
    """Any block, with a tip while the pointer rests on it."""

    def __init__(self, key: str, block: Block, tip: str) -> None:
        super().__init__(block, 0)
        self._key, self._tip = key, tip

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.add(Control(self._key, rect, tip=self._tip))
        super().draw(frame, rect)


class Described(Padded):
    """Any block, which a screen reader reads as `words`, or else as one text."""

    def __init__(
        self, block: Block, words: Words | None = None, news: News = News.UNLESS_ON_CONTROL
    ) -> None:
        super().__init__(block, 0)
        self._words, self._news, self.share = words, news, block.share

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.describe(rect, self._words, self._news)
        super().draw(frame, rect)


class Group(Padded):
    """Controls that belong together. A screen reader names them by the text to their left."""

    def __init__(self, block: Block) -> None:
        super().__init__(block, 0)

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.group(rect)
        super().draw(frame, rect)
