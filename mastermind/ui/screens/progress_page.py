"""The page of the statistics that shows a player getting better, and what to work on."""

from collections.abc import Iterator
from functools import partial

from ...engine.control import Token
from ...engine.worker import Priority
from ...oracle.coach import Judgement, costliest_fault
from ...oracle.objective import FEWEST_GUESSES
from ...oracle.totals import KnownTotals
from ...play import modes
from ...play.exercise import Exercise, distinct
from ...play.match import MOST_STARS
from ...play.rating import SETTLES_AFTER, START, TOP
from ...rules.position import Position
from ...storage.recount import worth_counting
from ...storage.stats import Stats
from ...text.window import arcade, common
from ...text.window import statistics as words
from ..art import charts
from ..common.chrome import star_row
from ..common.descriptions import setup_in_words, title_of
from ..common.reviews import Recount, quick_review
from ..common.rivals import Name
from ..context import Context
from ..destinations import Exercises
from ..toolkit import theme
from ..toolkit.controls import Button, Tone
from ..toolkit.layout import Block, Column, Row, spring
from ..toolkit.scale import CAPTION, DISPLAY, HEADING, HUGE, LEAD, TITLE, XL, XS, L, M
from ..toolkit.widgets import Panel, Paragraph, Text

_GAMES_SEARCHED = 20  # for the costliest kind of mistake
_TURNS_PRACTICED, _SETUPS_SHOWN, _RECENT = 5, 3, 10


def _find_fault(
    games: list[tuple[Position, KnownTotals]], seconds: float, token: Token
) -> list[list[Judgement]]:
    judged = (
        judgement
        for position, known in games
        for progress in quick_review(position, seconds, token, FEWEST_GUESSES, known)
        for judgement in progress.judged
    )
    return [costliest_fault(judged)]


class ProgressPage:
    def __init__(self, context: Context, stats: Stats) -> None:
        self._context, self._stats, store = context, stats, context.store
        self._read()
        self._counting = Recount(context, worth_counting(self._rated))
        positions = [game.position for game in self._rated.games[-_GAMES_SEARCHED:]]
        self._searched = [(each, store.proofs_of(each, FEWEST_GUESSES.key)) for each in positions]
        self._fault = context.worker.submit(
            partial(_find_fault, self._searched, context.time_limit), Priority.SECONDARY
        )

    def _read(self) -> None:
        store, records = self._context.store, self._stats.by_setup
        self._rated, self._stars = store.rated(), store.stars()
        unaided = {setup: record.won for (setup, helped), record in records.items() if not helped}
        favorites = sorted(unaided, key=lambda setup: -unaided[setup])[:_SETUPS_SHOWN]
        self._best_losses = {setup: store.best_loss(setup, exact=True) for setup in favorites}
        self._best_scores = {mode: store.standings(mode).record for mode in store.modes.runs}

    def update(self) -> bool:
        if is_news := self._counting.update():
            self._read()
            self._rated = self._rated.with_costs(self._counting.counted)  # if they can't be stored
        return is_news

    def close(self) -> None:
        self._counting.close()
        self._fault.cancel()

    def block(self) -> Block:
        below = Row(
            _card(words.STARS(), *self._star_lines()).grown(2),
            _card(words.BESTS(), *self._best_lines()).grown(4),
            _card(words.COSTLIEST(), *self._fault_lines()).grown(4),
            gap=M,
        )
        return Column(self._rating().grown(), below.sized(height=2 * HUGE + XL + L), gap=M)

    def _rating(self) -> Block:
        """Its first steps are left out of the curve once they would dwarf the later ones."""
        ratings, settled = self._rated.curve, len(self._rated.proven) - SETTLES_AFTER
        ratings = ratings[-settled:] if settled > _RECENT else [START, *ratings]
        note = words.RATING_NOTE(top=TOP)
        if not self._counting.done and (waiting := len(self._rated.uncounted)):
            note = words.REVIEWING(waiting)
        about = Column(
            Text(words.RATING(), HEADING, bold=True), Paragraph(note, CAPTION, theme.MUTED), gap=0
        )
        if not self._rated.proven:
            empty = Text(words.NO_RATING(), color=theme.MUTED, align="center")
            return Panel(Column(about, empty.grown()))
        trend = Text(words.SETTLING(), color=theme.MUTED, bold=True)
        if (recent := min(settled, _RECENT)) > 1:
            change = ratings[-1] - ratings[-1 - recent]
            ink = theme.GOOD if change > 0 else theme.MUTED
            trend = Text(words.RATING_CHANGE(change=change, count=recent), color=ink, bold=True)
        heading = Row(
            about.grown(),
            trend,
            Text(words.RATING_FIGURE(rating=ratings[-1]), DISPLAY, theme.GOLD, True),
            gap=L,
        )
        return Panel(Column(heading, charts.rating_curve(ratings)))

    def _star_lines(self) -> Iterator[Block]:
        total = sum(stars * wins for stars, wins in self._stars.items())
        yield Text(common.COUNT(count=total), TITLE, theme.GOLD, True)
        for stars in range(MOST_STARS, 0, -1):
            wins = Text(words.TIMES(count=self._stars[stars]), align="right")
            yield Row(star_row(stars), wins.grown(), gap=0)

    def _best_lines(self) -> list[Block]:
        losses, days = self._best_losses.items(), self._stats.daily.best_streak
        bests = [
            *(
                (setup_in_words(s), words.BEST_LOSS(cost=cost))
                for s, cost in losses
                if cost is not None
            ),
            *((title_of(m), arcade.FINAL_SCORE(n)) for m, n in self._best_scores.items() if n),
            *([(title_of(modes.DAILY.key), words.BEST_DAYS(days))] if days else []),
        ]
        lines: list[Block] = [
            Row(Name(name, color=theme.MUTED).grown(), Text(figure, color=theme.GOLD, bold=True))
            for name, figure in bests
        ]
        return lines or [Text(words.NO_BESTS(), color=theme.MUTED)]

    def _fault_lines(self) -> list[Block]:
        games = len(self._searched)
        if not (faults := self._fault.latest):
            told = words.NO_FAULT() if self._fault.done else words.REVIEWING(games)
            return [
                Paragraph(
                    told if self._stats.overall.played else words.NO_COSTS(), color=theme.MUTED
                )
            ]
        name, advice = words.FAULTS[faults[0].cause.rule]
        cost = words.FAULT_COST(games, guesses=sum(fault.loss for fault in faults))
        turns = distinct(Exercise(fault.position, fault.guess) for fault in faults)
        press = self._context.to(Exercises(turns[:_TURNS_PRACTICED]))
        return [
            Text(name(), LEAD, theme.WARN, True),
            Paragraph(f"{cost} {advice()}", color=theme.MUTED),
            Block(),
            Button("practice", words.PRACTICE_IT(), press, Tone.PRIMARY),
        ]


def _card(title: str, *lines: Block) -> Block:
    return Panel(Column(Text(title, HEADING, bold=True), *lines, spring(), gap=XS + 2))
