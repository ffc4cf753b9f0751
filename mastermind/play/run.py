"""What every kind of run has: a seed, a score, a clock, and a table of high scores."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import date
from string import digits
from typing import NamedTuple, Self

from ..rules.chance import draw, fresh_seed
from ..rules.position import Position
from .plan import capital_of
from .playthrough import ENDING, Move, Playthrough

TABLE_SIZE = 10
NO_INITIALS = "---"


@dataclass(frozen=True)
class Run(Playthrough):
    """Begin one with `start`."""

    seed: str = field(repr=False)
    _: KW_ONLY
    gave_up: bool = False
    helped: bool = False  # the Assistant gave advice while it was under way
    initials: str = NO_INITIALS
    is_seeded: bool = True  # by a text that others may share, so it deals the same for everyone

    @classmethod
    def start(cls, seed: str) -> Self:
        return cls(seed)

    @classmethod
    def fresh(cls) -> Self:
        return replace(cls.start(fresh_seed()), is_seeded=False)

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    @abstractmethod
    def solved(self) -> int: ...

    @property
    @abstractmethod
    def progress(self) -> dict[str, int]:
        """The values that its words need to say how far it is."""

    @property
    @abstractmethod
    def tick(self) -> int:
        """Changes at least once a second while the clock runs. The run is then saved."""

    @abstractmethod
    def after(self, milliseconds: int) -> Self:
        """The same, but later."""

    @abstractmethod
    def _played(self) -> Iterator[Move]: ...

    @property
    def ticket(self) -> str:
        return f"{self.mode_key} {self.seed}"

    @property
    def moves(self) -> frozenset[Move]:
        moves = set(self._played())
        if self.gave_up:
            moves.add((ENDING,))
        if self.initials != NO_INITIALS:
            moves.add((ENDING, self.initials))
        return frozenset(moves)

    def interrupted(self) -> Self:
        """After a pause, however it came about."""
        return self

    def give_up(self) -> Self:
        return self if self.over else replace(self, gave_up=True)

    def signed(self, initials: str) -> Self:
        if not (self.over and are_initials(initials)):
            raise ValueError(f"this run can't be signed {initials!r}")
        return replace(self, initials=initials)

    def joined(self, other: Self) -> Self:
        return replace(self, helped=self.helped or other.helped)

    def assisted(self, position: Position) -> Self:
        """Whatever the position, as other colors would disguise it."""
        return self if self.over else replace(self, helped=True)


def seed_from(text: str) -> str:
    """The same text gives the same run. The seed made of it is short and plain, fit to store."""
    return f"{draw(text, 1 << 96):024x}"


class HighScore(NamedTuple):
    key: str  # tells its run from every other
    initials: str
    score: int
    solved: int  # codes or puzzles
    day: date
    helped: bool = False
    earlier_rules: bool = False  # it was scored by a release whose rules differed


class Standings(NamedTuple):
    runs: int = 0
    best: tuple[HighScore, ...] = ()  # among equals, the earlier run comes first

    @property
    def record(self) -> int:
        return self.best[0].score if self.best else 0

    def place_of(self, key: str) -> int | None:
        """From 1. None if the run is not in the table."""
        return next((place for place, entry in enumerate(self.best, 1) if entry.key == key), None)


def are_initials(text: str) -> bool:
    return len(text) == len(NO_INITIALS) and all(map(is_initial, text))


def is_initial(character: str) -> bool:
    """A capital of any script, a digit, or the blank."""
    is_capital = character.isalpha() and capital_of(character) == character
    return is_capital or character in digits + NO_INITIALS
