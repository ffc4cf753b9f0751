"""The board screen: the colors to pick from, the pegboard, and a side that the phase fills."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ...engine.control import Token
from ...engine.worker import Priority
from ...play.playthrough import color_cells
from ...rules.fitting import secrets_fitting, secrets_with_peg
from ...rules.notation import as_digits, as_letters
from ...rules.position import Position
from ...rules.setup import colors_of
from ...storage import Slot
from ...storage.settings import PegStyle
from ...text.window import board as words
from ...text.window import common, speech
from ..art import palette, prizes, sprites, woodwork
from ..art.pieces import code_glyphs, stand
from ..common.chrome import message
from ..context import Context, Screen
from ..destinations import Page
from ..toolkit.actions import Action, Command, Scroll, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Control, Drag, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, centered, piece, spring
from ..toolkit.scale import CAPTION, COMPACT, DIALOG_WIDTH, LARGE, LEAD, REGULAR, XS, L, S
from ..toolkit.widgets import Panel
from .events import Event, PegsRemoved, RoundBegan, RowCorrected, RowPlayed
from .pegboard import Pegboard, RowWindow
from .phase import AnyPhase, Parts
from .table import AnyTable

# A second press of the key that ended a game must not wipe the result off the screen.
_RESULT_GUARD_SECONDS = 0.8
_TOOLS, _PEGBOARD, _SIDE = 23, 42, 35  # the columns' shares of the width
_MOST_KEYS_ACROSS = 4
_KEY_HEIGHT = LARGE + L


def _index_secrets(position: Position, token: Token) -> Iterable[None]:
    """Or the first frame that counts the fitting codes would have to."""
    setup = position.setup
    for peg in color_cells(colors_of(setup), setup.pegs):
        token.check()
        secrets_with_peg(setup, *peg)
    secrets_fitting(setup, position.turns)
    return ()


class BoardScreen(Screen):
    def __init__(self, context: Context, slot: Slot[Any], parts: Parts) -> None:
        super().__init__(context)
        self._slot, self._parts = slot, parts
        self._phase: AnyPhase | None = None
        self._row_window = RowWindow()
        self._resumes = False  # by itself, once the screen above has gone
        self._lay_table()

    def _lay_table(self) -> None:
        self.table = self._parts.table(self.context, self._slot)
        self._gauges = self._parts.gauges(self.table)
        self.table.events.listen(self._hear)
        self.table.open()
        self._count_ahead()

    def _count_ahead(self) -> None:
        steps = partial(_index_secrets, self.table.position)
        self.context.worker.submit(steps, Priority.IDLE)

    @property
    def phase(self) -> AnyPhase:
        """It follows the table, so no move has to say what comes next."""
        kind = self._parts.phase_for(self.table)
        if self._phase is None or type(self._phase) is not kind:
            self._end_phase()
            self._phase = kind(self.table)
            self.wipes_traces |= self._phase.wipes_traces
        return self._phase

    @property
    def takes_text(self) -> bool:
        return self.phase.takes_text

    @property
    def in_digits(self) -> bool:
        return self.table.board.in_digits

    def _hear(self, event: Event) -> None:
        if isinstance(event, RoundBegan | RowPlayed):
            self._count_ahead()
        if isinstance(event, RoundBegan):
            self._end_phase()
        elif isinstance(event, RowPlayed | RowCorrected | PegsRemoved):
            self.context.end_remarks()  # a refusal of the row no longer holds

    def _end_phase(self) -> None:
        if self._phase:
            self._phase.close()
            self._phase = None
            self.table.hand.reset()
            self.context.end_remarks()

    def _keep_row_in_hand(self) -> None:
        if self.phase.keeps_draft and (pegs := self.table.hand.draft.pegs) != self._slot.in_hand:
            self.table.save(self.table.state, pegs)

    def keep_time(self) -> bool:
        return self.table.keep_time()

    def update(self) -> bool:
        if self.table.paused:
            return False
        if self._slot.overtaken:
            self.pause()  # a clock must not start where the player may not be looking
            if not self.table.paused:
                self._resume()
            return True
        changes = self.table.update(), self.phase.update()
        self._keep_row_in_hand()
        return any(changes)

    def pause(self) -> None:
        self._resumes = False
        self._keep_row_in_hand()
        self.table.pause()

    def _resume(self) -> None:
        """As the file has it now, since another window may have played on."""
        moves = self.table.state.moves
        if not self.context.store.reload(self._slot):
            self.table.resume()
            return
        self._end_phase()
        self.table.stop_work()
        self._lay_table()
        if self.table.state.moves != moves:
            self.context.remark(words.OVERTAKEN())

    def disappear(self) -> None:
        if not self.table.paused:
            self.pause()
            self._resumes = self.table.paused

    def reappear(self) -> None:
        if self._resumes:
            self._resumes = False
            self._resume()

    def close(self) -> None:
        self.pause()
        self._end_phase()
        self.table.stop_work()

    def handle(self, action: Action) -> bool:
        if action is Command.PAUSE:
            (self._resume if self.table.paused else self.pause)()
            return True
        if self.table.paused:
            return super().handle(action)
        phase, hand = self.phase, self.table.hand
        if phase.handle(action):
            return True
        match action:
            case Typed(character) if phase.takes_pegs:
                hand.pick(as_letters(character))
            case Command.ERASE if phase.takes_pegs:
                hand.clear_last()
            case Command.CLEAR if phase.takes_pegs:
                hand.clear()
            case Scroll(pages):
                self._row_window.turn(-pages)  # the rows count upwards
            case Command.CONFIRM | Command.ACTIVATE | Command.DEFAULT:
                return self.context.clock() < self.table.timeline.ended_at + _RESULT_GUARD_SECONDS
            case _:
                return super().handle(action)
        return True

    def drop_outside(self, drag: Drag) -> None:
        if drag.origin is not None and not self.table.paused:
            self.table.hand.put(drag.origin, None)

    def compose(self, frame: Frame) -> None:
        phase, context, area = self.phase, self.context, frame.stage.inset(L)
        link = partial(Button, tone=Tone.QUIET, height=COMPACT)
        way_out = words.MENU if context.screens[1] is self else common.BACK
        menu = Row(link("menu", way_out(), context.back, icon="left"), spring())
        links = Row(
            spring(),
            link("help", common.HOW_TO_PLAY(), context.to(Page.HELP)),
            link("settings", common.SETTINGS(), context.to(Page.SETTINGS)),
            gap=XS,
        )
        if cover := self._pause_card() if self.table.paused else phase.cover():
            Column(Row(menu.grown(), links), centered(cover, DIALOG_WIDTH).grown()).draw(
                frame, area
            )
            frame.notice_room = area.centered(DIALOG_WIDTH)
            return

        def side(frame: Frame, rect: Rect) -> None:
            frame.notice_room = rect
            piece("side", lambda: Column(links, phase.side().grown())).draw(frame, rect)

        def tool_column() -> Column:
            status = self._gauges.status(phase.heading())
            if not phase.shows_picker:
                return Column(menu, status, spring(), phase.tool())
            picker = Picker(self.table, phase.takes_pegs, phase.cross_out)
            return Column(
                menu, status, picker, phase.tool() or self._gauges.tool(), phase.buttons()
            )

        def board(frame: Frame, rect: Rect) -> None:
            pegboard = Pegboard(frame, rect, self.table, phase.view(), self._row_window)
            pegboard.draw()
            self._first_row = pegboard.first_row

        tools = piece("tools", tool_column).grown(_TOOLS)
        Row(tools, Canvas(board).grown(_PEGBOARD), Canvas(side).grown(_SIDE), gap=L).draw(
            frame, area
        )
        prizes.draw_confetti(frame, area, self.table.timeline.cheered_at)
        self._gauges.draw_above(frame, self._first_row, not phase.fills_side)

    def _pause_card(self) -> Block:
        resume = Button("resume", words.RESUME(), self._resume, Tone.PRIMARY, size=LEAD)
        return Column(Panel(message(words.PAUSED(), self.table.pause_note(), resume), COMPACT))


class Picker(Block):
    """It takes the height that its colors need, or shrinks them to what it is given."""

    def __init__(
        self, table: AnyTable, enabled: bool, cross_out: Callable[[str], object] | None
    ) -> None:
        self._table, self._enabled, self._cross_out = table, enabled, cross_out
        self._colors = colors_of(table.position.setup)
        self.grown()

    def draw(self, frame: Frame, rect: Rect) -> None:
        keys = len(self._colors)
        count = max(-(-keys // _MOST_KEYS_ACROSS), 2)
        rect = rect.cut_bottom(min(rect.h, count * _KEY_HEIGHT + 3 * S))[0]
        frame.picture(woodwork.slab, rect, palette.OAK)
        lengths = [len(range(row, keys, count)) for row in range(count)]  # as even as can be
        cells = [
            cell
            for row, length in zip(
                woodwork.face_of(rect).inset(S).rows(count), lengths, strict=True
            )
            for cell in row.centered(row.w * length / max(lengths[0], 3)).columns(length)
        ]
        for color, cell in zip(self._colors, cells, strict=True):
            self._key(frame, color, cell)

    def _key(self, frame: Frame, color: str, cell: Rect) -> None:
        table, glyph = self._table, code_glyphs(color)
        control = Control(f"color:{color}", cell, yields_enter=True)
        if self._enabled:
            control.press, control.drag = partial(table.hand.pick, color), Drag(glyph)
            control.alternate = self._cross_out and partial(self._cross_out, color)
            frame.home = frame.home or control.key
        if frame.add(control):
            frame.box(cell, palette.MAPLE)
        label, place = cell.inset(0, 2).cut_bottom(L)
        size = min(place.h - XS, place.w - S, REGULAR + XS)
        stand(frame, glyph, place.center, size)
        if color in table.crossed_out:
            frame.sprite(sprites.veil, place.center, size + 2, palette.OAK)
            frame.sprite(sprites.cross, place.center, size, palette.ALARM)
        in_letters = table.context.settings.peg_style is PegStyle.LETTERS
        key = color if in_letters and not table.board.in_digits else as_digits(color)
        form = speech.CROSSED_KEY if color in table.crossed_out else speech.COLOR_KEY
        frame.describe(cell, form.deferred(color=glyph, key=key))
        frame.text(key, label, CAPTION, palette.BURNT, True, "center")
