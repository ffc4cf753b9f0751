"""A puzzle on the board: the player names the one code that fits, and can then step through why."""

from dataclasses import replace
from functools import partial

from ...oracle.deduction.wording import Hint
from ...oracle.puzzles import solution
from ...rules.codes import Code
from ...rules.objections import Objection, WrongReply, objection_to
from ...rules.position import before_turn
from ...rules.setup import rule_of
from ...text.objection_sentences import objection_sentence
from ...text.puzzle_levels import LEVEL_NAMES
from ...text.window import board, matches
from ...text.window import teaching as words
from ..art import emblems, palette
from ..art.pieces import SYMBOLS
from ..common.chrome import Question, ask, message
from ..common.wording import WordingJob
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Scroll
from ..toolkit.controls import Button, Tone, stepper
from ..toolkit.devices import copy_text
from ..toolkit.layout import Block, Column, Row, spring
from ..toolkit.scale import CAPTION, HEADING, HUGE, LEAD, XS, L, M
from ..toolkit.widgets import Panel, Paragraph, Text, emblem
from .aids.hint_aid import light_up
from .aids.notebook_aid import Sheet, from_the_top
from .guessing import Guessing
from .pegboard import SHIELD_ROW, View
from .phase import Phase
from .table import Kit, Table


def puzzle_status(table: Table, heading: str) -> Block:
    attempt = table.match.puzzle
    level = attempt and words.LEVEL(level=attempt.level, name=LEVEL_NAMES[attempt.level]())
    return Column(
        Text(level, color=theme.MUTED, bold=True) if level else None,
        Paragraph(heading, HEADING, bold=True),
        Text(board.RULES[rule_of(table.position.setup)](), color=theme.GOLD),
        Text(board.NUMBER(number=attempt.number), CAPTION, theme.MUTED) if attempt else None,
        gap=0,
    )


class Solving(Guessing):
    has_oracle = False  # its guess would be the answer
    note = words.ONE_CODE_FITS
    holds_pegs = False

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._wrong: Code | None = None  # its fault shows until the row in hand changes

    def submit(self) -> None:
        code = self.hand.draft.code or ""
        if objection_to(self.table.position, code) is None:
            self.solved(code)
        elif code != self._wrong:
            self._wrong = code
            self.hints.close()
            self.missed(code)

    def solved(self, code: Code) -> None:
        self.play(code)

    def missed(self, code: Code) -> None:
        match = self.table.match
        if match.puzzle:
            self.table.update(
                replace(match, puzzle=match.puzzle._replace(misses=match.puzzle.misses + 1))
            )
        self.kit.refuse()

    @property
    def _objection(self) -> Objection | None:
        code = self.hand.draft.code
        return objection_to(self.table.position, code) if code and code == self._wrong else None

    def view(self) -> View:
        view = super().view()
        view.draft_row, view.rows, view.tense = SHIELD_ROW, len(self.table.position.turns), False
        if isinstance(objection := self._objection, WrongReply):
            view.troubled_rows = (objection.row,)
        return view

    def status(self) -> Block:
        return puzzle_status(self.table, words.NAME_THE_CODE())

    def submit_label(self) -> str:
        return words.CHECK_ANSWER()

    def way_out(self) -> Block:
        question = Question(
            words.SOLUTION_QUESTION, words.STAYS_UNSOLVED(), words.KEEP_TRYING, words.SHOW_SOLUTION
        )
        press = partial(ask, self.context, question, self.table.give_up)
        return Button("give-up", words.SHOW_SOLUTION(), press, Tone.QUIET, size=CAPTION)

    def lead(self) -> Block | None:
        if (objection := self._objection) is None or self.hints.step:
            return None
        fault = Column(
            Text(words.NOT_THE_CODE(), color=theme.BAD, bold=True),
            Paragraph(objection_sentence(objection, SYMBOLS)),
            gap=XS,
        )
        return Panel(fault, M, theme.BAD_WELL, theme.BAD)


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
