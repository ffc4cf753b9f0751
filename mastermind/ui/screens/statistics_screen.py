"""The statistics screen: the player's progress, the record of games, and that of matches."""

from functools import cached_property, partial

from ...play.modes import Side
from ...play.plan import Names
from ...play.players import Level
from ...rules.setup import Setup
from ...storage import stats
from ...storage.rivalries import HeadToHead, Rivalries
from ...text.window import common, menu
from ...text.window import statistics as words
from ...text.window.mode_names import LEVELS, SIDES
from ...text.window.opponents import CHARACTERS
from ..art import charts
from ..art.faces import Mood, face
from ..common.chrome import draw_page, pager
from ..common.descriptions import setup_in_words
from ..common.reviews import Recount
from ..common.rivals import Name, monogram, tally_in_words
from ..context import Context, Screen
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import Pages, choice, stepper
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, evenly, grid, spring
from ..toolkit.scale import CAPTION, COMPACT, HEADING, HUGE, LEAD, TITLE, XL, XS, L, M, S
from ..toolkit.widgets import Panel, Paragraph, Text, emblem
from .progress_page import ProgressPage

_GAMES_PLOTTED = 60
_TABS_WIDTH = 3 * HUGE


class StatisticsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stats = stats.gather(context.store, context.today())
        self._setups = [None, *dict.fromkeys(setup for setup, _ in self.stats.by_setup)]
        self._recount = Recount(context, [])
        self._page = "progress"
        self._progress = ProgressPage(context, self.stats)
        self._setup: Setup | None = None
        self._advised = bool(self.stats.overall.played and not self.stats.by_advice[False].played)

    def _show(self, setup: Setup | None, advised: bool) -> None:
        self._recount.close()
        self._setup, self._advised = setup, advised
        self._games = self.context.store.latest_costs(setup, advised, _GAMES_PLOTTED)
        self._recount = Recount(self.context, [game for game in self._games if game.loss is None])

    def update(self) -> bool:
        changes = self._progress.update(), self._recount.update()
        return any(changes)

    def close(self) -> None:
        self._progress.close()
        self._recount.close()

    @cached_property
    def _matches(self) -> "MatchRecords":
        return MatchRecords(self.context.store.rivalries())

    def _turn_to(self, page: str) -> None:
        self._page = page
        if page == "games":
            self._show(self._setup, self._advised)

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll) and self._page == "matches":
            self._matches.pages.turn(action.pages)
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        names = {page: name() for page, name in words.PAGES.items()}
        if self._page == "matches":
            body = self._matches.block()
        else:
            body = self._games_page() if self._page == "games" else self._progress.block()
        pages = choice("record", names, self._page, self._turn_to)
        draw_page(frame, self, menu.STATISTICS(), body, pages, _TABS_WIDTH)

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
        counting, found = not self._recount.done, self._recount.counted
        known = {game.id: game.loss for game in self._games if game.loss}
        known |= {key: costs.loss for key, costs in found.items()}
        costs = [known[game.id] for game in self._games if game.id in known]
        note = (words.COSTS_NOTE if all(exact for _, exact in costs) else words.FOUND_COSTS_NOTE)()
        if missing := len(self._games) - len(costs):
            note = (words.REVIEWING if counting else words.NOT_IN_TIME)(missing)
        empty = Text("" if self._games else words.NO_COSTS(), color=theme.MUTED, align="center")
        return _titled(words.COSTS(), note, charts.trend(costs) if costs else empty)


def _titled(title: str, note: str, chart: Block) -> Block:
    heading = Column(Text(title, HEADING, bold=True), Paragraph(note, CAPTION, theme.MUTED), gap=0)
    return Panel(Column(heading, chart.grown(), gap=M), L)


_PAIRS_PER_PAGE = 4


class MatchRecords:
    def __init__(self, rivalries: Rivalries) -> None:
        self._opponents, self._pairs = rivalries.opponents, list(rivalries.pairs.items())
        self.pages = Pages(len(self._pairs), _PAIRS_PER_PAGE)

    def block(self) -> Block:
        opponents = evenly(*(_opponent(*item) for item in self._opponents.items()), gap=M)
        pairs = [_pair(*item) for item in self.pages.of(self._pairs)]
        empty = Text(words.NO_PAIRS(), color=theme.MUTED, align="center")
        heading = Row(
            Text(words.BETWEEN_PLAYERS(), HEADING, bold=True).grown(),
            (pager(self.pages) or Block()).sized(2 * HUGE + L, COMPACT),
        )
        listing = grid(pairs, 1, _PAIRS_PER_PAGE, XS) if pairs else empty
        return Column(
            Panel(Column(Text(words.AGAINST_COMPUTER(), HEADING, bold=True), opponents)),
            Panel(Column(heading, listing.grown())).grown(),
            gap=M,
        )


def _opponent(level: Level, tally: HeadToHead) -> Block:
    """It looks the way that its record feels."""
    mood = (
        Mood.CALM if tally.won == tally.lost else Mood.SAD if tally.won > tally.lost else Mood.HAPPY
    )
    return Column(
        emblem(face, HUGE, level, mood),
        Text(CHARACTERS[level].name(), LEAD, bold=True, align="center"),
        Text(LEVELS[level](), CAPTION, theme.MUTED, align="center"),
        Text(
            tally_in_words(tally), color=theme.GOLD if tally.played else theme.FAINT, align="center"
        ),
        gap=2,
    )


def _pair(names: Names, tally: HeadToHead) -> Block:
    one, two = names
    score = Column(
        Text(words.WINS_EACH(won=tally.won, lost=tally.lost), HEADING, theme.GOLD, True, "center"),
        Text(words.DRAWS(tally.drawn), CAPTION, theme.MUTED, align="center")
        if tally.drawn
        else None,
        gap=-XS,
    )
    line = Row(
        Name(one or SIDES[Side.ONE](), LEAD, bold=True, align="right").grown(),
        monogram(Side.ONE, names, COMPACT),
        score.sized(HUGE + COMPACT),
        monogram(Side.TWO, names, COMPACT),
        Name(two or SIDES[Side.TWO](), LEAD, bold=True).grown(),
        gap=M,
    )
    return Panel(line, XS, theme.RAISED, None, S)
