"""The stars of a broken code: taken from its review, and then shown one by one."""

import math

from ...engine.worker import Priority
from ...play.match import LOSS_AT_MOST, MOST_STARS, beats, stars_for
from ...storage import Cost
from ...text.window import speech
from ...text.window import stars as words
from ...text.window.analysis import OBJECTIVES
from ..art import prizes
from ..common.reviews import Recount, ReviewJob
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row
from ..toolkit.motion import LONG_AGO
from ..toolkit.scale import CAPTION, HEADING, HUGE, XS, M, S
from ..toolkit.sketch import glow
from ..toolkit.widgets import Described, Explained, Panel, Paragraph, Text, divider
from .match_table import MatchTable

_PACE, _POP_SECONDS = 0.4, 0.3
_OLD_GAMES = 3  # of an older release, counted anew for the personal best with each win


class Award:
    """Of the round on the table, which must earn a star."""

    def __init__(self, table: MatchTable, review: ReviewJob) -> None:
        self._context, self._review = table.context, review
        self._most, self._helped = review.game.most_stars, review.game.helped
        self._stored = review.stored
        self._is_fresh = table.timeline.ended_at != LONG_AGO  # and not an old game, opened again
        self.cost: Cost | None = None
        self._best: float | None = None  # of the other games
        self._knows_best = False
        self._shown_at = [table.timeline.ended_at]  # a win is sure of one star
        self._sounds = [(table.timeline.outcome_at, "star")] if self._is_fresh else []
        self._outcome_at = table.timeline.outcome_at
        old = (
            self._context.store.old_bests(table.position.setup, _OLD_GAMES) if self._stored else []
        )
        self._recount = Recount(self._context, old, Priority.SECONDARY)
        self._collect()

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
        self._recount.close()

    def _collect(self) -> bool:
        before = self.cost, self._knows_best
        self._recount.update()
        if self.cost is None and (loss := self._review.loss):
            self._take(loss)
        if self.cost and self._stored and self._recount.done and not self._knows_best:
            store, setup = self._context.store, self._stored.position.setup
            self._best = store.best_loss(setup, self.cost.exact, self._stored.id)
            self._knows_best = True
            if self.is_new_best and self._is_fresh:
                self._sounds.append((self._next_beat(), "high-score"))
        return (self.cost, self._knows_best) != before

    def _take(self, cost: Cost) -> None:
        self.cost = cost
        while self.stars < stars_for(cost.guesses, self._most):
            self._shown_at.append(self._next_beat())
            self._sounds += [(self._shown_at[-1], "star")] * self._is_fresh

    def _next_beat(self) -> float:
        latest = max(self._shown_at[-1], self._outcome_at)
        return max(latest + _PACE, self._context.clock() if self._is_fresh else LONG_AGO)

    def row_of_stars(self, height: float = HUGE) -> Block:
        """The middle one is higher and larger. An empty one shows only once it is missed."""

        def paint(frame: Frame, rect: Rect) -> None:
            is_counted = self._most == 1 or self.cost is not None or self._review.done
            is_final = is_counted and frame.motion.progress(self._shown_at[-1], _PACE) == 1
            frame.describe(rect, lambda: speech.STARS(self.stars) if is_final else "")
            for index in range(MOST_STARS):
                aside = index - 1
                size = height * (0.72 if aside else 0.92)
                center = rect.moved(aside * height * 0.84, abs(aside) * height * 0.12).center
                if index >= self.stars:
                    if is_final:
                        frame.sprite(prizes.star, center, size, False)
                    continue
                grown = frame.motion.progress(self._shown_at[index], _POP_SECONDS)
                if swell := max(grown + 0.7 * math.sin(math.pi * grown), 0 if index else 0.8):
                    frame.sprite(glow, center, size * 1.8, theme.GOLD, 110)
                    frame.sprite(prizes.star, center, size * round(swell, 1), True)

        return Canvas(paint, 2.4 * height, height)

    def figures(self) -> Block:
        """The cost beside the personal best, and a word on them."""
        cost, best, label = self.cost, self._best, words.BEST_LABEL
        if self.is_new_best:
            label = words.OLD_BEST_LABEL
        elif cost and best is None and self._knows_best and self._most == MOST_STARS:
            best = cost.guesses

        def figure(name: str, guesses: float | None, color: theme.Color) -> Block:
            form = words.COST if cost and cost.exact else words.ABOUT_COST
            value = "–" if guesses is None else form(cost=guesses)
            lines = Column(
                Text(value, HEADING, color, True, "center"),
                Text(name, CAPTION, theme.MUTED, align="center"),
                gap=0,
            )
            return Described(lines, lambda: "" if guesses is None else f"{name}: {value}").grown()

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
        return Explained("cost", panel, OBJECTIVES[self._review.objective.key].choices_tip())

    def _remark(self) -> str:
        if self._helped:
            return words.HELPED()
        if self.cost is None:
            return words.NOT_IN_TIME() if self._review.done else words.COUNTING()
        if self.is_new_best:
            return words.NEW_BEST()
        if self._most < MOST_STARS:
            return words.FLUKE()
        if self.stars < MOST_STARS:
            return words.NEXT_STAR(cost=LOSS_AT_MOST[self.stars + 1])
        return words.FAULTLESS() if self.cost == (0, True) else words.NEARLY_PERFECT()
