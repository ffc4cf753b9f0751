"""The review: what each choice cost, and what each reply gave.

With V(S) the best average from the set S, and Q(g, S) the average when g is played first:
cost = Q(g, S) - V(S), and luck = Q(g, S) - 1 - V(what the reply left).
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from ..engine.control import DEFAULT_TIME_LIMIT, StoppedError, Token, check_time_limit
from ..rules.codes import Code, Reply
from ..rules.objections import objection_to
from ..rules.position import Position, before_turn, require_fitting_code
from ..text.objection_sentences import objection_note
from .objective import FEWEST_GUESSES, Objective
from .totals import UNKNOWN, Totals
from .verdict import Grade, grade_for


@dataclass(frozen=True)
class TurnReview:
    """One turn, reviewed. `best`, `cost`, `luck` and `label` are None until proven. The
    fields after them rest on the best strategies found, and are the exact ones once proven."""

    guess: Code
    reply: Reply
    before: int
    after: int
    objection: str | None  # why the guess could not be the code
    best: Code | None = None
    cost: float | None = None
    luck: float | None = None
    label: str | None = None
    best_found: Code | None = None
    cost_found: float | None = None
    luck_found: float | None = None
    grade: Grade | None = None  # never BEST without a proof
    average_at_most: float | None = None  # of the guess that was played
    best_average_at_most: float | None = None

    @property
    def exact(self) -> bool:
        return self.cost is not None and self.luck is not None


@dataclass(frozen=True)
class Review:
    """A game, reviewed: len(turns) + still_needed = par + cost - luck.

    The same holds for the four values that rest on the best strategies found.
    """

    position: Position
    turns: tuple[TurnReview, ...]
    par: float | None = None
    still_needed: float | None = None
    par_at_most: float | None = None
    still_needed_at_most: float | None = None
    out_of_memory: bool = False  # whether that ended a search early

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
    def cost_found(self) -> float | None:
        return _sum(turn.cost_found for turn in self.turns)

    @property
    def luck_found(self) -> float | None:
        return _sum(turn.luck_found for turn in self.turns)

    @property
    def exact(self) -> bool:
        return None not in (self.par, self.still_needed, self.cost, self.luck)


def review(position: Position, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Review:
    """Reviews a game, finished or not. The time limit is per turn."""
    *_, (result, _) = review_steps(position, time_limit, Token())
    return result


def review_steps(
    position: Position,
    time_limit: float | None,
    token: Token,
    objective: Objective = FEWEST_GUESSES,
) -> Iterator[tuple[Review, int]]:
    """The review as it fills in, each time with the number of turns that have had their first look.

    Every turn gets its first values before any gets better ones, with what is left of its time.
    Running out of time ends only that turn's search. Cancelling raises StoppedError.
    """
    check_time_limit(time_limit)
    require_fitting_code(position)
    findings, count = _Findings(position, objective), len(position.turns)
    if not count:
        for _ in findings.best_steps(0, token.within(time_limit)):
            pass
    yield findings.review(), 0

    seconds_left = []
    for index in range(count):
        token.check()
        limited = token.for_step(index, count).within(time_limit)
        for steps in findings.steps_for(index, limited, first_look=True):
            next(steps, None)
        seconds_left.append(limited.seconds_left)
        yield findings.review(), index + 1

    for index in range(count):
        token.check()
        limited = token.for_step(index, count).within(seconds_left[index])
        for _ in zip_longest(*findings.steps_for(index, limited, first_look=False)):
            yield findings.review(), count


class _Average(NamedTuple):
    value: Fraction
    exact: bool


class _Findings:
    """The totals known so far, by turn: of the best guess before it, and of the one played."""

    def __init__(self, position: Position, objective: Objective) -> None:
        self._position, self._objective = position, objective
        self._before = [before_turn(position, index) for index in range(len(position.turns) + 1)]
        self._best: dict[int, Totals] = {}
        self._played: dict[int, Totals] = {}
        self._out_of_memory = False

    def steps_for(self, index: int, token: Token, first_look: bool) -> list[Iterator[None]]:
        """The searches that a turn still needs. Each records what it finds, a step at a time."""

        def is_open(known: Totals) -> bool:
            return not (known.by_guess if first_look else known.proves(1))

        last = index + 1 == len(self._position.turns)
        rows = [index]
        if not self._before[index + 1].won and (first_look or last):
            rows.append(index + 1)
        steps = [
            self.best_steps(row, token) for row in rows if is_open(self._best.get(row, UNKNOWN))
        ]
        if is_open(self._played.get(index, UNKNOWN)):
            steps.append(self._record(self._played, index, self._played_totals(index, token)))
        return steps

    def best_steps(self, index: int, token: Token) -> Iterator[None]:
        known = self._best.get(index, UNKNOWN)
        steps = self._objective.best_totals(self._before[index], token, known)
        return self._record(self._best, index, steps)

    def review(self) -> Review:
        count = len(self._position.turns)
        par, needed = self._best_average(0), self._best_average(count)
        return Review(
            self._position,
            tuple(map(self._turn, range(count))),
            par=_if_exact(par),
            still_needed=_if_exact(needed),
            par_at_most=_as_found(par),
            still_needed_at_most=_as_found(needed),
            out_of_memory=self._out_of_memory,
        )

    def _played_totals(self, index: int, token: Token) -> Iterator[Totals]:
        before, guess = self._before[index], self._position.turns[index].guess
        known = self._played.get(index, UNKNOWN)
        return self._objective.guess_totals(before, guess, token, known)

    def _record(
        self, into: dict[int, Totals], index: int, steps: Iterator[Totals]
    ) -> Iterator[None]:
        try:
            for into[index] in steps:
                yield
        except StoppedError:
            return
        except MemoryError:
            self._out_of_memory = True
            yield

    def _leader(self, index: int) -> Totals | None:
        """Short of a proof, the guess that was played may beat the best one found."""
        best, played = self._best.get(index), self._played.get(index)
        if best and played and played.lowest < best.lowest:
            return Totals(played.by_guess)
        return best

    def _average(self, index: int, totals: Totals | None) -> _Average | None:
        codes = len(self._before[index].codes)
        return _Average(Fraction(totals.lowest, codes), totals.proves(1)) if totals else None

    def _best_average(self, index: int) -> _Average | None:
        if self._before[index].won:
            return _Average(Fraction(0), True)
        return self._average(index, self._leader(index))

    def _turn(self, index: int) -> TurnReview:
        before, after = self._before[index], self._before[index + 1]
        guess, reply = self._position.turns[index]
        leader = self._leader(index)
        played, best = self._average(index, self._played.get(index)), self._best_average(index)
        cost = _difference(played, best)
        luck = _difference(played, self._best_average(index + 1), less=1)
        grade = grade_for(*cost) if cost else None
        return TurnReview(
            guess,
            reply,
            before=len(before.codes),
            after=0 if after.won else len(after.codes),
            objection=objection_note(objection_to(before, guess)),
            best=leader.best if leader and leader.proves(1) else None,
            cost=_if_exact(cost),
            luck=_if_exact(luck),
            label=grade.title() if grade and cost and cost.exact else None,
            best_found=leader.best if leader else None,
            cost_found=_as_found(cost),
            luck_found=_as_found(luck),
            grade=grade,
            average_at_most=_as_found(played),
            best_average_at_most=_as_found(best),
        )


def _difference(one: _Average | None, other: _Average | None, less: int = 0) -> _Average | None:
    if one is None or other is None:
        return None
    return _Average(one.value - other.value - less, one.exact and other.exact)


def _as_found(average: _Average | None) -> float | None:
    return float(average.value) if average else None


def _if_exact(average: _Average | None) -> float | None:
    return float(average.value) if average and average.exact else None


def _sum(values: Iterable[float | None]) -> float | None:
    total = 0.0
    for value in values:
        if value is None:
            return None
        total += value
    return total
