"""Where a screen can ask to go. `navigation` knows which screen that is."""

from enum import Enum, auto
from typing import Any, NamedTuple

from ..oracle.objective import FEWEST_GUESSES, Objective
from ..oracle.puzzle_number import PuzzleNumber
from ..play.exercise import Exercise
from ..play.game_number import GameNumber
from ..play.plan import Plan
from ..play.playthrough import Playthrough
from ..storage import Slot


class Page(Enum):
    GAMES = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    HELP = auto()  # or back from it
    LESSON = auto()
    PUZZLES = auto()
    GAME_NUMBER = auto()
    NAMES = auto()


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


Destination = (
    Page
    | Start
    | StartRun
    | Play
    | Resume
    | PuzzleOfLevel
    | PuzzleNumber
    | RunLobby
    | ReviewOf
    | Exercises
)
