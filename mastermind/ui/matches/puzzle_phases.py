"""A puzzle that is played on its own: its wrong answers, its praise, and the next one."""

from dataclasses import replace
from functools import cached_property

from ...oracle.course import Course, CoursePuzzle
from ...rules.codes import Code
from ...rules.setup import rule_of
from ...text.puzzle_levels import LEVEL_NAMES
from ...text.window import board, calendar, exercises, matches
from ...text.window import course as course_words
from ...text.window import teaching as words
from ..art import emblems
from ..board.pegboard import View
from ..board.phase import AnyPhase, Gauges, Parts
from ..board.solving import Solving, Stepping
from ..common.chrome import Question, message
from ..destinations import Calendar, PuzzleOfLevel
from ..toolkit import theme
from ..toolkit.actions import Action, Command
from ..toolkit.controls import Button, Tone
from ..toolkit.devices import copy_text
from ..toolkit.layout import Block, Column
from ..toolkit.scale import CAPTION, HUGE, LEAD, L
from ..toolkit.widgets import Text, emblem
from .course_phases import after, course_status, place_in_course
from .match_table import MatchTable


class PuzzleTable(MatchTable):
    @property
    def in_course(self) -> CoursePuzzle | None:
        return place_in_course(self.state)

    @property
    def offers_help(self) -> bool:
        return not (self.in_course and self.in_course.is_test)

    def hint_price(self) -> str:
        is_at_stake = not (self.in_course or self.state.advised or self.state.replay)
        return words.HINT_COSTS_UNAIDED() if is_at_stake else ""

    def way_out(self) -> Question:
        return Question(
            words.SOLUTION_QUESTION, words.STAYS_UNSOLVED(), words.KEEP_TRYING, words.SHOW_SOLUTION
        )


class PuzzleGauges(Gauges[PuzzleTable]):
    def status(self, heading: Block) -> Block:
        if puzzle := self.table.in_course:
            return course_status(self.table, puzzle)
        attempt, day = self.table.state.puzzle, self.table.state.day
        level = attempt and words.LEVEL(level=attempt.level, name=LEVEL_NAMES[attempt.level]())
        return Column(
            Text(level, color=theme.MUTED, bold=True) if level else None,
            heading,
            Text(board.RULES[rule_of(self.table.position.setup)](), color=theme.GOLD),
            Text(board.NUMBER(number=attempt.number), CAPTION, theme.MUTED) if attempt else None,
            Text(board.DAY(day=day), CAPTION, theme.MUTED) if day else None,
            gap=0,
        )


class Trying(Solving[PuzzleTable]):
    def missed(self, code: Code) -> None:
        match = self.table.state
        if attempt := match.puzzle:
            self.table.save(replace(match, puzzle=attempt._replace(misses=attempt.misses + 1)))
        self.table.refuse()


class ShowingSolution(Stepping[PuzzleTable]):
    @cached_property
    def course(self) -> Course:
        return self.context.store.course()

    def way_on(self) -> Block:
        match = self.table.state
        label, onward = words.NEXT_PUZZLE(), None
        if puzzle := self.table.in_course:
            label, onward = after(puzzle, self.course)
        elif match.day:
            label, onward = calendar.CALENDAR(), Calendar(match.day)
        elif match.puzzle:
            onward = PuzzleOfLevel(match.puzzle.level)
        press = None if onward is None else self.context.to(onward)
        return Button("again", label, press, Tone.PRIMARY, size=LEAD)


class Solved(ShowingSolution):
    """First the praise, and the steps on request."""

    def __init__(self, table: PuzzleTable) -> None:
        super().__init__(table)
        self._stepping = False

    def _step_through(self) -> None:
        self._stepping = True

    def _copy(self) -> None:
        if (attempt := self.table.state.puzzle) and not self.table.in_course:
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
        match = self.table.state
        how = words.SOLVED_WITH_HINTS() if match.advised else words.SOLVED_UNAIDED()
        if match.puzzle and match.puzzle.misses:
            how = words.SOLVED_AFTER(match.puzzle.misses)
        title, puzzle = words.SOLVED, self.table.in_course
        if match.replay:
            how = exercises.SOLVED_NOW()
        if puzzle and puzzle.is_test and not match.solved_unaided:
            how = course_words.FAILED()
        elif puzzle and (puzzle.is_test or self.course.next_in(puzzle.chapter) is None):
            title = course_words.PASSED
        buttons = (
            self.way_on(),
            Button("solution", words.STEP_THROUGH(), self._step_through, size=LEAD),
            None if puzzle else Button("copy", words.COPY_NUMBER(), self._copy, size=LEAD),
        )
        card = message(title(), how, *buttons, color=theme.GOLD)
        return Column(emblem(emblems.jigsaw, HUGE), card, gap=L)


def _phase_for(table: PuzzleTable) -> type[AnyPhase]:
    if not table.round_over:
        return Trying
    return Solved if table.position.won else ShowingSolution


PARTS = Parts(PuzzleTable, _phase_for, PuzzleGauges)
