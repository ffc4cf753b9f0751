"""The list of all that was played, the latest first."""

from collections import Counter
from datetime import datetime
from typing import Any

from ...play.match import Match, stars_for
from ...play.modes import Side
from ...play.run import Run
from ...storage import Cost, Slot
from ...text.window import common, menu
from ...text.window import statistics as words
from ..art import emblems, prizes
from ..art.pieces import code_block
from ..common.chrome import draw_page, pager, star_row
from ..common.descriptions import heading_of, progress_of, setup_in_words, title_of
from ..common.reviews import ReviewJob, stored_result
from ..common.rivals import Name
from ..context import Context, Screen
from ..destinations import Resume, ReviewOf
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import Button, Pages, Tile
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, centered, grid
from ..toolkit.scale import CAPTION, COMPACT, HUGE, LARGE, LEAD, PAGE_WIDTH, TINY, XL, L, M
from ..toolkit.widgets import Panel, Text, emblem

_PER_PAGE = 8


class GamesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = Pages(context.store.count(), _PER_PAGE)
        self._reviews: dict[tuple[int, int], ReviewJob] = {}  # by place on the page, and round
        self._load()

    def _load(self) -> None:
        """A loss that isn't stored is counted now: two players' games and old ones have none."""
        self.close()
        store = self.context.store
        self._slots = store.recent(_PER_PAGE, self._pages.index * _PER_PAGE)
        self._games = [slot.playthrough.finished_games for slot in self._slots]
        self._losses: dict[tuple[int, int], Cost] = {}
        for place, slot in enumerate(self._slots):
            for game in (game for game in self._games[place] if game.most_stars):
                result = stored_result(self.context, slot.playthrough, game)
                if result and result.loss:
                    self._losses[place, game.number] = result.loss
                else:
                    job = ReviewJob(self.context, slot.playthrough, game, quick=True)
                    self._reviews[place, game.number] = job

    def update(self) -> bool:
        ended = {key: job.loss for key, job in self._reviews.items() if job.update()}
        self._losses |= {key: loss for key, loss in ended.items() if loss}
        return bool(ended)

    def close(self) -> None:
        while self._reviews:
            self._reviews.popitem()[1].close()

    def _stars(self, place: int) -> Block | None:
        """One round's in a row of three, and a match's as a count for each player."""
        games = [game for game in self._games[place] if game.most_stars]
        if not games or any((place, game.number) not in self._losses for game in games):
            return None
        earned: Counter[Side] = Counter()
        for game in games:
            earned[game.breaker] += stars_for(
                self._losses[place, game.number].guesses, game.most_stars
            )
        is_exact = all(self._losses[place, game.number].exact for game in games)
        about = None if is_exact else Text(words.ABOUT(), color=theme.WARN)
        if self._slots[place].playthrough.plan.rounds == 1:
            return Row(star_row(earned.total()), about, gap=0)
        tally = words.STARS_EACH(one=earned[Side.ONE], two=earned[Side.TWO])
        tally = common.COUNT(count=earned.total()) if Side.YOU in earned else tally
        return Row(
            emblem(prizes.star, XL, True), Text(tally, color=theme.GOLD, bold=True), about, gap=2
        )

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
            Row(Name(title, LEAD, bold=True).grown(), self._stars(index)),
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
        review = to(ReviewOf(played)) if self._games[index] or played.missed_puzzles else None
        return Row(
            Tile(f"game:{index}", summary, to(Resume(slot)), padding=(L, 0)).grown(),
            Button(f"review:{index}", common.REVIEW(), review, height=2 * LARGE).sized(HUGE),
        )


def _last_guess(match: Match) -> Block | None:
    turns = next((g.position.turns for g in reversed(match.games) if g.position.turns), ())
    return code_block(turns[-1].guess, TINY) if turns else None
