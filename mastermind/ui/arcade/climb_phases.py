"""What can be going on in a Climb: guessing, a cleared stage, and the end."""

from collections.abc import Iterator
from dataclasses import replace

from ...arcade import climb
from ...arcade.climb import Ending, State
from ...arcade.scoring import COMBO_PER_ROW, LADDER
from ...rules.codes import Code
from ...text.window import arcade as words
from ...text.window import common, oracle_panel, teaching
from ...text.window.mode_names import MODES
from ..art import emblems
from ..board.aids.oracle_aid import OracleAid
from ..board.aids.verdict_aid import light_cause, verdict_card
from ..board.events import TENSE_ROWS
from ..board.guessing import Guessing
from ..board.pegboard import View
from ..board.phase import AnyPhase, Parts, Phase
from ..destinations import ReviewOf
from ..toolkit import theme
from ..toolkit.controls import Button, Tile, Tone
from ..toolkit.frame import Callback, Draw
from ..toolkit.layout import Block, Column, Row, spring
from ..toolkit.scale import CAPTION, HEADING, LARGE, LEAD, REGULAR, TINY, XS, M, S
from ..toolkit.widgets import Panel, Text, emblem
from .climb_gauges import TAG_WIDTH, ClimbGauges
from .climb_table import ClimbTable
from .ending import RunOver
from .mountain import mountain
from .run_gauges import Combo, score_panel, score_strip


def _combo(table: ClimbTable) -> Combo:
    sheet = table.state.sheet
    return Combo(sheet.combo, COMBO_PER_ROW, sheet.multiplier)


def _beside_tags(block: Block) -> Block:
    return Row(Block().sized(TAG_WIDTH), block.grown())


def _with_secret(phase: Phase[ClimbTable]) -> View:
    view = View(secret=phase.table.board.game.codemaker.reveal(phase.table.position))
    return light_cause(phase.tracer.show_on(view), phase.table.explained)


def _reason(table: ClimbTable) -> Block | None:
    """It names no code while that would be free advice."""
    names_codes = table.round_over or table.state.over
    return table.explained and verdict_card(
        table.explained, names_codes, CAPTION + 1, table.position
    )


class Climbing(Guessing[ClimbTable]):
    def __init__(self, table: ClimbTable) -> None:
        super().__init__(table)
        self._waiting: Code | None = None  # submitted while only a verdict could pay for it

    def play(self, guess: Code) -> None:
        if self.table.state.state is not State.PLAYING:
            self._waiting = guess
            return
        # The Oracle was bought for one row. Left to think along, it would hold up the verdicts.
        self.oracle.follow(False, None, None)
        self.oracle = OracleAid(self.table)
        super().play(guess)

    def update(self) -> bool:
        if self._waiting != self.hand.draft.code:
            self._waiting = None
        if self._waiting and self.table.state.state is State.PLAYING:
            self.play(self._waiting)
            self._waiting = None
        return super().update()

    def submit_label(self) -> str:
        return words.JUDGING() if self._waiting else super().submit_label()

    def view(self) -> View:
        view, run = light_cause(super().view(), self.table.explained), self.table.state
        is_first = len(run.stages) == 1 and not run.stage.played and not self.hints.step
        explains = self.table.explains_verdict and len(run.stages) == 1 and run.stage.played == 1
        notes = (
            MODES[run.mode_key].pitch() if is_first else "",
            view.prompt if run.stage.played else "",
            teaching.VERDICT_EXPLAINED() if explains else "",
        )
        return replace(
            view,
            tense=view.tense or run.bank <= TENSE_ROWS,
            rows_in_reach=run.stage.played + max(run.bank, 1),
            prompt="\n \n".join(filter(None, notes)),
        )

    def side(self) -> Block:
        if self.oracle.is_open:
            return self.oracle.panel()
        hints, notebook, reason = self.hints, self.notebook, _reason(self.table)
        if not self.fills_side:
            panel = score_panel(self.table, _combo(self.table))
            middle = Column(reason, mountain(self.table.state).grown())
            return _beside_tags(Column(panel, middle.grown(), *self._aids()))
        (hint, oracle, notes), price = self._aids(), words.NEXT_HINT_PRICE(climb.HINT_PRICE)
        return Column(
            score_strip(self.table, _combo(self.table)),
            None if hints.step else reason,
            hints.panel() if hints.step else Row(hint.grown(), oracle.grown()),
            Text(price, CAPTION, theme.GOLD, align="center") if hints.step else None,
            notebook.panel(hints.fresh) if notebook.is_open else Column(notes, spring()).grown(),
        )

    def _aids(self) -> tuple[Block, Block, Block]:
        run = self.table.state
        hint = words.PAID() if run.stage.hint_paid else words.HINT_PRICE(climb.HINT_PRICE)
        oracle = words.PAID() if run.advised else words.ORACLE_PRICE(rows=climb.ORACLE_PRICE)
        return (
            _aid("hint", emblems.lamp, teaching.HINT(), hint, self.hints.advance),
            _aid("oracle", emblems.crystal_ball, oracle_panel.ORACLE(), oracle, self.oracle.toggle),
            _aid(
                "notebook",
                emblems.notebook,
                teaching.NOTEBOOK(),
                words.FREE(),
                self.notebook.toggle,
            ),
        )


def _aid(key: str, picture: Draw, title: str, price: str, press: Callback) -> Block:
    label = Column(Text(title, bold=True), Text(price, CAPTION, theme.MUTED), gap=0)
    line = Row(emblem(picture, TINY), label.grown())
    fill, hover = theme.BOARD, theme.RAISED
    return Tile(key, line, press, padding=(S, XS), fill=fill, hover=hover, yields_enter=True)


class StageOver(Phase[ClimbTable]):
    """Nothing more can be played on this board. Verdicts may still be due."""

    shows_picker = False

    def view(self) -> View:
        return _with_secret(self) if self.table.position.won else View()

    def tool(self) -> Block:
        way_out = Block() if self.table.state.stopped_by else self.give_up_button()
        return Column(_reason(self.table), way_out.sized(height=TINY))

    def side(self) -> Block:
        run, panel = self.table.state, score_panel(self.table, _combo(self.table))
        if run.state is not State.CLEARED:
            return _beside_tags(Column(panel, mountain(run).grown()))
        title = Text(words.CLEARED(stage=len(run.stages)), HEADING, theme.GOOD, True, "center")
        lines = (
            Row(Text(name, color=theme.MUTED).grown(), Text(gain, bold=True), gap=XS)
            for name, gain in self._gains()
        )
        card = Panel(Column(title, Column(*lines, gap=0), gap=XS), M, edge=theme.GOOD)
        press = self.table.next_stage
        on = Button("next-stage", words.NEXT_STAGE(), press, Tone.PRIMARY, size=LEAD, height=LARGE)
        return _beside_tags(Column(panel, mountain(run).grown(), card, on))

    def _gains(self) -> Iterator[tuple[str, str]]:
        run = self.table.state
        clear = None if run.unjudged else run.sheet.scored_rows[-1].clear
        yield words.TO_THE_BANK(), words.ROWS_GAINED(climb.ROWS_PER_CODE)
        yield words.EARLY_FINISH(), words.POINTS(points=clear.row_points) if clear else words.DUE()
        yield words.SPEED(), words.POINTS(points=clear.speed_points) if clear else words.DUE()
        multiplier = words.MULTIPLIER(multiplier=run.sheet.multiplier) if clear else words.DUE()
        yield words.CLEAN_STAGE() if clear and clear.clean else words.MULTIPLIER_IS(), multiplier


class ClimbOver(RunOver[ClimbTable]):
    def summary(self) -> str:
        run = self.table.state
        return words.ENDINGS[run.stopped_by or Ending.GAVE_UP](stage=len(run.stages))

    def view(self) -> View:
        return _with_secret(self)

    def tool(self) -> Block:
        return _reason(self.table) or mountain(self.table.state).sized(height=len(LADDER) * REGULAR)

    def further(self) -> Block | None:
        run = self.table.state
        review = Button("review", common.REVIEW(), self.context.to(ReviewOf(run)), size=LEAD)
        return review if run.finished_games else None

    def side(self) -> Block:
        return super().side() if self.fills_side else _beside_tags(super().side())


def _phase_for(table: ClimbTable) -> type[AnyPhase]:
    if table.state.over:
        return ClimbOver
    return StageOver if table.round_over or table.state.gave_up else Climbing


PARTS = Parts(ClimbTable, _phase_for, ClimbGauges)
