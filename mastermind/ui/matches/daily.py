"""The end of a day's code: how the opponents fared with it, and a result to share."""

from functools import partial

from ...engine.worker import Priority
from ...play.game import Game
from ...play.match import MOST_STARS, Match, points_for
from ...play.players import Level, played_out
from ...storage.stats import daily_streak
from ...text.window import calendar as words
from ...text.window import common
from ...text.window.opponents import CHARACTERS
from ..art.faces import Mood, face
from ..board.phase import AnyPhase, Parts
from ..common.descriptions import next_code_in_words, shared_rows, streak_in_words
from ..destinations import Calendar
from ..toolkit import theme
from ..toolkit.controls import Button, Tone
from ..toolkit.layout import Block, Column, Row, evenly, spring
from ..toolkit.scale import CAPTION, COMPACT, HEADING, LEAD, XS, S
from ..toolkit.widgets import Described, Panel, Paragraph, Text, emblem
from .match_phases import Breaking, Result
from .match_table import MatchTable
from .scoreboard import Scoreboard


def opponents_games(match: Match) -> dict[Level, Game]:
    """They are the same for everyone."""
    start = Game.start(match.plan.setup, secret=match.games[0].secret)
    return {level: played_out(level, start, match.ticket) for level in Level}


class DailyResult(Result):
    def __init__(self, table: MatchTable) -> None:
        super().__init__(table)
        match = table.state
        self._day = match.day or self.context.today()
        self._games = self.context.worker.submit(
            lambda _: [opponents_games(match)], Priority.INSTANT
        )
        self._next_code = ""
        self._wants_copy = False

    def copy(self) -> None:
        """Once the verdicts are in."""
        self._wants_copy = True

    def shareable(self) -> str:
        """No reply goes with the verdicts. Together they could hint at the code's pattern."""
        match, progress = self.table.state, self.review and self.review.latest
        stars = self.card.award.stars if self.card.award else 0
        verdicts = (
            words.SHARED_VERDICTS[each.verdict](verdict=common.VERDICTS[each.verdict]())
            for each in (progress.judged if progress else ())
        )
        streak = streak_in_words(daily_streak(self.context.store, self._day))
        lines = (
            words.SHARED(day=self._day.isoformat()),
            f"{shared_rows(match)} {'★' * stars}{'☆' * (MOST_STARS - stars)}",
            *verdicts,
            words.SHARED_LATE() if match.late else words.SHARED_STREAK(streak=streak),
        )
        return "\n".join(lines)

    def update(self) -> bool:
        has_changed, shown = super().update(), self._next_code
        if self._wants_copy and self.review and self.review.done:
            self._wants_copy = False
            super().copy()
        self._next_code = next_code_in_words(self.context.now())
        return has_changed or shown != self._next_code

    def tool(self) -> Block:
        return Column(self.scoreboard.tool(), super().tool())

    def standing(self) -> Block:
        own, games = points_for(self.table.board.game), self._games.latest or {}
        beaten = sum(own < points_for(game) for game in games.values())
        told = words.ALL_BEATEN() if beaten == len(Level) else words.BEATEN(beaten)
        content = Column(
            Paragraph(told if beaten else words.NONE_BEATEN(), CAPTION, bold=True, align="center"),
            evenly(*(_opponent(level, games.get(level), own) for level in Level), gap=0),
            gap=XS,
        )
        next_code = next_code_in_words(self.context.now())
        if self._day < self.context.today():  # a newer one has come
            next_code = words.LATE() if self.table.state.late else ""
        return Column(
            Panel(content, S), Paragraph(next_code, CAPTION, theme.MUTED, align="center"), gap=XS
        )

    def ways_on(self) -> list[Block]:
        onward = partial(Button, "again", words.CALENDAR(), self.context.to(Calendar(self._day)))
        return [onward(Tone.PRIMARY, size=LEAD), *super().ways_on()[1:]]


def _opponent(level: Level, game: Game | None, own: int) -> Block:
    rows = points_for(game) if game else own
    mood = Mood.CALM if rows == own else Mood.SAD if own < rows else Mood.HAPPY
    figure = "" if game is None else common.COUNT(count=rows) if game.won else words.HELD()
    count = Text(figure, HEADING, theme.GOOD if own < rows else theme.TEXT, True)
    name = CHARACTERS[level].name()
    lines = Column(
        Row(spring(), emblem(face, COMPACT, level, mood), count, spring(), gap=2),
        Text(name, CAPTION, theme.MUTED, align="center"),
        gap=0,
    )
    return Described(lines, lambda: figure and f"{name}: {figure}")


def _phase_for(table: MatchTable) -> type[AnyPhase]:
    return DailyResult if table.round_over else Breaking


PARTS = Parts(MatchTable, _phase_for, Scoreboard)
