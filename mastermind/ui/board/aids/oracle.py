"""The Oracle beside the board: its button, and its panel with advice or the fitting codes."""

from collections.abc import Callable
from functools import partial

from ....rules.codes import Code
from ....text.window import common
from ....text.window import oracle_panel as words
from ...art import emblems, palette
from ...art.pieces import code_block
from ...common.chrome import pager
from ...toolkit.actions import Action, Command, Scroll, Typed
from ...toolkit.controls import Button, Tone
from ...toolkit.frame import Callback
from ...toolkit.layout import Block, Column, Row, grid
from ...toolkit.paging import Pages
from ...toolkit.scale import CAPTION, COMPACT, LEAD, REGULAR, XL, XS, M
from ...toolkit.widgets import Panel, Text, emblem
from ..events import AidOpened
from ..kit import Kit
from .advisor import Advisor, Counsel
from .looks import aid_button, oracle_tile
from .suggestions import advice_block

_CODE_ROWS = 14


class OracleAid:
    def __init__(self, kit: Kit, counsel: Counsel, take_help: Callable[[Callback], object]) -> None:
        self.advisor = Advisor(kit.context, counsel)
        self.is_open = False
        self._kit, self._take_help = kit, take_help
        self._was_opened = False
        self._listing: Pages | None = None  # of the fitting codes, in place of the advice
        self._position = kit.table.position
        self._refusal: str | None = None
        self._told_of_memory = False

    def toggle(self) -> None:
        if self.is_open:
            self.is_open, self._listing = False, None
        else:
            self._take_help(self._open)

    def _open(self) -> None:
        self.is_open = self._was_opened = True
        self._kit.events.report(AidOpened("oracle"))

    @property
    def _columns(self) -> int:
        return 2 if self._position.setup.pegs > 4 else 3

    def _toggle_listing(self) -> None:
        pages = Pages(len(self._position.codes), self._columns * _CODE_ROWS)
        self._listing = None if self._listing else pages

    def handle(self, action: Action) -> bool:
        if action in (Typed("O"), Command.ASK) or (action is Command.BACK and self.is_open):
            self.toggle()
        elif isinstance(action, Scroll) and self._listing:
            self._listing.turn(action.pages)
        else:
            return False
        return True

    def follow(self, offered: bool, guess: Code | None, refusal: str | None) -> bool:
        """Once opened, the Oracle thinks along even while closed. True if it has news."""
        position = self._kit.table.position
        if position != self._position:
            self._position, self._listing = position, None
        self._was_opened |= self.is_open
        told, self._refusal = self._refusal, refusal
        news = self.advisor.follow(position if offered and self._was_opened else None, guess)
        if self.advisor.advice and self.advisor.advice.out_of_memory and not self._told_of_memory:
            self._told_of_memory = True
            self._kit.context.remark(common.OUT_OF_MEMORY())
        return news or told != refusal

    def button(self) -> Block:
        return aid_button(
            "oracle", emblems.crystal_ball, words.ASK(), words.ASK_NOTE(), self.toggle
        )

    def panel(self) -> Block:
        position, advice = self._kit.table.position, self.advisor.advice
        label = words.SHOW_ADVICE if self._listing else words.LIST_CODES
        title = Column(
            Text(words.ORACLE(), LEAD, palette.ORACLE, True),
            Text(words.CODES_FIT(len(position.codes)), CAPTION),
            gap=0,
        )
        header = Row(
            emblem(emblems.crystal_ball, REGULAR),
            title.grown(),
            Button("codes", label(), self._toggle_listing, size=CAPTION, height=COMPACT),
            Button("oracle", "", self.toggle, Tone.QUIET, icon="close", height=COMPACT),
            gap=XS,
        )
        body = Block()
        if self._listing:
            body = self._codes(self._listing)
        elif advice and advice.position == position:
            body = advice_block(self.advisor, advice, self._kit.copy, self._refusal)
        return Panel(Column(header, body.grown()), M, palette.ORACLE_CARD, palette.ORACLE_EDGE)

    def _codes(self, pages: Pages) -> Block:
        tiles = [
            oracle_tile(
                f"code:{code}", code_block(code, XL), partial(self._kit.copy, code), (XS, 0)
            )
            for code in pages.of(self._position.codes)
        ]
        return Column(grid(tiles, self._columns, _CODE_ROWS, XS).grown(), pager(pages))
