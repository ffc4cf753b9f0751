"""Missed turns and puzzles on the board, one after another. Each is tried until it is played well,
or until the player asks for the answer."""

from functools import partial

from ...oracle.objective import Objective
from ...oracle.verdict import PRAISED, Verdict
from ...play import modes
from ...play.exercise import Exercise
from ...play.game import FixedSecret, Game
from ...play.match import Match
from ...play.plan import Plan
from ...rules.chance import fresh_seed
from ...rules.codes import Code
from ...rules.setup import rule_of
from ...storage import Slot
from ...text.window import analysis, arcade, board, teaching
from ...text.window import exercises as words
from ..art.pieces import code_glyphs
from ..board.aids.verdict_aid import VerdictAid, light_cause
from ..board.board_screen import BoardScreen
from ..board.events import RoundEnded
from ..board.guessing import Guessing
from ..board.pegboard import View
from ..board.phase import AnyPhase, Gauges, Parts, Phase
from ..board.solving import Solving, Stepping
from ..board.table import Table
from ..common.chrome import message
from ..context import Context
from ..destinations import Exercises
from ..toolkit import theme
from ..toolkit.controls import Button, Tone
from ..toolkit.layout import Block, Column
from ..toolkit.scale import CAPTION, HEADING, LEAD, L, M
from ..toolkit.widgets import Panel, Paragraph, Text


def _match_of(exercise: Exercise) -> Match:
    """A turn is judged and never answered, so any code that fits will do for its secret."""
    position = exercise.position
    game = Game(position, FixedSecret(position.codes[0]))
    return Match(Plan(modes.PRACTICE, position.setup)).with_game(game)


class ExerciseTable(Table[Match]):
    is_stored = False

    def __init__(
        self, context: Context, slot: Slot[Match], given: Exercises, shown: list[Exercise]
    ) -> None:
        super().__init__(context, slot)
        self.given, self._shown, self.index = given, shown, 0
        self.verdicts = VerdictAid(context, given.objective)
        self._begin_exercise()

    def _begin_exercise(self) -> None:
        self.tried: Code | None = None if self.given.are_due else self.exercise.missed
        self.tries = 0
        self.asked_for_answer = self.found = False
        self._judged: Code | None = self.tried

    @property
    def exercise(self) -> Exercise:
        return self._shown[self.index]

    @property
    def objective(self) -> Objective:
        return self.given.objective

    @property
    def is_last(self) -> bool:
        return self.index + 1 == len(self._shown)

    def attempt(self, well: bool) -> None:
        """Only the first try tells whether it was learned."""
        if self.given.are_due and not self.tries:
            self.context.store.note_attempt(self.given.exercises[self.index], well)
        self.tries += 1

    def try_guess(self, guess: Code) -> None:
        self.tried, self._judged = guess, None

    def give_up(self) -> None:
        self.attempt(False)
        if len(self.position.codes) == 1:  # its steps show why
            super().give_up()
        else:  # any verdict in this position names the best guess that fits
            self.asked_for_answer = True
            self.try_guess(self.tried or self.position.codes[0])

    def end_round(self, scoring_pegs: int) -> None:
        if self.position.won:
            self.attempt(True)
            self.events.report(RoundEnded(True, 0))

    def update(self) -> bool:
        if self.exercise.is_puzzle or self.round_over:
            return False
        is_news = self.verdicts.follow((self.position, self.tried) if self.tried else None)
        judgement = self.verdicts.judgement
        if judgement is None or self._judged == self.tried:
            return is_news
        if self.asked_for_answer and judgement.verdict not in PRAISED:
            self.tried = judgement.best_fitting
            return True
        self._judged, self.found = self.tried, judgement.verdict in PRAISED
        self.timeline.ended_at = self.context.clock() if self.found else self.timeline.ended_at
        if not self.asked_for_answer:
            self.attempt(self.found)
            self.context.sound(judgement.verdict)
            if judgement.verdict is Verdict.BRILLIANT:
                self.timeline.cheered_at = self.context.clock()
        return True

    def go_on(self) -> None:
        if self.is_last:
            self.context.back()
        else:
            self.index += 1
            self._begin_exercise()
            self.begin(_match_of(self.exercise))

    def stop_work(self) -> None:
        self.verdicts.follow(None)


class ExerciseGauges(Gauges[ExerciseTable]):
    def status(self, heading: Block) -> Block:
        table = self.table
        title = words.MISSED_PUZZLES if table.exercise.is_puzzle else words.MISSED_TURNS
        place = words.PLACE(number=table.index + 1, count=len(table.given.exercises))
        return Column(
            Text(
                (words.PRACTICE if table.given.are_due else title)(), color=theme.MUTED, bold=True
            ),
            Text(place, HEADING, bold=True),
            Text(board.RULES[rule_of(table.position.setup)](), color=theme.GOLD),
            gap=0,
        )


def _show_answer(table: ExerciseTable) -> Block:
    return Button("give-up", words.SHOW_ANSWER(), table.give_up, Tone.QUIET, size=CAPTION)


def _way_on(table: ExerciseTable) -> Block:
    label = arcade.DONE if table.is_last else teaching.LESSON_ON
    return Button("again", label(), table.go_on, Tone.PRIMARY, size=LEAD)


def _task(title: str, text: str) -> Block:
    return Panel(Column(Paragraph(title, HEADING, bold=True), Paragraph(text), gap=0), M)


class Improving(Guessing[ExerciseTable]):
    holds_pegs = False

    def submit(self) -> None:
        """A repeated row is judged like any other, as a try costs nothing."""
        if reason := self.refusal():
            self.table.refuse(reason)
        else:
            self.table.try_guess(self.hand.draft.code or "")
            self.hand.reset()

    def submit_label(self) -> str:
        return words.TRY_IT()

    def view(self) -> View:
        """The try that was judged lies in the row, until the next one is begun."""
        view, judgement = super().view(), self.table.verdicts.judgement
        view.prompt, view.tense = "", False
        if judgement and not self.hand.draft.pegs:
            view.guess_in_row = judgement.guess
            light_cause(view, judgement)
        return view

    def way_out(self) -> Block:
        return _show_answer(self.table)

    def lead(self) -> Block:
        table, text = self.table, words.RECOLORED_TURN()
        if table.tried:
            text = (words.YOU_TRIED if table.tries else words.YOU_PLAYED)(
                code=code_glyphs(table.tried)
            )
        title = words.FIND_GOOD_GUESS if table.given.are_due else analysis.FIND_BETTER
        return Column(_task(title(), text), table.verdicts.card(False, CAPTION + 1))


class Improved(Phase[ExerciseTable]):
    shows_picker = False

    def view(self) -> View:
        return View(guess_in_row=self.table.tried)

    def side(self) -> Block:
        table = self.table
        title = words.THE_ANSWER if table.asked_for_answer else words.FOUND_IT
        fate = words.LEARNED if table.tries == 1 and not table.asked_for_answer else words.RETURNS
        return Column(
            Paragraph(title(), HEADING, theme.GOLD, True, "center"),
            table.verdicts.card(True),
            Paragraph(fate(), color=theme.MUTED, align="center") if table.given.are_due else None,
            _way_on(table),
            gap=L,
        )


class Retrying(Solving[ExerciseTable]):
    def missed(self, code: Code) -> None:
        self.table.attempt(False)
        self.table.refuse()

    def way_out(self) -> Block:
        return _show_answer(self.table)

    def lead(self) -> Block:
        given, text = self.table.tried, words.RECOLORED_PUZZLE
        if not self.table.given.are_due:
            text = words.YOU_ANSWERED if given else words.NOT_ANSWERED
        told = text(code=code_glyphs(given or ""))
        return Column(_task(words.TRY_AGAIN(), told), super().lead())


class Explained(Stepping[ExerciseTable]):
    def way_on(self) -> Block:
        return _way_on(self.table)

    def side(self) -> Block:
        if not self.table.position.won:
            return super().side()
        fate = words.LEARNED if self.table.tries == 1 else words.RETURNS
        text = fate() if self.table.given.are_due else words.SOLVED_NOW()
        return message(teaching.SOLVED(), text, self.way_on(), color=theme.GOLD)

    def view(self) -> View:
        return self.plain_view() if self.table.position.won else super().view()


def _phase_for(table: ExerciseTable) -> type[AnyPhase]:
    if table.round_over:
        return Explained
    if table.exercise.is_puzzle:
        return Retrying
    return Improved if table.found else Improving


def exercise_board(context: Context, given: Exercises) -> BoardScreen:
    shown = [each.recolored(fresh_seed()) if given.are_due else each for each in given.exercises]
    table = partial(ExerciseTable, given=given, shown=shown)
    return BoardScreen(context, Slot(_match_of(shown[0])), Parts(table, _phase_for, ExerciseGauges))
