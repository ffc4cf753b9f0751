"""A match's gauges: what is being played, and the scorecard or a daily's streak."""

from datetime import date
from functools import cached_property

from ...play.match import Match
from ...play.modes import Option, Side
from ...rules.setup import rule_of
from ...storage.stats import daily_streak
from ...text.window import board, calendar, common
from ...text.window import matches as words
from ..art import faces, prizes
from ..board.phase import Gauges
from ..common.descriptions import goal_in_words, name_of, par_in_words, streak_in_words, title_of
from ..common.rivals import SEAT_TINTS, Name
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Padded, Row, spring
from ..toolkit.scale import BODY, CAPTION, COMPACT, ROUND, XS, L, M, S
from ..toolkit.sketch import dot, icon
from ..toolkit.widgets import Explained, Panel, Paragraph, Text, emblem
from .banter import Banter
from .match_table import MatchTable

_DAYS_SHOWN = 7


class Scoreboard(Gauges[MatchTable]):
    """It reads the player's record once."""

    def status(self, heading: Block) -> Block:
        match = self.table.state
        name = match.number and board.NUMBER(number=str(match.number))
        day = board.DAY(day=match.day) if match.day else None
        facts = (par_in_words(match.plan.setup, self.table.objective), name, day)
        title = board.REPLAY() if match.replay else title_of(match.mode_key)
        return Column(
            Text(title, color=theme.MUTED, bold=True),
            heading,
            Text(board.RULES[rule_of(match.plan.setup)](), color=theme.GOLD),
            Explained(
                "par",
                Paragraph("\n".join(filter(None, facts)), CAPTION, theme.MUTED),
                common.PAR_TIP(),
            ),
            gap=0,
        )

    def tool(self, size: float = CAPTION) -> Block | None:
        match = self.table.state
        if match.plan.rounds == 1:
            if match.late:
                return None if match.over else Paragraph(calendar.LATE(), CAPTION, theme.MUTED)
            return _streak(*self._dailies) if self._dailies else None
        faces_you = Option.LEVEL in match.plan.mode.options and match.seats.breaker is Side.YOU
        return Column(Banter(self.table) if faces_you else None, scorecard(match, size))

    @cached_property
    def _dailies(self) -> tuple[int, list[bool | None]] | None:
        """The streak, and whether each of the latest days was won, if it was played."""
        store, day = self.table.context.store, self.table.state.day
        if day is None:
            return None
        days = list(map(date.fromordinal, range(1, day.toordinal() + 1)[-_DAYS_SHOWN:]))
        outcomes = store.daily_outcomes(days[0], day)
        return daily_streak(store, day), [outcomes.get(str(each)) for each in days]


def _streak(streak: int, outcomes: list[bool | None]) -> Block:
    days = (_day(won, place == len(outcomes)) for place, won in enumerate(outcomes, 1))
    label = Text(streak_in_words(streak), BODY, theme.WARN if streak else theme.MUTED, True)
    flame = emblem(prizes.flame, COMPACT, streak > 0)
    return Panel(Row(flame, Column(label, Row(*days, spring(), gap=2), gap=XS).grown()), S)


def _day(won: bool | None, is_latest: bool) -> Block:
    """A tick if it was won, a cross if it was lost."""

    def paint(frame: Frame, rect: Rect) -> None:
        frame.sprite(
            dot,
            rect.center,
            rect.w,
            theme.WARN if won or (is_latest and won is None) else theme.HOVER,
        )
        if won is None:
            frame.sprite(dot, rect.center, rect.w - XS, theme.WELL)
        else:
            mark = ("check", theme.INK) if won else ("close", theme.TEXT)
            frame.sprite(icon, rect.center, M, *mark)

    return Canvas(paint, L + 2, L + 2)


def goal_line(match: Match) -> Block | None:
    if match.plan.rounds == 1:
        return None
    return Paragraph(goal_in_words(match), BODY, theme.GOLD, True, "center")


def scorecard(match: Match, size: float) -> Block:
    """A column for each round, whose points stand in the line of its codemaker."""
    rounds, total_width = range(match.plan.rounds), 2 * size
    cell = 1.7 * size
    overlap = size * (len(rounds) - 4) / 4  # neighbors stand in different lines

    def points(side: Side, index: int) -> Block:
        if match.seats_in(index).maker is not side:
            return Block().sized(cell)
        is_open = index == match.round and not (match.game and match.game.over)
        figure = common.COUNT(count=match.points_in(index)) if index < len(match.games) else ""
        fill = theme.CHOSEN if is_open else theme.HOVER if figure else theme.WELL
        return Panel(Text(figure, size, bold=True, align="center"), 0, fill, None, XS).sized(cell)

    def line(side: Side, total: int) -> Block:
        tint = SEAT_TINTS.get(side) or theme.mix(faces.TINTS[match.plan.level], theme.WHITE, 0.25)
        cells = Row(
            Name(name_of(side, match.plan), size, tint, True).grown(),
            Row(*(points(side, index) for index in rounds), gap=-overlap),
            Text(common.COUNT(count=total), size + XS, tint, True, "right").sized(total_width),
            gap=1,
        )
        return Panel(Padded(cells, XS - 1, 0), 1, theme.mix(theme.BOARD, tint, 0.12), None, XS + 1)

    numbers = (
        Text(common.COUNT(count=index + 1), CAPTION, theme.MUTED, align="center").sized(cell)
        for index in rounds
    )
    heading = Row(
        Text(words.POINTS_HEADING(), CAPTION, theme.MUTED).grown(),
        Row(*numbers, gap=-overlap),
        Block().sized(total_width),
        gap=1,
    )
    lines = Column(Padded(heading, XS, 0), *(line(*item) for item in match.points().items()), gap=2)
    return Explained(
        "scorecard",
        Panel(lines, S if size > CAPTION else XS + 1, radius=ROUND),
        words.SCORING_TIP(),
    )
