"""Charts: wins by row, a trend over games, and how a guess splits the codes."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

from ..rules import REPLIES, Reply
from ..wording import as_holes
from . import sprites, theme, widgets
from .frame import Frame
from .geometry import Rect
from .shapes import Line

_TREND_GAMES = 10


def histogram(frame: Frame, rect: Rect, counts: Sequence[int]) -> None:
    most = max(*counts, 1)
    for row, (count, line) in enumerate(zip(counts, rect.rows(len(counts), 6), strict=True), 1):
        label, track = line.cut_left(24, 10)
        frame.text(str(row), label, 15, theme.MUTED, align="right")
        share = frame.motion.glide(("wins", row), count / most, appears_at=0)
        filled, rest = track.cut_left(max((track.w - 66) * share, 4), 8)
        frame.box(filled, theme.GOLD if count == most else theme.CHOSEN if count else theme.EDGE, 5)
        frame.text(f"{count:,}" if count else "", rest, 15)


def trend(frame: Frame, rect: Rect, values: Sequence[float]) -> None:
    """A dot for each value, and a line for the running mean."""
    caption, rect = rect.cut_bottom(20, 10)
    axis, plot = rect.inset(0, 8).cut_left(32, 10)
    top = math.ceil(max(*values, 1))
    for step in range(5):
        level = Rect(axis.x, plot.bottom - plot.h * step / 4 - 9, axis.w, 18)
        frame.text(f"{top * step / 4:g}", level, 13, theme.MUTED, align="right")
        frame.box(Rect(plot.x, level.center[1], plot.w, 1), theme.EDGE, 0)

    xs = [cell.center[0] for cell in plot.columns(len(values))]
    means = [fmean(values[max(end - _TREND_GAMES, 0) : end]) for end in range(1, len(xs) + 1)]
    for x, value in zip(xs, values, strict=True):
        frame.sprite(sprites.dot, (x, plot.bottom - plot.h * value / top), 9, theme.ORACLE)
    points = tuple(
        (x, plot.bottom - plot.h * mean / top) for x, mean in zip(xs, means, strict=True)
    )
    frame.shapes.append(Line(points, theme.GOLD, 2.5))
    caption = caption.cut_right(plot.w)[0]
    frame.text("older", caption, 13, theme.MUTED)
    frame.text(f"Line: mean of the last {_TREND_GAMES}", caption, 13, theme.GOLD, align="center")
    frame.text("latest", caption, 13, theme.MUTED, align="right")


def split(
    frame: Frame, rect: Rect, sizes: Mapping[Reply, int], tallest: int, marked: Reply | None
) -> None:
    """A bar for each reply, as high as the number of codes that give it."""
    for reply, column in zip(REPLIES, rect.columns(len(REPLIES), 3), strict=True):
        tray, space = column.cut_bottom(min(column.w, 28), 4)
        widgets.scoring_pegs(frame, as_holes(reply), tray.center, tray.h)
        size = sizes.get(reply, 0)
        height = frame.motion.glide((rect, reply), (space.h - 18) * size / tallest, appears_at=0)
        bar, above = space.cut_bottom(max(height, 2))
        color = theme.GOLD if reply == marked else theme.ORACLE_BAR if size else theme.EDGE
        frame.box(bar, color, 3)
        if size:
            label = above.cut_bottom(18)[0].inset(-1.5, 0)
            frame.text(str(size), label, 13, theme.TEXT, align="center")
