"""The end of a run, of either kind."""

from abc import abstractmethod
from functools import partial
from typing import Any

from ...play.run import NO_INITIALS
from ...text.window import arcade as words
from ...text.window import board, common, matches
from ..art.arcade import LOOKS
from ..art.prizes import cup
from ..board.kit import Kit
from ..board.phases.phase import Phase
from ..common.dialog import Question, ask
from ..toolkit import theme
from ..toolkit.controls import Button, Tone
from ..toolkit.frame import Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column
from ..toolkit.scale import CAPTION, DISPLAY, HEADING, HUGE, LARGE, LEAD, TITLE, XS, M
from ..toolkit.widgets import Paragraph, Text
from .initials import InitialsEntry
from .lobby import Lobby
from .moments import glowing
from .session import Session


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
