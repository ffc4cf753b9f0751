"""The board screen: the colors to pick from, the pegboard, and a side that the phase fills."""

from collections.abc import Callable
from functools import partial

from ...play.match import Match
from ...rules.notation import as_digits, as_letters
from ...rules.setup import colors_of
from ...storage.settings import PegStyle
from ...text.window import board as words
from ...text.window import common
from ..art import palette, prizes, sprites, woodwork
from ..art.pieces import code_glyphs, stand
from ..context import Context, Screen
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Control, Drag, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, centered, piece, spring
from ..toolkit.scale import CAPTION, COMPACT, DIALOG_WIDTH, LARGE, REGULAR, XS, L, M, S
from .events import Event, RoundBegan, RowCorrected, RowPlayed
from .hand import Draft
from .pegboard import Pegboard
from .phase import Phase, PhaseFor, PhaseMaker
from .table import Kit

# A second press of the key that ended a game must not wipe the result off the screen.
_RESULT_GUARD_SECONDS = 0.8
_TOOLS, _PEGBOARD, _SIDE = 23, 42, 35  # the columns' shares of the width


class BoardScreen(Screen):
    def __init__(
        self,
        context: Context,
        match: Match,
        phase_for: PhaseFor,
        save: Callable[[Match], object],
        leave: Callable[[Draft | None], object] = lambda _: None,
        draft: Draft | None = None,
    ) -> None:
        """`leave` is told the unsubmitted row, which `draft` puts back."""
        super().__init__(context)
        self.kit = Kit(context, match, save)
        self._phase_for, self._leave = phase_for, leave
        self._phase: Phase | None = None
        self._made_by: PhaseMaker | None = None
        self.kit.events.listen(self._hear)
        if self.phase.keeps_draft and draft:
            self.kit.hand.reset(draft)

    @property
    def phase(self) -> Phase:
        """It follows the match, so no move has to say what comes next."""
        maker = self._phase_for(self.kit)
        if self._phase is None or maker is not self._made_by:
            self._end_phase()
            self._phase, self._made_by = maker(self.kit), maker
            self.wipes_traces |= self._phase.wipes_traces
        return self._phase

    def _hear(self, event: Event) -> None:
        if isinstance(event, RoundBegan):
            self._end_phase()
        elif isinstance(event, RowPlayed | RowCorrected):
            self.context.end_remarks()  # a refusal of the row no longer holds

    def _end_phase(self) -> None:
        if self._phase:
            self._phase.close()
            self._phase = None
            self.kit.hand.reset()
            self.context.end_remarks()

    def close(self) -> None:
        phase = self.phase
        phase.close()
        self._leave(self.kit.hand.draft if phase.keeps_draft else None)

    def update(self) -> bool:
        return self.phase.update()

    def handle(self, action: Action) -> bool:
        phase, hand = self.phase, self.kit.hand
        if phase.handle(action):
            return True
        match action:
            case Typed(character) if phase.takes_pegs:
                hand.pick(as_letters(character))
            case Command.ERASE if phase.takes_pegs:
                hand.clear_last()
            case Command.CLEAR if phase.takes_pegs:
                hand.clear()
            case Command.CONFIRM | Command.ACTIVATE | Command.DEFAULT:
                return self.context.clock() < self.kit.timeline.ended_at + _RESULT_GUARD_SECONDS
            case _:
                return super().handle(action)
        return True

    def drop_outside(self, drag: Drag) -> None:
        if drag.origin is not None:
            self.kit.hand.put(drag.origin, None)

    def compose(self, frame: Frame) -> None:
        phase, go, area = self.phase, self.context.go, frame.stage.inset(L)
        link = partial(Button, tone=Tone.QUIET, height=COMPACT)
        menu = Row(link("menu", words.MENU(), go.home, icon="left"), spring())
        links = Row(
            spring(),
            link("help", common.HOW_TO_PLAY(), go.help),
            link("settings", common.SETTINGS(), go.settings),
            gap=XS,
        )
        if cover := phase.cover():
            Column(Row(menu.grown(), links), centered(cover, DIALOG_WIDTH).grown()).draw(
                frame, area
            )
            frame.notice_room = area.centered(DIALOG_WIDTH)
            return

        def side(frame: Frame, rect: Rect) -> None:
            frame.notice_room = rect
            piece("side", lambda: Column(links, phase.side().grown())).draw(frame, rect)

        def tool_column() -> Column:
            if not phase.shows_picker:
                return Column(menu, phase.status(), spring(), phase.tool())
            picker = Picker(self.kit, phase.takes_pegs, phase.cross_out)
            return Column(menu, phase.status(), picker, phase.tool(), phase.buttons())

        tools = piece("tools", tool_column)
        board = Canvas(lambda frame, rect: Pegboard(frame, rect, self.kit, phase.view()).draw())
        Row(tools.grown(_TOOLS), board.grown(_PEGBOARD), Canvas(side).grown(_SIDE), gap=L).draw(
            frame, area
        )
        prizes.draw_confetti(frame, area, self.kit.timeline.cheered_at)
        phase.draw_above(frame)


_COLUMNS = 3
_KEY_HEIGHT = LARGE + L


class Picker(Block):
    """It takes the height that its colors need, or shrinks them to what it is given."""

    def __init__(self, kit: Kit, enabled: bool, cross_out: Callable[[str], object] | None) -> None:
        self._kit, self._enabled, self._cross_out = kit, enabled, cross_out
        self._colors = colors_of(kit.table.position.setup)
        self.grown()

    def draw(self, frame: Frame, rect: Rect) -> None:
        count = -(-len(self._colors) // _COLUMNS)
        rect = rect.cut_bottom(min(rect.h, count * _KEY_HEIGHT + 3 * S))[0]
        frame.picture(woodwork.slab, rect, palette.OAK)
        rows = woodwork.face_of(rect).inset(S).rows(count)
        cells = [cell for row in rows for cell in row.columns(_COLUMNS)]
        if len(cells) > 9:  # the tenth color lies under the eighth, as 0 does
            del cells[9]
        for color, cell in zip(self._colors, cells, strict=False):
            self._key(frame, color, cell)

    def _key(self, frame: Frame, color: str, cell: Rect) -> None:
        kit, glyph = self._kit, code_glyphs(color)
        control = Control(f"color:{color}", cell, yields_enter=True)
        if self._enabled:
            control.press, control.drag = partial(kit.hand.pick, color), Drag(glyph)
            control.alternate = self._cross_out and partial(self._cross_out, color)
            frame.home = frame.home or control.key
        if frame.add(control):
            frame.box(cell, palette.MAPLE)
        label, place = cell.inset(0, 2).cut_bottom(L)
        size = min(place.h - XS, place.w - M, REGULAR + XS)
        stand(frame, glyph, place.center, size)
        if color in kit.table.match.crossed_out:
            frame.sprite(sprites.veil, place.center, size + 2, palette.OAK)
            frame.sprite(sprites.cross, place.center, size, palette.ALARM)
        in_letters = kit.context.settings.peg_style is PegStyle.LETTERS
        frame.text(
            color if in_letters else as_digits(color), label, CAPTION, palette.BURNT, True, "center"
        )
