"""Where a Climb stands: its bank of rows, and each row's verdict."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...arcade.climb import ROWS_PER_CODE, STARTING_BANK
from ...arcade.scoring import LADDER, ScoredRow
from ...rules.setup import rule_of
from ...text.window import analysis, board
from ...text.window import arcade as words
from ...text.window.common import VERDICTS
from ..art import palette
from ..board.events import TENSE_ROWS
from ..common.chrome import explanation
from ..toolkit import theme
from ..toolkit.frame import Control, Frame, News
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row
from ..toolkit.motion import LONG_AGO, ease_out
from ..toolkit.scale import (
    BODY,
    CAPTION,
    HEADING,
    HUGE,
    LEAD,
    REGULAR,
    ROUND,
    TITLE,
    XL,
    XS,
    L,
    M,
    S,
)
from ..toolkit.theme import Color, mix
from ..toolkit.widgets import Described, Panel, Text
from .climb_table import ClimbTable
from .flashes import draw_burst, draw_call, draw_stamp
from .run_gauges import RunGauges

TAG_WIDTH = HUGE - S
_LANDING_SECONDS, _SHOWN_SECONDS, _BONUS_PACE = 0.28, 1.4, 0.11
_LANDING_GROWTH = 0.8
_GAIN_SECONDS = 1.2
_STAMPED_ROW = 7


class ClimbGauges(RunGauges[ClimbTable]):
    def status(self, heading: Block) -> Block:
        stage = words.STAGE(stage=len(self.table.state.stages), stages=len(LADDER))
        is_new = self.table.explains_bank and not (self.table.state.solved or self.table.state.over)
        return Column(
            Text(stage, HEADING, bold=True),
            Text(board.RULES[rule_of(self.table.position.setup)](), color=theme.GOLD),
            Block().sized(height=S),
            _bank_panel(self.table),
            Block().sized(height=S),
            explanation(words.BANK_EXPLAINED(rows=ROWS_PER_CODE)) if is_new else None,
            gap=0,
        )

    def draw_above(self, frame: Frame, first_row: Rect, has_room: bool) -> None:
        _draw_tags(frame, self.table, first_row, has_room)
        draw_call(frame, self.table.call, first_row)
        draw_stamp(frame, self.table.stamp, first_row.moved(0, -_STAMPED_ROW * first_row.h))
        super().draw_above(frame, first_row, has_room)


def _bank_panel(table: ClimbTable) -> Block:
    rows = table.state.bank
    is_low = rows <= TENSE_ROWS and table.state.solved < len(LADDER)

    def planks(frame: Frame, rect: Rect) -> None:
        frame.add(Control("bank", rect.inset(0, -L), tip=words.BANK_TIP()))
        gained, at = max(table.bank_change, 0), table.bank_changed_at
        fresh = 1 - ease_out(frame.motion.progress(at, _GAIN_SECONDS)) if gained else 0
        slots = max(rows, STARTING_BANK)
        for index, place in enumerate(rect.columns(slots, rect.w / slots / XS)):
            color = theme.WELL if index >= rows else theme.BAD if is_low else palette.MAPLE
            if rows - gained <= index < rows:
                draw_burst(frame, place.center, XL + L, theme.GOOD, at)
                place, color = place.moved(0, -M * fresh), mix(color, theme.GOOD, round(fresh, 1))
            frame.box(place, color, XS - 1)

    heading = Row(
        Text(words.BANK(), CAPTION, theme.MUTED, True),
        Text(words.BANK_ROWS(rows), TITLE, theme.BAD if is_low else theme.TEXT, True, "right")
        .sized(height=TITLE)
        .grown(),
    )
    look = (theme.BAD_WELL, theme.BAD) if is_low else (theme.BOARD, theme.EDGE)
    return Panel(Column(Described(heading), Canvas(planks, height=LEAD + XS)), M, *look)


class _Tag(NamedTuple):
    word: str
    tip: str
    points: int | None
    fill: Color
    ink: Color
    at: float = LONG_AGO
    sparkles: bool = False


def _verdict(scored: ScoredRow, at: float) -> _Tag:
    if scored.advised:
        return _Tag(words.ADVISED(), words.ADVISED_TIP(), 0, palette.ORACLE, theme.INK, at)
    word, tip = VERDICTS[scored.verdict](), words.VERDICT_TIPS[scored.verdict]()
    color = palette.VERDICT_COLORS[scored.verdict]
    return _Tag(word, tip, scored.points, color, theme.INK, at, scored.extended_combo)


def _tags(table: ClimbTable) -> Iterator[_Tag]:
    """From the first row up."""
    run = table.state
    scored_rows = [
        scored for scored in run.sheet.scored_rows if scored.stage == len(run.stages) - 1
    ]
    for scored in scored_rows:
        at = table.landed_at.get((scored.stage, scored.row), LONG_AGO)
        yield _verdict(scored, at)
        if clear := scored.clear:
            fill = mix(theme.BOARD, theme.GOLD, 0.16)
            for row in range(1, clear.rows_left + 1):
                points = clear.row_points // clear.rows_left
                due = at + row * _BONUS_PACE
                yield _Tag(words.BONUS(), words.BONUS_TIP(), points, fill, theme.GOLD, due)
    for _ in range(run.stage.played - len(scored_rows)):
        yield _Tag(words.JUDGING(), "", None, theme.RAISED, theme.MUTED)


def _draw_tags(frame: Frame, table: ClimbTable, first_row: Rect, has_room: bool) -> None:
    """Without room, a tag shows only as it lands, and leaves a stub of its color."""
    for row, tag in enumerate(_tags(table)):
        place = first_row.moved(first_row.w + M, -row * first_row.h).centered(h=REGULAR)
        shown = frame.motion.progress(tag.at, _LANDING_SECONDS if has_room else _SHOWN_SECONDS)
        if shown == 0:
            continue
        frame.box(place._replace(w=M), tag.fill, XS)
        place = place._replace(w=TAG_WIDTH + M)
        if has_room:
            press = partial(table.explain, row) if row < len(table.state.stage.verdicts) else None
            frame.add(Control(f"verdict:{row}", place, press, tip=tag.tip, yields_enter=True))
        frame.describe(
            place,
            partial(_tag_in_words, tag, row),
            News.NEVER if tag.points is None else News.FIRST,
        )
        if has_room or shown < 1:
            _draw_tag(frame, tag, place)


def _tag_in_words(tag: _Tag, row: int) -> str:
    verdict = analysis.ROW_VERDICT(row=row + 1, verdict=tag.word)
    return verdict if tag.points is None else f"{verdict}\n{words.POINTS(points=tag.points)}"


def _draw_tag(frame: Frame, tag: _Tag, place: Rect) -> None:
    growth = 1 + _LANDING_GROWTH * (1 - ease_out(frame.motion.progress(tag.at, _LANDING_SECONDS)))
    if tag.sparkles:
        draw_burst(frame, place.center, HUGE, tag.fill, tag.at)
    place = Rect.around(place.center, place.w * growth, place.h * growth).moved(
        (1 - growth) * HUGE, 0
    )
    frame.box(place, tag.fill, ROUND)
    if tag.points is None:
        frame.text(tag.word, place, CAPTION, tag.ink, align="center")
        return
    word, points = place.inset(XS).rows(2)
    frame.text(tag.word, word, LEAD * growth, tag.ink, True, "center")
    frame.text(words.POINTS(points=tag.points), points, BODY * growth, tag.ink, align="center")
