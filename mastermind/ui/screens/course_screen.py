"""The course: its chapters as a path, beside the one that is selected."""

from functools import partial

from ...oracle.course import CHAPTERS, LENGTH, CoursePuzzle, puzzles_of
from ...play.match import Match
from ...play.playthrough import Playthrough
from ...text.window import common, speech
from ...text.window import course as words
from ..art import emblems, prizes
from ..common.chrome import draw_page
from ..common.descriptions import chapter_idea
from ..context import Context, Screen
from ..destinations import ChapterTest
from ..toolkit import theme
from ..toolkit.controls import Button, Tile, Tone
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, evenly, spring
from ..toolkit.scale import BODY, CAPTION, COMPACT, LARGE, LEAD, TITLE, XL, XS, L, M, S
from ..toolkit.sketch import dot, icon
from ..toolkit.widgets import Described, Panel, Paragraph, Text, emblem


class CourseScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._course = context.store.course()
        self._chosen = self._course.chapter or 0

    def offers(self, played: Playthrough) -> bool:
        return isinstance(played, Match) and played.is_in_course

    def reappear(self) -> None:
        self._course = self.context.store.course()

    def _choose(self, chapter: int) -> None:
        self._chosen, self.focus = chapter, None  # which then goes to what is next there

    def compose(self, frame: Frame) -> None:
        path = Column(*(self._stop(index).grown() for index in range(len(CHAPTERS))), gap=XS)
        solved = words.SOLVED_OF(solved=self._course.solved_in_all, puzzles=LENGTH)
        tally = Text(solved, color=theme.GOLD, bold=True, align="right")
        draw_page(frame, self, words.COURSE(), evenly(path, self._chapter(), gap=L), tally)

    def _stop(self, index: int) -> Block:
        course, chapter = self._course, CHAPTERS[index]
        is_open, is_chosen = course.is_open(CoursePuzzle(index, 0)), index == self._chosen
        tint = theme.GOOD if course.has_passed(index) else theme.GOLD if is_open else theme.FAINT
        puzzles = puzzles_of(index)
        beads = (emblem(dot, M, theme.GOOD if p in course.solved else theme.HOVER) for p in puzzles)
        mark = Block() if is_open else Described(emblem(prizes.padlock, XL, False), speech.LOCKED)
        if course.has_passed(index):
            mark = Described(emblem(icon, L, "check", theme.GOOD), speech.PASSED)
        tally = words.SOLVED_OF.deferred(solved=course.solved_in(index), puzzles=len(puzzles))
        ink = theme.TEXT if is_open or is_chosen else theme.MUTED
        line = Row(
            emblem(emblems.numbered_disc, COMPACT - XS, str(index + 1), tint),
            Text(words.CHAPTERS[chapter.rule].title(), BODY, ink, is_open).grown(),
            Described(Row(*beads, gap=XS), tally),
            mark.sized(XL),
            gap=M,
        )
        return Tile(
            f"chapter:{index}",
            line,
            partial(self._choose, index),
            padding=(M, 0),
            fill=theme.RAISED if is_chosen else theme.BOARD,
            hover=theme.RAISED,
            edge=theme.GOLD if is_chosen else None,
            chosen=is_chosen,
        )

    def _chapter(self) -> Block:
        index, course = self._chosen, self._course
        example = CoursePuzzle(index, 0)
        is_open, has_passed = course.is_open(example), course.has_passed(index)
        due = course.next_in(index) if course.solved_in(index) else example

        def button(puzzle: CoursePuzzle, label: str) -> Block:
            return Button(
                f"puzzle:{puzzle.place}",
                label,
                self.context.to(puzzle) if course.is_open(puzzle) else None,
                Tone.PRIMARY if puzzle == (due or example) else Tone.PLAIN,
                size=LEAD,
                height=LARGE,
                icon="check" if puzzle in course.solved else None,
            )

        puzzles = (button(each, common.COUNT(count=each.place)) for each in puzzles_of(index))
        test = partial(Button, "test", words.TEST_OUT(), self.context.to(ChapterTest(index)))
        passed = words.ALL_PASSED if course.chapter is None else words.PASSED
        content = Column(
            Text(words.CHAPTER(number=index + 1), LEAD, theme.MUTED, True),
            Paragraph(words.CHAPTERS[CHAPTERS[index].rule].title(), TITLE, theme.GOLD, True),
            Paragraph(chapter_idea(index), LEAD),
            spring(),
            None if is_open else Paragraph(words.LOCKED(), color=theme.WARN),
            button(example, words.EXAMPLE()),
            evenly(*puzzles, gap=S),
            spring(),
            Paragraph(passed(), LEAD, theme.GOOD, True, "center")
            if has_passed
            else Paragraph(words.TEST_RULE(), CAPTION, theme.MUTED),
            None if has_passed else test(Tone.PLAIN if is_open else Tone.PRIMARY),
            gap=M,
        )
        return Panel(content, XL)
