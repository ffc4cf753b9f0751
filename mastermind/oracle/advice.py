"""The Oracle: what each guess is worth in a position. Everything it says is counted."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from heapq import nsmallest
from itertools import islice
from typing import TypeVar

from ..engine.control import DEFAULT_TIME_LIMIT, StoppedError, Token, check_time_limit
from ..engine.engine import GuessClass, engine_for, in_rank_order
from ..rules.codes import Code, winning_reply
from ..rules.notation import parse_code
from ..rules.position import Position, require_fitting_code, split
from ..rules.setup import check_guess
from . import book
from .search import (
    AHEAD_NODES,
    from_book,
    guess_totals,
    in_turns,
    is_always_provable,
    ranking_totals,
)
from .totals import SHOWN, UNKNOWN, Totals

FEW_ROWS = 3

_Answer = TypeVar("_Answer", "Advice", "Rating")


class Stage(StrEnum):
    """What a ranking rests on."""

    RULED_OUT = "ruled_out"
    BEST_FOUND = "best_found"
    EXACT = "exact"


@dataclass(frozen=True)
class Rating:
    """What one guess is worth. A number that is not proven yet is None, but for the two that
    say "at most": a real strategy reaches those, and they are the exact ones once proven."""

    guess: Code
    could_win: bool
    ruled_out: float
    stands_for: int = 1
    total: int | None = None
    average: float | None = None
    win_chance: float | None = None
    at_most: int | None = None
    average_at_most: float | None = None
    out_of_memory: bool = False  # whether that ended its search early

    @property
    def kept(self) -> int | None:
        """The codes that the codemaker will keep, unless that is left to chance."""
        return None


@dataclass(frozen=True)
class Safest:
    """The guess with the best chance to win in the rows that are left."""

    guess: Code
    win_chance: float


@dataclass(frozen=True)
class Advice:
    """The Oracle's answer. Its stage says what the suggestions go by."""

    position: Position
    suggestions: tuple[Rating, ...] = ()
    rated: Rating | None = None
    safest: Safest | None = None
    out_of_memory: bool = False  # whether that ended a search early

    @property
    def remaining(self) -> int:
        return len(self.position.codes)

    @property
    def ranked_exactly(self) -> bool:
        return all(rating.total is not None for rating in self.suggestions)

    @property
    def stage(self) -> Stage:
        if self.ranked_exactly:
            return Stage.EXACT
        found = all(rating.at_most is not None for rating in self.suggestions)
        return Stage.BEST_FOUND if found else Stage.RULED_OUT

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
    guess = (
        None if rate is None else check_guess(position.setup, parse_code(rate, position.setup.pegs))
    )
    token = token.within(time_limit)
    steps = consult(position, token, use_book)
    if guess is None or position.over:
        *_, advice = steps
        return advice
    *_, (advice, rated) = in_turns(steps, appraise(position, guess, token, use_book))
    return replace(advice, rated=rated, out_of_memory=advice.out_of_memory or rated.out_of_memory)


def consult(position: Position, token: Token, use_book: bool = True) -> Iterator[Advice]:
    """Ever better advice, until it is complete, the token stops it, or no more is in reach."""
    return _until_stopped(_advice_steps(position, token, use_book))


def appraise(
    position: Position, guess: Code, token: Token, use_book: bool = True
) -> Iterator[Rating]:
    """Ever more complete ratings of one guess."""
    return _until_stopped(_rating_steps(position, guess, token, use_book))


def quick_rating(position: Position, guess: Code) -> Rating:
    """The part of a rating that needs no search."""
    sizes = split(position, guess)
    squares = sum(size * size for size in sizes.values())
    return Rating(guess, winning_reply(len(guess)) in sizes, _ruled_out(position, squares))


def think_ahead(position: Position, guess: Code, token: Token) -> None:
    """Searches what `guess` may lead to, likeliest first, so that the engine remembers it.
    No reply gets all the time, as a proof that is half done still shortens the next one."""
    sizes = split(position, guess)
    for reply in sorted(sizes, key=sizes.__getitem__, reverse=True):
        token.check()
        following = position.after(guess, reply)
        if following.over or book.lookup(following.setup, following.turns).by_guess:
            continue
        with suppress(StoppedError, MemoryError):
            engine = engine_for(position.setup)
            guesses = [found.guess for found in engine.survey(following.codes, token)]
            engine.rank(following.codes, guesses, SHOWN, token, AHEAD_NODES)


def _until_stopped(steps: Iterator[_Answer]) -> Iterator[_Answer]:
    """The first step needs no search. Whatever ends a later one, the last answer stands."""
    answer = next(steps)
    yield answer
    try:
        for answer in steps:
            yield answer
    except StoppedError:
        return
    except MemoryError:
        yield replace(answer, out_of_memory=True)


def _advice_steps(position: Position, token: Token, use_book: bool) -> Iterator[Advice]:
    if position.over:
        yield Advice(position)
        return
    classes = engine_for(position.setup).survey(position.codes, token.within(None))
    booked = from_book(position) if use_book else UNKNOWN
    rankings = ranking_totals(position, classes, SHOWN, token, booked, booked)
    if booked.by_guess:
        advice = Advice(position, _ranked(position, classes, next(rankings)))
    else:
        best = nsmallest(SHOWN, classes, key=_by_ruled_out)
        advice = Advice(position, tuple(_rating(position, found) for found in best))
    yield advice

    if position.rows_left <= FEW_ROWS:
        share = 1.0
        if not is_always_provable(position.setup):
            share = 0.5  # either search might take all the time, so each gets a start
            for totals in islice(rankings, 0 if booked.by_guess else 1):
                advice = replace(advice, suggestions=_ranked(position, classes, totals))
                yield advice
        advice = _with_chances(advice, token)
        guesses = [found.guess for found in sorted(classes, key=_by_ruled_out)]
        with suppress(StoppedError):
            safest = _safest(position, guesses, token.within(token.seconds_left * share))
            advice = _with_safest(advice, safest)
        yield advice
    for totals in rankings:
        advice = replace(advice, suggestions=_ranked(position, classes, totals))
        if position.rows_left <= FEW_ROWS:
            advice = _with_chances(advice, token.within(None))
        yield advice


def _rating_steps(
    position: Position, guess: Code, token: Token, use_book: bool
) -> Iterator[Rating]:
    rating = quick_rating(position, guess)
    yield rating
    if position.rows_left <= FEW_ROWS:
        with suppress(StoppedError):
            rating = replace(rating, win_chance=_safest(position, [guess], token).win_chance)
        yield rating
    booked = from_book(position) if use_book else UNKNOWN
    for totals in guess_totals(position, guess, token, booked):
        yield _with_total(position, rating, totals)


def _by_ruled_out(found: GuessClass) -> tuple[int, bool]:
    return found.squares, not found.could_win


def _ruled_out(position: Position, squares: int) -> float:
    return 1 - squares / len(position.codes) ** 2


def _rating(position: Position, found: GuessClass) -> Rating:
    return Rating(found.guess, found.could_win, _ruled_out(position, found.squares), found.size)


def _with_total(position: Position, rating: Rating, totals: Totals) -> Rating:
    total = totals.by_guess[rating.guess]
    average = total / len(position.codes)
    if total <= totals.proven_up_to:
        rating = replace(rating, total=total, average=average)
    return replace(rating, at_most=total, average_at_most=average)


def _ranked(position: Position, classes: list[GuessClass], totals: Totals) -> tuple[Rating, ...]:
    return tuple(
        _with_total(position, _rating(position, found), totals)
        for found in in_rank_order(classes, totals.by_guess)[:SHOWN]
    )


def _safest(position: Position, guesses: list[Code], token: Token) -> Safest:
    if position.rows_left < FEW_ROWS:
        token = token.within(None)  # no search is needed, so no time limit applies
    engine = engine_for(position.setup)
    guess, wins = engine.safest(position.codes, guesses, position.rows_left, token)
    return Safest(guess, wins / len(position.codes))


def _with_chances(advice: Advice, token: Token) -> Advice:
    suggestions = tuple(
        replace(rating, win_chance=_safest(advice.position, [rating.guess], token).win_chance)
        for rating in advice.suggestions
    )
    advice = replace(advice, suggestions=suggestions)
    return _with_safest(advice, advice.safest) if advice.safest else advice


def _with_safest(advice: Advice, safest: Safest) -> Advice:
    """A suggestion that is as safe as any guess becomes the safest."""
    equals = (each.guess for each in advice.suggestions if each.win_chance == safest.win_chance)
    return replace(advice, safest=replace(safest, guess=next(equals, safest.guess)))
