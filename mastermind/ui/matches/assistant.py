"""The Assistant: a game at a real board. Each guess is entered with its reply, and any row can be
corrected.
"""

from collections.abc import Callable
from functools import partial

from ...play.run import Run
from ...rules.codes import Code, Reply, as_holes, replies_of, winning_reply
from ...rules.fitting import conflict, corrections
from ...rules.position import Position
from ...text.window import board as words
from ...text.window import common, matches, oracle_panel
from ..art.pieces import RIGHT_PLACE, WRONG_PLACE, reply_glyphs, tray
from ..board.events import RowCorrected
from ..board.guessing import Guessing
from ..board.hand import Draft
from ..board.pegboard import View
from ..board.phase import Parts
from ..common.chrome import Question, QuestionDialog, message, pager
from ..context import Context
from ..destinations import Start
from ..toolkit import theme
from ..toolkit.actions import Action, Command, Scroll, Typed
from ..toolkit.controls import Button, Pages, Tile, Tone, choice
from ..toolkit.frame import Callback
from ..toolkit.layout import Block, Column, Row, grid
from ..toolkit.scale import CAPTION, COMPACT, HEADING, LEAD, XS, S
from ..toolkit.widgets import Panel, Paragraph, Text
from .match_phases import Result
from .match_table import MatchTable, help_question
from .scoreboard import Scoreboard

_KEYS = {Typed("K"): "black", Typed("W"): "white"}
_COLUMNS, _ROWS = 2, 7


def question_before_advice(
    context: Context, position: Position, then: Callback
) -> QuestionDialog | None:
    """If the advice may be meant for something that is under way. Agreeing marks that as helped."""

    def agree() -> None:
        context.store.mark_assisted(position)
        then()

    if not (slots := context.store.would_assist(position)):
        return None
    is_run = any(isinstance(slot.playthrough, Run) for slot in slots)
    warning = oracle_panel.RUN_WARNING if is_run else oracle_panel.GAME_WARNING
    return QuestionDialog(context, help_question(warning()), agree)


class AssistantTable(MatchTable):
    @property
    def offers_help(self) -> bool:
        return bool(self.position.codes) and not self.round_over

    @property
    def must_ask(self) -> bool:
        return bool(self.context.store.would_assist(self.position))

    def take_help(self, aid: str, then: Callback) -> None:
        take = partial(super().take_help, aid, then)
        if question := question_before_advice(self.context, self.position, take):
            self.context.show(question)
        else:
            take()

    def enter(self, guess: Code, reply: Reply) -> None:
        self.add_row(self.state.with_turn(len(self.position.turns), guess, reply))

    def correct(self, row: int, guess: Code, reply: Reply) -> None:
        self.save(self.state.with_turn(row, guess, reply))
        self.events.report(RowCorrected())

    def way_out(self) -> Question:
        return Question(
            words.END_GAME_QUESTION, words.NO_MORE_ROWS(), words.KEEP_PLAYING, words.END_GAME
        )

    def give_up(self) -> None:
        self.hand.reset()
        super().give_up()


class Transcribing(Guessing[AssistantTable]):
    """It lasts beyond the game's end, since a correction can take that back."""

    note = words.ENTER_REPLIES

    def __init__(self, table: AssistantTable) -> None:
        super().__init__(table)
        self.pad = ReplyPad(self.table.position.setup.pegs)
        self.correcting: int | None = None
        self._parked = (self.hand.draft, self.pad.reply)
        self._conflict = ConflictAid(self.table, self._fix_reply)
        self._result = Result(table)
        self._advised_on: Position | None = None
        self.oracle.is_open = not table.must_ask  # advice is what this mode is for

    @property
    def takes_pegs(self) -> bool:
        return self.correcting is not None or not self.table.round_over

    @property
    def keeps_draft(self) -> bool:
        return self.correcting is None

    def update(self) -> bool:
        advises = self.table.offers_help and (self.oracle.is_open or bool(self.hints.step))
        position = self.table.position if advises else None
        if position and position != self._advised_on and self.table.must_ask:
            self.hints.close()
            self.oracle.is_open = False
            self.oracle.toggle()
        self._advised_on = position
        return super().update()

    def _correct(self, row: int) -> None:
        self.hints.close()
        if self.correcting is None:
            self._parked = (self.hand.draft, self.pad.reply)
        guess, self.pad.reply = self.table.position.turns[row]
        self.correcting = row
        self.hand.reset(Draft.of(guess))

    def _stop_correcting(self) -> None:
        if self.correcting is not None:
            self.correcting, (draft, self.pad.reply) = None, self._parked
            self.hand.reset(draft)

    def _fix_reply(self, row: int, reply: Reply) -> None:
        self._stop_correcting()
        self.table.correct(row, self.table.position.turns[row].guess, reply)

    def refusal(self) -> str | None:
        position, row = self.table.position, self.correcting
        wins = self.pad.reply == winning_reply(position.setup.pegs)
        if wins and row is not None and row + 1 < len(position.turns):
            return words.ROWS_FOLLOW_WIN(reply=reply_glyphs(self.pad.reply))
        return super().refusal() or self.pad.problem

    def submit(self) -> None:
        if self.correcting is None or self.refusal():
            super().submit()
        else:
            self.table.correct(self.correcting, self.hand.draft.code or "", self.pad.reply)
            self._stop_correcting()

    def play(self, guess: Code) -> None:
        reply, self.pad.reply = self.pad.reply, Reply(0, 0)
        self.end_row()
        self.table.enter(guess, reply)

    def guess_to_rate(self) -> Code | None:
        return super().guess_to_rate() if self.correcting is None else None

    def handle(self, action: Action) -> bool:
        if action is Command.BACK and self.correcting is not None:
            self._stop_correcting()
            return True
        if self.takes_pegs and self.pad.handle(action):
            return True
        if self._conflict.handle(action) or (self.table.round_over and self._result.handle(action)):
            return True
        if self.table.round_over or (action is Command.BACK and not self.hints.step):
            return False
        return super().handle(action)

    def close(self) -> None:
        self._stop_correcting()
        super().close()

    def view(self) -> View:
        view = self._result.view() if self.table.round_over else super().view()
        trace, traced = view.select_row if view.secret else None, view.lit_rows

        def select(row: int) -> None:
            """After the game, a row first shows which pegs earned its reply."""
            if trace:
                trace(row)
            if not trace or row in traced:
                self._correct(row)

        view.select_row = select
        # The Oracle's panel starts open, where the legend would say this.
        is_empty = self.takes_pegs and not self.table.position.turns
        view.prompt = self.note() if is_empty else ""
        view.row_tip = view.row_tip if trace and not traced else words.SELECT_TO_CORRECT()
        view.draft_tray, view.troubled_rows = self.pad.holes, self._conflict.rows
        if self.correcting is not None:
            view.draft_row, view.hold, view.held = self.correcting, None, ()
        return view

    def heading(self) -> Block:
        if self.correcting is None:
            return super().heading()
        row = matches.ROW(row=self.correcting + 1, rows=self.table.position.setup.rows)
        return Text(row, HEADING, bold=True)

    def tool(self) -> Block:
        return self.pad.block(self.takes_pegs)

    def submit_label(self) -> str:
        return (
            words.SUBMIT()
            if self.correcting is None
            else words.CORRECT_ROW(row=self.correcting + 1)
        )

    def way_out(self) -> Block:
        button = partial(Button, tone=Tone.QUIET, size=CAPTION)
        if self.correcting is not None:
            return button("cancel", common.CANCEL(), self._stop_correcting)
        if self.table.round_over:
            plan = self.table.state.plan
            return button("new-game", words.NEW_GAME(), self.context.to(Start(plan)))
        return self.give_up_button()

    def side(self) -> Block:
        ended = self.table.state.games[0].gave_up
        if self._conflict.rows and (not ended or self.correcting is not None):
            return self._conflict.panel()
        if not self.table.round_over:
            return super().side()
        if self.correcting is not None:  # Enter belongs to the correction
            return Block()
        if ended:
            return message(words.GAME_ENDED(), words.CAN_STILL_CORRECT(), *self._result.ways_on())
        return self._result.side()


class ReplyPad:
    def __init__(self, pegs: int) -> None:
        self._pegs = pegs
        self.reply = Reply(0, 0)

    @property
    def holes(self) -> str:
        return as_holes(self.reply, self._pegs)[: self._pegs]

    @property
    def problem(self) -> str | None:
        if self.reply in replies_of(self._pegs):
            return None
        problem = words.TOO_MANY_PEGS if sum(self.reply) > self._pegs else words.ONE_PLACE_LEFT
        return problem(reply=reply_glyphs(self.reply), pegs=self._pegs)

    def _set(self, kind: str, count: int) -> None:
        self.reply = self.reply._replace(**{kind: count % (self._pegs + 1)})

    def handle(self, action: Action) -> bool:
        kind = _KEYS.get(action) if isinstance(action, Typed) else None
        if kind:
            self._set(kind, getattr(self.reply, kind) + 1)
        return bool(kind)

    def block(self, enabled: bool) -> Block:
        counts = {count: str(count) for count in range(self._pegs + 1)}

        def row(kind: str, glyph: str) -> Block:
            chosen, barred = getattr(self.reply, kind), () if enabled else counts
            options = choice(
                kind, counts, chosen, partial(self._set, kind), height=COMPACT, barred=barred
            )
            return Row(Text(glyph, LEAD), options.grown(), gap=XS)

        return Column(row("black", RIGHT_PLACE), row("white", WRONG_PLACE), gap=XS)


class _Findings:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.rows = conflict(position.setup, position.turns)
        self.fixes = corrections(position.setup, position.turns) if self.rows else []
        self.pages = Pages(len(self.fixes), _COLUMNS * _ROWS)


class ConflictAid:
    def __init__(self, table: AssistantTable, fix: Callable[[int, Reply], object]) -> None:
        self._table, self._fix = table, fix
        self._known = _Findings(table.position)

    @property
    def _findings(self) -> _Findings:
        if self._known.position != self._table.position:
            self._known = _Findings(self._table.position)
        return self._known

    @property
    def rows(self) -> tuple[int, ...]:
        return self._findings.rows

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll) and self.rows:
            self._findings.pages.turn(action.pages)
            return True
        return False

    def panel(self) -> Block:
        findings = self._findings
        *others, last = (str(row + 1) for row in findings.rows)
        cause = words.ROW_IMPOSSIBLE(row=last)
        if others:
            cause = words.ROWS_CONFLICT(len(others), others=", ".join(others), last=last)
        tiles = [self._tile(*fix) for fix in findings.pages.of(findings.fixes)]
        content = Column(
            Text(words.NO_CODE_FITS(), HEADING, theme.BAD, True),
            Paragraph(cause),
            Paragraph(words.FIXES() if tiles else words.NO_FIX()),
            grid(tiles, _COLUMNS, _ROWS, XS).grown(),
            pager(findings.pages),
            Paragraph(words.OR_CORRECT(), CAPTION, theme.MUTED),
        )
        return Panel(content, edge=theme.BAD)

    def _tile(self, row: int, reply: Reply) -> Block:
        holes = as_holes(reply, self._table.position.setup.pegs)
        line = Row(Text(words.FIX(row=row + 1), bold=True).grown(), tray(holes, COMPACT), gap=0)
        return Tile(f"fix:{row}:{reply}", line, partial(self._fix, row, reply), padding=(S, 0))


PARTS = Parts(AssistantTable, lambda _: Transcribing, Scoreboard)
