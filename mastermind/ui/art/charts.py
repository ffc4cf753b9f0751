"""Charts: wins by row, a trend over games, the rating, and how a guess splits the codes."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice, product
from statistics import fmean

import pygame
from pygame import Surface

from ...rules.codes import Code, Reply
from ...text.window import common, oracle_panel, speech, statistics
from ..toolkit import theme
from ..toolkit.frame import Control, Frame, silence
from ..toolkit.geometry import Point, Rect
from ..toolkit.layout import Block, Canvas, Column, Row
from ..toolkit.scale import BODY, CAPTION, REGULAR, TINY, XL, XS, L, M, S
from ..toolkit.sketch import dot
from ..toolkit.theme import Color
from ..toolkit.widgets import Text
from . import palette, sprites
from .pieces import code_block, reply_glyphs

TREND_GAMES = 10
_MOST_TICKS = 5
_MOST_BARS = 12
_RATING_STEP = 100


def _counted_bar(key: object, count: int, most: int, color: Color, size: float) -> Canvas:
    """A bar from the left, with its count behind it."""

    def paint(frame: Frame, rect: Rect) -> None:
        share = frame.motion.glide((key, rect), count / most, appears_at=0)
        room = rect.w - frame.measure(common.COUNT(count=most), size) - S
        filled, rest = rect.cut_left(max(room * share, 2), XS)
        frame.box(filled, color if count else theme.EDGE, XS)
        frame.text(common.COUNT(count=count) if count else "", rest, size)

    return Canvas(paint).grown()


def histogram(counts: Sequence[int]) -> Block:
    """A bar for each row. Where they would not fit, the last takes all the later rows too."""
    bars = {str(row): count for row, count in enumerate(counts, 1)}
    if len(bars) > _MOST_BARS:
        last = _MOST_BARS - 1
        bars = dict(islice(bars.items(), last)) | {f"{_MOST_BARS}+": sum(counts[last:])}
    most = max(*bars.values(), 1)
    lines = (
        Row(
            Text(row, color=theme.MUTED, align="right").sized(XL + S),
            _counted_bar(row, count, most, theme.GOLD if count == most else theme.CHOSEN, BODY),
        ).grown()
        for row, count in bars.items()
    )
    return Column(*lines, gap=XS).grown()


def ticks(highest: float) -> list[float]:
    """From 0 to at least `highest`, in steps of 1, 2 or 5 times a power of ten."""
    least = max(highest, 0.5) / _MOST_TICKS
    power = 10 ** math.floor(math.log10(least))
    step = next(unit * power for unit in (1, 2, 5, 10) if unit * power >= least)
    return [round(index * step, 6) for index in range(math.ceil(max(highest, 0.5) / step) + 1)]


def _curve(size: tuple[int, int], points: tuple[Point, ...], width: float) -> Surface:
    """Points and width are shares of the picture. Thin smooth lines add up to a round pen."""
    picture, reach = Surface(size, pygame.SRCALPHA), max(round(width * size[0]) - 1, 1)
    picture.fill((*theme.GOLD, 0))
    for dx, dy in product(range(-reach, reach + 1), repeat=2):  # in half pixels
        if math.hypot(dx, dy) <= reach:
            line = [(x * size[0] + dx / 2, y * size[1] + dy / 2) for x, y in points]
            pygame.draw.aalines(picture, theme.GOLD, False, line)
    return picture


def _draw_levels(
    frame: Frame, rect: Rect, levels: Sequence[float], axis_width: float
) -> tuple[Rect, Callable[[float], float]]:
    """Returns the plot beside the axis, and where a value lies in it."""
    axis, plot = rect.inset(0, S).cut_left(axis_width, S)

    def height_of(value: float) -> float:
        return plot.bottom - plot.h * (value - levels[0]) / (levels[-1] - levels[0])

    frame.describe(rect, silence)  # an axis means nothing without its curve
    for level in levels:
        place = Rect.around((axis.center[0], height_of(level)), axis.w, L)
        frame.text(statistics.TICK(value=level), place, CAPTION, theme.MUTED, align="right")
        frame.box(Rect(plot.x, height_of(level), plot.w, 1), theme.EDGE, 0)
    return plot, height_of


def _draw_line(frame: Frame, plot: Rect, spots: Iterable[Point]) -> None:
    sheet = plot.inset(-XS)
    points = tuple(((x - sheet.x) / sheet.w, (y - sheet.y) / sheet.h) for x, y in spots)
    if len(points) > 1:
        frame.picture(_curve, sheet, points, 3 / sheet.w)


def trend(costs: Sequence[tuple[float, bool]]) -> Block:
    """A dot for each proven cost, a ring for any other, and a line for the running mean."""
    values = [cost for cost, _ in costs]
    levels = ticks(max(values))

    def paint(frame: Frame, rect: Rect) -> None:
        plot, height_of = _draw_levels(frame, rect, levels, TINY)
        xs = [cell.center[0] for cell in plot.columns(len(values))]
        for x, (cost, exact) in zip(xs, costs, strict=True):
            mark = (dot, ()) if exact else (sprites.halo, (0.4,))
            frame.sprite(mark[0], (x, height_of(cost)), S + 1, palette.ORACLE, *mark[1])
        means = (fmean(values[: end + 1][-TREND_GAMES:]) for end in range(len(xs)))
        _draw_line(frame, plot, zip(xs, map(height_of, means), strict=True))

    caption = Row(
        Block().sized(TINY),
        Text(statistics.OLDER(), CAPTION, theme.MUTED),
        Text(statistics.TREND(games=TREND_GAMES), CAPTION, theme.GOLD, align="center").grown(),
        Text(statistics.LATEST(), CAPTION, theme.MUTED),
    )
    return Column(Canvas(paint).grown(), caption).grown()


def rating_curve(ratings: Sequence[int]) -> Block:
    """Of two or more."""
    floor = min(ratings) // _RATING_STEP * _RATING_STEP
    levels = [floor + tick for tick in ticks(max(max(ratings) - floor, _RATING_STEP))]

    def paint(frame: Frame, rect: Rect) -> None:
        plot, height_of = _draw_levels(frame, rect, levels, REGULAR)
        step = plot.w / (len(ratings) - 1)
        spots = [(plot.x + n * step, height_of(rating)) for n, rating in enumerate(ratings)]
        _draw_line(frame, plot, spots)
        frame.sprite(dot, spots[-1], M, theme.GOLD)

    return Canvas(paint).grown()


def _draw_reply(reply: Reply, frame: Frame, rect: Rect) -> None:
    frame.describe(rect, lambda: reply_glyphs(reply) or speech.NO_PEGS())
    frame.text(reply_glyphs(reply) or "–", rect, CAPTION, theme.MUTED, align="right")


def split_bars(
    guess: Code, sizes: Mapping[Reply, int], replies: Sequence[Reply], most: int, came: Reply | None
) -> Block:
    """A bar for each of the replies, as long as the number of codes that give it."""
    lines = (
        Row(
            Canvas(partial(_draw_reply, reply), len(guess) * (L + 1)),
            _counted_bar(
                reply,
                sizes.get(reply, 0),
                most,
                theme.GOLD if reply == came else palette.ORACLE_BAR,
                CAPTION,
            ),
        )
        for reply in replies
    )

    def paint(frame: Frame, rect: Rect) -> None:
        places = rect._replace(h=min(rect.h, len(replies) * TINY)).rows(len(replies), 2)
        for line, place in zip(lines, places, strict=True):
            line.draw(frame, place)

    return Canvas(paint).grown()


def split_groups(groups: Mapping[Reply, Sequence[Code]], came: Reply | None) -> Block:
    """A few codes, each beside the reply that it gives."""
    count = sum(map(len, groups.values()))

    def paint(frame: Frame, rect: Rect) -> None:
        line = min((rect.h - XS * len(groups)) / count, TINY)
        for reply, codes in groups.items():
            group, rect = rect.cut_top(line * len(codes), XS)
            frame.box(group, theme.BOARD, S, theme.GOLD if reply == came else None)
            label, pegs = group.inset(XS, 0).cut_left(len(codes[0]) * (L + 1), S)
            _draw_reply(reply, frame, label)
            for code, place in zip(codes, pegs.rows(len(codes)), strict=True):
                block = code_block(code, line - XS)
                block.draw(frame, place._replace(w=min(place.w, block.width(frame))))

    return Canvas(paint).grown()


def split_strip(guess: Code, sizes: Mapping[Reply, int]) -> Block:
    """All fitting codes as one strip, cut into the parts that the replies would leave."""
    total = sum(sizes.values())

    def tip(reply: Reply, size: int) -> str:
        if reply.black == len(guess):
            return oracle_panel.WINNING_PART(reply=reply_glyphs(reply))
        return (oracle_panel.PART if any(reply) else oracle_panel.EMPTY_PART)(
            size, reply=reply_glyphs(reply)
        )

    def paint(frame: Frame, rect: Rect) -> None:
        x, spare = rect.x, rect.w - XS * len(sizes)
        for reply, size in sorted(sizes.items(), key=lambda part: -part[1]):
            part = Rect(x, rect.y, XS - 2 + spare * size / total, rect.h)
            frame.add(Control(f"part:{reply}", part, tip=tip(reply, size)))
            frame.describe(part, silence)  # the tip says more than the figure
            frame.box(part, theme.GOOD if reply.black == len(guess) else palette.ORACLE, 3)
            if frame.measure(str(size), CAPTION) < part.w - 2:
                frame.text(str(size), part, CAPTION, theme.INK, align="center")
            x = part.right + 2

    caption = Row(
        Text(oracle_panel.SPLIT(len(sizes)), CAPTION, theme.MUTED),
        Text(
            oracle_panel.LARGEST_PART(max(sizes.values())), CAPTION, theme.MUTED, align="right"
        ).grown(),
    )
    return Column(Canvas(paint, height=REGULAR / 2), caption, gap=2)
