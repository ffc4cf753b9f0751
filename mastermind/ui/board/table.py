"""The match on the table, and its moves. Each is saved, and then reports what happened."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...play.match import Match
from ...play.playthrough import Notebook
from ...rules.codes import Code, Reply
from ...rules.position import Position
from ...text.window import board as words
from ..art.pieces import code_glyphs
from ..common.chrome import Question, ask
from ..context import Context
from .events import (
    Events,
    Marked,
    Refused,
    RoundBegan,
    RoundEnded,
    RowCorrected,
    RowPlayed,
    Timeline,
    sound_out,
)
from .hand import Hand


class Table:
    def __init__(self, match: Match, save: Callable[[Match], object], events: Events) -> None:
        self.match = match
        self.seated = False  # whether the next player has taken over a shared screen
        self._save, self._events = save, events
        self._start = Position(match.plan.setup)

    @property
    def position(self) -> Position:
        return self.match.game.position if self.match.game else self._start

    @property
    def round_over(self) -> bool:
        return bool(self.match.game and self.match.game.over)

    def update(self, match: Match) -> None:
        """A change that is no move."""
        self.match = match
        self._save(match)

    def write(self, notebook: Notebook) -> None:
        self.update(replace(self.match, notebook=notebook))
        self._events.report(Marked())

    def set_secret(self, code: Code) -> None:
        self.begin(self.match.with_secret(code))

    def next_round(self) -> None:
        self.begin(self.match.next_round())

    def play(self, guess: Code) -> None:
        self._add_row(self.match.with_game(self.match.games[self.match.round].play(guess)))

    def enter(self, guess: Code, reply: Reply) -> None:
        """A row whose reply comes from outside the game."""
        self._add_row(self.match.with_turn(len(self.position.turns), guess, reply))

    def correct(self, row: int, guess: Code, reply: Reply) -> None:
        self.update(self.match.with_turn(row, guess, reply))
        self._events.report(RowCorrected())

    def give_up(self) -> None:
        self.update(self.match.with_game(self.match.games[self.match.round].give_up()))
        self._end_round(scoring_pegs=0)

    def begin(self, match: Match) -> None:
        self.update(match)
        self.seated = False
        self._events.report(RoundBegan())

    def _add_row(self, match: Match) -> None:
        row = len(self.position.turns)
        self.update(match)
        rows_left = 0 if self.round_over else self.position.rows_left
        self._events.report(RowPlayed(row, match.scoring_holes(match.round, row), rows_left))
        if self.round_over:
            self._end_round(match.plan.setup.pegs)

    def _end_round(self, scoring_pegs: int) -> None:
        self._events.report(RoundEnded(self.match.went_well, scoring_pegs, self.match.decided))


class Kit:
    def __init__(self, context: Context, match: Match, save: Callable[[Match], object]) -> None:
        self.context = context
        self.events = Events()
        self.table = Table(match, save, self.events)
        self.hand = Hand(match.plan.setup, self.events)
        self.timeline = Timeline(context.clock)
        self.events.listen(self.timeline.hear)
        self.events.listen(partial(sound_out, context))

    def refuse(self, reason: str = "") -> None:
        self.events.report(Refused(reason))

    def copy(self, code: Code) -> None:
        """Into the row in hand, which it never destroys unasked."""
        if self.hand.would_lose_work(code):
            warning = words.REPLACE_WARNING(code=code_glyphs(code))
            question = Question(words.REPLACE_QUESTION, warning, words.KEEP_MINE, words.REPLACE)
            ask(self.context, question, partial(self.hand.copy, code))
        else:
            self.hand.copy(code)
