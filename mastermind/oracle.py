"""The Oracle: what each guess is worth in a position. Everything it says is counted."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from . import book
from .control import DEFAULT_TIME_LIMIT, StoppedError, Token, check_time_limit
from .engine import GuessClass, engine_for, in_rank_order
from .notation import parse_code
from .position import Position, require_fitting_code, split
from .rules import WIN, Code, check_guess

SHOWN = 5
FEW_ROWS = 3


@dataclass(frozen=True)
class Rating:
    """What one guess is worth. A number that is not proven yet is None."""

    guess: Code
    could_win: bool
    ruled_out: float
    stands_for: int = 1
    total: int | None = None
    average: float | None = None
    win_chance: float | None = None


@dataclass(frozen=True)
class Safest:
    """The guess with the best chance to win in the rows that are left."""

    guess: Code
    win_chance: float


@dataclass(frozen=True)
class Advice:
    """The Oracle's answer. Unless they have totals, suggestions go by most ruled out."""

    position: Position
    suggestions: tuple[Rating, ...] = ()
    rated: Rating | None = None
    safest: Safest | None = None

    @property
    def remaining(self) -> int:
        return len(self.position.codes)

    @property
    def ranked_exactly(self) -> bool:
        return all(rating.total is not None for rating in self.suggestions)

    @property
    def safer_guess(self) -> Safest | None:
        """The safest guess, if its chance is known to beat the first suggestion's."""
        first = self.suggestions[0].win_chance if self.suggestions else None
        if self.safest and first is not None and self.safest.win_chance > first:
            return self.safest
        return None

    @property
    def exact(self) -> bool:
        """Whether the ranking and every total here are proven."""
        return self.ranked_exactly and (self.rated is None or self.rated.total is not None)


def advise(
    position: Position,
    *,
    rate: str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    use_book: bool = True,
) -> Advice:
    """The best guesses in a position, and the worth of the guess `rate`."""
    return final_advice(position, rate, time_limit, use_book, Token())


def final_advice(
    position: Position, rate: str | None, time_limit: float | None, use_book: bool, token: Token
) -> Advice:
    check_time_limit(time_limit)
    require_fitting_code(position)
    guess = None if rate is None else check_guess(position.setup, parse_code(rate))
    token = token.within(time_limit)
    *_, advice = consult(position, token, use_book)
    if guess is None or position.over:
        return advice
    *_, rated = appraise(position, guess, token, use_book)
    return replace(advice, rated=rated)


def consult(position: Position, token: Token, use_book: bool = True) -> Iterator[Advice]:
    """Ever better advice, until it is complete or the token stops it."""
    if position.over:
        yield Advice(position)
        return
    engine = engine_for(position.setup)
    classes = engine.survey(position.codes)
    booked = _from_book(position) if use_book else {}
    if booked:
        yield Advice(position, _ranked(position, classes, booked))
        return

    classes.sort(key=lambda found: (found.squares, not found.could_win))
    advice = Advice(position, tuple(_rating(position, found) for found in classes[:SHOWN]))
    yield advice
    guesses = [found.guess for found in classes]
    with suppress(StoppedError):
        if position.rows_left <= FEW_ROWS:
            advice = replace(advice, safest=_safest(position, guesses, token))
            advice = _with_chances(advice, token)
            yield advice
        totals = engine.rank(position.codes, guesses, SHOWN, token)
        advice = replace(advice, suggestions=_ranked(position, classes, totals))
        yield advice
        if advice.safest:
            yield _with_chances(advice, token.within(None))


def appraise(
    position: Position, guess: Code, token: Token, use_book: bool = True
) -> Iterator[Rating]:
    """Ever more complete ratings of one guess."""
    rating = quick_rating(position, guess)
    yield rating
    with suppress(StoppedError):
        if position.rows_left <= FEW_ROWS:
            rating = replace(rating, win_chance=_safest(position, [guess], token).win_chance)
            yield rating
        yield _with_total(position, rating, total_of(position, guess, token, use_book))


def quick_rating(position: Position, guess: Code) -> Rating:
    """The part of a rating that needs no search."""
    sizes = split(position, guess)
    squares = sum(size * size for size in sizes.values())
    return Rating(guess, WIN in sizes, _ruled_out(position, squares))


def total_of(position: Position, guess: Code, token: Token, use_book: bool = True) -> int:
    """The guesses needed over all fitting codes, if this one comes first."""
    engine = engine_for(position.setup)
    if use_book and (booked := _from_book(position)):
        (first,) = engine.first_equivalents(position.codes, [guess])
        if first in booked:
            return booked[first]
    return engine.rank(position.codes, [guess], 1, token)[guess]


def best_guess(position: Position, token: Token) -> tuple[Code, Fraction]:
    """The Oracle's first suggestion with its exact average, found faster than all five."""
    guess, total = engine_for(position.setup).best(position.codes, token, _from_book(position))
    return guess, Fraction(total, len(position.codes))


def think_ahead(position: Position, guess: Code, token: Token) -> None:
    """Searches what `guess` may lead to, likeliest first, so that the engine remembers it."""
    sizes = split(position, guess)
    for reply in sorted(sizes, key=sizes.__getitem__, reverse=True):
        token.check()
        for _ in consult(position.after(guess, reply), token):
            pass


def _from_book(position: Position) -> dict[Code, int]:
    totals = book.lookup(position)
    if not totals:
        return {}
    firsts = engine_for(position.setup).first_equivalents(position.codes, totals)
    return dict(zip(firsts, totals.values(), strict=True))


def _ruled_out(position: Position, squares: int) -> float:
    return 1 - squares / len(position.codes) ** 2


def _rating(position: Position, found: GuessClass) -> Rating:
    return Rating(found.guess, found.could_win, _ruled_out(position, found.squares), found.size)


def _with_total(position: Position, rating: Rating, total: int) -> Rating:
    return replace(rating, total=total, average=total / len(position.codes))


def _ranked(
    position: Position, classes: list[GuessClass], totals: dict[Code, int]
) -> tuple[Rating, ...]:
    return tuple(
        _with_total(position, _rating(position, found), totals[found.guess])
        for found in in_rank_order(classes, totals)[:SHOWN]
    )


def _safest(position: Position, guesses: list[Code], token: Token) -> Safest:
    if position.rows_left < FEW_ROWS:
        token = token.within(None)  # no search is needed, so no time limit applies
    engine = engine_for(position.setup)
    guess, wins = engine.safest(position.codes, guesses, position.rows_left, token)
    return Safest(guess, wins / len(position.codes))


def _with_chances(advice: Advice, token: Token) -> Advice:
    """Counts the suggestions' chances. A suggestion that is as safe as any becomes the safest."""
    own = [_safest(advice.position, [rating.guess], token) for rating in advice.suggestions]
    suggestions = tuple(
        replace(rating, win_chance=counted.win_chance)
        for rating, counted in zip(advice.suggestions, own, strict=True)
    )
    safest = max(filter(None, [*own, advice.safest]), key=lambda each: each.win_chance)
    return replace(advice, suggestions=suggestions, safest=safest)
