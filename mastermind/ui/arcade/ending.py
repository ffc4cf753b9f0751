"""The end of a run, and the initials with which its high score is signed."""

from abc import abstractmethod
from functools import partial
from typing import Any

from ...play.run import INITIALS_ALPHABET, NO_INITIALS
from ...storage.runs import RunSlot
from ...text.window import arcade as words
from ...text.window import board, common, matches, menu
from ..art.emblems import LOOKS
from ..art.prizes import cup
from ..board.phase import Phase
from ..board.table import Kit
from ..common.chrome import Dialog, Question, ask
from ..context import Context
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Typed
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Callback, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, evenly, grid, spring
from ..toolkit.scale import CAPTION, DISPLAY, HEADING, HUGE, LARGE, LEAD, ROUND, TITLE, XL, XS, M
from ..toolkit.widgets import Panel, Paragraph, Text
from .flashes import glowing
from .lobby import Lobby
from .run_table import Session


def end_run_button(session: Session[Any]) -> Block:
    question = Question(words.END_QUESTION, words.END_WARNING(), board.KEEP_PLAYING, words.END_RUN)
    press = partial(ask, session.context, question, session.give_up)
    return Button("give-up", words.END_RUN(), press, Tone.QUIET, size=CAPTION)


class RunOver(Phase):
    shows_picker = False

    def __init__(self, kit: Kit, session: Session[Any]) -> None:
        super().__init__(kit)
        self.session = session
        kit.timeline.ended_at, kit.timeline.cheered_at = session.ended_at, session.cheered_at
        if not self.table.position.won:  # or else the shield is up already
            kit.timeline.outcome_at = session.ended_at

    @abstractmethod
    def summary(self) -> str: ...

    def further(self) -> Block | None:
        """One more button."""
        return None

    def _show_table(self) -> None:
        self.context.go.show(Lobby(self.context, self.session.kind, self.session.slot.key))

    def _sign(self, place: int) -> None:
        entry = InitialsEntry(self.context, self.session.slot, place, self._show_table)
        self.context.go.show(entry)

    def side(self) -> Block:
        session, place = self.session, self.session.place

        def score(frame: Frame, rect: Rect) -> None:
            figure = common.COUNT(count=session.score.shown(frame))
            frame.text(figure, rect, DISPLAY, theme.GOLD, True, "center")

        picture, tint = (cup, theme.GOLD) if place == 1 else LOOKS[session.kind]
        standing = words.NEW_RECORD() if place == 1 else place and words.PLACED(place=place)
        return Column(
            glowing(picture, HUGE, tint),
            Paragraph(session.banner.text(), TITLE, session.banner.color, True, "center"),
            Paragraph(self.summary(), color=theme.MUTED, align="center"),
            Column(
                Canvas(score, height=LARGE),
                Paragraph(standing, HEADING, bold=True, align="center") if standing else None,
                Text(words.BEST_SCORE(score=session.record), color=theme.MUTED, align="center")
                if session.record and place != 1
                else None,
                Paragraph(words.REPLAY(), CAPTION, theme.FAINT, align="center")
                if session.slot.replay
                else None,
                gap=XS,
            ),
            Block(),
            *self._ways_on(),
            self.further(),
            gap=M,
        )

    def _ways_on(self) -> tuple[Block, Block]:
        session, button = self.session, partial(Button, size=LEAD)
        again = partial(
            button, "again", matches.PLAY_AGAIN(), partial(self.context.go.start_run, session.kind)
        )
        if session.place and session.slot.initials == NO_INITIALS:
            sign = partial(self._sign, session.place)
            return button("initials", words.ENTER_INITIALS(), sign, Tone.PRIMARY), again()
        return again(Tone.PRIMARY), button("high-scores", words.HIGH_SCORES(), self._show_table)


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
