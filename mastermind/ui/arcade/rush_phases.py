"""What can be going on in a Rush: a puzzle, its result, the end, and the missed puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...arcade.rush import COMBO_STEP, PASS_SECONDS, Answer
from ...play.match import Match, puzzle_match
from ...rules.codes import Code
from ...rules.objections import WrongReply, objection_to
from ...storage import Slot
from ...text.objection_sentences import objection_sentence
from ...text.window import arcade as words
from ...text.window import board, teaching
from ...text.window.mode_names import MODES
from ..art.emblems import RUSH_TINT, stopwatch
from ..art.pieces import RIGHT_PLACE, SYMBOLS, WRONG_PLACE, code_glyphs
from ..board.board_screen import BoardScreen
from ..board.hand import Draft
from ..board.pegboard import SHIELD_ROW, View
from ..board.phase import AnyPhase, Gauges, Parts, Phase
from ..board.solving import Solving, Stepping
from ..board.table import Table
from ..common.chrome import message
from ..context import Context
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.layout import Block, Column, Padded, spring
from ..toolkit.scale import HEADING, HUGE, LEAD, XL, XS, M
from ..toolkit.widgets import Panel, Paragraph, Text
from .ending import RunOver
from .flashes import glowing
from .run_gauges import Combo, score_panel, score_strip
from .rush_gauges import RushGauges, clock_panel
from .rush_table import RushTable


def _combo(table: RushTable) -> Combo:
    return Combo(table.state.combo, COMBO_STEP, table.state.multiplier)


def _clock_and_score(table: RushTable) -> tuple[Block, Block]:
    return clock_panel(table), score_panel(table, _combo(table))


class GettingReady(Phase[RushTable]):
    def side(self) -> Block:
        run = self.table.state
        return message(
            words.GET_READY(), words.STAND_IN() if run.stands_in else MODES[run.mode_key].pitch()
        )

    def cover(self) -> Block:
        return Column(glowing(stopwatch, HUGE, RUSH_TINT), self.side(), gap=XL)


class Rushing(Solving[RushTable]):
    def __init__(self, table: RushTable) -> None:
        super().__init__(table)
        self.notebook.is_open |= table.uses_notebook

    def close(self) -> None:
        self.table.uses_notebook = self.notebook.is_open
        super().close()

    def missed(self, code: Code) -> None:
        self.table.play(code)

    def handle(self, action: Action) -> bool:
        if action in (Typed("P"), Command.ASK):
            self.table.play(None)
            return True
        return super().handle(action)

    def view(self) -> View:
        return replace(super().view(), prompt="")

    def side(self) -> Block:
        table, notebook = self.table, self.notebook
        skip = Button("pass", words.PASS(seconds=PASS_SECONDS), partial(table.play, None))
        if notebook.is_open:
            gauges = (clock_panel(table, is_large=False), score_strip(table, _combo(self.table)))
            return Column(*gauges, notebook.panel(()), skip)
        legend = (
            Text(board.RIGHT_PLACE(pegs=RIGHT_PLACE), color=theme.MUTED),
            Text(board.WRONG_PLACE(pegs=WRONG_PLACE), color=theme.MUTED),
        )
        return Column(*_clock_and_score(self.table), notebook.button(), skip, spring(), *legend)


class Answered(Phase[RushTable]):
    """The answer stays for a moment with its result, until the next puzzle is dealt."""

    def __init__(self, table: RushTable) -> None:
        super().__init__(table)
        code = table.state.answers[-1].code
        self._objection = objection_to(self.table.position, code) if code else None
        self.hand.reset(Draft.of(code) if code else None)
        if self._objection:
            table.timeline.refused_at = table.call.at

    def handle(self, action: Action) -> bool:
        """A second press of the key that answered must not press anything else."""
        return action in (Command.CONFIRM, Command.ACTIVATE, Command.DEFAULT)

    def submit_label(self) -> str:
        return teaching.CHECK_ANSWER()

    def view(self) -> View:
        return View(
            SHIELD_ROW,
            rows=len(self.table.position.turns),
            troubled_rows=(self._objection.row,) if isinstance(self._objection, WrongReply) else (),
        )

    def side(self) -> Block:
        if self._objection is None:
            return Column(*_clock_and_score(self.table), spring())
        fault = Column(
            Text(teaching.NOT_THE_CODE(), HEADING, theme.BAD, True),
            Paragraph(objection_sentence(self._objection, SYMBOLS), LEAD),
            gap=XS,
        )
        return Column(
            *_clock_and_score(self.table), Panel(fault, M, theme.BAD_WELL, theme.BAD), spring()
        )


class RushOver(RunOver[RushTable]):
    def summary(self) -> str:
        return words.RUSH_ENDING(self.table.state.solved)

    def view(self) -> View:
        position = self.table.position
        secret = self.table.board.game.codemaker.reveal(position)
        return self.tracer.show_on(View(secret=secret, rows=len(position.turns)))

    def further(self) -> Block | None:
        missed = self.table.state.missed
        press = partial(_show_missed, self.context, missed, 1)
        return Button("missed", words.MISSED(len(missed)), press, size=LEAD) if missed else None

    def side(self) -> Block:
        return Padded(super().side(), XL, 0)


def _phase_for(table: RushTable) -> type[AnyPhase]:
    run = table.state
    if run.over:
        return RushOver
    return Rushing if run.puzzle else Answered if run.shown else GettingReady


PARTS = Parts(RushTable, _phase_for, RushGauges)


def _show_missed(context: Context, missed: Sequence[Answer], number: int) -> None:
    """The solution of one missed puzzle, from 1, which leads on to the next."""
    table = partial(MissedTable, missed=missed, number=number)
    slot = Slot(puzzle_match(missed[number - 1].puzzle))
    context.show(BoardScreen(context, slot, Parts(table, lambda _: Missed, MissedGauges)))


class MissedTable(Table[Match]):
    def __init__(
        self, context: Context, slot: Slot[Match], missed: Sequence[Answer], number: int
    ) -> None:
        super().__init__(context, slot)
        self.missed, self.number = missed, number

    def open(self) -> None:
        """It is only looked at, and never stored."""


class MissedGauges(Gauges[MissedTable]):
    def status(self, heading: Block) -> Block:
        missed, number = self.table.missed, self.table.number
        code = missed[number - 1].code
        given = words.YOU_ANSWERED(code=code_glyphs(code)) if code else words.NOT_ANSWERED()
        title = words.MISSED_PUZZLE(number=number, count=len(missed))
        return Column(Text(title, HEADING, bold=True), Paragraph(given, LEAD, theme.MUTED), gap=XS)


class Missed(Stepping[MissedTable]):
    @property
    def _is_last(self) -> bool:
        return self.table.number == len(self.table.missed)

    def _go_on(self) -> None:
        self.context.back()
        if not self._is_last:
            _show_missed(self.context, self.table.missed, self.table.number + 1)

    def way_on(self) -> Block:
        label = words.DONE if self._is_last else teaching.NEXT_PUZZLE
        return Button("again", label(), self._go_on, Tone.PRIMARY, size=LEAD)
