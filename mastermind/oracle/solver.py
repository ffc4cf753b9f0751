"""A whole setup's optimum, or else the best strategy that there is time to find, and its
decision tree. No book.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from ..engine.control import StoppedError, Token
from ..engine.engine import WIDTHS, Engine, in_rank_order
from ..rules.codes import Code, Reply, replies_of, reply_to
from ..rules.setup import CLASSIC

_OPENINGS_KEPT = 3
_MOST_CODES_PROVABLE = 20_000  # with more, a proof takes hours at the least
_QUICK_PROOF_NODES = 30_000
_PROOF_NODES_PER_FOUND = 8
_MOST_CODES_PROVEN_SOON = 10_000

Step = Callable[[Token], None]


class Solution(NamedTuple):
    opening: Code
    at_most: int
    width: int  # at which it was found; 0 once it is proven

    @property
    def proven(self) -> bool:
        return self.width == 0


class Solver:
    """Improves `best` in steps. One that its token stops leaves `best` valid."""

    def __init__(self, engine: Engine, codes: tuple[Code, ...]) -> None:
        self.best: Solution | None = None
        self._engine, self._codes = engine, codes
        self._classes = engine.survey(codes)
        self._hopeful = [found.guess for found in self._classes]
        self._nodes_found = 0

    def steps(self, limited: bool, watched: bool) -> Iterator[Step]:
        """Strategies are found only if they will be of use: to end with, or to show meanwhile."""
        provable = len(self._codes) <= _MOST_CODES_PROVABLE
        if limited:
            widths = WIDTHS
        else:
            widths = WIDTHS[: watched * (1 if len(self._codes) <= _MOST_CODES_PROVEN_SOON else 3)]
        for width in widths:
            if provable and (limited or self.best is None):
                nodes = _QUICK_PROOF_NODES + _PROOF_NODES_PER_FOUND * self._nodes_found
                yield partial(self._prove, nodes)
            if self.best and self.best.proven:
                return
            yield partial(self._find, width)
        yield partial(self._prove, sys.maxsize)

    def conclude(self, token: Token) -> Solution:
        """The best so far. There always is one, however short the time was, and it includes the
        parts that an unfinished step improved."""
        if self.best is None or not self.best.proven:
            self._find(self.best.width if self.best else WIDTHS[0], token)
        assert self.best
        return self.best

    def _prove(self, node_limit: int, token: Token) -> None:
        openings = [found.guess for found in self._classes]
        with suppress(StoppedError):
            self._keep(self._engine.rank(self._codes, openings, 1, token, node_limit), 0)
            return
        token.check()

    def _find(self, width: int, token: Token) -> None:
        keep = 1 if self.best is None else _OPENINGS_KEPT
        if self.best is None:
            token = token.within(None)  # there must be a strategy to end with
        before, nodes = self.best, self._engine.nodes
        totals = self._engine.find(self._codes, self._hopeful, keep, width, token)
        self._nodes_found += self._engine.nodes - nodes
        lowest = min(totals.values())
        if before is None or lowest <= before.at_most:
            self._keep(totals, width)
        if before:
            # An opening seldom catches up by more than half of what the last widening gained.
            margin = max(before.at_most - lowest, 0) // 2
            self._hopeful = [guess for guess, total in totals.items() if total <= lowest + margin]

    def _keep(self, totals: dict[Code, int], width: int) -> None:
        opening = in_rank_order(self._classes, totals)[0].guess
        self.best = Solution(opening, totals[opening], width)


def decision_tree(
    engine: Engine, codes: Sequence[Code], solution: Solution, token: Token
) -> dict[str, Any]:
    """A guess, and a subtree for each reply that doesn't win. Each `at_most` is the tree's own
    sum, which is never over the solution's."""
    pegs = len(solution.opening)
    # Breaking ties as the Oracle does needs a survey of every node, too slow for five pegs.
    ranks_ties = solution.proven and pegs <= CLASSIC.pegs

    def grow(codes: Sequence[Code], promised: int, given: Code | None = None) -> dict[str, Any]:
        promises: dict[Reply, int] = defaultdict(int)
        if ranks_ties or len(codes) <= 2:
            guess, _ = engine.best(codes, token)
        else:
            guess, totals = engine.reach(codes, promised, solution.width, token, given)
            promises.update(zip(replies_of(pegs), totals, strict=False))
        parts = defaultdict(list)
        for code in codes:
            if code != guess:
                parts[reply_to(guess, code)].append(code)
        replies = {str(reply): grow(parts[reply], promises[reply]) for reply in sorted(parts)}
        at_most = len(codes) + sum(subtree["at_most"] for subtree in replies.values())
        return {
            "guess": guess,
            "codes": len(codes),
            "total": at_most if solution.proven else None,
            "at_most": at_most,
            "replies": replies,
        }

    return grow(codes, solution.at_most, solution.opening)
