"""The column beside the pegboard: the state of play, the color picker and the row's buttons."""

import math
from functools import partial

from ... import book
from ...modes import Side
from ...notation import as_digits
from ...rules import LETTERS, PEGS, REPLIES, ROWS, Reply
from ...settings import PegStyle
from .. import sprites, theme, widgets
from ..frame import Callback, Control, Drag, Frame
from ..geometry import Rect
from ..widgets import GAP
from .table import Phase, Table


def compose(frame: Frame, table: Table, rect: Rect, ask_give_up: Callback) -> None:
    status, rest = rect.cut_top(98, GAP)
    buttons, picker = rest.cut_bottom(146, GAP)
    extra = None
    if table.types_replies or table.match.plan.mode.alternates:
        extra, picker = picker.cut_bottom(92, GAP)
    _status(frame, table, widgets.card(frame, status, 12).inset(4, 0))
    _picker(frame, table, widgets.card(frame, picker, 8))
    if extra:
        (_reply if table.types_replies else _score)(frame, table, widgets.card(frame, extra, 10))
    _buttons(frame, table, buttons, ask_give_up)


def _status(frame: Frame, table: Table, rect: Rect) -> None:
    match, played = table.match, len(table.position.turns)
    setup = match.plan.setup
    title, rest = rect.cut_top(30, 2)
    rule, facts = rest.rows(2)
    row = played if table.phase is Phase.OVER else played + 1
    row = row if table.correcting is None else table.correcting + 1
    heading = "The secret" if table.phase is Phase.SECRET else f"Row {max(row, 1)} of {ROWS}"
    frame.text(heading, title, 23, bold=True)
    duplicates = "Duplicates allowed" if setup.duplicates else "No duplicates"
    frame.text("Strict: no duplicates at all" if setup.strict else duplicates, rule, 15, theme.GOLD)
    par = book.par(setup)
    notes = [par and f"Par {par:.2f}", match.number and f"No. {match.number}", match.day]
    frame.text("  ·  ".join(str(note) for note in notes if note), facts, 14, theme.MUTED)


def _picker(frame: Frame, table: Table, rect: Rect) -> None:
    colors = LETTERS[: table.match.plan.setup.colors]
    hint, area = rect.cut_bottom(20, 2)

    def peg_size(columns: int) -> float:
        return min(area.w / columns - 10, area.h / math.ceil(len(colors) / columns) - 26, 62)

    columns = max((2, 3, 4), key=peg_size)
    size, notes = peg_size(columns), table.phase is Phase.GUESS
    rows = area.rows(math.ceil(len(colors) / columns))
    cells = []
    for index, row in enumerate(rows):
        count = min(columns, len(colors) - index * columns)
        cells += row.centered(row.w * count / columns).columns(count)
    for color, cell in zip(colors, cells, strict=True):
        control = Control(f"color:{color}", cell, yields_enter=True)
        if table.takes_pegs:
            control.press, control.drag = partial(table.pick, color), Drag(color)
            control.alternate = partial(table.cross_out, color) if notes else None
            frame.home = frame.home or control.key
        if frame.add(control):
            frame.box(cell, theme.RAISED)
        place, caption = cell.centered(h=size + 20).cut_top(size, 2)
        frame.peg(color, place.center, size)
        if color in table.match.crossed_out:
            frame.sprite(sprites.cross_out, place.center, size + 2)
        keys = (color, as_digits(color))[:: 1 if frame.peg_style is PegStyle.LETTERS else -1]
        frame.text(" · ".join(keys), caption, 13, theme.MUTED, align="center")
    if notes:
        frame.text("Right-click or X crosses out", hint, 13, theme.FAINT, align="center")


def _reply(frame: Frame, table: Table, rect: Rect) -> None:
    counts = {count: str(count) for count in range(PEGS + 1)}
    black, white = table.reply
    impossible = [count for count in counts if Reply(black, count) not in REPLIES]
    none: list[int] = []
    rows = (("B", black, table.set_black, none), ("W", white, table.set_white, impossible))
    for (kind, chosen, choose, barred), place in zip(rows, rect.rows(2, 4), strict=True):
        mark, options = place.cut_left(28, 4)
        frame.box(mark.centered(28, 28), theme.TRAY, 8)
        frame.sprite(sprites.scoring_peg, mark.center, 18, kind)
        barred = barred if table.takes_pegs else list(counts)
        widgets.choice(frame, f"reply-{kind}", options, counts, chosen, choose, barred=barred)


def _score(frame: Frame, table: Table, rect: Rect) -> None:
    match = table.match
    heading, *lines = rect.inset(6, 0).rows(3)
    frame.text(f"Round {match.round + 1} of {match.plan.rounds}", heading, 14, theme.MUTED)
    for (side, points), line in zip(match.points().items(), lines, strict=True):
        verb = "make" if side is match.seats.maker else "break"
        frame.text(f"{side.value} ({verb if side is Side.YOU else verb + 's'})", line, 15)
        frame.text(str(points), line, 18, theme.GOLD, True, "right")


def _buttons(frame: Frame, table: Table, rect: Rect, ask_give_up: Callback) -> None:
    submit, rest = rect.cut_top(50, 12)
    clears, last = rest.rows(2, 8)
    label = "Set Secret" if table.phase is Phase.SECRET else "Submit Guess"
    if table.correcting is not None:
        label = f"Correct Row {table.correcting + 1}"
    ready = table.takes_pegs and table.draft.code
    widgets.button(frame, label, submit, table.submit if ready else None, primary=True, size=19)
    clearing = (("Clear Last", table.clear_last), ("Clear Row", table.clear_row))
    for (label, clear), place in zip(clearing, clears.columns(2, 8), strict=True):
        widgets.button(frame, label, place, clear if table.draft.pegs else None, size=15)
    if table.correcting is not None:
        widgets.button(frame, "Cancel", last, table.stop_correcting, size=15)
    else:
        press = ask_give_up if table.phase is Phase.GUESS and table.position.codes else None
        widgets.button(frame, table.give_up_label, last, press, size=15)
