"""The course on the board: a chapter's worked example, and what its puzzles have of their own."""

from functools import partial

from ...oracle.course import CHAPTERS, Course, CoursePuzzle
from ...play.match import Match, puzzle_match
from ...rules.setup import rule_of
from ...storage import Slot
from ...text.window import board, teaching
from ...text.window import course as words
from ...text.window.exercises import TRY_AGAIN
from ..board.board_screen import BoardScreen
from ..board.phase import Gauges, Parts
from ..board.solving import Stepping
from ..board.table import AnyTable, Table
from ..common.chrome import explanation
from ..common.descriptions import chapter_idea
from ..context import Context
from ..destinations import Destination, Page, WorkedExample
from ..toolkit import theme
from ..toolkit.controls import Button, Tone
from ..toolkit.layout import Block, Column
from ..toolkit.scale import HEADING, LEAD, M
from ..toolkit.widgets import Paragraph, Text


def place_in_course(match: Match) -> CoursePuzzle | None:
    attempt = match.puzzle
    return CoursePuzzle.named(attempt.number) if attempt and match.is_in_course else None


def course_status(table: AnyTable, puzzle: CoursePuzzle) -> Block:
    """With the chapter's idea, unless it is being tested."""
    chapter, heading = CHAPTERS[puzzle.chapter], words.EXAMPLE()
    if puzzle.is_test:
        heading = words.TEST()
    elif puzzle.place:
        heading = words.PUZZLE(number=puzzle.place, puzzles=chapter.length)
    return Column(
        Paragraph(words.CHAPTERS[chapter.rule].title(), color=theme.MUTED, bold=True),
        Paragraph(heading, HEADING, bold=True),
        Text(board.RULES[rule_of(table.position.setup)](), color=theme.GOLD),
        Block().sized(height=M),
        None if puzzle.is_test else explanation(chapter_idea(puzzle.chapter)),
        gap=0,
    )


def after(puzzle: CoursePuzzle, course: Course) -> tuple[str, Destination]:
    """Where a finished puzzle leads, and what its button says."""
    if puzzle.is_test:
        is_done = course.has_passed(puzzle.chapter)
    elif puzzle not in course.solved:
        return TRY_AGAIN(), puzzle
    elif following := course.next_in(puzzle.chapter):
        return teaching.NEXT_PUZZLE(), following
    else:
        is_done = True
    label = words.NEXT_CHAPTER if is_done and course.chapter is not None else words.COURSE
    return label(), Page.COURSE


class _ExampleTable(Table[Match]):
    is_stored = False

    def __init__(self, context: Context, slot: Slot[Match], chapter: int) -> None:
        super().__init__(context, slot)
        self.example = CoursePuzzle(chapter, 0)


class _ExampleGauges(Gauges[_ExampleTable]):
    def status(self, heading: Block) -> Block:
        return course_status(self.table, self.table.example)


class Showing(Stepping[_ExampleTable]):
    def way_on(self) -> Block:
        if self.index + 1 < len(self.steps):
            label, press = words.NEXT_STEP, partial(self.turn, 1)
        else:
            first = self.table.example._replace(place=1)
            label, press = words.YOUR_TURN, partial(self.context.go, first)
        return Button("again", label(), press, Tone.PRIMARY, size=LEAD)


def example_board(context: Context, example: WorkedExample) -> BoardScreen:
    parts = Parts(
        partial(_ExampleTable, chapter=example.chapter), lambda _: Showing, _ExampleGauges
    )
    return BoardScreen(context, Slot(puzzle_match(example.position).give_up()), parts)
