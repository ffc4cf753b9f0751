"""Where a Rush stands: its clock, and its puzzles so far."""

from ...arcade.rush import SECONDS, Rush
from ...text.puzzle_levels import LEVEL_NAMES
from ...text.window import arcade as words
from ...text.window import teaching
from ..art.emblems import RUSH_TINT, stopwatch
from ..toolkit import theme
from ..toolkit.frame import Frame, News
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row
from ..toolkit.scale import BODY, DISPLAY, HEADING, LARGE, REGULAR, TINY, XL, XS, L, M, S
from ..toolkit.sketch import dot, icon
from ..toolkit.widgets import Panel, Paragraph, Text, emblem
from .flashes import draw_sign, pop
from .run_gauges import RunGauges
from .rush_table import LAST_SECONDS, RushTable

_MARK_ROWS = 4
_TOLD_EVERY = 30  # seconds, by a screen reader


class RushGauges(RunGauges[RushTable]):
    def status(self, heading: Block) -> Block:
        run = self.table.state
        level = run.answers[-1].level if run.answers and not run.puzzle else run.level
        task = Paragraph(words.TASK(), color=theme.MUTED)
        if run.stands_in:
            task = Paragraph(words.STAND_IN_TASK(), color=theme.WARN)
        return Column(
            Text(words.PUZZLE(number=max(run.number, 1)), HEADING, bold=True),
            Text(
                teaching.LEVEL(level=level, name=LEVEL_NAMES[level]()), color=RUSH_TINT, bold=True
            ),
            None if run.over else task,
            Block().sized(height=XS),
            _tally_marks(run),
            gap=XS,
        )

    def draw_above(self, frame: Frame, first_row: Rect, has_room: bool) -> None:
        """An answer's result stands beneath the board, where there is room."""
        run, call = self.table.state, self.table.call
        if call.text() and not (run.puzzle or run.over):
            top = min(first_row.bottom + REGULAR, frame.stage.bottom - LARGE - L)
            sign = Rect(first_row.x, top, first_row.w, LARGE)
            draw_sign(frame, call, sign.inset(-S * pop(frame, call.at)))
        super().draw_above(frame, first_row, has_room)


def clock_panel(table: RushTable, is_large: bool = True) -> Block:
    """Nothing in it moves between two seconds, but for the last few."""
    run = table.state
    is_low, size = run.seconds_left <= LAST_SECONDS, DISPLAY + XL if is_large else DISPLAY - M
    minutes, seconds = divmod(run.seconds_left, 60)
    change = run.payouts[-1].seconds if run.payouts and run.puzzle is None else 0

    def digits(frame: Frame, rect: Rect) -> None:
        swell = round(M * pop(frame, table.ticked_at))
        time = words.CLOCK(minutes=minutes, seconds=seconds)
        is_told = run.seconds_left % _TOLD_EVERY == 0 or run.seconds_left == LAST_SECONDS
        frame.describe(rect, None, News.ALWAYS if is_told else News.NEVER)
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


def _tally_marks(rush: Rush) -> Block:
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
