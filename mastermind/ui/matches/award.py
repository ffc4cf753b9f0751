"""The stars of a broken code: counted on the worker, and then shown one by one."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...engine.control import Token
from ...engine.worker import Priority
from ...oracle.review import review_steps
from ...oracle.search import is_always_provable
from ...play.match import COST_AT_MOST, MOST_STARS, beats, most_stars, stars_for
from ...rules.position import Position
from ...text.window import stars as words
from ..art import prizes
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row
from ..toolkit.motion import LONG_AGO
from ..toolkit.scale import CAPTION, HEADING, HUGE, XS, M, S
from ..toolkit.sketch import glow
from ..toolkit.widgets import Explained, Panel, Paragraph, Text, divider
from .match_table import MatchTable

_FIRST_AFTER, _PACE, _POP_SECONDS = 0.55, 0.4, 0.3
_SECONDS_A_TURN = 0.5  # where a proof may be out of reach; more only if that finds no value at all


class Cost(NamedTuple):
    guesses: float
    exact: bool


def count_cost(position: Position, time_limit: float, token: Token) -> Iterator[Cost]:
    """At most one, so that no star is ever taken back."""
    seconds = time_limit if is_always_provable(position.setup) else _SECONDS_A_TURN
    *_, (review, _) = review_steps(position, min(seconds, time_limit), token)
    more = (later for later, _ in review_steps(position, time_limit, token))
    while review.cost_found is None and (later := next(more, None)):
        review = later
    if review.cost_found is not None:
        yield Cost(review.cost_found, review.cost is not None)


class Award:
    """Of the round on the table, which must earn a star."""

    def __init__(self, table: MatchTable) -> None:
        self._table, self._context, match = table, table.context, table.state
        self._most, self._helped = most_stars(match, match.round), match.round in match.advised
        self._stored = self._context.store.result_of(match, match.round)
        self._is_fresh = table.timeline.ended_at != LONG_AGO  # and not an old game, opened again
        self.cost: Cost | None = None
        self._best: float | None = None  # of the other games
        self._shown_at = [table.timeline.outcome_at + _FIRST_AFTER]  # a win is sure of one star
        self._sounds = [(self._shown_at[0], "star")] if self._is_fresh else []
        self._job = None
        if self._stored and self._stored.cost is not None:
            self._take(Cost(self._stored.cost, self._stored.exact))
        else:
            steps = partial(count_cost, table.position, self._context.time_limit)
            self._job = self._context.worker.submit(steps, Priority.SECONDARY)

    @property
    def stars(self) -> int:
        return len(self._shown_at)

    @property
    def is_new_best(self) -> bool:
        if self.cost is None or self._best is None or self._most < MOST_STARS:
            return False
        return beats(self.cost.guesses, self._best)

    def update(self) -> bool:
        now = self._context.clock()
        while self._sounds and (self._sounds[0][0] <= now or self._context.settings.reduced_motion):
            self._context.sound(self._sounds.pop(0)[1])
        return self._collect()

    def close(self) -> None:
        self._collect()
        if self._job:
            self._job.cancel()

    def _collect(self) -> bool:
        if self._job is None or not self._job.done:
            return False
        cost, self._job = self._job.latest, None
        if cost:
            self._take(cost)
            if self._stored:
                self._context.store.set_costs({self._stored.id: cost})
        return True

    def _take(self, cost: Cost) -> None:
        self.cost = cost
        if stored := self._stored:
            self._best = self._context.store.best_cost(stored.position.setup, cost.exact, stored.id)
        now = self._context.clock() if self._is_fresh else LONG_AGO
        while self.stars < stars_for(cost.guesses, self._most):
            self._shown_at.append(max(self._shown_at[-1] + _PACE, now))
            self._sounds += [(self._shown_at[-1], "star")] * self._is_fresh
        if self.is_new_best and self._is_fresh:
            self._sounds.append((max(self._shown_at[-1] + _PACE, now), "high-score"))

    def row_of_stars(self, height: float = HUGE) -> Block:
        """The middle one stands higher, and is larger."""

        def paint(frame: Frame, rect: Rect) -> None:
            for index in range(MOST_STARS):
                aside = index - 1
                size = height * (0.72 if aside else 0.92)
                center = rect.moved(aside * height * 0.84, abs(aside) * height * 0.12).center
                frame.sprite(prizes.star, center, size, False)
                if index < self.stars and (
                    grown := frame.motion.progress(self._shown_at[index], _POP_SECONDS)
                ):
                    swell = grown + 0.7 * math.sin(math.pi * grown)
                    frame.sprite(glow, center, size * 1.8, theme.GOLD, 110)
                    frame.sprite(prizes.star, center, size * round(swell, 1), True)

        return Canvas(paint, 2.4 * height, height)

    def figures(self) -> Block:
        """The cost beside the personal best, and a word on them."""
        cost, best, label = self.cost, self._best, words.BEST_LABEL
        if self.is_new_best:
            label = words.OLD_BEST_LABEL
        elif cost and best is None and self._stored and self._most == MOST_STARS:
            best = cost.guesses

        def figure(name: str, guesses: float | None, color: theme.Color) -> Block:
            form = words.COST if cost and cost.exact else words.ABOUT_COST
            value = "–" if guesses is None else form(cost=guesses)
            return Column(
                Text(value, HEADING, color, True, "center"),
                Text(name, CAPTION, theme.MUTED, align="center"),
                gap=0,
            ).grown()

        both = Row(
            figure(words.COST_LABEL(), cost.guesses if cost else None, theme.GOLD),
            *((divider(), figure(label(), best, theme.TEXT)) if self._stored else ()),
        )
        color = theme.GOOD if self.is_new_best else theme.TEXT
        found = words.RESTS_ON_FOUND() if cost and not cost.exact else None
        lines = Column(
            both,
            Paragraph(self._remark(), CAPTION, color, self.is_new_best, "center"),
            Paragraph(found, CAPTION, theme.WARN, align="center") if found else None,
            gap=XS,
        )
        panel = Panel(
            lines, M if found is None else S, edge=color if self.is_new_best else theme.EDGE
        )
        return Explained("cost", panel, words.COST_TIP())

    def _remark(self) -> str:
        if self._helped:
            return words.HELPED()
        if self.cost is None:
            return words.COUNTING() if self._job else words.NOT_IN_TIME()
        if self.is_new_best:
            return words.NEW_BEST()
        if self._most < MOST_STARS:
            return words.FLUKE()
        if self.stars < MOST_STARS:
            return words.NEXT_STAR(cost=COST_AT_MOST[self.stars + 1])
        return words.PERFECT() if self.cost == (0, True) else words.NEARLY_PERFECT()
