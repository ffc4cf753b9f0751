"""The pegboard: the secret behind its shield, and the rows from the bottom up."""

import math
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from ...rules.codes import Code, Reply
from ...rules.setup import ROW_CHOICES
from ...text.window import board as words
from ...text.window import speech
from ..art import emblems, palette, sprites, woodwork
from ..art.pieces import (
    EMPTY_HOLE,
    HIDDEN,
    RIGHT_PLACE,
    WRONG_PLACE,
    code_glyphs,
    color_of,
    reply_glyphs,
    reply_in_words,
    stand,
    tray,
    tray_holes,
    tray_width,
)
from ..toolkit import theme
from ..toolkit.controls import stepper
from ..toolkit.frame import Control, Drag, Frame, News, silence
from ..toolkit.geometry import Point, Rect
from ..toolkit.layout import Block
from ..toolkit.motion import bounce, ease_out
from ..toolkit.scale import (
    BODY,
    COMPACT,
    HUGE,
    LARGE,
    LEAD,
    REGULAR,
    ROUNDER,
    TINY,
    TITLE,
    XL,
    XS,
    L,
    M,
    S,
)
from ..toolkit.theme import mix
from ..toolkit.widgets import Panel, Paragraph
from .events import SCORING_PACE, TENSE_ROWS
from .hand import Hand
from .table import AnyTable

SHIELD_ROW = -1  # as the draft's row: the place of the secret


@dataclass
class View:
    draft_row: int | None = None
    hides_draft: bool = False
    draft_tray: str | None = None  # a reply that is being typed, as holes
    hold: Callable[[int], object] | None = None  # for a hole of the draft
    held: Container[int] = ()
    secret: Code | None = None  # None keeps the shield down
    tense: bool = False
    rows_in_reach: int | None = None  # if the rows run out before the board does
    guess_in_row: Code | None = None  # it gets no reply in the next row, and is pale in a draft
    drops_rows: bool = False  # whether a row's pegs fall in, as no hand placed them
    rows: int | None = None  # if fewer than the setup's are to be shown

    prompt: str = ""  # a note that lies on the empty rows, if they have room

    select_row: Callable[[int], object] | None = None
    row_tip: str = ""
    troubled_rows: Container[int] = ()
    dimmed: Container[str] = ()  # colors
    lit_rows: Container[int] = ()
    lit_pegs: Container[tuple[int, int]] = ()  # (row, hole), also in SHIELD_ROW
    badges: Mapping[tuple[int, int], str] = field(default_factory=dict)  # a glyph on such a peg


_DROP_SECONDS, _DROP_HEIGHT = 0.24, 20
_SHIELD_SECONDS, _SHAKE_SECONDS, _PULSE_SECONDS = 0.6, 0.35, 1.6
_SHIELD_HEIGHT, _TALLEST_ROW = LARGE + M, LARGE + XL
_GROOVE = mix(palette.MAPLE, palette.WALNUT, 0.22)


class RowWindow:
    """The rows that show of a board that is too tall to read whole."""

    SIZE = 16

    def __init__(self) -> None:
        self._first = self._count = 0
        self._followed: Sequence[int] = ()

    @property
    def rows(self) -> range:
        return range(self._first, min(self._first + self.SIZE, self._count))

    def follow(self, count: int, rows: Sequence[int]) -> None:
        """It moves only when other rows come into question, so the player can page away."""
        if rows != self._followed:
            for row in rows:
                self._first = min(max(self._first, row + 1 - self.SIZE), row)
        self._count, self._followed = count, rows
        self.turn(0)

    def turn(self, pages: int) -> None:
        self._first = max(min(self._first + pages * self.SIZE, self._count - self.SIZE), 0)

    def pager(self) -> Block:
        rows = self.rows
        back = partial(self.turn, -1) if rows.start else None
        on = partial(self.turn, 1) if rows.stop < self._count else None
        return stepper(
            "rows-shown", words.ROWS_SHOWN(first=rows.start + 1, last=rows.stop), back, on
        )


def reply_tip(reply: Reply) -> str:
    lines = [
        words.RIGHT_PLACE(pegs=RIGHT_PLACE * reply.black) if reply.black else "",
        words.WRONG_PLACE(pegs=WRONG_PLACE * reply.white) if reply.white else "",
    ]
    return "\n".join(filter(None, lines)) or words.NO_PEGS()


def _correction_tip(entered: Reply) -> str:
    if any(entered):
        return words.CORRECTED_FROM(reply=reply_glyphs(entered))
    return words.CORRECTED_FROM_NONE()


def _drop(hand: Hand, hole: int, drag: Drag) -> None:
    """No method, as a control that held the frame would leave each one to the collector."""
    if drag.origin is None:
        hand.put(hole, color_of(drag.glyph))
    else:
        hand.swap(drag.origin, hole)


class Pegboard:
    """One drawing of it."""

    def __init__(
        self, frame: Frame, rect: Rect, table: AnyTable, view: View, window: RowWindow
    ) -> None:
        self._frame, self._table, self._view = frame, table, view
        self._position = table.position
        self._pegs = self._position.setup.pegs
        self._corrected = dict(table.board.corrected)
        in_use = max(len(self._position.turns) + 1, max(ROW_CHOICES))  # a taller board grows
        count = view.rows or min(self._position.setup.rows, in_use)
        window.follow(count, self._rows_in_question(count))
        self._window, self._pager_room = window, None
        if count > window.SIZE:
            self._pager_room, rect = rect.cut_bottom(COMPACT, S)
        count = len(window.rows)
        tallest = count * _TALLEST_ROW + _SHIELD_HEIGHT + S + 3 * M
        self._rect = rect.centered(h=min(rect.h, tallest))
        face = woodwork.face_of(self._rect).inset(M)
        self._top, rows = face.cut_top(_SHIELD_HEIGHT, S)
        self._places = rows.rows(count)[::-1]
        room = max(self._places[0].h - S, self._places[0].h * 0.75)
        self._tray_size = min(room, REGULAR)
        cell = self._holes(self._places[0])[0]
        self._peg_size = min(cell.w - XS - 2, room, LARGE - 2)

    def _rows_in_question(self, count: int) -> list[int]:
        """The last one surely shows."""
        view, played = self._view, len(self._position.turns)
        if view.draft_row in range(played):  # it is being corrected
            return [view.draft_row or 0]
        marked = [row for row in range(count) if row in view.lit_rows or row in view.troubled_rows]
        return marked or [min(played, count - 1)]

    @property
    def first_row(self) -> Rect:
        return self._places[0]

    def draw(self) -> None:
        frame = self._frame
        light = palette.ALARM_GLOW if self._view.tense else palette.LAMPLIGHT
        frame.light(self._rect.inset(-3 * HUGE, -2 * HUGE), light)
        frame.ground(woodwork.slab, self._rect, palette.MAPLE)
        for place in self._places[1:]:
            frame.box(place.inset(XS, 0).cut_bottom(1)[0].moved(0, 0.5), _GROOVE, 0)
        for row, place in zip(self._window.rows, self._places, strict=True):
            frame.piece(("row", row), partial(self._row, row, place))
        frame.piece("secret", self._secret)
        if self._pager_room:
            self._window.pager().draw(frame, self._pager_room)
        elif self._view.prompt:
            self._prompt()

    def _prompt(self) -> None:
        """Above the row in hand, which it never covers."""
        prompt, is_first = self._view.prompt, not self._position.turns
        told = Paragraph(prompt, LEAD, align="center") if is_first else Paragraph(prompt)
        note, row = Panel(told, M, edge=theme.GOLD), self._places[len(self._position.turns)]
        room = row.inset(TINY, 0)
        height = note.height(self._frame, room.w)
        if (top := row.y - L - height) >= self._top.bottom:
            note.draw(self._frame, room._replace(y=top, h=height))

    def _row(self, row: int, place: Rect) -> None:
        self._ground(row, place)
        if row == self._view.draft_row:
            self._draft(place)
        elif row < len(self._position.turns):
            self._played(row, place)
        else:
            self._empty(place)
            guess = self._view.guess_in_row if row == len(self._position.turns) else None
            glyphs = code_glyphs(guess or "")
            if guess:
                self._frame.describe(
                    place, speech.ROW.deferred(row=row + 1, code=glyphs), News.FIRST
                )
            for hole, (cell, glyph) in enumerate(zip(self._holes(place), glyphs, strict=False)):
                self._peg(glyph, cell.center, (row, hole))

    def _holes(self, row: Rect) -> list[Rect]:
        return row.cut_left(TINY)[1].cut_right(self._tray(row).w)[1].columns(self._pegs)

    def _tray(self, row: Rect) -> Rect:
        return row.cut_right(tray_width(self._pegs, self._tray_size) + M)[0]

    def _ground(self, row: int, place: Rect) -> None:
        """The row's highlight, and its number."""
        frame, view = self._frame, self._view
        is_draft = row == view.draft_row
        rows = view.rows or self._position.setup.rows
        end = min(view.rows_in_reach or rows, rows)
        is_last = view.tense and end - TENSE_ROWS <= row < end
        if is_draft and is_last:
            beat = frame.motion.progress(self._table.timeline.scored_at, _PULSE_SECONDS)
            swell = math.sin(2 * math.pi * beat) ** 2 * XS
            frame.box(place.inset(-swell), palette.ALARM_LIT, M)
            frame.outline(place.inset(-swell), palette.ALARM, M, 2.5)
        elif is_draft:
            frame.box(place, palette.MAPLE_LIT, M)
            frame.outline(place, palette.WALNUT, M)
        elif row in view.troubled_rows:
            frame.box(place.inset(0, 1), palette.ALARM_LIT, M, palette.ALARM)
        elif row in view.lit_rows:
            frame.box(place.inset(0, 1), palette.SPOTLIGHT, M, palette.SPOTLIGHT_EDGE)
        elif row in self._corrected:
            frame.box(place.inset(0, 1), palette.CORRECTED, M, palette.WALNUT)
        ink = palette.ALARM if is_last else palette.BURNT
        size, is_bold = min(BODY, place.h * 0.8), is_draft or is_last
        number = f"{row + 1}{'*' * (row in self._corrected)}"
        margin = place.cut_left(TINY)[0]
        frame.describe(margin, silence)  # a row that is in use says its own number
        frame.text(number, margin, size, ink, is_bold, "center")

    def _hole(self, center: Point, share: float = 0.46) -> None:
        self._frame.sprite(sprites.hole, center, self._peg_size * share, palette.MAPLE)

    def _peg(self, glyph: str, center: Point, spot: tuple[int, int] | None = None) -> None:
        """`spot` is its row and hole, if the view may mark it."""
        frame, size = self._frame, self._peg_size
        stand(frame, glyph, center, size)
        if spot in self._view.lit_pegs:
            frame.sprite(sprites.halo, center, size + S, palette.SPOTLIGHT_EDGE, 0.16)
        if spot and (badge := self._view.badges.get(spot)):
            frame.glyph(badge, self._corner(center), size * 0.52)

    def _corner(self, center: Point) -> Point:
        return center[0] + self._peg_size * 0.34, center[1] + self._peg_size * 0.3

    def _dropping(self, center: Point, since: float) -> Point:
        fallen = bounce(self._frame.motion.progress(since, _DROP_SECONDS))
        return center[0], center[1] - _DROP_HEIGHT * (1 - fallen)

    def _empty(self, place: Rect) -> None:
        for cell in self._holes(place):
            self._hole(cell.center)
        self._tray_holes(place)

    def _tray_holes(self, place: Rect) -> None:
        for center in tray_holes(self._pegs, self._tray(place).center, self._tray_size):
            self._frame.sprite(sprites.hole, center, self._tray_size / 4.5, palette.MAPLE)

    def _draft(self, place: Rect) -> None:
        frame, hand, view = self._frame, self._table.hand, self._view
        shaken = frame.motion.progress(self._table.timeline.refused_at, _SHAKE_SECONDS)
        shift = math.sin(6 * math.pi * shaken) * (1 - shaken) * S
        glyphs = [c and (HIDDEN if view.hides_draft else code_glyphs(c)) for c in hand.draft.holes]
        spoken = "".join(glyph or EMPTY_HOLE for glyph in glyphs)
        news = News.FIRST if hand.draft.pegs else News.NEVER
        frame.describe(place.cut_right(1)[0], speech.IN_HAND.deferred(code=spoken), news)
        for hole, (cell, glyph) in enumerate(zip(self._holes(place), glyphs, strict=True)):
            control = Control(f"hole:{hole}", cell, partial(hand.choose_hole, hole))
            control.drop, control.yields_enter = partial(_drop, hand, hole), True
            control.drag = Drag(glyph, hole) if glyph and not view.hides_draft else None
            if glyph and view.hold:
                control.alternate = partial(view.hold, hole)
            hovered = frame.add(control)
            form = speech.HELD_HOLE if glyph and hole in view.held else speech.HOLE
            frame.describe(cell, form.deferred(hole=hole + 1, color=spoken[hole]))
            if (view.draft_row, hole) in view.lit_pegs:
                frame.sprite(
                    sprites.halo, cell.center, self._peg_size + S, palette.SPOTLIGHT_EDGE, 0.16
                )
            if hole == hand.next_hole or (hovered and frame.dragging):
                frame.sprite(sprites.halo, cell.center, self._peg_size, palette.WALNUT, 0.08)
            elif hovered and not glyph:
                frame.sprite(sprites.halo, cell.center, self._peg_size, _GROOVE, 0.08)
            self._hole(cell.center, 0.56)
            if view.guess_in_row:
                frame.glyph(code_glyphs(view.guess_in_row[hole]), cell.center, self._peg_size)
                frame.sprite(sprites.veil, cell.center, self._peg_size + XS, palette.MAPLE_LIT)
            if glyph and not (frame.dragging and frame.dragging.origin == hole):
                center = cell.moved(shift, 0).center
                self._peg(glyph, self._dropping(center, self._table.timeline.placed_at[hole]))
                if hole in view.held:
                    frame.sprite(emblems.hold_mark, self._corner(center), self._peg_size * 0.46)
        if view.draft_tray:
            tray(view.draft_tray, self._tray_size).draw(frame, self._tray(place))
        elif view.draft_row != SHIELD_ROW:
            self._tray_holes(place)

    def _played(self, row: int, place: Rect) -> None:
        frame, view, timeline = self._frame, self._view, self._table.timeline
        guess, reply = self._position.turns[row]
        is_latest = row == len(self._position.turns) - 1
        press = view.select_row and partial(view.select_row, row)
        tip, area = reply_tip(reply), place.cut_left(TINY)[1]
        if row in self._corrected:
            tip = f"{tip}\n{_correction_tip(self._corrected[row])}"
        row_tip = f"{tip}\n{view.row_tip}" if press else tip
        if frame.add(Control(f"row:{row}", area, press, M, row_tip, yields_enter=True)):
            frame.outline(place.inset(0, 1), palette.WALNUT, M, 1.2)
        frame.add(Control(f"reply:{row}", self._tray(place), tip=tip))
        name = speech.ROW.deferred(row=row + 1, code=code_glyphs(guess))
        frame.describe(area, lambda: f"{name()} {reply_in_words(reply)}", News.FIRST)

        for hole, (cell, glyph) in enumerate(
            zip(self._holes(place), code_glyphs(guess), strict=True)
        ):
            center = cell.center
            if is_latest and view.drops_rows:
                center = self._dropping(center, timeline.scored_at + 0.03 * hole)
            if view.draft_row is not None:
                frame.add(Control(f"row:{row}:{hole}", cell, drag=Drag(glyph)))
            self._peg(glyph, center, (row, hole))
            if guess[hole] in view.dimmed and (row, hole) not in view.lit_pegs:
                frame.sprite(sprites.veil, center, self._peg_size + XS, palette.MAPLE)

        shown, order = "", 0
        for kind in self._table.board.scoring_holes(row):
            order += kind != "."
            due = max(order, 1) * SCORING_PACE
            shown += (
                "." if is_latest and frame.motion.progress(timeline.scored_at, due) < 1 else kind
            )
        tray(shown, self._tray_size).draw(frame, self._tray(place))

    def _secret(self) -> None:
        frame, view, rect = self._frame, self._view, self._top
        if view.draft_row == SHIELD_ROW:
            frame.box(rect, palette.MAPLE_LIT, ROUNDER)
            frame.outline(rect, palette.WALNUT, ROUNDER)
            self._draft(rect)
            return
        frame.box(rect, palette.BURNT, ROUNDER)
        frame.box(rect.cut_top(XS)[1], palette.WALNUT, ROUNDER)
        holes = self._holes(rect)
        lifted = 0.0
        secret = code_glyphs(view.secret) if view.secret else HIDDEN
        frame.describe(
            rect, speech.SECRET.deferred(code=secret), News.ALWAYS if view.secret else News.NEVER
        )
        if view.secret:
            for hole, (cell, glyph) in enumerate(zip(holes, code_glyphs(view.secret), strict=True)):
                self._peg(glyph, cell.center, (SHIELD_ROW, hole))
            lifted = ease_out(
                frame.motion.progress(self._table.timeline.outcome_at, _SHIELD_SECONDS)
            )
        # The hood swings back on a hinge along its top, and its edge stays in view.
        hood = rect.inset(-XS)._replace(h=round(M + (rect.h + S - M) * (1 - lifted)))
        frame.picture(woodwork.shield, hood.moved(0, -XS * lifted))
        for hole, cell in enumerate(holes if lifted == 0 else ()):
            is_lit = (SHIELD_ROW, hole) in view.lit_pegs  # hints call it by its number
            if is_lit:
                frame.sprite(
                    sprites.halo, cell.moved(0, -2).center, REGULAR, palette.SPOTLIGHT, 0.14
                )
            frame.text(
                str(hole + 1) if is_lit else "?",
                cell.moved(0, -2),
                TITLE,
                theme.WHITE,
                True,
                "center",
            )
