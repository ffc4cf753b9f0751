"""The menu's card: the board, the colors, duplicates, the mode, and how hard that is."""

from functools import partial
from typing import Any

from ...oracle.objective import difficulty
from ...play import plan as boards
from ...play.modes import Mode, Option, Place, Side
from ...play.plan import ROUND_CHOICES, Choices, Plan
from ...rules.codes import LETTERS
from ...rules.setup import MAX_COLORS, MIN_COLORS, count_secrets
from ...text.window import common
from ...text.window import menu as words
from ...text.window.mode_names import LEVELS, MODES
from ..art import sprites
from ..art.faces import Mood, face
from ..art.pieces import code_block
from ..common.chrome import on_off
from ..common.descriptions import name_of, objective_of, par_in_words, title_of
from ..common.rivals import Name
from ..context import Context
from ..destinations import Page
from ..toolkit import theme
from ..toolkit.controls import Tile
from ..toolkit.controls import choice as any_choice
from ..toolkit.frame import Callback, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, evenly, spring
from ..toolkit.scale import CAPTION, COMPACT, HEADING, HUGE, LARGE, TINY, XS, L, M, S
from ..toolkit.sketch import icon
from ..toolkit.widgets import Panel, Paragraph, Text, divider, emblem
from .menu_dialogs import CustomBoard, MoreModes, Opponents

choice = partial(any_choice, height=COMPACT)
_LABEL_WIDTH = HUGE + LARGE
_STEPS = 10


def _note(text: str) -> Block:
    return Text(text, color=theme.MUTED)


def _labelled(label: str, *blocks: Block | None) -> Block:
    name = Column(Paragraph(label, bold=True).sized(height=COMPACT), spring(), gap=0)
    return Row(name.sized(_LABEL_WIDTH), Column(*blocks, gap=XS + 2).grown())


def _opener(key: str, press: Callback, *blocks: Block) -> Block:
    """A choice that is made in a dialog."""
    line = Row(*blocks, emblem(icon, M, "right", theme.MUTED), gap=XS + 2)
    return Tile(key, line, press, padding=(XS + 2, 0)).sized(2 * HUGE + S, COMPACT)


class ChoicesCard:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._up_front = context.store.modes.matches_at(Place.UP_FRONT)

    @property
    def _choices(self) -> Choices:
        return self._context.settings.choices

    def _change(self, field: str, value: Any) -> None:
        self._context.choose(**{field: value})

    def _change_setup(self, field: str, value: Any) -> None:
        self._change("setup", boards.changed(self._choices.setup, **{field: value}))

    def _choose_board(self, key: str) -> None:
        if preset := boards.PRESETS.get(key):
            setup = boards.changed(
                self._choices.setup, colors=preset.colors, pegs=preset.pegs, rows=preset.rows
            )
            self._change("setup", setup)
        else:
            self._context.show(CustomBoard(self._context, self._change_setup))

    def _choose_mode(self, mode: Mode | str) -> None:
        if mode in self._up_front:
            self._change("mode", mode)
        else:
            self._context.show(MoreModes(self._context, partial(self._change, "mode")))

    def _allow_oracle(self, allowed: bool) -> None:
        without, mode = self._choices.without_oracle, {self._choices.mode}
        self._change("without_oracle", without - mode if allowed else without | mode)

    def block(self) -> Block:
        plan = self._choices.plan
        free = Option.SETUP in plan.mode.options
        size = words.BOARD_SIZE(pegs=plan.setup.pegs, rows=plan.setup.rows)
        fixed_colors = words.AS_IN_CLASSIC(colors=plan.setup.colors)
        rows = (
            _labelled(words.BOARD(), self._boards(plan) if free else _note(size)),
            _labelled(
                words.COLORS(),
                self._colors(plan) if free else _note(fixed_colors).sized(height=COMPACT),
                _pegs(plan),
            ),
            _labelled(words.DUPLICATES(), self._duplicates(plan) if free else _note(common.YES())),
            _labelled(
                words.MODE(),
                self._modes(plan),
                _note(MODES[plan.mode.key].blurb()),
                self._options(plan),
            ),
            divider(),
            _labelled(words.DIFFICULTY(), *_difficulty(plan, size)),
        )
        return Panel(Column(*(block for row in rows for block in (row, spring())), gap=XS), L)

    def _boards(self, plan: Plan) -> Block:
        names = {key: name() for key, name in words.BOARDS.items()}
        chosen = boards.preset_of(plan.setup) or "custom"
        return choice("board", names, chosen, self._choose_board)

    def _colors(self, plan: Plan) -> Block:
        counts = {count: str(count) for count in range(MIN_COLORS, MAX_COLORS + 1)}
        too_few = range(boards.fewest_colors(plan.setup.pegs, plan.setup.duplicates))
        choose = partial(self._change_setup, "colors")
        return choice("colors", counts, plan.setup.colors, choose, barred=too_few)

    def _duplicates(self, plan: Plan) -> Block:
        answers, setup = {True: common.YES(), False: common.NO()}, plan.setup
        choose = partial(self._change_setup, "duplicates")
        switch = choice("duplicates", answers, setup.duplicates, choose).sized(HUGE)
        if setup.duplicates:
            return Row(switch, _note(words.MAY_REPEAT()).grown(), gap=M)
        label = Column(
            Text(words.STRICT(), CAPTION, bold=True, align="right"),
            Text(words.STRICT_NOTE(), CAPTION, theme.MUTED, align="right"),
            gap=0,
        )
        strict = choice("strict", on_off(), setup.strict, partial(self._change_setup, "strict"))
        return Row(switch, label.grown(), strict.sized(HUGE), gap=M)

    def _modes(self, plan: Plan) -> Block:
        options: dict[Mode | str, str] = {mode: title_of(mode.key) for mode in self._up_front}
        up_front = plan.mode in options
        options["more"] = (
            words.MORE() if up_front else words.CHOSEN_MODE(mode=title_of(plan.mode.key))
        )
        return choice("mode", options, plan.mode if up_front else "more", self._choose_mode)

    def _choose_opponent(self) -> None:
        self._context.show(Opponents(self._context, partial(self._change, "level")))

    def _opponent(self, plan: Plan) -> Block:
        return _opener(
            "opponent",
            self._choose_opponent,
            emblem(face, COMPACT - XS, plan.level, Mood.CALM),
            Text(name_of(Side.COMPUTER, plan), bold=True),
            Text(LEVELS[plan.level](), CAPTION, theme.MUTED).grown(),
        )

    def _players(self, plan: Plan) -> Block:
        both = words.BOTH_NAMES(one=name_of(Side.ONE, plan), two=name_of(Side.TWO, plan))
        label = Name(both if any(plan.names) else words.ADD_NAMES(), bold=True)
        return _opener("names", self._context.to(Page.NAMES), Block(), label.grown())

    def _options(self, plan: Plan) -> Block:
        rounds = {count: str(count) for count in ROUND_CHOICES}
        offers = {
            Option.LEVEL: (words.OPPONENT, self._opponent(plan)),
            Option.NAMES: (words.PLAYERS, self._players(plan)),
            Option.ROUNDS: (
                words.ROUNDS,
                choice("rounds", rounds, plan.rounds, partial(self._change, "rounds")).sized(HUGE),
            ),
            Option.ORACLE: (
                words.ORACLE,
                choice("oracle", on_off(), plan.oracle, self._allow_oracle).sized(HUGE),
            ),
        }
        return Row(
            *(
                Column(Text(name(), CAPTION, theme.MUTED), control, gap=0)
                for option, (name, control) in offers.items()
                if option in plan.mode.options
            )
        ).sized(height=LARGE)


def _pegs(plan: Plan) -> Block:
    return evenly(
        *(
            code_block(color, TINY + XS)
            if index < plan.setup.colors
            else emblem(sprites.hole, L, theme.RAISED)
            for index, color in enumerate(LETTERS)
        ),
        gap=0,
    )


def _difficulty(plan: Plan, size: str) -> tuple[Block, Block]:
    index = difficulty(plan.setup)

    def meter(frame: Frame, rect: Rect) -> None:
        for step, cell in enumerate(rect.centered(h=M).columns(_STEPS, XS)):
            share = 2 * step / (_STEPS - 1)
            low, high = (theme.GOOD, theme.GOLD) if share < 1 else (theme.GOLD, theme.BAD)
            lit = theme.mix(low, high, share - (share >= 1))
            frame.box(cell, lit if step < index else theme.WELL, XS)

    figure = Text(words.OUT_OF_TEN(index=index), HEADING, theme.GOLD, True).sized(LARGE + S)
    par = par_in_words(plan.setup, objective_of(plan))
    facts = (size, words.POSSIBLE_CODES(count=count_secrets(plan.setup)), par)
    return Row(figure, Canvas(meter).grown()), _note("  ·  ".join(filter(None, facts)))
