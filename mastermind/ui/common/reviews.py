"""Reviews on the worker. What they find is stored: proofs, a game's costs, and missed turns."""

from collections.abc import Iterator
from functools import partial

from ...engine.control import Token
from ...engine.worker import Priority, cancel
from ...oracle.findings import Findings
from ...oracle.objective import Objective
from ...oracle.review import Progress, review_steps
from ...oracle.search import is_always_provable
from ...oracle.totals import KnownTotals
from ...oracle.verdict import MISTAKEN
from ...play.exercise import Exercise, distinct
from ...play.modes import PRACTICE, Side
from ...play.playthrough import FinishedGame, Playthrough
from ...rules.position import Position
from ...storage import Cost, CostedGame, Costs
from ...storage.recount import costs_of, count_costs
from ..context import Context
from .descriptions import objective_in

_SECONDS_A_TURN = 0.5  # where a proof may be out of reach; more only if that finds no value at all


def quick_review(
    position: Position, time_limit: float, token: Token, objective: Objective, known: KnownTotals
) -> Iterator[Progress]:
    """One result only, so that no star is ever taken back."""
    seconds = time_limit if is_always_provable(position.setup) else _SECONDS_A_TURN
    *_, progress = review_steps(position, min(seconds, time_limit), token, objective, known)
    more = review_steps(position, time_limit, token, objective, known)
    while costs_of(progress) is None and (later := next(more, None)):
        progress = later
    yield progress


def worst_known_loss(context: Context, game: FinishedGame) -> float:
    """Of one turn, by what was judged in play or proven in a review. It needs no search."""
    objective = objective_in(game.board.game)
    known = context.store.proofs_of(game.position, objective.key)
    proven = map(Findings(game.position, objective, known).loss, range(len(game.position.turns)))
    return max((0, *(loss for loss, _ in game.faults), *(proven if known else ())))


def stored_result(context: Context, played: Playthrough, game: FinishedGame) -> CostedGame | None:
    """Stored costs are averages, so that games compare. A review against Devious has its own."""
    is_forced = objective_in(game.board.game).is_forced
    return None if is_forced else context.store.result_of(played, game.number)


class Recount:
    """Counts the costs that stored games lack, and stores them as it ends or is closed."""

    def __init__(
        self, context: Context, games: list[CostedGame], priority: Priority = Priority.AWAITED
    ) -> None:
        self._store, self.done = context.store, not games
        steps = partial(count_costs, games, context.time_limit)
        self._job = context.worker.submit(steps, priority) if games else None

    @property
    def counted(self) -> dict[int, Costs]:
        """So far, by the games' ids."""
        return (self._job and self._job.latest) or {}

    def update(self) -> bool:
        """True once, as it ends."""
        if has_ended := bool(self._job and self._job.done and not self.done):
            self.close()
        return has_ended

    def close(self) -> None:
        if not self.done:
            self.done = True
            cancel(self._job)
            self._store.set_costs(self.counted)


class ReviewJob:
    def __init__(
        self, context: Context, played: Playthrough, game: FinishedGame, quick: bool = False
    ) -> None:
        self.game, self.objective = game, objective_in(game.board.game)
        self.stored = stored_result(context, played, game)
        self.done = False
        self._store, self._ticket, self._quick = context.store, played.ticket, quick
        # A second try begins with rows of another game, which may not even be the player's.
        is_own = game.breaker is Side.YOU and played.mode_key != PRACTICE.key
        self._feeds_practice = is_own and not self.objective.is_forced  # which goes by averages
        self._known = context.store.proofs_of(game.position, self.objective.key)
        steps = partial(
            quick_review if quick else review_steps,
            game.position,
            context.time_limit,
            objective=self.objective,
            known=self._known,
        )
        self._job = context.worker.submit(steps, Priority.SECONDARY if quick else Priority.AWAITED)

    @property
    def latest(self) -> Progress | None:
        return self._job.latest

    @property
    def loss(self) -> Cost | None:
        """What the stars go by. A stored value stands until a closer look has ended."""
        stored = self.stored.loss if self.stored else None
        costs = costs_of(self.latest) if self.done and self.latest else None
        if costs is None or (stored and not costs.loss.exact and (stored.exact or self._quick)):
            return stored
        return costs.loss

    def update(self) -> bool:
        """True once, as it ends."""
        if self.done or not self._job.done:
            return False
        self.done = True
        costs = self.latest and costs_of(self.latest)
        if costs and self.stored and costs.loss == self.loss != self.stored.loss:
            self._store.set_costs({self.stored.id: costs})
        self._keep_findings()
        return True

    def close(self) -> None:
        self.update()
        if not self.done:
            self._job.cancel()
            self._keep_findings()

    def _keep_findings(self) -> None:
        self._store.keep_proofs(self.game.position, self.objective.key, self._known)
        if self.latest and self._feeds_practice:
            missed = [
                each for each in self.latest.judged if each.exact and each.verdict in MISTAKEN
            ]
            self._store.add_exercises(
                self._ticket, distinct(Exercise(m.position, m.guess) for m in missed)
            )
