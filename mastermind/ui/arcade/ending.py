"""The end of a run, and the initials with which its high score is signed."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits
from typing import Any

from ...play.plan import as_name, capital_of
from ...play.run import NO_INITIALS, is_initial
from ...text.window import arcade as words
from ...text.window import common, matches, menu
from ..art.prizes import cup
from ..board.phase import Phase
from ..destinations import RunLobby, StartRun
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Written
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, evenly, grid, spring
from ..toolkit.motion import LONG_AGO
from ..toolkit.scale import DISPLAY, HEADING, HUGE, LARGE, LEAD, ROUND, TITLE, XS, M
from ..toolkit.typesetting import can_show
from ..toolkit.widgets import Described, Panel, Paragraph, Text
from .flashes import glowing
from .run_gauges import OwnRunTable, caveat
from .run_table import RunTable

_BLANK = NO_INITIALS[0]
_KEYS_ACROSS = 6


class RunOver(Phase[OwnRunTable]):
    shows_picker = False
    entry: "InitialsEntry | None" = None  # while it takes the result's place

    @property
    def fills_side(self) -> bool:
        return self.entry is not None

    @property
    def takes_text(self) -> bool:
        return self.entry is not None

    @abstractmethod
    def summary(self) -> str: ...

    def further(self) -> Block | None:
        """One more button."""
        return None

    def _show_table(self) -> None:
        self.context.go(RunLobby(self.table.state.mode_key, self.table.slot.key))

    def _sign(self, place: int) -> None:
        self.entry = InitialsEntry(self.table, place, self._finish)

    def _finish(self, initials: str) -> None:
        self.table.save(self.table.state.signed(initials))
        self.entry = None
        self._show_table()

    def handle(self, action: Action) -> bool:
        if self.entry and action is Command.BACK:
            self.entry = None
            return True
        return self.entry is not None and self.entry.handle(action)

    def side(self) -> Block:
        if self.entry:
            return self.entry.block()
        table, place = self.table, self.table.place

        def score(frame: Frame, rect: Rect) -> None:
            figure = common.COUNT(count=table.score.shown(frame))
            frame.text(figure, rect, DISPLAY, theme.GOLD, True, "center")

        look = self.context.store.modes.look(table.state.mode_key)
        picture, tint = (cup, theme.GOLD) if table.deserves_cup else look
        is_news = table.record_banner.at != LONG_AGO
        placed = words.PLACED(place=place) if place and table.state.solved else None
        standing = words.NEW_RECORD() if is_news else placed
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
            sign = partial(
                button, "initials", words.ENTER_INITIALS(), partial(self._sign, table.place)
            )
            return (
                (sign(Tone.PRIMARY), again())
                if table.state.solved
                else (again(Tone.PRIMARY), sign())
            )
        return again(Tone.PRIMARY), button("high-scores", words.HIGH_SCORES(), self._show_table)


class InitialsEntry:
    """It offers the initials that were given last. The first new letter replaces them."""

    def __init__(self, table: RunTable[Any], place: int, then: Callable[[str], object]) -> None:
        self.context, self._score = table.context, table.state.score
        self._place, self._then = place, then
        self._offered = self.context.store.last_initials() or ""
        self._typed = ""
        self.context.screen.focus = "done" if self._offered else "letter:A"

    @property
    def initials(self) -> str:
        return (self._typed or self._offered).ljust(len(NO_INITIALS), _BLANK)

    def handle(self, action: Action) -> bool:
        match action:
            case Written(text):
                self._write(text)
            case Command.ERASE:
                self._erase()
            case Command.CLEAR:
                self._typed = self._offered = ""
            case _:
                return False
        return True

    def _write(self, text: str) -> None:
        for character in map(capital_of, as_name(text)):
            if is_initial(character) and can_show(character):
                self._type(character)
            else:
                refusal = words.NO_INITIAL if can_show(character) else menu.NO_SUCH_LETTER
                self.context.remark(refusal())
                self.context.sound("refuse")

    def _type(self, character: str) -> None:
        if len(self._typed) < len(NO_INITIALS):
            self._typed, self._offered = self._typed + character, ""
            self.context.sound("place")
        if len(self._typed) == len(NO_INITIALS):
            self.context.screen.focus = "done"

    def _erase(self) -> None:
        self._typed, self._offered = (self._typed or self._offered.rstrip(_BLANK))[:-1], ""
        self.context.sound("remove")

    def block(self) -> Block:
        def letter(index: int, character: str) -> Block:
            edge = theme.GOLD if index == len(self._typed) else theme.EDGE
            color = theme.FAINT if character == _BLANK else theme.GOLD
            face = Text(character, DISPLAY, color, True, "center")
            return Panel(face, XS, theme.WELL, edge, ROUND).sized(LARGE + M)

        keys = [
            Button(f"letter:{key}", key, partial(self._type, key), size=LEAD)
            for key in ascii_uppercase + digits
        ]
        standing = words.PLACE_AND_SCORE(place=self._place, score=self._score)
        return Column(
            Text(words.YOUR_INITIALS(), HEADING, bold=True, align="center"),
            Text(standing, LEAD, theme.MUTED, align="center"),
            Described(
                Row(
                    spring(), *(letter(*each) for each in enumerate(self.initials)), spring(), gap=M
                )
            ),
            grid(keys, _KEYS_ACROSS, gap=XS),
            evenly(
                Button("erase", menu.ERASE(), self._erase),
                Button("done", words.DONE(), lambda: self._then(self.initials), Tone.PRIMARY),
            ),
            gap=M,
        )
