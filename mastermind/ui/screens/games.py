"""The list of saved games, the latest first."""

from datetime import datetime
from functools import partial

from ...match_text import progress_of
from ...storage import Slot
from .. import sprites, theme, widgets
from ..actions import Action, Scroll
from ..board.screen import open_board, open_review
from ..context import Context, Screen
from ..frame import Control, Frame
from ..geometry import Rect
from .review import reviewable_rounds

_PER_PAGE = 8


class GamesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = max(-(-context.store.count() // _PER_PAGE), 1)
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = min(max(page, 0), self._pages - 1)
        self._slots = self.context.store.recent(_PER_PAGE, self._page * _PER_PAGE)

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            self._turn_to(self._page + action.pages)
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        _, body = widgets.header(frame, "Games", self.context.pop)
        paging, rows = widgets.card(frame, body.centered(900), 18).cut_bottom(38, 12)
        if not self._slots:
            text = "No games yet. Each one is kept here from its first row."
            frame.text(text, rows, 18, theme.MUTED, align="center")
        for index, (slot, place) in enumerate(
            zip(self._slots, rows.rows(_PER_PAGE, 6), strict=False)
        ):
            self._entry(frame, slot, index, place)
        if self._pages > 1:
            widgets.pager(frame, paging.centered(340), self._page, self._pages, self._turn_to)

    def _entry(self, frame: Frame, slot: Slot, index: int, rect: Rect) -> None:
        match = slot.match
        review, rect = rect.cut_right(104, 6)
        hovered = frame.add(Control(f"game:{index}", rect, partial(open_board, self.context, slot)))
        frame.home = frame.home or f"game:{index}"
        frame.box(rect, theme.HOVER if hovered else theme.RAISED)
        name, rest = rect.inset(16, 9).cut_left(230, 8)
        pegs, rest = rest.cut_left(124, 14)
        mark, state = rest.cut_left(32, 8)
        first, second = name.rows(2)
        frame.text(match.plan.mode.title, first, 17, bold=True)
        frame.text(str(match.plan.setup), second, 14, theme.MUTED)
        if turns := next((g.position.turns for g in reversed(match.games) if g.position.turns), ()):
            widgets.code(frame, turns[-1].guess, pegs)
        if match.advised:
            frame.sprite(sprites.crystal_ball, mark.center, 30)
        first, second = state.rows(2)
        words = progress_of(match)
        frame.text(
            words[0].upper() + words[1:],
            first,
            16,
            theme.TEXT if match.over else theme.GOLD,
            True,
            "right",
        )
        when = f"{datetime.fromtimestamp(slot.touched):%d %b %Y, %H:%M}"
        frame.text(
            f"With the Oracle  ·  {when}" if match.advised else when,
            second,
            14,
            theme.MUTED,
            align="right",
        )
        press = partial(open_review, self.context, match) if reviewable_rounds(match) else None
        widgets.button(frame, "Review", review, press, size=15, key=f"review:{index}")
