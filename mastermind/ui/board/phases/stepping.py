"""A puzzle is over, and its solution can be stepped through."""

from functools import partial

from ....oracle.deduction.wording import Hint
from ....oracle.puzzles import solution
from ....rules.position import before_turn
from ....text.window import matches
from ....text.window import teaching as words
from ...art import emblems, palette
from ...art.pieces import SYMBOLS
from ...common.chrome import message
from ...common.wording_job import WordingJob
from ...toolkit import theme
from ...toolkit.actions import Action, Command, Scroll
from ...toolkit.controls import Button, Tone, stepper
from ...toolkit.devices import copy_text
from ...toolkit.layout import Block, Column, Row, spring
from ...toolkit.scale import HUGE, LEAD, L, M
from ...toolkit.widgets import Panel, Paragraph, emblem
from ..aids.hints import light_up
from ..aids.notebook import Sheet, from_the_top
from ..kit import Kit
from ..view import View
from .phase import Phase
from .solving import puzzle_status


class Stepping(Phase):
    """Each step shows its argument on the board, and what it leaves in a notebook."""

    shows_picker = False

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        position = self.table.position
        self._given = given = before_turn(position, len(position.turns) - position.won)
        self._job = WordingJob(self.context.worker, partial(solution, given, SYMBOLS))
        self.index = 0

    @property
    def steps(self) -> tuple[Hint, ...]:
        return self._job.latest or ()

    def _turn(self, by: int) -> None:
        self.index = max(min(self.index + by, len(self.steps) - 1), 0)

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            self._turn(action.pages)
        return isinstance(action, Scroll)

    def close(self) -> None:
        self._job.cancel()

    def plain_view(self) -> View:
        return View(secret=self._given.codes[0], rows=len(self._given.turns))

    def view(self) -> View:
        view = self.plain_view()
        if self.steps:
            light_up(view, self.steps[self.index])
        return view

    def status(self) -> Block:
        return puzzle_status(self.table, words.THE_SOLUTION())

    def way_on(self) -> Block:
        attempt = self.table.match.puzzle
        press = partial(self.context.go.puzzle, attempt.level) if attempt else None
        return Button("again", words.NEXT_PUZZLE(), press, Tone.PRIMARY, size=LEAD)

    def side(self) -> Block:
        steps, index = self.steps, self.index
        if not steps:
            return Block()
        back = partial(self._turn, -1) if index else None
        on = partial(self._turn, 1) if index + 1 < len(steps) else None
        turner = stepper("step", words.SOLUTION_STEP(step=index + 1, steps=len(steps)), back, on)
        argument = Row(
            Block().sized(height=2 * HUGE + L),  # the notebook stays put, but for the longest steps
            Column(turner, Paragraph(steps[index].text), spring()).grown(),
            gap=0,
        )
        crossed = {cell for step in steps[: index + 1] for cell in step.crosses}
        return Column(
            Panel(argument, M, palette.ORACLE_CARD, palette.ORACLE_EDGE),
            from_the_top(Sheet(self._given.setup, crossed, steps[index].crosses)),
            self.way_on(),
        )


class Solved(Stepping):
    """First the praise, and the steps on request."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._stepping = False

    def _step_through(self) -> None:
        self._stepping = True

    def _copy(self) -> None:
        if attempt := self.table.match.puzzle:
            copied = copy_text(words.SHARED_PUZZLE(number=attempt.number, level=attempt.level))
            self.context.remark(words.NUMBER_COPIED() if copied else matches.NO_CLIPBOARD())

    def handle(self, action: Action) -> bool:
        if action is Command.COPY:
            self._copy()
        return action is Command.COPY or super().handle(action)

    def view(self) -> View:
        return super().view() if self._stepping else self.tracer.show_on(self.plain_view())

    def side(self) -> Block:
        if self._stepping:
            return super().side()
        match = self.table.match
        how = words.SOLVED_WITH_HINTS() if match.advised else words.SOLVED_UNAIDED()
        if match.puzzle and match.puzzle.misses:
            how = words.SOLVED_AFTER(match.puzzle.misses)
        buttons = (
            self.way_on(),
            Button("solution", words.STEP_THROUGH(), self._step_through, size=LEAD),
            Button("copy", words.COPY_NUMBER(), self._copy, size=LEAD),
        )
        card = message(words.SOLVED(), how, *buttons, color=theme.GOLD)
        return Column(emblem(emblems.jigsaw, HUGE), card, gap=L)
