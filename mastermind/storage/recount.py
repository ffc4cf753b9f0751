"""Counts what stored games have cost, where that is not stored with them."""

from collections.abc import Iterator

from ..engine.control import Token
from ..oracle.review import Progress, review_steps
from ..oracle.search import is_always_provable
from ..rules.setup import count_secrets
from .progress import Rated
from .results import Cost, CostedGame, Costs


def costs_of(progress: Progress) -> Costs | None:
    review, loss = progress.review, progress.loss
    if review.cost_found is None or loss is None:
        return None
    return Costs(
        Cost(review.cost_found, review.cost is not None), Cost(loss, progress.loss_is_exact)
    )


def count_costs(
    games: list[CostedGame], seconds: float, token: Token
) -> Iterator[dict[int, Costs]]:
    """By the games' ids. It goes setup by setup, so that the engine builds each one's tables once,
    and takes the quickest first."""
    counted: dict[int, Costs] = {}

    def effort(game: CostedGame) -> tuple[int, str]:
        return count_secrets(game.position.setup), str(game.position.setup)

    for game in sorted(games, key=effort):
        *_, progress = review_steps(game.position, seconds, token)
        if costs := costs_of(progress):
            counted = counted | {game.id: costs}
        yield counted


def worth_counting(rated: Rated) -> list[CostedGame]:
    """The latest first. Only a proof would enter the rating, so boards where that may be out of
    reach wait for their review."""
    return [game for game in rated.uncounted[::-1] if is_always_provable(game.position.setup)]
