"""The statistics screen: the record, the guesses per win, and the cost of each game over time."""

from collections.abc import Iterator
from functools import partial

from ... import stats
from ...control import DEFAULT_TIME_LIMIT, Token
from ...hindsight import review_steps
from ...rules import ALL_SETUPS, Setup
from ...storage import CostedGame
from ...wording import counted
from ...worker import Job
from .. import charts, theme, widgets
from ..context import Context, Screen
from ..frame import Frame
from ..geometry import Rect

_GAMES_PLOTTED = 60


def _review_costs(games: list[CostedGame], token: Token) -> Iterator[dict[int, float]]:
    """Setup by setup, the quickest first, so that the engine builds each one's tables once."""
    costs: dict[int, float] = {}
    for game in sorted(games, key=lambda game: ALL_SETUPS.index(game.position.setup)):
        *_, (review, _) = review_steps(game.position, DEFAULT_TIME_LIMIT, token)
        if review.cost is not None:
            costs = costs | {game.id: review.cost}
        yield costs


class StatisticsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stats = stats.gather(context.store, context.today())
        self._setups = [None, *dict.fromkeys(setup for setup, _ in self.stats.by_setup)]
        self._job: Job[dict[int, float]] | None = None
        only_advised = self.stats.overall.played and not self.stats.by_advice[False].played
        self._show(None, bool(only_advised))

    def _show(self, setup: Setup | None, advised: bool) -> None:
        self.close()
        self._setup, self._advised = setup, advised
        self._games = self.context.store.latest_costs(setup, advised, _GAMES_PLOTTED)
        missing = [game for game in self._games if game.cost is None]
        self._job = self.context.worker.submit(partial(_review_costs, missing))

    def close(self) -> None:
        if self._job:
            self._job.cancel()
            if self._job.latest:
                self.context.store.set_costs(self._job.latest)

    def compose(self, frame: Frame) -> None:
        _, body = widgets.header(frame, "Statistics", self.context.pop)
        filters, body = body.cut_top(44, 12)
        tiles, body = body.cut_top(104, 12)
        self._filters(frame, filters)
        record = self.stats.by_advice[self._advised]
        if self._setup:
            record = self.stats.by_setup.get((self._setup, self._advised), stats.Record())

        daily = self.stats.daily
        figures = {
            "Played": f"{record.played:,}",
            f"Won ({record.won / record.played:.0%})"
            if record.played
            else "Won": f"{record.won:,}",
            "Guesses per win": f"{record.average:.2f}" if record.average else "–",
            "Streak": f"{record.streak:,}",
            "Best streak": f"{record.best_streak:,}",
            f"Daily streak (best {daily.best_streak:,})": f"{daily.streak:,}",
        }
        for (label, figure), tile in zip(
            figures.items(), tiles.columns(len(figures), 10), strict=True
        ):
            top, bottom = widgets.card(frame, tile, 8).inset(0, 6).cut_top(50)
            frame.text(figure, top, 32, theme.GOLD, True, "center")
            frame.text(label, bottom, 14, theme.MUTED, align="center")

        left, right = body.cut_left(body.w * 0.4, 12)
        charts.histogram(
            frame,
            _titled(frame, left, "Wins by guesses", "The row on which you broke the code"),
            record.guesses,
        )
        self._costs(frame, right)

    def _filters(self, frame: Frame, rect: Rect) -> None:
        left, right = rect.centered(800).columns(2, 24)
        place = self._setups.index(self._setup)
        steps = [
            partial(self._show, self._setups[(place + step) % len(self._setups)], self._advised)
            if self._setups[1:]
            else None
            for step in (-1, 1)
        ]
        widgets.stepper(frame, "setup", left, str(self._setup or "All setups"), *steps)
        options = {
            advised: f"{label} ({self.stats.by_advice[advised].played:,})"
            for advised, label in ((False, "On your own"), (True, "With the Oracle"))
        }
        widgets.choice(
            frame, "oracle", right, options, self._advised, partial(self._show, self._setup)
        )

    def _costs(self, frame: Frame, rect: Rect) -> None:
        counting = bool(self._job and not self._job.done)
        found = (self._job and self._job.latest) or {}
        known = [found.get(game.id, game.cost) for game in self._games]
        costs = [cost for cost in known if cost is not None]
        note = "Guesses given away against perfect play. Lower is better."
        if len(costs) < len(known):
            missing = counted(len(known) - len(costs), "game")
            note = f"Reviewing {missing}…" if counting else f"{missing} not proven in time."
        area = _titled(frame, rect, "Cost per game", note)
        if costs:
            charts.trend(frame, area, costs)
        elif not known:
            frame.text("Finish a game, and it appears here.", area, 16, theme.MUTED, align="center")


def _titled(frame: Frame, rect: Rect, title: str, note: str) -> Rect:
    heading, rest = widgets.card(frame, rect, 20).cut_top(26)
    line, rest = rest.cut_top(22, 14)
    frame.text(title, heading, 19, bold=True)
    frame.text(note, line, 14, theme.MUTED)
    return rest
