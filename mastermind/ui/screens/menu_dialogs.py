"""The menu's dialogs: the further modes, the options, and the computer's character."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...play.modes import Mode, Option, Place
from ...play.plan import PRESETS, ROUND_CHOICES, changed, preset_of
from ...play.players import Level
from ...rules.setup import PEG_CHOICES, ROW_CHOICES
from ...text.message import Message
from ...text.window import common, opponents
from ...text.window import menu as words
from ...text.window.mode_names import LEVELS, MODES
from ..art.faces import TINTS, Mood, face
from ..common.chrome import Dialog, on_off
from ..common.rivals import tally_in_words
from ..context import Context
from ..destinations import Page
from ..toolkit import theme
from ..toolkit.controls import Button, Tile, Tone, choice
from ..toolkit.frame import Callback, Frame
from ..toolkit.layout import Block, Column, Row, centered, evenly
from ..toolkit.scale import BUTTON_WIDTH, CAPTION, HEADING, LARGE, LEAD, XL, L, M, S
from ..toolkit.widgets import Paragraph, Text, emblem

_Choose = Callable[[int], object]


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


def change_setup(context: Context, field: str, value: Any) -> None:
    context.choose(setup=changed(context.settings.choices.setup, **{field: value}))


class Options(Dialog):
    """What the chosen mode offers beyond the menu's four rows."""

    title = words.OPTIONS

    def _choose_board(self, key: str) -> None:
        own, preset = self.context.settings.choices.setup, PRESETS[key]
        self.context.choose(
            setup=changed(own, colors=preset.colors, pegs=preset.pegs, rows=preset.rows)
        )

    def _allow_oracle(self, allowed: bool) -> None:
        choices = self.context.settings.choices
        without, mode = choices.without_oracle, {choices.mode}
        self.context.choose(without_oracle=without - mode if allowed else without | mode)

    def _choose_rounds(self, rounds: int) -> None:
        self.context.choose(rounds=rounds)

    def content(self, frame: Frame) -> Block:
        def row(label: Message, control: Block, note: Message | None = None) -> Block:
            lines = Text(label(), LEAD, bold=True), note and Text(note(), CAPTION, theme.MUTED)
            return evenly(Column(*lines, gap=0), control)

        def counts(key: str, offered: tuple[int, ...], own: int, choose: _Choose) -> Block:
            return choice(key, {count: str(count) for count in offered}, own, choose)

        plan, change = self.context.settings.choices.plan, partial(change_setup, self.context)
        setup, boards = plan.setup, {key: words.BOARDS[key]() for key in PRESETS}
        strict = choice("strict", on_off(), setup.strict, partial(change, "strict"))
        oracle = choice("oracle", on_off(), plan.oracle, self._allow_oracle)
        rounds = counts("rounds", ROUND_CHOICES, plan.rounds, self._choose_rounds)
        offers = {
            Option.SETUP: (
                choice("board", boards, preset_of(setup) or "", self._choose_board),
                row(words.PEGS, counts("pegs", PEG_CHOICES, setup.pegs, partial(change, "pegs"))),
                row(words.ROWS, counts("rows", ROW_CHOICES, setup.rows, partial(change, "rows"))),
                row(words.STRICT, strict, words.STRICT_NOTE),
            ),
            Option.ROUNDS: (row(words.ROUNDS, rounds),),
            Option.ORACLE: (row(words.ORACLE, oracle, words.ORACLE_NOTE),),
        }
        done = Button("done", words.DONE(), self.context.back, Tone.PRIMARY)
        offered = (block for option in plan.mode.options for block in offers.get(option, ()))
        return Column(*offered, centered(done, BUTTON_WIDTH), gap=M)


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
            chosen=chosen,
        )
