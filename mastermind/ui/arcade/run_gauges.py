"""What every run shows: the score, the multiplier, the lamps of the combo, and its banners."""

from typing import Any, NamedTuple, TypeVar

from ...play.run import Run
from ...text.window import arcade as words
from ...text.window import common
from ...text.window.mode_names import MODES
from ..board.phase import Gauges
from ..toolkit import theme
from ..toolkit.frame import Align, Frame, silence
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, spring
from ..toolkit.scale import (
    BODY,
    CAPTION,
    COMPACT,
    HEADING,
    LARGE,
    LEAD,
    REGULAR,
    ROUND,
    TINY,
    TITLE,
    XS,
    L,
    M,
    S,
)
from ..toolkit.sketch import dot, glow
from ..toolkit.theme import mix
from ..toolkit.widgets import Described, Panel, Paragraph, Text
from .flashes import draw_banner, draw_burst, pop
from .run_table import RunTable

_HEAT = (theme.RAISED, theme.FOCUS, theme.GOOD, theme.GOLD, theme.WARN)  # by multiplier

OwnRunTable = TypeVar("OwnRunTable", bound=RunTable[Any])


class RunGauges(Gauges[OwnRunTable]):
    def status(self, heading: Block) -> Block:
        title = Text(MODES[self.table.state.mode_key].title(), color=theme.MUTED, bold=True)
        return Column(title, heading, gap=0)

    def draw_above(self, frame: Frame, first_row: Rect, has_room: bool) -> None:
        if not self.table.context.screen.is_dialog:
            draw_banner(frame, self.table.banner)
            draw_banner(frame, self.table.record_banner)


class Combo(NamedTuple):
    length: int
    lamps: int  # it pays each time that they are all lit
    multiplier: int

    @property
    def lit(self) -> int:
        return self.length and (self.length - 1) % self.lamps + 1


def caveat(run: Run, align: Align = "left") -> Block | None:
    """What sets it apart from the runs in the table."""
    if not (run.replay or run.helped):
        return None
    return Paragraph(
        (words.REPLAY if run.replay else words.HELPED)(), CAPTION, theme.FAINT, align=align
    )


def score_panel(table: RunTable[Any], combo: Combo) -> Block:
    record = words.BEST_SCORE(score=table.record) if table.record else ""
    heading = Row(
        Described(Text(words.SCORE(), CAPTION, theme.MUTED, True), silence),
        spring(),
        Text(record, CAPTION, theme.GOLD if table.beats_record else theme.FAINT),
    )
    name = words.COMBO(length=combo.length) if combo.length else words.NO_COMBO()
    streak = Column(
        Text(name, BODY, theme.TEXT if combo.length else theme.FAINT, True),
        _lamps(table, combo),
        gap=XS,
    )
    content = Column(
        heading,
        score_figure(table, REGULAR),
        Row(streak.grown(), _multiplier(table, combo)),
        caveat(table.state),
        gap=XS,
    )
    return Panel(content, M, edge=theme.EDGE if combo.multiplier == 1 else _heat(combo))


def score_strip(table: RunTable[Any], combo: Combo) -> Block:
    """The same in one line, for when an aid needs the room."""
    line = Row(
        score_figure(table, TITLE).grown(),
        _lamps(table, combo),
        _multiplier(table, combo).sized(REGULAR, COMPACT),
    )
    return Panel(line, S)


def score_figure(table: RunTable[Any], size: float) -> Block:
    def paint(frame: Frame, rect: Rect) -> None:
        figure = common.COUNT(count=table.score.shown(frame))
        frame.describe(rect, lambda: f"{words.SCORE()}: {figure}")
        frame.text(figure, rect, size, theme.GOLD, True)

    return Canvas(paint, height=size + XS)


def _heat(combo: Combo) -> theme.Color:
    return _HEAT[min(combo.multiplier, len(_HEAT)) - 1]


def _lamps(table: RunTable[Any], combo: Combo) -> Block:
    def paint(frame: Frame, rect: Rect) -> None:
        for index, cell in enumerate(rect._replace(w=combo.lamps * TINY).columns(combo.lamps)):
            center = (cell.x + L / 2 + 2, cell.center[1])
            if index >= combo.lit:
                frame.sprite(dot, center, L + 2, theme.EDGE)
                frame.sprite(dot, center, M + 2, theme.WELL)
                continue
            swell = pop(frame, table.combo_grew_at) if index == combo.lit - 1 else 0
            frame.sprite(glow, center, REGULAR, theme.GOLD, 170)
            frame.sprite(dot, center, round(L + 2 + M * swell), mix(theme.GOLD, theme.WHITE, 0.15))

    return Canvas(paint, combo.lamps * TINY, LEAD + XS)


def _multiplier(table: RunTable[Any], combo: Combo) -> Block:
    def paint(frame: Frame, rect: Rect) -> None:
        color, rose_at = _heat(combo), table.multiplier_rose_at
        draw_burst(frame, rect.center, LARGE + L, color, rose_at)
        frame.box(rect.inset(-S * pop(frame, rose_at)), color, ROUND)
        ink = theme.MUTED if combo.multiplier == 1 else theme.INK
        figure = words.MULTIPLIER(multiplier=combo.multiplier)
        frame.text(figure, rect, min(TITLE, max(rect.h - L, HEADING)), ink, True, "center")

    return Canvas(paint, LARGE, REGULAR)
