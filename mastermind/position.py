"""A position: all that the Oracle, the review and the computer may know about a game."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from . import deduction
from .errors import ContradictionError, GameOverError, MastermindError, NotationError, require
from .frozen import Frozen
from .notation import parse_code, parse_turn
from .rules import (
    CLASSIC,
    ROWS,
    WIN,
    Code,
    Reply,
    Setup,
    Turn,
    check_guess,
    check_reply,
    repeats_color,
    reply_to,
)


class Position(Frozen):
    """A setup and the turns so far, given as `Turn`s or as text such as "AABB:1,0"."""

    __match_args__ = ("setup", "turns")
    setup: Setup
    turns: tuple[Turn, ...]

    def __init__(
        self, setup: Setup = CLASSIC, turns: Iterable[str | tuple[str, tuple[int, int]]] = ()
    ) -> None:
        require(setup, Setup, "setup")
        if isinstance(turns, str) or not isinstance(turns, Iterable):
            raise NotationError('turns must be a list, such as ["AABB:1,0"]')
        given = list(islice(turns, ROWS + 1))
        if len(given) > ROWS:
            raise GameOverError(f"the history has more than {ROWS} turns, one for each row")
        checked: list[Turn] = []
        for number, turn in enumerate(given, 1):
            if checked and checked[-1].reply == WIN:
                raise GameOverError(f"turn {number} comes after the win in turn {number - 1}")
            try:
                checked.append(_checked(setup, turn))
            except MastermindError as error:
                raise type(error)(f"turn {number}: {error}") from None
        self._fill(setup, tuple(checked))

    @cached_property
    def codes(self) -> tuple[Code, ...]:
        """The codes that fit every reply, in alphabetical order."""
        return deduction.fitting_codes(self.setup, self.turns)

    @property
    def rows_left(self) -> int:
        return ROWS - len(self.turns)

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].reply == WIN

    @property
    def over(self) -> bool:
        return self.won or self.rows_left == 0

    def after(self, guess: str, reply: tuple[int, int]) -> "Position":
        """This position with one more turn."""
        return Position(self.setup, (*self.turns, (guess, reply)))


def _checked(setup: Setup, turn: object) -> Turn:
    match turn:
        case str():
            guess, reply = parse_turn(turn)
        case (str(text), (int(black), int(white))):
            guess, reply = parse_code(text), check_reply(int(black), int(white))
        case _:
            raise NotationError('a turn is text such as "AABB:1,0", or a guess and (black, white)')
    return Turn(check_guess(setup, guess), reply)


def before_turn(position: Position, index: int) -> Position:
    return Position(position.setup, position.turns[:index])


def split(position: Position, guess: Code) -> dict[Reply, int]:
    """How many of the fitting codes give each reply."""
    return deduction.part_sizes(position.setup, position.turns, guess)


def objection(position: Position, guess: Code) -> str | None:
    """Why a guess can't be the code, to follow "it". None if it can."""
    if not position.setup.duplicates and repeats_color(guess):
        return "breaks the duplicates rule"
    for number, turn in enumerate(position.turns, 1):
        if reply_to(turn.guess, guess) != turn.reply:
            return f"contradicts row {number}"
    return None


def require_fitting_code(position: Position) -> None:
    require(position, Position, "position")
    if position.codes:
        return
    *others, last = (
        f"turn {index + 1} ({position.turns[index]})"
        for index in deduction.conflict(position.setup, position.turns)
    )
    cause = (
        f"it conflicts with {' and '.join(others)}"
        if others
        else f"that reply is impossible with {position.setup}"
    )
    raise ContradictionError(f"no code fits after {last}: {cause}")
