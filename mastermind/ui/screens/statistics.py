"""The statistics screen: the record, the guesses per win, and the cost of each game over time."""

from collections.abc import Iterator
from functools import partial

from ...engine.control import Token
from ...engine.worker import Job
from ...oracle.review import review_steps
from ...rules.setup import Setup, count_secrets
from ...storage import CostedGame, stats
from ...text.window import common, menu
from ...text.window import statistics as words
from ..art import charts
from ..common.chrome import draw_page
from ..common.wording import setup_in_words
from ..context import Context, Screen
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import choice, stepper
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, evenly, spring
from ..toolkit.scale import CAPTION, HEADING, TITLE, XL, L, M, S
from ..toolkit.widgets import Panel, Paragraph, Text
from .match_records import MatchRecords

_GAMES_PLOTTED = 60

_Costs = dict[int, tuple[float, bool]]  # by a game's id: its cost, and whether that is proven


def _review_costs(games: list[CostedGame], seconds: float, token: Token) -> Iterator[_Costs]:
    """Setup by setup, the quickest first, so that the engine builds each one's tables once."""
    costs: _Costs = {}

    def effort(game: CostedGame) -> tuple[int, str]:
        return count_secrets(game.position.setup), str(game.position.setup)

    for game in sorted(games, key=effort):
        *_, (review, _) = review_steps(game.position, seconds, token)
        if review.cost_found is not None:
            costs = costs | {game.id: (review.cost_found, review.cost is not None)}
        yield costs


class StatisticsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stats = stats.gather(context.store, context.today())
        self._setups = [None, *dict.fromkeys(setup for setup, _ in self.stats.by_setup)]
        self._job: Job[_Costs] | None = None
        self._matches: MatchRecords | None = None  # while that page is open
        only_advised = self.stats.overall.played and not self.stats.by_advice[False].played
        self._show(None, bool(only_advised))

    def _show(self, setup: Setup | None, advised: bool) -> None:
        self.close()
        self._setup, self._advised = setup, advised
        self._games = self.context.store.latest_costs(setup, advised, _GAMES_PLOTTED)
        missing = [game for game in self._games if game.cost is None]
        self._job = self.context.worker.submit(
            partial(_review_costs, missing, self.context.time_limit)
        )

    def close(self) -> None:
        if self._job:
            self._job.cancel()
            if self._job.latest:
                self.context.store.set_costs(self._job.latest)

    def _turn_to(self, page: str) -> None:
        self._matches = MatchRecords(self.context.store.rivalries()) if page == "matches" else None

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll) and self._matches:
            self._matches.pages.turn(action.pages)
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        names = {page: name() for page, name in words.PAGES.items()}
        pages = choice("record", names, "matches" if self._matches else "games", self._turn_to)
        body = self._matches.block() if self._matches else self._games_page()
        draw_page(frame, self, menu.STATISTICS(), body, pages)

    def _games_page(self) -> Block:
        record = self.stats.by_advice[self._advised]
        if self._setup:
            record = self.stats.by_setup.get((self._setup, self._advised), stats.Record())
        counts = (*record.guesses, 0, 0)[: self._setup.rows] if self._setup else record.guesses
        wins = _titled(words.WINS(), words.WINS_NOTE(), charts.histogram(counts))
        both = Row(wins.grown(2), self._costs().grown(3), gap=M)
        return Column(self._filters(), self._figures(record), both.grown(), gap=M)

    def _filters(self) -> Block:
        place, by_advice = self._setups.index(self._setup), self.stats.by_advice
        back, on = (
            partial(self._show, self._setups[(place + step) % len(self._setups)], self._advised)
            if self._setups[1:]
            else None
            for step in (-1, 1)
        )
        name = setup_in_words(self._setup) if self._setup else words.ALL_SETUPS()
        options = {
            False: words.ON_YOUR_OWN(count=by_advice[False].played),
            True: words.WITH_ORACLE(count=by_advice[True].played),
        }
        advised = choice("advised", options, self._advised, partial(self._show, self._setup))
        return evenly(stepper("setup", name, back, on), advised, gap=XL)

    def _figures(self, record: stats.Record) -> Block:
        daily, count = self.stats.daily, common.COUNT
        won = words.WON_SHARE(share=record.won / record.played) if record.played else words.WON()
        figures = (
            (words.PLAYED(), count(count=record.played)),
            (won, count(count=record.won)),
            (
                words.GUESSES_PER_WIN(),
                common.AVERAGE(average=record.average) if record.average else "–",
            ),
            (words.STREAK(), count(count=record.streak)),
            (words.BEST_STREAK(), count(count=record.best_streak)),
            (words.DAILY_STREAK(best=daily.best_streak), count(count=daily.streak)),
        )
        return evenly(
            *(
                Panel(
                    Column(
                        Text(figure, TITLE, theme.GOLD, True, "center"),
                        Paragraph(label, CAPTION, theme.MUTED, align="center"),
                        spring(),
                        gap=0,
                    ),
                    S,
                )
                for label, figure in figures
            )
        )

    def _costs(self) -> Block:
        counting = bool(self._job and not self._job.done)
        found = (self._job and self._job.latest) or {}
        known = {g.id: (g.cost, g.exact) for g in self._games if g.cost is not None} | found
        costs = [known[game.id] for game in self._games if game.id in known]
        note = (words.COSTS_NOTE if all(exact for _, exact in costs) else words.FOUND_COSTS_NOTE)()
        if missing := len(self._games) - len(costs):
            note = (words.REVIEWING if counting else words.NOT_IN_TIME)(missing)
        empty = Text("" if self._games else words.NO_COSTS(), color=theme.MUTED, align="center")
        return _titled(words.COSTS(), note, charts.trend(costs) if costs else empty)


def _titled(title: str, note: str, chart: Block) -> Block:
    heading = Column(Text(title, HEADING, bold=True), Paragraph(note, CAPTION, theme.MUTED), gap=0)
    return Panel(Column(heading, chart.grown(), gap=M), L)
