"""The menu's dialogs: the further modes, a custom board, and the computer's character."""

from collections.abc import Callable
from functools import partial

from ...play.modes import Mode, Place
from ...play.players import Level
from ...rules.setup import PEG_CHOICES, ROW_CHOICES
from ...text.window import common, opponents
from ...text.window import menu as words
from ...text.window.mode_names import LEVELS, MODES
from ..art.faces import TINTS, Mood, face
from ..common.chrome import Dialog
from ..common.rivals import tally_in_words
from ..context import Context
from ..destinations import Page
from ..toolkit import theme
from ..toolkit.controls import Button, Tile, Tone, choice
from ..toolkit.frame import Callback, Frame
from ..toolkit.layout import Block, Column, Row, centered
from ..toolkit.scale import BUTTON_WIDTH, CAPTION, HEADING, HUGE, LARGE, LEAD, XL, L, M, S
from ..toolkit.widgets import Paragraph, Text, emblem


class MoreModes(Dialog):
    title = words.MORE_MODES

    def __init__(self, context: Context, choose: Callable[[Mode], object]) -> None:
        super().__init__(context)
        self._choose = choose

    def content(self, frame: Frame) -> Block:
        def entry(key: str, title: str, blurb: str, press: Callback) -> Block:
            lines = Column(Text(title, LEAD, bold=True), Text(blurb, color=theme.MUTED), gap=0)
            return Tile(key, lines, self.closing(press), padding=(L, M))

        context = self.context
        return Column(
            *(
                entry(f"mode:{mode}", name.title(), name.blurb(), partial(self._choose, mode))
                for mode in context.store.modes.matches_at(Place.FURTHER)
                for name in [MODES[mode.key]]
            ),
            entry(
                "number",
                words.GAME_NUMBER(),
                words.GAME_NUMBER_BLURB(),
                context.to(Page.GAME_NUMBER),
            ),
            centered(Button("cancel", common.CANCEL(), context.back), BUTTON_WIDTH),
        )


class CustomBoard(Dialog):
    title = words.CUSTOM_BOARD

    def __init__(self, context: Context, change: Callable[[str, int], object]) -> None:
        super().__init__(context)
        self._change = change

    def content(self, frame: Frame) -> Block:
        def row(field: str, label: str, counts: tuple[int, ...], chosen: int) -> Block:
            options = {count: str(count) for count in counts}
            control = choice(field, options, chosen, partial(self._change, field))
            return Row(Text(label, LEAD, bold=True).sized(HUGE), control.grown())

        setup = self.context.settings.choices.setup
        return Column(
            row("pegs", words.PEGS(), PEG_CHOICES, setup.pegs),
            row("rows", words.ROWS(), ROW_CHOICES, setup.rows),
            centered(Button("done", words.DONE(), self.context.back, Tone.PRIMARY), BUTTON_WIDTH),
            gap=L,
        )


class Opponents(Dialog):
    title = opponents.CHOOSE

    def __init__(self, context: Context, choose: Callable[[Level], object]) -> None:
        super().__init__(context)
        self._choose = choose
        self._tallies = context.store.rivalries().opponents

    def content(self, frame: Frame) -> Block:
        frame.home = f"level:{self.context.settings.choices.level}"
        cancel = Button("cancel", common.CANCEL(), self.context.back)
        return Column(*map(self._card, Level), centered(cancel, BUTTON_WIDTH))

    def _card(self, level: Level) -> Block:
        character, tint = opponents.CHARACTERS[level], TINTS[level]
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
