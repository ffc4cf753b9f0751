"""The pegboard: the secret behind its shield, and ten rows from the bottom up."""

from functools import partial

from ...deduction import conflict
from ...rules import PEGS, ROWS
from ...wording import as_holes, reply_in_words
from .. import sprites, theme, widgets
from ..frame import Control, Drag, Frame
from ..geometry import Point, Rect
from ..motion import bounce, ease_out
from .table import SCORING_PACE, Phase, Table

_DROP_SECONDS, _DROP_HEIGHT = 0.24, 20
_SHIELD_SECONDS = 0.6


def compose(frame: Frame, table: Table, rect: Rect) -> None:
    top, rows = widgets.card(frame, rect, 10).cut_top(60, 8)
    _secret(frame, table, top)
    position = table.position
    in_conflict = () if position.codes else conflict(position.setup, position.turns)
    for row, place in enumerate(reversed(rows.rows(ROWS, 2))):
        number, holes, tray = _areas(place)
        is_current = row == table.draft_row
        if is_current:
            frame.box(place, theme.RAISED, 12, theme.GOLD)
        elif row in in_conflict:
            frame.box(place, theme.BAD_WELL, 12, theme.BAD)
        ink = (
            theme.GOLD if is_current else theme.MUTED if row < len(position.turns) else theme.FAINT
        )
        frame.text(str(row + 1), number, 15, ink, is_current, "center")
        if is_current:
            _draft(frame, table, holes)
        elif row < len(position.turns):
            _played(frame, table, row, place)
            continue
        else:
            for cell in holes:
                frame.sprite(sprites.hole, cell.center, 20)
        if is_current and table.types_replies:
            widgets.scoring_pegs(frame, as_holes(table.reply), tray.center, 44)
        else:
            for cell in tray.centered(38, 38).grid(2, 2):
                frame.sprite(sprites.hole, cell.center, 8)


def _areas(row: Rect) -> tuple[Rect, list[Rect], Rect]:
    """A row's number, its four holes, and its scoring tray."""
    number, rest = row.cut_left(32)
    tray, holes = rest.cut_right(54, 2)
    return number, holes.columns(PEGS), tray


def _peg_size(cell: Rect) -> float:
    return min(cell.w - 5, 44)


def _dropping(frame: Frame, center: Point, since: float) -> Point:
    fallen = bounce(frame.motion.progress(since, _DROP_SECONDS))
    return center[0], center[1] - _DROP_HEIGHT * (1 - fallen)


def _draft(frame: Frame, table: Table, holes: list[Rect]) -> None:
    for hole, (cell, color) in enumerate(zip(holes, table.draft.holes, strict=True)):
        frame.add(
            Control(
                f"hole:{hole}",
                cell,
                partial(table.remove, hole) if color else None,
                drag=Drag(color, hole) if color and not table.hides_draft else None,
                drop=partial(table.drop, hole),
                yields_enter=True,
            )
        )
        if frame.dragging and cell.holds(frame.pointer):
            frame.box(cell.inset(1, 3), theme.CHOSEN)
        frame.sprite(sprites.hole, cell.center, 28)
        if color and not (frame.dragging and frame.dragging.from_hole == hole):
            center = _dropping(frame, cell.center, table.placed_at[hole])
            if table.hides_draft:
                frame.sprite(sprites.hidden_peg, center, _peg_size(cell))
            else:
                frame.peg(color, center, _peg_size(cell))


def _played(frame: Frame, table: Table, row: int, place: Rect) -> None:
    _, holes, tray = _areas(place)
    guess, reply = table.position.turns[row]
    is_latest = row == len(table.position.turns) - 1
    press = partial(table.copy, guess) if table.takes_pegs else None
    if table.types_replies:
        press = partial(table.correct, row)
    words = reply_in_words(reply)
    pegs = Rect(holes[0].x, place.y, tray.right - holes[0].x, place.h)
    hint = "\nSelect the row to " + ("correct it" if table.types_replies else "copy it")
    if frame.add(
        Control(f"row:{row}", pegs, press, 12, words + hint * bool(press), yields_enter=True)
    ):
        frame.box(pegs, theme.RAISED, 12)
    frame.add(Control(f"reply:{row}", tray, tip=words))

    for hole, (cell, color) in enumerate(zip(holes, guess, strict=True)):
        center = cell.center
        if is_latest and not table.match.seats.breaker.is_person:
            center = _dropping(frame, center, table.scored_at + 0.03 * hole)
        if table.takes_pegs:
            frame.add(Control(f"row:{row}:{hole}", cell, drag=Drag(color)))
        frame.peg(color, center, _peg_size(cell))

    shown, order = "", 0
    for kind in table.match.scoring_holes(table.match.round, row):
        order += kind != "."
        waiting = (
            is_latest and frame.motion.progress(table.scored_at, max(order, 1) * SCORING_PACE) < 1
        )
        shown += "." if waiting else kind
    widgets.scoring_pegs(frame, shown, tray.center, 44)


def _secret(frame: Frame, table: Table, rect: Rect) -> None:
    _, holes, _ = _areas(rect)
    game = table.match.game
    if game is None:
        frame.box(rect, theme.RAISED, 12, theme.GOLD)
        _draft(frame, table, holes)
        return
    frame.box(rect, theme.WELL, 12)
    # While the computer works, the person looking on is the one who chose the code.
    watching = not table.match.seats.breaker.is_person
    secret = game.codemaker.reveal(game.position) if watching else game.secret
    opened = 1.0 if secret else 0.0
    if secret:
        for cell, color in zip(holes, secret, strict=True):
            frame.peg(color, cell.center, _peg_size(cell))
    if secret and not watching and table.phase is Phase.OVER:
        opened = ease_out(frame.motion.progress(table.ended_at + 0.3, _SHIELD_SECONDS))
    if opened < 1:
        shield = rect.cut_right(rect.w * (1 - opened))[0]
        frame.box(shield, theme.CHOSEN, 12)
        frame.box(shield.inset(8, 4).cut_top(3)[0], theme.mix(theme.CHOSEN, theme.WHITE, 0.3), 2)
        for cell in holes:
            mark = cell.moved(shield.x - rect.x, 0)
            if mark.right < rect.right:
                frame.text("?", mark, 28, theme.WHITE, True, "center")
