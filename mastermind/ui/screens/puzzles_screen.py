"""The choice of a puzzle's level, beside the course and the practice."""

from ...oracle import course
from ...oracle.puzzle_number import LEVELS
from ...storage.results import PuzzleProgress
from ...text.puzzle_levels import LEVEL_NAMES
from ...text.window import course as course_words
from ...text.window import exercises
from ...text.window import teaching as words
from ...text.window.arcade import UNDER_WAY
from ..art import emblems, palette
from ..common.chrome import draw_page
from ..context import Context, Screen
from ..destinations import Exercises, Page, PuzzleOfLevel
from ..toolkit import theme
from ..toolkit.controls import Button, Tile
from ..toolkit.frame import Callback, Frame
from ..toolkit.layout import Block, Column, Row, centered, spring
from ..toolkit.scale import HEADING, HUGE, LARGE, PAGE_WIDTH, XL, XS, L, M
from ..toolkit.widgets import Text, emblem

_TINTS = (theme.GOOD, theme.FOCUS, theme.GOLD, theme.WARN, theme.BAD)
_EXERCISES_AT_ONCE = 5


class PuzzlesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.reappear()

    def reappear(self) -> None:
        store = self.context.store
        self._waiting, self._progress = store.count_exercises(), store.puzzle_progress()
        self._under_way, self._course = store.puzzles_under_way(), store.course()

    def _practice(self) -> None:
        if due := self.context.store.waiting_exercises(_EXERCISES_AT_ONCE):
            self.context.go(Exercises(tuple(due), are_due=True))

    def compose(self, frame: Frame) -> None:
        to = self.context.to
        reached = max((n for n in LEVELS if n in self._progress), default=LEVELS[0])
        frame.home, frame.default = f"level:{reached}", to(PuzzleOfLevel(reached))
        if self._course.chapter is not None and (self._course.solved or not self._progress):
            frame.home, frame.default = "course", to(Page.COURSE)
        levels = Column(
            self._course_tile(), *map(self._level, LEVELS), self._practice_tile(), spring()
        )
        number = Button("number", words.PUZZLE_NUMBER(), to(Page.GAME_NUMBER))
        draw_page(
            frame, self, words.PUZZLES(), centered(levels, PAGE_WIDTH - HUGE), Row(spring(), number)
        )

    def _course_tile(self) -> Block:
        solved = course_words.SOLVED_OF(solved=self._course.solved_in_all, puzzles=course.LENGTH)
        standing = Text(
            solved if self._course.solved else course_words.START_HERE(),
            color=theme.GOLD,
            bold=True,
        )
        picture, press = emblem(emblems.jigsaw, LARGE), self.context.to(Page.COURSE)
        title, blurb = course_words.COURSE(), course_words.BLURB()
        return _tile("course", picture, title, blurb, standing, press, theme.GOLD)

    def _level(self, level: int) -> Block:
        solved, unaided = self._progress.get(level, PuzzleProgress())
        tint = _TINTS[level - 1]
        is_under_way = level in self._under_way
        record = words.PROGRESS(solved=solved, unaided=unaided) if solved else words.NOT_TRIED()
        ink = theme.GOLD if solved else theme.MUTED
        standing = Column(
            spring(),
            Text(UNDER_WAY(), color=tint, bold=True, align="right") if is_under_way else None,
            Text(record, color=ink, bold=bool(solved), align="right")
            if solved or not is_under_way
            else None,
            spring(),
            gap=0,
        )
        disc = emblem(emblems.numbered_disc, LARGE, str(level), tint)
        name, blurb = LEVEL_NAMES[level](), words.LEVEL_BLURBS[level]()
        press = self.context.to(PuzzleOfLevel(level))
        return _tile(f"level:{level}", disc, name, blurb, standing, press)

    def _practice_tile(self) -> Block:
        standing = Text(exercises.NOTHING_WAITS(), color=theme.MUTED)
        if self._waiting:
            standing = Text(exercises.WAITING(self._waiting), color=palette.ORACLE, bold=True)
        press = self._practice if self._waiting else None
        picture = emblem(emblems.lamp, LARGE)
        return _tile("practice", picture, exercises.PRACTICE(), exercises.BLURB(), standing, press)


def _tile(
    key: str,
    picture: Block,
    title: str,
    blurb: str,
    standing: Block,
    press: Callback | None,
    edge: theme.Color = theme.EDGE,
) -> Block:
    name = Column(Text(title, HEADING, bold=True), Text(blurb, color=theme.MUTED), gap=XS)
    return Tile(
        key,
        Row(picture, name.grown(), standing, gap=L),
        press,
        padding=(XL, M),
        fill=theme.BOARD,
        hover=theme.RAISED,
        edge=edge,
    )
