"""The list of all that was played, the latest first."""

from datetime import datetime
from typing import Any

from ...play.match import MOST_STARS, Match, most_stars, stars_for
from ...play.run import Run
from ...storage import Slot
from ...text.window import common, menu
from ...text.window import statistics as words
from ..art import emblems, prizes
from ..art.pieces import code_block
from ..common.chrome import draw_page, pager
from ..common.descriptions import heading_of, progress_of, setup_in_words, title_of
from ..common.rivals import Name
from ..context import Context, Screen
from ..destinations import Resume, ReviewOf
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import Button, Pages, Tile
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, centered, grid, spring
from ..toolkit.scale import CAPTION, COMPACT, HUGE, LARGE, LEAD, PAGE_WIDTH, TINY, XL, L, M
from ..toolkit.widgets import Panel, Text, emblem

_PER_PAGE = 8


class GamesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = Pages(context.store.count(), _PER_PAGE)
        self._load()

    def _load(self) -> None:
        self._slots = self.context.store.recent(_PER_PAGE, self._pages.index * _PER_PAGE)
        self._stars = [self._stars_of(slot.playthrough) for slot in self._slots]

    def _stars_of(self, match: Match | Run) -> Block | None:
        """For a game of one round whose cost is stored."""
        if isinstance(match, Run) or match.plan.rounds > 1 or not match.over:
            return None
        most = most_stars(match, 0)
        result = self.context.store.result_of(match, 0) if most else None
        if result is None or result.cost is None:
            return None
        earned = stars_for(result.cost, most)
        stars = (emblem(prizes.star, XL, index < earned) for index in range(MOST_STARS))
        return Row(*stars, None if result.exact else Text(words.ABOUT(), color=theme.WARN), gap=0)

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            self._pages.turn(action.pages)
            self._load()
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        frame.home = "game:0"
        entries = [self._entry(index, slot) for index, slot in enumerate(self._slots)]
        empty = Text(words.NO_GAMES(), LEAD, theme.MUTED, align="center")
        listing = grid(entries, 1, _PER_PAGE) if entries else empty
        paging = centered(pager(self._pages, self._load) or Block(), 3 * HUGE)
        card = Panel(Column(listing.grown(), paging.sized(height=COMPACT), gap=M))
        draw_page(frame, self, menu.GAMES(), centered(card, PAGE_WIDTH))

    def _entry(self, index: int, slot: Slot[Any]) -> Block:
        played: Match | Run = slot.playthrough
        match = played if isinstance(played, Match) else None
        helped = played.helped if isinstance(played, Run) else bool(played.advised)
        title = heading_of(match.plan) if match else title_of(played.mode_key)
        name = Column(
            Row(Name(title, LEAD, bold=True), self._stars[index], spring()),
            Text(setup_in_words(played.board.game.position.setup), CAPTION, theme.MUTED),
            gap=0,
        )
        when = (words.WHEN_ADVISED if helped else words.WHEN)(
            when=datetime.fromtimestamp(slot.touched)
        )
        ink = theme.TEXT if played.over else theme.GOLD
        state = Column(
            Name(progress_of(played), color=ink, bold=True, align="right"),
            Text(when, CAPTION, theme.MUTED, align="right"),
            gap=0,
        )
        summary = Row(
            name.grown(),
            _last_guess(match)
            if match
            else emblem(self.context.store.modes.look(played.mode_key).picture, TINY),
            emblem(emblems.crystal_ball, TINY) if helped else Block().sized(TINY),
            state.grown(),
        )
        to = self.context.to
        review = to(ReviewOf(match)) if match and match.reviewable_rounds else None
        return Row(
            Tile(f"game:{index}", summary, to(Resume(slot)), padding=(L, 0)).grown(),
            Button(f"review:{index}", common.REVIEW(), review, height=2 * LARGE).sized(HUGE),
        )


def _last_guess(match: Match) -> Block | None:
    turns = next((g.position.turns for g in reversed(match.games) if g.position.turns), ())
    return code_block(turns[-1].guess, TINY) if turns else None
