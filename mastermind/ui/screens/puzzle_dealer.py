"""The moment while the worker makes a puzzle, of whatever kind."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ...engine.control import Token
from ...engine.worker import Priority
from ...oracle import puzzles
from ...oracle.course import CoursePuzzle
from ...oracle.puzzle_number import LEVEL_BY_WEEKDAY, PuzzleNumber
from ...play.match import IN_COURSE, PuzzleTry, puzzle_match
from ...rules.chance import fresh_seed
from ...storage import Store
from ...text.window import teaching as words
from ..common.chrome import draw_page
from ..context import Context, Screen
from ..destinations import DailyPuzzle, Destination, Play, PuzzleOfLevel, WorkedExample
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.scale import LEAD
from ..toolkit.widgets import Text

Wanted = PuzzleNumber | PuzzleOfLevel | DailyPuzzle | CoursePuzzle


def _to_play(puzzle: puzzles.Puzzle, day: date | None = None) -> Play:
    return Play(puzzle_match(puzzle.position, PuzzleTry(puzzle.number, puzzle.level), day))


def _in_course(wanted: CoursePuzzle, token: Token) -> Destination:
    position = puzzles.for_course(wanted, token)
    if wanted.place == 0:
        return WorkedExample(wanted.chapter, position)
    return Play(puzzle_match(position, PuzzleTry(str(wanted), IN_COURSE)))


def _making(wanted: Wanted, store: Store) -> Callable[[Token], Destination]:
    """For the worker, which can't ask the store."""
    if isinstance(wanted, CoursePuzzle):
        return partial(_in_course, wanted)
    if isinstance(wanted, PuzzleNumber):
        return lambda token: _to_play(puzzles.make(wanted, token))
    if isinstance(wanted, DailyPuzzle):
        day, level, seed = wanted.day, LEVEL_BY_WEEKDAY[wanted.day.weekday()], f"daily {wanted.day}"
    else:
        day, level, seed = None, wanted.level, fresh_seed()
    met = store.shapes_met(level)
    return lambda token: _to_play(puzzles.unmet(level, seed, met, token), day)


class PuzzleDealer(Screen):
    def __init__(self, context: Context, wanted: Wanted) -> None:
        super().__init__(context)
        self._wanted = wanted
        make = _making(wanted, context.store)
        self._job = context.worker.submit(lambda token: [make(token)], Priority.INSTANT)

    def update(self) -> bool:
        if made := self._job.latest:
            self.context.back()
            self.context.go(self._wanted if self._is_stale(made) else made)
        return bool(made)

    def _is_stale(self, made: Destination) -> bool:
        """Whether chance has dealt a number again, which would make it a replay."""
        if not (isinstance(self._wanted, PuzzleOfLevel) and isinstance(made, Play)):
            return False
        return self.context.store.find(made.dealt.ticket) is not None

    def close(self) -> None:
        self._job.cancel()

    def compose(self, frame: Frame) -> None:
        waiting = Text(words.SETTING_PUZZLE(), LEAD, theme.MUTED, align="center")
        draw_page(frame, self, words.PUZZLES(), waiting)
