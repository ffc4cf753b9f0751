"""The card beside a finished round: a picture, the outcome, and what it earned."""

from collections.abc import Iterator
from functools import cached_property

from ...play import modes
from ...play.match import Match
from ...play.modes import Option, Side
from ...storage.rivalries import HeadToHead
from ...text.window import matches as words
from ..art import prizes
from ..common.descriptions import final_score, name_of
from ..common.reviews import ReviewJob
from ..common.rivals import Name, monogram
from ..toolkit import theme
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, spring
from ..toolkit.motion import ease_out
from ..toolkit.scale import BODY, CAPTION, COMPACT, HUGE, LARGE, LEAD, TITLE, XL, XS, L, M
from ..toolkit.sketch import glow
from ..toolkit.widgets import Paragraph, emblem
from .award import Award
from .banter import Banter, Portrait
from .match_table import MatchTable
from .scoreboard import scorecard

_RISE_SECONDS = 0.6


class ResultCard:
    def __init__(self, table: MatchTable, review: ReviewJob | None) -> None:
        self._table = table
        self.award = Award(table, review) if review and review.game.most_stars else None

    @property
    def _match(self) -> Match:
        """The Assistant's may still be corrected."""
        return self._table.state

    def block(self, scoreboard: Block | None, buttons: Block) -> Block:
        match = self._match
        color = theme.GOLD if match.went_well else theme.TEXT
        outcome = Column(
            Paragraph(_title(match), TITLE, color, True, "center"),
            Paragraph("\n".join(_sentences(match)), BODY, theme.MUTED, align="center"),
            gap=XS,
        )
        if match.decided:
            return Column(self._winner(), outcome, *self._match_figures(), buttons, gap=M)
        figures = self.award.figures() if self.award else None
        return Column(self._picture(), outcome, figures, scoreboard, buttons, gap=M)

    def _picture(self) -> Block:
        if self.award:
            is_alone = self._match.plan.rounds == 1 and self._match.day is None
            return self.award.row_of_stars(HUGE if is_alone else LARGE + M)
        if self._match.seats.breaker is Side.COMPUTER:
            return Portrait(self._table)
        return emblem(prizes.padlock, HUGE, self._table.position.won)

    def _winner(self) -> Block:
        match = self._match
        if match.went_well:
            return Canvas(self._raise_cup, height=HUGE + XL)
        if Option.LEVEL in match.plan.mode.options:
            return Portrait(self._table)
        monograms = (monogram(side, match.plan.names, LARGE + XL) for side in match.points())
        return Row(spring(), *monograms, spring(), gap=L)

    def _raise_cup(self, frame: Frame, rect: Rect) -> None:
        risen = ease_out(frame.motion.progress(self._table.timeline.outcome_at, _RISE_SECONDS))
        if risen:
            frame.sprite(glow, rect.center, 2 * rect.h, theme.GOLD, 150)
            size = rect.h * (0.5 + round(risen, 1) / 2)
            frame.sprite(prizes.cup, rect.moved(0, (1 - risen) * XL).center, size)

    def _match_figures(self) -> Iterator[Block]:
        if self.award:
            yield self.award.row_of_stars(COMPACT)
        elif self._match.went_well and Option.LEVEL in self._match.plan.mode.options:
            yield Banter(self._table)
        yield Column(
            scorecard(self._match, LEAD),
            Name(self._record(), CAPTION, theme.MUTED, align="center"),
            gap=XS,
        )

    @cached_property
    def _tally(self) -> HeadToHead:
        return self._table.context.store.rivalries().of(self._match.plan)

    def _record(self) -> str:
        plan, tally = self._match.plan, self._tally
        first, second = self._match.points()
        if not tally.played:  # it could not be saved
            return ""
        if tally.drawn == tally.played:
            return words.ALL_DRAWN(tally.drawn)
        if tally.won == tally.lost:
            return words.HEAD_TO_HEAD(**tally._asdict())
        leader = first if tally.won > tally.lost else second
        form = words.YOU_LEAD if leader is Side.YOU else words.SOMEONE_LEADS
        wins = (tally.won, tally.lost)
        return form(name=name_of(leader, plan), most=max(wins), fewest=min(wins))


def _title(match: Match) -> str:
    if not match.decided:
        return words.CRACKED() if match.games[match.round].won else words.CODE_HELD()
    if match.winner is None:
        return words.DRAW()
    wins = words.YOU_WIN if match.winner is Side.YOU else words.SOMEONE_WINS
    return wins(name=name_of(match.winner, match.plan))


def _sentences(match: Match) -> Iterator[str]:
    game, breaker = match.games[match.round], match.seats.breaker
    is_you, name = breaker is Side.YOU, name_of(breaker, match.plan)
    if match.decided:
        yield words.FINAL_SCORE(**final_score(match))
    if game.won:
        yield (words.YOU_BROKE if is_you else words.SOMEONE_BROKE)(
            len(game.position.turns), name=name
        )
    elif game.gave_up:
        yield (words.YOU_GAVE_UP if is_you else words.SOMEONE_GAVE_UP)(name=name)
    else:
        yield (words.YOU_RAN_OUT if is_you else words.SOMEONE_RAN_OUT)(name=name)
    if not game.won and game.position.turns and not match.decided:
        yield words.STILL_FITTED(len(game.position.codes))
    if match.replay:
        yield words.WAS_REPLAY()
    if match.plan.mode is modes.PRACTICE and game.won:
        yield words.WAS_PRACTICE()
