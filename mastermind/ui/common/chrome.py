"""The frames around a screen's content: a page, a dialog, a message card, and a pager."""

from abc import abstractmethod
from functools import partial
from typing import NamedTuple

from ...play.match import MOST_STARS
from ...text.message import Message
from ...text.window import common, speech
from ..art import prizes
from ..context import Context, Screen
from ..toolkit import theme
from ..toolkit.actions import Action, Move
from ..toolkit.controls import Button, Pages, Tone, stepper
from ..toolkit.frame import Callback, Frame
from ..toolkit.layout import Block, Column, Row, centered, evenly, spring
from ..toolkit.scale import (
    BUTTON_WIDTH,
    CAPTION,
    DIALOG_WIDTH,
    HEADING,
    HUGE,
    LEAD,
    TITLE,
    XL,
    XS,
    L,
    M,
    S,
)
from ..toolkit.theme import Color
from ..toolkit.widgets import Described, Panel, Paragraph, Text, emblem


def draw_page(
    frame: Frame,
    screen: Screen,
    title: str,
    body: Block,
    corner: Block | None = None,
    corner_width: float = BUTTON_WIDTH,
) -> None:
    """A title between Back and an optional corner, above the body."""
    back = Button("back", common.BACK(), screen.context.back, icon="left")
    header = Row(
        Row(back, spring()).sized(corner_width),
        Text(title, HEADING, bold=True, align="center").grown(),
        (corner or Block()).sized(corner_width),
    )
    area = frame.stage.inset(L)
    frame.notice_room = area.inset(BUTTON_WIDTH + S, 0).moved(0, -XS)
    Column(header, body.grown(), gap=M).draw(frame, area)


def message(title: str, text: str, *buttons: Block | None, color: Color = theme.TEXT) -> Block:
    return Column(
        Paragraph(title, TITLE, color, True, "center"),
        Paragraph(text, LEAD, theme.MUTED, align="center"),
        Block(),
        *(centered(button, 2 * HUGE) for button in buttons if button),
        gap=M,
    )


def explanation(text: str) -> Block:
    """Of something new, beside it."""
    return Panel(Paragraph(text, CAPTION + 1), M, edge=theme.GOLD)


def star_row(earned: int, size: float = XL) -> Block:
    stars = (emblem(prizes.star, size, index < earned) for index in range(MOST_STARS))
    return Described(Row(*stars, gap=0), lambda: speech.STARS(earned))


def pager(pages: Pages, turn: Callback | None = None, key: str = "page") -> Block | None:
    """None if there is only one page. `turn` is called after each turn."""

    def turn_by(step: int) -> None:
        pages.turn(step)
        if turn:
            turn()

    if pages.count == 1:
        return None
    back = partial(turn_by, -1) if pages.index else None
    on = partial(turn_by, 1) if pages.index + 1 < pages.count else None
    return stepper(key, common.PAGE(page=pages.index + 1, pages=pages.count), back, on)


def on_off() -> dict[bool, str]:
    return {True: common.ON(), False: common.OFF()}


class Dialog(Screen):
    is_dialog = True
    title: Message

    @abstractmethod
    def content(self, frame: Frame) -> Block: ...

    def compose(self, frame: Frame) -> None:
        heading = Text(self.title(), HEADING, bold=True, align="center")
        card = Panel(Column(heading, self.content(frame), gap=L), XL)
        card.draw(frame, frame.stage.centered(DIALOG_WIDTH, card.height(frame, DIALOG_WIDTH)))

    def closing(self, then: Callback) -> Callback:
        """Closes the dialog first."""
        return partial(self._close_and, then)

    def _close_and(self, then: Callback) -> None:
        self.context.back()
        then()


class Question(NamedTuple):
    title: Message
    text: str
    no: Message
    yes: Message


class QuestionDialog(Dialog):
    """Enter gives the harmless answer."""

    def __init__(self, context: Context, question: Question, on_yes: Callback) -> None:
        super().__init__(context)
        self.title, self._question, self._on_yes = question.title, question, on_yes

    def handle(self, action: Action) -> bool:
        """The gold answer looks focused already, so the first arrow must do more than show that."""
        if self.focus is None and isinstance(action, Move) and action.dx > 0:
            self.focus = "yes"
        return super().handle(action)

    def content(self, frame: Frame) -> Block:
        answers = evenly(
            Button("no", self._question.no(), self.context.back, Tone.PRIMARY),
            Button("yes", self._question.yes(), self.closing(self._on_yes)),
            gap=M,
        )
        words = Paragraph(self._question.text, LEAD, theme.MUTED, align="center")
        return Column(words, answers, gap=XL)


def ask(context: Context, question: Question, on_yes: Callback) -> None:
    context.show(QuestionDialog(context, question, on_yes))
