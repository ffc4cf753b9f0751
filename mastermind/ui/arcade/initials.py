"""The dialog in which a high score is signed: typed, or picked letter by letter."""

from functools import partial

from ...play.run import INITIALS_ALPHABET, NO_INITIALS
from ...storage.runs import RunSlot
from ...text.window import arcade as words
from ...text.window import menu
from ..common.dialog import Dialog
from ..context import Context
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Callback, Frame
from ..toolkit.layout import Block, Column, Row, evenly, grid, spring
from ..toolkit.scale import DISPLAY, LARGE, LEAD, ROUND, XL, XS, M
from ..toolkit.widgets import Panel, Text

_BLANK = NO_INITIALS[0]
_KEYS_ACROSS = 9


class InitialsEntry(Dialog):
    """It offers the initials that were given last. The first new letter replaces them."""

    title = words.YOUR_INITIALS
    takes_letters = True

    def __init__(self, context: Context, slot: RunSlot, place: int, then: Callback) -> None:
        super().__init__(context)
        self._slot, self._place, self._then = slot, place, then
        self._offered = context.store.runs.last_initials() or ""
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
        self.context.store.runs.sign(self._slot, self.initials)
        self.context.go.back()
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
        standing = words.PLACE_AND_SCORE(place=self._place, score=self._slot.run.score)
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
