"""The advice that a player is shown. With a handful of codes left, that is each of those codes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nsmallest

from ..engine.control import Token
from ..engine.engine import engine_for
from ..rules.codes import Code, winning_reply
from ..rules.position import Position, split
from .advice import Advice, Rating, appraise, consult
from .objective import Objective
from .totals import SHOWN

HANDFUL = SHOWN


def shortlist(position: Position, token: Token, objective: Objective) -> Iterator[Advice]:
    """Ever better advice. A handful of codes is listed whole, with one outsider if that is as
    good as the best of them, so there may be one suggestion more than SHOWN."""
    steps = (_fewest_kept if objective.by_codes_kept else consult)(position, token)
    if position.over or len(position.codes) > HANDFUL:
        yield from steps
        return
    ratings = [rate(position, code, token, objective) for code in position.codes]
    own = list(map(next, ratings))
    yield Advice(position, tuple(sorted(own, key=_rank)))

    *_, advice = steps
    own = [[first, *later][-1] for first, later in zip(own, ratings, strict=True)]
    best = _worth(advice.suggestions[0])
    outsiders = [
        rating
        for rating in advice.suggestions
        if rating.guess not in position.codes and best is not None and _worth(rating) == best
    ]
    yield replace(advice, suggestions=tuple(sorted(own + outsiders[:1], key=_rank)))


def rate(position: Position, guess: Code, token: Token, objective: Objective) -> Iterator[Rating]:
    """Ever more complete ratings of one guess. The first needs no search."""
    if objective.by_codes_kept:
        return iter([_by_codes_kept(position, guess)])
    return appraise(position, guess, token)


def _worth(rating: Rating) -> int | None:
    return rating.total if rating.kept is None else rating.kept


def _rank(rating: Rating) -> tuple[int, bool, float]:
    return _worth(rating) or 0, not rating.could_win, -rating.ruled_out


@dataclass(frozen=True)
class _KeptRating(Rating):
    """The devious codemaker keeps the largest part, so a guess goes by what it leaves."""

    largest_part: int = 0  # the win aside

    @property
    def kept(self) -> int:
        return self.largest_part


def _fewest_kept(position: Position, token: Token) -> Iterator[Advice]:
    """The guesses that leave the fewest codes. Ties go to one that fits, then more ruled out."""
    if position.over:
        yield Advice(position)
        return
    best = nsmallest(
        SHOWN,
        engine_for(position.setup).survey(position.codes, token.within(None)),
        key=lambda found: (found.largest_part, not found.could_win, found.squares),
    )
    ratings = (
        replace(_by_codes_kept(position, found.guess), stands_for=found.size) for found in best
    )
    yield Advice(position, tuple(ratings))


def _by_codes_kept(position: Position, guess: Code) -> Rating:
    win = winning_reply(len(guess))
    kept = max((size for reply, size in split(position, guess).items() if reply != win), default=0)
    return _KeptRating(guess, kept == 0, 1 - kept / len(position.codes), largest_part=kept)
