"""Where a Rush stands: its clock, and its puzzles so far."""

from ...arcade.rush import SECONDS, Rush
from ...text.window import arcade as words
from ..art.emblems import RUSH_TINT, stopwatch
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row
from ..toolkit.scale import BODY, DISPLAY, HEADING, LARGE, TINY, XL, XS, M, S
from ..toolkit.sketch import dot, icon
from ..toolkit.widgets import Panel, Text, emblem
from .flashes import pop
from .rush_table import LAST_SECONDS, RushSession

_MARK_ROWS = 4


def clock_panel(session: RushSession, is_large: bool = True) -> Block:
    """Nothing in it moves between two seconds, but for the last few."""
    run = session.run
    is_low, size = run.seconds_left <= LAST_SECONDS, DISPLAY + XL if is_large else DISPLAY - M
    minutes, seconds = divmod(run.seconds_left, 60)
    change = run.payouts[-1].seconds if run.payouts and run.puzzle is None else 0

    def digits(frame: Frame, rect: Rect) -> None:
        swell = round(M * pop(frame, session.ticked_at))
        time = words.CLOCK(minutes=minutes, seconds=seconds)
        frame.text(time, rect, size + swell, theme.BAD if is_low else theme.TEXT, True)

    def sand(frame: Frame, rect: Rect) -> None:
        frame.box(rect, theme.WELL, S / 2)
        share = min(run.seconds_left / SECONDS, 1)
        frame.box(rect._replace(w=rect.w * share), theme.BAD if is_low else RUSH_TINT, S / 2)

    note = (words.SECONDS_GAINED if change > 0 else words.SECONDS_LOST)(seconds=abs(change))
    face = Row(
        emblem(stopwatch, min(size, LARGE)),
        Canvas(digits, height=size).grown(),
        Text(note, HEADING, theme.GOOD if change > 0 else theme.BAD, True) if change else None,
        gap=S,
    )
    look = (theme.BAD_WELL, theme.BAD) if is_low else (theme.BOARD, theme.EDGE)
    return Panel(Column(face, Canvas(sand, height=S), gap=XS), M, *look)


def tally_marks(rush: Rush) -> Block:
    """A tick or a cross for each of the latest answers."""

    def paint(frame: Frame, rect: Rect) -> None:
        across = int(rect.w // TINY)
        cells = [cell for row in rect.rows(_MARK_ROWS) for cell in row.columns(across)]
        for answer, cell in zip(rush.answers[-len(cells) :], cells, strict=False):
            frame.sprite(dot, cell.center, XL, theme.GOOD if answer.right else theme.BAD)
            frame.sprite(
                icon, cell.center, BODY - 1, "check" if answer.right else "close", theme.INK
            )

    return Canvas(paint, height=_MARK_ROWS * TINY)
