"""The dialog in which the computer's character is chosen."""

from collections.abc import Callable
from functools import partial

from ...play.players import Level
from ...text.window import common
from ...text.window import opponents as words
from ...text.window.mode_names import LEVELS
from ..art.faces import TINTS, Mood, face
from ..common.dialog import Dialog
from ..common.rivals import tally_in_words
from ..context import Context
from ..toolkit import theme
from ..toolkit.controls import Button, Tile
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, centered
from ..toolkit.scale import BUTTON_WIDTH, CAPTION, HEADING, LARGE, XL, M, S
from ..toolkit.widgets import Paragraph, Text, emblem


class Opponents(Dialog):
    title = words.CHOOSE

    def __init__(self, context: Context, choose: Callable[[Level], object]) -> None:
        super().__init__(context)
        self._choose = choose
        self._tallies = context.store.rivalries().opponents

    def content(self, frame: Frame) -> Block:
        frame.home = f"level:{self.context.settings.choices.level}"
        cancel = Button("cancel", common.CANCEL(), self.context.go.back)
        return Column(*map(self._card, Level), centered(cancel, BUTTON_WIDTH))

    def _card(self, level: Level) -> Block:
        character, tint = words.CHARACTERS[level], TINTS[level]
        chosen = level is self.context.settings.choices.level
        ink = theme.mix(tint, theme.WHITE, 0.45)
        about = Column(
            Row(
                Text(character.name(), HEADING, bold=True).grown(),
                Text(LEVELS[level](), color=ink, bold=True),
            ),
            Paragraph(character.manner(), CAPTION, theme.TEXT),
            Text(tally_in_words(self._tallies[level]), CAPTION, theme.MUTED),
            gap=2,
        )
        portrait = emblem(face, LARGE + XL, level, Mood.HAPPY if chosen else Mood.CALM)
        return Tile(
            f"level:{level}",
            Row(portrait, about.grown(), gap=M),
            self.closing(partial(self._choose, level)),
            padding=(M, S),
            fill=theme.mix(theme.BOARD, tint, 0.2 if chosen else 0.08),
            hover=theme.mix(theme.BOARD, tint, 0.24),
            edge=tint if chosen else None,
        )
