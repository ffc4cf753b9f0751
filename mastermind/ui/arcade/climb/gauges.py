"""Where a Climb stands: its bank of rows, and its ladder of stages."""

from functools import partial

from ....arcade.climb import STARTING_BANK, Climb
from ....arcade.scoring import LADDER
from ....rules.setup import Setup, colors_of
from ....text.window import arcade as words
from ...art import palette
from ...art.arcade import CLIMB_TINT
from ...art.prizes import cup
from ...board.effects import TENSE_ROWS
from ...common.wording import setup_in_words
from ...toolkit import theme
from ...toolkit.frame import Control, Frame
from ...toolkit.geometry import Rect
from ...toolkit.layout import Block, Canvas, Column, Row
from ...toolkit.motion import ease_out
from ...toolkit.scale import BODY, CAPTION, HEADING, LEAD, TINY, TITLE, XL, XS, L, M, S
from ...toolkit.sketch import dot, icon
from ...toolkit.theme import mix
from ...toolkit.widgets import Panel, Text
from ..moments import draw_burst
from .session import ClimbSession

_GAIN_SECONDS = 1.2


def bank_panel(session: ClimbSession) -> Block:
    rows = session.run.bank
    is_low = rows <= TENSE_ROWS and session.run.solved < len(LADDER)

    def planks(frame: Frame, rect: Rect) -> None:
        frame.add(Control("bank", rect.inset(0, -L), tip=words.BANK_TIP()))
        gained, at = max(session.bank_change, 0), session.bank_changed_at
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
    return Panel(Column(heading, Canvas(planks, height=LEAD + XS)), M, *look)


def ladder(climb: Climb) -> Block:
    """From the bottom up. Each rung shows its stage's colors."""

    def paint(frame: Frame, rect: Rect) -> None:
        rungs = zip(LADDER, rect.rows(len(LADDER), 2)[::-1], strict=True)
        for index, (setup, place) in enumerate(rungs):
            frame.piece(("rung", place), partial(_rung, frame, place, setup, index, climb))

    return Canvas(paint, height=len(LADDER) * XL)


def _rung(frame: Frame, rect: Rect, setup: Setup, index: int, climb: Climb) -> None:
    is_done, is_here = index < climb.solved, index == len(climb.stages) - 1
    fill = mix(theme.BOARD, CLIMB_TINT, 0.14) if is_done else theme.BOARD
    frame.add(Control(f"rung:{index}", rect, tip=setup_in_words(setup)))
    frame.box(rect, theme.HOVER if is_here else fill, S)
    if is_here:
        frame.outline(rect, theme.GOLD, S)
    number, rest = rect.inset(XS, 0).cut_left(XL, XS)
    mark, colors = rest.cut_right(XL)
    ink = theme.GOLD if is_here else CLIMB_TINT if is_done else theme.FAINT
    frame.text(str(index + 1), number, BODY, ink, True, "center")
    for color, cell in zip(colors_of(setup), colors.columns(len(LADDER)), strict=False):
        shade = mix(palette.PEG_COLORS[color], theme.WHITE, 0.12)
        frame.sprite(
            dot, cell.center, min(cell.w - 2, M), shade if is_here else mix(shade, fill, 0.45)
        )
    if is_done:
        frame.sprite(icon, mark.center, BODY, "check", CLIMB_TINT)
    elif index == len(LADDER) - 1:
        frame.sprite(cup, mark.center, min(HEADING, rect.h - XS, TINY))
