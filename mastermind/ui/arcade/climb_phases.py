"""What can be going on in a Climb: guessing, a cleared stage, and the end."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ...arcade import climb
from ...arcade.climb import Ending, State
from ...arcade.scoring import COMBO_PER_ROW, LADDER
from ...oracle.objective import FEWEST_GUESSES
from ...rules.codes import Code
from ...rules.setup import rule_of
from ...text.window import arcade as words
from ...text.window import board, oracle_panel, teaching
from ..art import emblems
from ..board.aids.oracle_aid import OracleAid
from ..board.events import TENSE_ROWS, RoundEnded, RowPlayed
from ..board.guessing import Guessing
from ..board.pegboard import View
from ..board.phase import Phase, PhaseFor, PhaseMaker
from ..board.table import Kit
from ..common.chrome import Question, ask
from ..toolkit import theme
from ..toolkit.controls import Button, Tile, Tone
from ..toolkit.frame import Callback, Draw, Frame
from ..toolkit.geometry import Rect
from ..toolkit.layout import Block, Column, Row, spring
from ..toolkit.scale import CAPTION, HEADING, LARGE, LEAD, REGULAR, TINY, XS, M, S
from ..toolkit.widgets import Panel, Text, emblem
from .climb_gauges import TAG_WIDTH, bank_panel, draw_tags, ladder, latest_verdict
from .climb_table import ClimbSession
from .ending import RunOver, end_run_button
from .flashes import draw_call, draw_stamp
from .run_gauges import Combo, score_panel, score_strip

_STAMPED_ROW = 7


class _OnTheClimb(Phase):
    """What every phase shows: the stage, the bank and the verdicts."""

    session: ClimbSession
    _first_row: Rect | None = None  # as the board was last laid out

    @property
    def _has_room_for_tags(self) -> bool:
        return True

    @property
    def _combo(self) -> Combo:
        sheet = self.session.run.sheet
        return Combo(sheet.combo, COMBO_PER_ROW, sheet.multiplier)

    def _note_place(self, frame: Frame, row: int, place: Rect) -> None:
        if row == 0:
            self._first_row = place

    def _beside_tags(self, block: Block) -> Block:
        return Row(Block().sized(TAG_WIDTH), block.grown())

    def view(self) -> View:
        game = self.session.run.stage.game
        return View(secret=game.codemaker.reveal(game.position), decorate_row=self._note_place)

    def draw_above(self, frame: Frame) -> None:
        if row := self._first_row:
            draw_tags(frame, self.session, row, self._has_room_for_tags)
            draw_call(frame, self.session.call, row)
            draw_stamp(frame, self.session.stamp, row.moved(0, -_STAMPED_ROW * row.h))

    def status(self) -> Block:
        stage = words.STAGE(stage=len(self.session.run.stages), stages=len(LADDER))
        return Column(
            Text(stage, HEADING, bold=True),
            Text(board.RULES[rule_of(self.table.position.setup)](), color=theme.GOLD),
            Block().sized(height=S),
            bank_panel(self.session),
            gap=0,
        )


class Climbing(Guessing, _OnTheClimb):
    def __init__(self, kit: Kit, session: ClimbSession) -> None:
        super().__init__(kit)
        self.session = session
        self._waiting: Code | None = None  # submitted while only a verdict could pay for it

    def play(self, guess: Code) -> None:
        if self.session.run.state is not State.PLAYING:
            self._waiting = guess
            return
        self.end_row()
        self._dismiss_oracle()
        self.session.play(guess)
        run, row = self.session.run, len(self.table.position.turns)
        game = run.stage.game
        self.table.update(match := self.table.match.with_game(game))
        rows_left = 0 if game.over else min(game.position.rows_left, run.bank)
        self.kit.events.report(RowPlayed(row, match.scoring_holes(0, row), rows_left))
        if game.over:  # the run has its own sounds for this, and its own cheers
            self.kit.timeline.hear(RoundEnded(False, game.position.setup.pegs))

    def _dismiss_oracle(self) -> None:
        """It was bought for one row. Left to think along, it would also hold up the verdicts."""
        self.oracle.follow(False, None, None)
        self.oracle = OracleAid(self.kit, FEWEST_GUESSES, partial(self.take_help, "oracle"))

    def update(self) -> bool:
        if self._waiting != self.hand.draft.code:
            self._waiting = None
        if self._waiting and self.session.run.state is State.PLAYING:
            self.play(self._waiting)
            self._waiting = None
        return super().update()

    def submit_label(self) -> str:
        return words.JUDGING() if self._waiting else super().submit_label()

    def take_help(self, aid: str, then: Callback) -> None:
        run, is_hint = self.session.run, aid == "hint"

        def buy() -> None:
            (self.session.buy_hint if is_hint else self.session.buy_oracle)()
            then()

        if run.stage.hint_paid if is_hint else run.advised:
            then()
        elif not run.affords(climb.HINT_PRICE if is_hint else climb.ORACLE_PRICE):
            self.kit.refuse(words.CANNOT_PAY())
        elif is_hint:
            buy()
        else:
            warning = words.BUY_ORACLE_WARNING(rows=climb.ORACLE_PRICE)
            ask(
                self.context,
                Question(words.BUY_ORACLE, warning, oracle_panel.NOT_NOW, words.PAY),
                buy,
            )

    def view(self) -> View:
        view, run = super().view(), self.session.run
        is_first = len(run.stages) == 1 and not run.stage.played and not self.hints.step
        return replace(
            view,
            tense=view.tense or run.bank <= TENSE_ROWS,
            rows_in_reach=run.stage.played + max(run.bank, 1),
            prompt=words.RUNS["climb"].pitch() if is_first else "",
            decorate_row=self._note_place,
        )

    def way_out(self) -> Block:
        return end_run_button(self.session)

    @property
    def _has_room_for_tags(self) -> bool:
        return not (self.oracle.is_open or self.hints.step or self.notebook.is_open)

    def side(self) -> Block:
        if self.oracle.is_open:
            return self.oracle.panel()
        hints, notebook = self.hints, self.notebook
        if self._has_room_for_tags:
            panel = score_panel(self.session, self._combo)
            return self._beside_tags(Column(panel, ladder(self.session.run).grown(), *self._aids()))
        (hint, oracle, notes), price = self._aids(), words.NEXT_HINT_PRICE(climb.HINT_PRICE)
        return Column(
            score_strip(self.session, self._combo, latest_verdict(self.session)),
            hints.panel() if hints.step else Row(hint.grown(), oracle.grown()),
            Text(price, CAPTION, theme.GOLD, align="center") if hints.step else None,
            notebook.panel(hints.fresh) if notebook.is_open else Column(notes, spring()).grown(),
        )

    def _aids(self) -> tuple[Block, Block, Block]:
        run = self.session.run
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


class StageOver(_OnTheClimb):
    """Nothing more can be played on this board. Verdicts may still be due."""

    def __init__(self, kit: Kit, session: ClimbSession) -> None:
        super().__init__(kit)
        self.session = session

    def view(self) -> View:
        view = super().view()
        return self.tracer.show_on(view) if self.table.position.won else replace(view, secret=None)

    def side(self) -> Block:
        run, panel = self.session.run, score_panel(self.session, self._combo)
        if run.state is not State.CLEARED:
            return self._beside_tags(Column(panel, ladder(run).grown()))
        title = Text(words.CLEARED(stage=len(run.stages)), HEADING, theme.GOOD, True, "center")
        lines = (
            Row(Text(name, color=theme.MUTED).grown(), Text(gain, bold=True), gap=XS)
            for name, gain in self._gains()
        )
        card = Panel(Column(title, Column(*lines, gap=0), gap=XS), M, edge=theme.GOOD)
        press = self.session.next_stage
        on = Button("next-stage", words.NEXT_STAGE(), press, Tone.PRIMARY, size=LEAD, height=LARGE)
        return self._beside_tags(Column(panel, ladder(run).grown(), card, on))

    def _gains(self) -> Iterator[tuple[str, str]]:
        run = self.session.run
        clear = None if run.unjudged else run.sheet.scored_rows[-1].clear
        yield words.TO_THE_BANK(), words.ROWS_GAINED(climb.ROWS_PER_CODE)
        left = words.ROWS_LEFT(self.table.position.rows_left)
        yield left, words.POINTS(points=clear.row_points) if clear else words.DUE()
        yield words.SPEED(), words.POINTS(points=clear.speed_points) if clear else words.DUE()
        multiplier = words.MULTIPLIER(multiplier=run.sheet.multiplier) if clear else words.DUE()
        yield words.CLEAN_STAGE() if clear and clear.clean else words.MULTIPLIER_IS(), multiplier

    def way_out(self) -> Block:
        return Block() if self.session.run.stopped_by else end_run_button(self.session)


class ClimbOver(RunOver, _OnTheClimb):
    session: ClimbSession

    def summary(self) -> str:
        run = self.session.run
        return words.ENDINGS[run.stopped_by or Ending.GAVE_UP](stage=len(run.stages))

    def view(self) -> View:
        return self.tracer.show_on(super().view())

    def tool(self) -> Block:
        return ladder(self.session.run).sized(height=len(LADDER) * REGULAR)

    def side(self) -> Block:
        return self._beside_tags(super().side())


def phases_of(session: ClimbSession) -> PhaseFor:
    climbing, stage_over, over = (
        partial(phase, session=session) for phase in (Climbing, StageOver, ClimbOver)
    )

    def phase_for(_: Kit) -> PhaseMaker:
        run = session.run
        if run.over:
            return over
        return stage_over if run.stage.game.over or run.gave_up else climbing

    return phase_for
