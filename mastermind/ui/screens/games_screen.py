"""The list of saved games, the latest first."""

from datetime import datetime
from functools import partial

from ...play.match import MOST_STARS, Match, most_stars, stars_for
from ...storage import Slot
from ...text.window import common, menu
from ...text.window import statistics as words
from ..art import emblems, prizes
from ..art.pieces import code_block
from ..common.chrome import draw_page, pager
from ..common.rivals import Name
from ..common.wording import heading_of, progress_of, setup_in_words
from ..context import Context, Screen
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
        self._stars = [self._stars_of(slot.match) for slot in self._slots]

    def _stars_of(self, match: Match) -> Block | None:
        """For a game of one round whose cost is stored."""
        most = most_stars(match, 0) if match.plan.rounds == 1 and match.over else 0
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

    def _entry(self, index: int, slot: Slot) -> Block:
        match, go = slot.match, self.context.go
        name = Column(
            Row(Name(heading_of(match.plan), LEAD, bold=True), self._stars[index], spring()),
            Text(setup_in_words(match.plan.setup), CAPTION, theme.MUTED),
            gap=0,
        )
        when = words.WHEN_ADVISED if match.advised else words.WHEN
        state = Column(
            Name(
                progress_of(match),
                color=theme.TEXT if match.over else theme.GOLD,
                bold=True,
                align="right",
            ),
            Text(
                when(when=datetime.fromtimestamp(slot.touched)), CAPTION, theme.MUTED, align="right"
            ),
            gap=0,
        )
        turns = next((g.position.turns for g in reversed(match.games) if g.position.turns), ())
        summary = Row(
            name.grown(),
            code_block(turns[-1].guess, TINY) if turns else None,
            emblem(emblems.crystal_ball, TINY) if match.advised else Block().sized(TINY),
            state.grown(),
        )
        review = partial(go.review, match) if match.reviewable_rounds else None
        return Row(
            Tile(f"game:{index}", summary, partial(go.board, slot), padding=(L, 0)).grown(),
            Button(f"review:{index}", common.REVIEW(), review, height=2 * LARGE).sized(HUGE),
        )
