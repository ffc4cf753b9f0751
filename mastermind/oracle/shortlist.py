"""The advice that a player is shown. With a handful of codes left, that is each of those codes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nsmallest

from ..engine.control import Token
from ..engine.engine import engine_for
from ..rules.codes import Code, winning_reply
from ..rules.position import Position, split
from .advice import Advice, Rating, appraise, consult, quick_rating
from .totals import SHOWN

HANDFUL = SHOWN


def shortlist(position: Position, token: Token, devious: bool = False) -> Iterator[Advice]:
    """Ever better advice. A handful of codes is listed whole, with one outsider if that is as
    good as the best of them, so there may be one suggestion more than SHOWN."""
    steps = (consult_devious if devious else consult)(position, token)
    if position.over or len(position.codes) > HANDFUL:
        yield from steps
        return
    rate = devious_rating if devious else quick_rating
    own = [rate(position, code) for code in position.codes]
    yield Advice(position, tuple(sorted(own, key=_rank)))

    *_, advice = steps
    if not devious:
        own = [[*appraise(position, code, token)][-1] for code in position.codes]
    best = _worth(advice.suggestions[0])
    outsiders = [
        rating
        for rating in advice.suggestions
        if rating.guess not in position.codes and best is not None and _worth(rating) == best
    ]
    yield replace(advice, suggestions=tuple(sorted(own + outsiders[:1], key=_rank)))


def _worth(rating: Rating) -> int | None:
    return rating.total if rating.kept is None else rating.kept


def _rank(rating: Rating) -> tuple[int, bool, float]:
    return _worth(rating) or 0, not rating.could_win, -rating.ruled_out


@dataclass(frozen=True)
class _DeviousRating(Rating):
    largest_part: int = 0  # the win aside

    @property
    def kept(self) -> int:
        return self.largest_part


def consult_devious(position: Position, token: Token) -> Iterator[Advice]:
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
        replace(devious_rating(position, found.guess), stands_for=found.size) for found in best
    )
    yield Advice(position, tuple(ratings))


def devious_rating(position: Position, guess: Code) -> Rating:
    win = winning_reply(len(guess))
    kept = max((size for reply, size in split(position, guess).items() if reply != win), default=0)
    return _DeviousRating(guess, kept == 0, 1 - kept / len(position.codes), largest_part=kept)
