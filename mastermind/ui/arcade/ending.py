"""The end of a run, and the initials with which its high score is signed."""

from abc import abstractmethod
from functools import partial
from typing import Any

from ...play.run import INITIALS_ALPHABET, NO_INITIALS
from ...text.window import arcade as words
from ...text.window import common, matches, menu
from ..art.prizes import cup
from ..board.phase import Phase
from ..common.chrome import Dialog
from ..destinations import RunLobby, StartRun
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Callback, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, evenly, grid, spring
from ..toolkit.motion import LONG_AGO
from ..toolkit.scale import DISPLAY, HEADING, HUGE, LARGE, LEAD, ROUND, TITLE, XL, XS, M
from ..toolkit.widgets import Panel, Paragraph, Text
from .flashes import glowing
from .run_gauges import OwnRunTable, caveat
from .run_table import RunTable

_BLANK = NO_INITIALS[0]
_KEYS_ACROSS = 9


class RunOver(Phase[OwnRunTable]):
    shows_picker = False

    @abstractmethod
    def summary(self) -> str: ...

    def further(self) -> Block | None:
        """One more button."""
        return None

    def _show_table(self) -> None:
        self.context.go(RunLobby(self.table.state.mode_key, self.table.slot.key))

    def _sign(self, place: int) -> None:
        entry = InitialsEntry(self.table, place, self._show_table)
        self.context.show(entry)

    def side(self) -> Block:
        table, place = self.table, self.table.place

        def score(frame: Frame, rect: Rect) -> None:
            figure = common.COUNT(count=table.score.shown(frame))
            frame.text(figure, rect, DISPLAY, theme.GOLD, True, "center")

        look = self.context.store.modes.look(table.state.mode_key)
        picture, tint = (cup, theme.GOLD) if place == 1 else look
        is_news = table.record_banner.at != LONG_AGO
        standing = words.NEW_RECORD() if is_news else place and words.PLACED(place=place)
        return Column(
            glowing(picture, HUGE, tint),
            Paragraph(table.banner.text(), TITLE, table.banner.color, True, "center"),
            Paragraph(self.summary(), color=theme.MUTED, align="center"),
            Column(
                Canvas(score, height=LARGE),
                Paragraph(standing, HEADING, bold=True, align="center") if standing else None,
                Text(words.BEST_SCORE(score=table.record), color=theme.MUTED, align="center")
                if table.record and place != 1
                else None,
                caveat(table.state, "center"),
                gap=XS,
            ),
            Block(),
            *self._ways_on(),
            self.further(),
            gap=M,
        )

    def _ways_on(self) -> tuple[Block, Block]:
        table, button = self.table, partial(Button, size=LEAD)
        again = partial(
            button, "again", matches.PLAY_AGAIN(), self.context.to(StartRun(table.state.mode_key))
        )
        if table.place and table.state.initials == NO_INITIALS:
            sign = partial(self._sign, table.place)
            return button("initials", words.ENTER_INITIALS(), sign, Tone.PRIMARY), again()
        return again(Tone.PRIMARY), button("high-scores", words.HIGH_SCORES(), self._show_table)


class InitialsEntry(Dialog):
    """It offers the initials that were given last. The first new letter replaces them."""

    title = words.YOUR_INITIALS
    takes_letters = True

    def __init__(self, table: RunTable[Any], place: int, then: Callback) -> None:
        super().__init__(table.context)
        self._table, self._place, self._then = table, place, then
        self._offered = self.context.store.last_initials() or ""
        self._typed = ""

    @property
    def initials(self) -> str:
        return (self._typed or self._offered).ljust(len(NO_INITIALS), _BLANK)

    def handle(self, action: Action) -> bool:
        match action:
            case Typed(character):
                self._type(character)
            case Command.ERASE:
                self._erase()
            case Command.CLEAR:
                self._typed = self._offered = ""
            case _:
                return super().handle(action)
        return True

    def _type(self, character: str) -> None:
        if len(self._typed) < len(NO_INITIALS):
            self._typed, self._offered = self._typed + character, ""
            self.context.sound("place")
        if len(self._typed) == len(NO_INITIALS):
            self.focus = "done"

    def _erase(self) -> None:
        self._typed, self._offered = (self._typed or self._offered.rstrip(_BLANK))[:-1], ""
        self.context.sound("remove")

    def _finish(self) -> None:
        self._table.save(self._table.state.signed(self.initials))
        self.context.back()
        self._then()

    def content(self, frame: Frame) -> Block:
        def letter(index: int, character: str) -> Block:
            edge = theme.GOLD if index == len(self._typed) else theme.EDGE
            color = theme.FAINT if character == _BLANK else theme.GOLD
            face = Text(character, DISPLAY, color, True, "center")
            return Panel(face, XS, theme.WELL, edge, ROUND).sized(LARGE + XL)

        keys = [
            Button(f"letter:{key}", key, partial(self._type, key), size=LEAD)
            for key in INITIALS_ALPHABET.replace(_BLANK, "")
        ]
        standing = words.PLACE_AND_SCORE(place=self._place, score=self._table.state.score)
        frame.home = "done" if self._offered else "letter:A"
        return Column(
            Text(standing, LEAD, theme.MUTED, align="center"),
            Row(spring(), *(letter(*each) for each in enumerate(self.initials)), spring(), gap=M),
            grid(keys, _KEYS_ACROSS, gap=XS),
            evenly(
                Button("erase", menu.ERASE(), self._erase),
                Button("done", words.DONE(), self._finish, Tone.PRIMARY),
            ),
            gap=M,
        )
