"""What can be going on in a Rush: a puzzle, its result, and the end."""

from dataclasses import replace
from functools import partial

from ...arcade.rush import COMBO_STEP, PASS_SECONDS, Rush
from ...rules.codes import Code
from ...rules.objections import Objection, WrongReply, objection_to
from ...text.window import arcade as words
from ...text.window import board, teaching
from ...text.window.mode_names import MODES
from ..art.emblems import RUSH_TINT, stopwatch
from ..art.pieces import RIGHT_PLACE, WRONG_PLACE, code_glyphs
from ..board.hand import Draft
from ..board.pegboard import SHIELD_ROW, View
from ..board.phase import AnyPhase, Parts, Phase
from ..board.solving import Solving, fault_panel
from ..common.chrome import message
from ..destinations import ReviewOf
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.layout import Block, Column, Padded, spring
from ..toolkit.scale import BODY, HEADING, HUGE, LEAD, XL, XS
from ..toolkit.widgets import Text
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


def _objection(run: Rush) -> Objection | None:
    """To the answer that was just given."""
    answer = run.answers[-1] if run.answers and not run.puzzle else None
    return objection_to(answer.puzzle, answer.code) if answer and answer.code else None


def _unsolved_view(table: RushTable) -> View:
    objection = _objection(table.state)
    rows = (objection.row,) if isinstance(objection, WrongReply) else ()
    return View(rows=len(table.position.turns), troubled_rows=rows)


class Answered(Phase[RushTable]):
    """The answer stays with its result: a wrong one until the player goes on, and any other for a
    moment."""

    def __init__(self, table: RushTable) -> None:
        super().__init__(table)
        code = table.state.answers[-1].code
        self.hand.reset(Draft.of(code) if code else None)
        if _objection(table.state):
            table.timeline.refused_at = table.call.at

    def handle(self, action: Action) -> bool:
        """A second press of the key that answered must not press anything else."""
        is_press = action in (Command.CONFIRM, Command.ACTIVATE, Command.DEFAULT)
        return is_press and not self.table.awaits_reader

    def submit_label(self) -> str:
        return teaching.CHECK_ANSWER()

    def view(self) -> View:
        return replace(_unsolved_view(self.table), draft_row=SHIELD_ROW)

    def side(self) -> Block:
        table, objection = self.table, _objection(self.table.state)
        if objection is None:
            return Column(*_clock_and_score(table), spring())
        press = table.read_on if table.awaits_reader else None
        return Column(
            *_clock_and_score(table),
            fault_panel(objection, LEAD, HEADING),
            Button("read-on", teaching.NEXT_PUZZLE(), press, Tone.PRIMARY, size=LEAD),
            Text(words.CLOCK_WAITS(), color=theme.MUTED, align="center"),
            spring(),
        )


class RushOver(RunOver[RushTable]):
    def summary(self) -> str:
        return words.RUSH_ENDING(self.table.state.solved)

    def view(self) -> View:
        """A missed puzzle keeps its answer, so that it can be tried again."""
        run, position = self.table.state, self.table.position
        if run.puzzle or not (run.answers and run.answers[-1].right):
            return _unsolved_view(self.table)
        return self.tracer.show_on(View(secret=position.codes[0], rows=len(position.turns)))

    def tool(self) -> Block | None:
        run, objection = self.table.state, _objection(self.table.state)
        if objection is None:
            return None
        answer = Text(code_glyphs(run.answers[-1].code or ""), HEADING, align="center")
        return Column(answer, fault_panel(objection, title_size=BODY + XS))

    def further(self) -> Block | None:
        missed, press = self.table.state.missed_puzzles, self.context.to(ReviewOf(self.table.state))
        return Button("missed", words.MISSED(len(missed)), press, size=LEAD) if missed else None

    def side(self) -> Block:
        return Padded(super().side(), XL, 0)


def _phase_for(table: RushTable) -> type[AnyPhase]:
    run = table.state
    if run.over:
        return RushOver
    return Rushing if run.puzzle else Answered if run.shown else GettingReady


PARTS = Parts(RushTable, _phase_for, RushGauges)
