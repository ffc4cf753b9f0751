"""The menu's card: the colors, duplicates, the mode, and how hard that is."""

from functools import partial
from typing import Any

from ...oracle.objective import difficulty
from ...play import plan as boards
from ...play.modes import Mode, Option, Place, Side
from ...play.plan import Choices, Plan
from ...rules.setup import MAX_COLORS, MIN_COLORS, count_secrets, rule_of
from ...text.window import common
from ...text.window import menu as words
from ...text.window.mode_names import LEVELS, MODES
from ..art.faces import Mood, face
from ..common.descriptions import name_of, objective_of, par_in_words, title_of
from ..common.rivals import Name
from ..context import Context
from ..destinations import Page
from ..toolkit import theme
from ..toolkit.controls import Button, Tile
from ..toolkit.controls import choice as any_choice
from ..toolkit.frame import Callback, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Canvas, Column, Row, spring
from ..toolkit.scale import CAPTION, COMPACT, HUGE, LARGE, LEAD, XS, M, S
from ..toolkit.sketch import icon
from ..toolkit.widgets import Panel, Paragraph, Text, emblem
from .menu_dialogs import MoreModes, Opponents, Options, change_setup

choice = partial(any_choice, height=COMPACT)
_LABEL_WIDTH = HUGE + LARGE
_STEPS = 10


def _note(text: str) -> Block:
    return Text(text, CAPTION, theme.MUTED)


def _labelled(label: str, *blocks: Block | None) -> Block:
    name = Column(
        Paragraph(label, color=theme.MUTED, bold=True).sized(height=COMPACT), spring(), gap=0
    )
    return Row(name.sized(_LABEL_WIDTH), Column(*blocks, gap=XS).grown())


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

    def _choose_mode(self, mode: Mode | str) -> None:
        if mode in self._up_front:
            self._change("mode", mode)
        else:
            self._context.show(MoreModes(self._context, partial(self._change, "mode")))

    def block(self) -> Block:
        plan = self._choices.plan
        free = Option.SETUP in plan.mode.options
        fixed = partial(Text, color=theme.MUTED)
        fixed_colors = fixed(words.AS_IN_CLASSIC(colors=plan.setup.colors))
        blurb = Paragraph(MODES[plan.mode.key].blurb(), CAPTION, theme.MUTED)
        options = Button("options", words.OPTIONS_BUTTON(), self._show_options, height=COMPACT)
        rows = Column(
            _labelled(words.COLORS(), self._colors(plan) if free else fixed_colors),
            _labelled(words.DUPLICATES(), self._duplicates(plan) if free else fixed(common.YES())),
            _labelled(
                words.MODE(),
                self._modes(plan),
                Row(blurb.grown(), self._rivals(plan)).sized(height=COMPACT),
            ),
            _labelled(words.DIFFICULTY(), Row(_difficulty(plan).grown(), options, gap=M)),
        )
        return Panel(rows, M, edge=None)

    def _colors(self, plan: Plan) -> Block:
        counts = {count: str(count) for count in range(MIN_COLORS, MAX_COLORS + 1)}
        too_few = range(boards.fewest_colors(plan.setup.pegs, plan.setup.duplicates))
        choose = partial(change_setup, self._context, "colors")
        return choice("colors", counts, plan.setup.colors, choose, barred=too_few)

    def _duplicates(self, plan: Plan) -> Block:
        answers, setup = {True: common.YES(), False: common.NO()}, plan.setup
        choose = partial(change_setup, self._context, "duplicates")
        switch = choice("duplicates", answers, setup.duplicates, choose).sized(HUGE)
        return Row(switch, _note(words.REPEATS[rule_of(setup)]()).grown(), gap=M)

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

    def _rivals(self, plan: Plan) -> Block | None:
        if Option.LEVEL in plan.mode.options:
            return self._opponent(plan)
        return self._players(plan) if Option.NAMES in plan.mode.options else None

    def _show_options(self) -> None:
        self._context.show(Options(self._context))


def _difficulty(plan: Plan) -> Block:
    index = difficulty(plan.setup)

    def meter(frame: Frame, rect: Rect) -> None:
        for step, cell in enumerate(rect.centered(h=M).columns(_STEPS, XS)):
            share = 2 * step / (_STEPS - 1)
            low, high = (theme.GOOD, theme.GOLD) if share < 1 else (theme.GOLD, theme.BAD)
            lit = theme.mix(low, high, share - (share >= 1))
            frame.box(cell, lit if step < index else theme.WELL, XS)

    figure = Text(words.OUT_OF_TEN(index=index), LEAD, theme.GOLD, True).sized(LARGE)
    par = par_in_words(plan.setup, objective_of(plan))
    facts = (
        words.BOARD_SIZE(pegs=plan.setup.pegs, rows=plan.setup.rows),
        words.POSSIBLE_CODES(count=count_secrets(plan.setup)),
        par if plan.oracle else words.NO_ORACLE(),
    )
    return Column(Row(figure, Canvas(meter).grown()), _note(" · ".join(filter(None, facts))), gap=0)
