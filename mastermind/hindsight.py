"""The review: what each choice cost, and what each reply gave.

With V(S) the best average from the set S, and Q(g, S) the average when g is played first:
cost = Q(g, S) - V(S), and luck = Q(g, S) - 1 - V(what the reply left).
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import starmap

from .control import DEFAULT_TIME_LIMIT, StoppedError, Token, check_time_limit
from .oracle import best_guess, total_of
from .position import Position, before_turn, objection, require_fitting_code
from .rules import Code, Reply
from .wording import guesses

_LABELS = ((Fraction(1, 10), "Good"), (Fraction(3, 10), "Inaccuracy"), (Fraction(7, 10), "Mistake"))


@dataclass(frozen=True)
class TurnReview:
    """One turn in hindsight. What was not proven in time is None."""

    guess: Code
    reply: Reply
    before: int
    after: int
    objection: str | None  # why the guess could not be the code
    best: Code | None = None
    cost: float | None = None
    luck: float | None = None
    label: str | None = None


@dataclass(frozen=True)
class Review:
    """A game in hindsight: len(turns) + still_needed = par + cost - luck."""

    position: Position
    turns: tuple[TurnReview, ...]
    par: float | None = None
    still_needed: float | None = None

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def cost(self) -> float | None:
        return _sum(turn.cost for turn in self.turns)

    @property
    def luck(self) -> float | None:
        return _sum(turn.luck for turn in self.turns)

    @property
    def exact(self) -> bool:
        return None not in (self.par, self.still_needed, self.cost, self.luck)


def review(position: Position, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Review:
    """Reviews a game, finished or not. The time limit is per turn."""
    *_, (result, _) = review_steps(position, time_limit, Token())
    return result


def review_steps(
    position: Position, time_limit: float | None, token: Token
) -> Iterator[tuple[Review, int]]:
    """The review as it fills in, each time with the number of turns that have had their time."""
    check_time_limit(time_limit)
    require_fitting_code(position)
    stages = [before_turn(position, index) for index in range(len(position.turns) + 1)]
    best: dict[int, Code] = {}
    played: dict[int, Fraction] = {}
    values = {len(position.turns): Fraction(0)} if position.won else {}

    def find_value(index: int, limited: Token) -> None:
        if index not in values:
            with suppress(StoppedError):
                best[index], values[index] = best_guess(stages[index], limited)

    def judged(index: int, turn: TurnReview) -> TurnReview:
        turn = replace(turn, best=best.get(index))
        if index in played and index in values:
            cost = played[index] - values[index]
            turn = replace(turn, cost=float(cost), label=label_for(cost))
        if index in played and index + 1 in values:
            turn = replace(turn, luck=float(played[index] - 1 - values[index + 1]))
        return turn

    def snapshot() -> Review:
        """A value that a later turn proves also completes the turn before it."""
        par, needed = _as_float(values.get(0)), _as_float(values.get(len(turns)))
        return Review(position, tuple(starmap(judged, enumerate(turns))), par, needed)

    turns = [
        TurnReview(
            guess,
            reply,
            len(stages[index].codes),
            0 if stages[index + 1].won else len(stages[index + 1].codes),
            objection(stages[index], guess),
        )
        for index, (guess, reply) in enumerate(position.turns)
    ]
    if not turns:
        find_value(0, token.within(time_limit))
    yield snapshot(), 0

    for index, turn in enumerate(turns):
        limited = token.for_step(index, len(turns)).within(time_limit)
        find_value(index, limited)
        find_value(index + 1, limited)
        with suppress(StoppedError):
            played[index] = Fraction(total_of(stages[index], turn.guess, limited), turn.before)
        yield snapshot(), index + 1


def label_for(cost: Fraction) -> str:
    if cost == 0:
        return "Best"
    return next((label for below, label in _LABELS if cost < below), "Blunder")


def headline(result: Review, luck_name: str = "luck", whose: str = "your") -> str | None:
    """Such as "Par 4.34, your choices cost 0.41, luck saved 0.75: 4 guesses." None until exact."""
    if result.par is None or result.cost is None or result.luck is None:
        return None
    luck = f"{'saved' if result.luck >= 0 else 'cost'} {abs(result.luck):.2f}"
    more = "" if result.won else f", and {result.still_needed:.2f} more needed"
    return (
        f"Par {result.par:.2f}, {whose} choices cost {result.cost:.2f}, {luck_name} {luck}: "
        f"{guesses(len(result.turns))}{more}."
    )


def _as_float(value: Fraction | None) -> float | None:
    return None if value is None else float(value)


def _sum(values: Iterable[float | None]) -> float | None:
    total = 0.0
    for value in values:
        if value is None:
            return None
        total += value
    return total
