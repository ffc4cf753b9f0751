"""What can be going on in a Rush: a puzzle, its result, the end, and the missed puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...arcade.rush import COMBO_STEP, PASS_SECONDS, Answer
from ...play.match import puzzle_match
from ...rules.codes import Code
from ...rules.objections import WrongReply, objection_to
from ...text.objection_sentences import objection_sentence
from ...text.puzzle_levels import LEVEL_NAMES
from ...text.window import arcade as words
from ...text.window import board, teaching
from ..art.emblems import RUSH_TINT, stopwatch
from ..art.pieces import RIGHT_PLACE, SYMBOLS, WRONG_PLACE, code_glyphs
from ..board.board_screen import BoardScreen
from ..board.hand import Draft
from ..board.pegboard import SHIELD_ROW, View
from ..board.phase import Phase, PhaseFor
from ..board.solving import Solving, Stepping
from ..board.table import Kit
from ..common.chrome import message
from ..context import Context
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Column, Padded, spring
from ..toolkit.scale import HEADING, HUGE, LARGE, LEAD, REGULAR, XL, XS, L, M, S
from ..toolkit.widgets import Panel, Paragraph, Text
from .ending import RunOver, end_run_button
from .flashes import draw_sign, glowing, pop
from .run_gauges import Combo, score_panel, score_strip
from .rush_gauges import clock_panel, tally_marks
from .rush_table import RushSession


class _InTheRush(Phase):
    """What every phase shows."""

    session: RushSession

    @property
    def _combo(self) -> Combo:
        return Combo(self.session.run.combo, COMBO_STEP, self.session.run.multiplier)

    def _gauges(self) -> tuple[Block, ...]:
        return clock_panel(self.session), score_panel(self.session, self._combo)

    def cover(self) -> Block | None:
        if self.session.shown:
            return None
        ready = message(words.GET_READY(), words.RUNS["rush"].pitch())
        return Column(glowing(stopwatch, HUGE, RUSH_TINT), ready, gap=XL)

    def status(self) -> Block:
        run = self.session.run
        level = run.answers[-1].level if run.answers and not run.puzzle else run.level
        return Column(
            Text(words.PUZZLE(number=self.session.deal), HEADING, bold=True),
            Text(
                teaching.LEVEL(level=level, name=LEVEL_NAMES[level]()), color=RUSH_TINT, bold=True
            ),
            None if run.over else Paragraph(words.TASK(), color=theme.MUTED),
            Block().sized(height=XS),
            tally_marks(run),
            gap=XS,
        )


class Rushing(Solving, _InTheRush):
    status = _InTheRush.status

    def __init__(self, kit: Kit, session: RushSession) -> None:
        super().__init__(kit)
        self.session = session
        self.notebook.is_open |= session.uses_notebook

    def close(self) -> None:
        self.session.uses_notebook = self.notebook.is_open
        super().close()

    @property
    def offers_help(self) -> bool:
        return False

    def solved(self, code: Code) -> None:
        self.session.answer(code)

    def missed(self, code: Code) -> None:
        self.session.answer(code)

    def handle(self, action: Action) -> bool:
        if action in (Typed("P"), Command.ASK):
            self.session.answer(None)
            return True
        return super().handle(action)

    def cover(self) -> Block | None:
        """The clock stands while a dialog is up, so the puzzle must not show through it."""
        return Block() if self.context.go.screen.is_dialog else None

    def view(self) -> View:
        return replace(super().view(), prompt="")

    def way_out(self) -> Block:
        return end_run_button(self.session)

    def side(self) -> Block:
        session, notebook = self.session, self.notebook
        skip = Button("pass", words.PASS(seconds=PASS_SECONDS), partial(session.answer, None))
        if notebook.is_open:
            gauges = (clock_panel(session, is_large=False), score_strip(session, self._combo))
            return Column(*gauges, notebook.panel(()), skip)
        legend = (
            Text(board.RIGHT_PLACE(pegs=RIGHT_PLACE), color=theme.MUTED),
            Text(board.WRONG_PLACE(pegs=WRONG_PLACE), color=theme.MUTED),
        )
        return Column(*self._gauges(), notebook.button(), skip, spring(), *legend)


class Answered(_InTheRush):
    """The answer stays for a moment with its result, until the next puzzle is dealt."""

    def __init__(self, kit: Kit, session: RushSession) -> None:
        super().__init__(kit)
        self.session = session
        code = session.run.answers[-1].code if session.run.answers else None
        self._objection = objection_to(self.table.position, code) if code else None
        self.hand.reset(Draft.of(code) if code else None)
        if self._objection:
            kit.timeline.refused_at = session.call.at

    def handle(self, action: Action) -> bool:
        """A second press of the key that answered must not press anything else."""
        return action in (Command.CONFIRM, Command.ACTIVATE, Command.DEFAULT)

    def submit_label(self) -> str:
        return teaching.CHECK_ANSWER()

    def _draw_result(self, frame: Frame, row: int, place: Rect) -> None:
        """Beneath the board, where there is room."""
        call = self.session.call
        if row == 0 and call.text():
            top = min(place.bottom + REGULAR, frame.stage.bottom - LARGE - L)
            swell = S * pop(frame, call.at)
            draw_sign(frame, call, Rect(place.x, top, place.w, LARGE).inset(-swell))

    def view(self) -> View:
        return View(
            SHIELD_ROW,
            rows=len(self.table.position.turns),
            troubled_rows=(self._objection.row,) if isinstance(self._objection, WrongReply) else (),
            decorate_row=self._draw_result,
        )

    def side(self) -> Block:
        if self._objection is None:
            return Column(*self._gauges(), spring())
        fault = Column(
            Text(teaching.NOT_THE_CODE(), HEADING, theme.BAD, True),
            Paragraph(objection_sentence(self._objection, SYMBOLS), LEAD),
            gap=XS,
        )
        return Column(*self._gauges(), Panel(fault, M, theme.BAD_WELL, theme.BAD), spring())


class RushOver(RunOver, _InTheRush):
    session: RushSession

    def summary(self) -> str:
        return words.RUSH_ENDING(self.session.run.solved)

    def view(self) -> View:
        position = self.table.position
        return self.tracer.show_on(View(secret=position.codes[0], rows=len(position.turns)))

    def further(self) -> Block | None:
        missed = self.session.run.missed
        press = partial(show_missed, self.context, missed)
        return Button("missed", words.MISSED(len(missed)), press, size=LEAD) if missed else None

    def side(self) -> Block:
        return Padded(super().side(), XL, 0)


def phases_of(session: RushSession) -> PhaseFor:
    rushing, answered, over = (
        partial(phase, session=session) for phase in (Rushing, Answered, RushOver)
    )
    return lambda _: over if session.run.over else rushing if session.run.puzzle else answered


def show_missed(context: Context, missed: Sequence[Answer], index: int = 0) -> None:
    phase, match = partial(Missed, missed=missed, index=index), puzzle_match(missed[index].puzzle)
    context.go.show(BoardScreen(context, match, lambda _: phase, save=lambda _: None))


class Missed(Stepping):
    def __init__(self, kit: Kit, missed: Sequence[Answer], index: int) -> None:
        super().__init__(kit)
        self._missed, self._number = missed, index + 1

    def _go_on(self) -> None:
        self.context.go.back()
        if self._number < len(self._missed):
            show_missed(self.context, self._missed, self._number)

    def status(self) -> Block:
        code = self._missed[self._number - 1].code
        given = words.YOU_ANSWERED(code=code_glyphs(code)) if code else words.NOT_ANSWERED()
        title = words.MISSED_PUZZLE(number=self._number, count=len(self._missed))
        return Column(Text(title, HEADING, bold=True), Paragraph(given, LEAD, theme.MUTED), gap=XS)

    def way_on(self) -> Block:
        label = teaching.NEXT_PUZZLE if self._number < len(self._missed) else words.DONE
        return Button("again", label(), self._go_on, Tone.PRIMARY, size=LEAD)
