"""Where a screen can ask to go. `navigation` knows which screen that is."""

from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from ..oracle.course import CoursePuzzle
from ..oracle.objective import FEWEST_GUESSES, Objective
from ..oracle.puzzle_number import PuzzleNumber
from ..play.exercise import Exercise
from ..play.game_number import GameNumber
from ..play.plan import Plan
from ..play.playthrough import Playthrough
from ..rules.position import Position
from ..storage import Slot


class Page(Enum):
    GAMES = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    HELP = auto()  # or back from it
    LESSON = auto()
    PUZZLES = auto()
    COURSE = auto()
    GAME_NUMBER = auto()
    NAMES = auto()
    EXPORT = auto()
    IMPORT = auto()  # the choice of a file
    PASTE = auto()  # the clipboard's history, on its way to the Assistant


class Start(NamedTuple):
    """A new match by the plan, or the solo game with this number."""

    plan: Plan
    number: GameNumber | None = None


class StartRun(NamedTuple):
    mode: str
    seed: str | None = None


class Play(NamedTuple):
    """This deal, or the unfinished playthrough of it."""

    dealt: Playthrough


class Resume(NamedTuple):
    slot: Slot[Any]


class PuzzleOfLevel(NamedTuple):
    """The one that is under way, or else one that the player has not met."""

    level: int


class DailyCode(NamedTuple):
    day: date


class DailyPuzzle(NamedTuple):
    day: date


class Calendar(NamedTuple):
    day: date  # the one that is selected


class ChapterTest(NamedTuple):
    """One that the player has not tried."""

    chapter: int


class WorkedExample(NamedTuple):
    chapter: int
    position: Position


class RunLobby(NamedTuple):
    mode: str
    just_played: str | None = None  # the key of a run to point out in the table


class ReviewOf(NamedTuple):
    """Of the round or the stage with this number, or else of the player's worst."""

    played: Playthrough
    number: int | None = None


class Exercises(NamedTuple):
    exercises: tuple[Exercise, ...]
    objective: Objective = FEWEST_GUESSES
    are_due: bool = False  # for practice, where they are recolored and can be learned


class ImportFile(NamedTuple):
    path: Path


Destination = (
    Page
    | Start
    | StartRun
    | Play
    | Resume
    | PuzzleOfLevel
    | PuzzleNumber
    | CoursePuzzle
    | ChapterTest
    | WorkedExample
    | DailyCode
    | DailyPuzzle
    | Calendar
    | RunLobby
    | ReviewOf
    | Exercises
    | ImportFile
)
