"""A Climb: ten codes from one bank of rows. A move makes a new Climb.

A guess is answered at once and judged later. Until then the bank holds only the rows that are
certain, so whatever it pays for would also have been paid for with every verdict in.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from ..oracle.verdict import MISTAKEN, PRAISED, Verdict
from ..play.exercise import Exercise, distinct
from ..play.game import Game
from ..play.playthrough import Board, FinishedGame, Move, Notebook
from ..play.run import Run
from ..rules.codes import Code
from ..rules.errors import GameOverError
from ..rules.position import Position, before_turn
from ..storage.fields import count, count_pair, each, expect, fields, flag, string
from ..storage.records import (
    decode_position,
    notebook_record,
    read_notebook,
    require_notes_on_board,
    run_codec,
)
from .scoring import (
    LADDER,
    ClimbStage,
    ScoredRow,
    ScoreSheet,
    new_stage,
    score_sheet,
    speed_milliseconds,
)

STARTING_BANK = 10
ROWS_PER_CODE = 3
HINT_PRICE = 1
ORACLE_PRICE = 2
_TICK_MILLISECONDS = 900  # with the frame in which it is noticed, under a second


class State(StrEnum):
    PLAYING = "playing"
    CLEARED = "cleared"  # between two stages
    JUDGING = "judging"  # the verdicts still due decide what comes next
    OVER = "over"


class Ending(StrEnum):
    SUMMIT = "summit"
    BANK_EMPTY = "bank_empty"
    BOARD_FULL = "board_full"
    GAVE_UP = "gave_up"


class Unjudged(NamedTuple):
    position: Position
    guess: Code


@dataclass(frozen=True)
class Climb(Run):
    mode_key = "climb"

    stages: tuple[ClimbStage, ...]

    @classmethod
    def start(cls, seed: str) -> Self:
        return cls(seed, (new_stage(seed, 0),))

    @property
    def stage(self) -> ClimbStage:
        return self.stages[-1]

    @cached_property
    def board(self) -> Board:
        return self._board_in(len(self.stages) - 1)

    def _board_in(self, index: int) -> Board:
        stage = self.stages[index]
        return Board(stage.game, stage.notebook, f"{self.seed} {index + 1} holes 0")

    @property
    def progress(self) -> dict[str, int]:
        return {"stage": len(self.stages), "score": self.score}

    @property
    def finished_games(self) -> tuple[FinishedGame, ...]:
        return tuple(
            FinishedGame(
                index,
                self._board_in(index)._replace(game=_ended(stage.game)),
                helped=bool(stage.hints or stage.advised),
                helped_rows=stage.hinted | stage.advised,
                faults=_faults(stage),
            )
            for index, stage in enumerate(self.stages)
            if stage.played and (stage.game.won or self.over)
        )

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return distinct(
            game.exercise(row)
            for game in self.finished_games
            for row, verdict in enumerate(self.stages[game.number].verdicts)
            if verdict in MISTAKEN
        )

    @cached_property
    def sheet(self) -> ScoreSheet:
        return score_sheet(self.stages)

    @property
    def score(self) -> int:
        return self.sheet.score

    @property
    def solved(self) -> int:
        return sum(stage.game.won for stage in self.stages)

    @property
    def begun(self) -> bool:
        return self.stages[0].played > 0 or self.bank < STARTING_BANK

    @cached_property
    def bank(self) -> int:
        """The rows that are certain. A verdict can only add to them."""
        earned = ROWS_PER_CODE * self.solved + sum(
            scored.earned_row for scored in self.sheet.scored_rows
        )
        spent = sum(
            stage.played + HINT_PRICE * stage.hints + ORACLE_PRICE * len(stage.advised)
            for stage in self.stages
        )
        return STARTING_BANK + earned - spent

    @cached_property
    def unjudged(self) -> Unjudged | None:
        """The oldest guess that awaits its verdict."""
        for stage in self.stages:
            if (row := len(stage.verdicts)) < stage.played:
                position = stage.game.position
                return Unjudged(before_turn(position, row), position.turns[row].guess)
        return None

    @property
    def stopped_by(self) -> Ending | None:
        """Why no more can be played. While verdicts are due, an empty bank may yet refill."""
        if self.solved == len(LADDER):
            return Ending.SUMMIT
        if self.gave_up:
            return Ending.GAVE_UP
        if self.stage.game.over and not self.stage.game.won:
            return Ending.BOARD_FULL
        return Ending.BANK_EMPTY if self.bank <= 0 else None

    @property
    def state(self) -> State:
        if self.stopped_by:
            return State.JUDGING if self.unjudged else State.OVER
        return State.CLEARED if self.stage.game.won else State.PLAYING

    @property
    def over(self) -> bool:
        return self.state is State.OVER

    @property
    def advised(self) -> bool:
        """Whether the Oracle is paid for on the row in hand."""
        return self.stage.played in self.stage.advised

    @property
    def timed(self) -> bool:
        """Whether time still takes anything off the speed bonus."""
        within = self.stage.milliseconds < speed_milliseconds(self.stage)
        return within and self.state is State.PLAYING

    @property
    def tick(self) -> int:
        return self.stage.milliseconds // _TICK_MILLISECONDS

    def affords(self, price: int) -> bool:
        """Help never takes the last row, which is needed to use it."""
        return self.state is State.PLAYING and self.bank > price

    def play(self, guess: Code) -> Self:
        self._require(self.state is State.PLAYING, "no guess can be played now")
        return self._with_stage(game=self.stage.game.play(guess), hint_paid=False)

    def judged(self, verdict: Verdict, loss: float = 0) -> tuple[Self, ScoredRow]:
        """Takes the verdict on `unjudged`."""
        self._require(self.unjudged is not None, "no guess awaits a verdict")
        stages = list(self.stages)
        index = next(n for n, stage in enumerate(stages) if len(stage.verdicts) < stage.played)
        stage = stages[index]
        lost = {(len(stage.verdicts), round(1000 * loss))} if loss else set()
        stages[index] = replace(
            stage, verdicts=(*stage.verdicts, verdict), losses=stage.losses | lost
        )
        climb = replace(self, stages=tuple(stages))
        return climb, climb.sheet.scored_rows[-1]

    def with_hint(self) -> Self:
        if self.stage.hint_paid:
            return self
        self._require(self.affords(HINT_PRICE), "the bank can't pay for a hint")
        hinted = self.stage.hinted | {self.stage.played}
        return self._with_stage(hints=self.stage.hints + 1, hinted=hinted, hint_paid=True)

    def with_notebook(self, notebook: Notebook) -> Self:
        """Hints skip what the notebook has, so other notes bring another hint."""
        old = self.stage.notebook
        same_hint = (notebook.crossed, notebook.counts) == (old.crossed, old.counts)
        return self._with_stage(notebook=notebook, hint_paid=self.stage.hint_paid and same_hint)

    def with_oracle(self) -> Self:
        """Buys the Oracle for one row, which then scores nothing and ends the combo."""
        if self.advised:
            return self
        self._require(self.affords(ORACLE_PRICE), "the bank can't pay for the Oracle")
        return self._with_stage(advised=self.stage.advised | {self.stage.played})

    def after(self, milliseconds: int) -> Self:
        if not self.timed:
            return self
        return self._with_stage(milliseconds=self.stage.milliseconds + milliseconds)

    def next_stage(self) -> Self:
        self._require(self.state is State.CLEARED, "no stage comes next")
        return replace(self, stages=(*self.stages, new_stage(self.seed, len(self.stages))))

    def joined(self, other: Self) -> Self:
        """A stage's time is settled once the verdict on its win is in."""
        climb, stage = super().joined(other), self.stage
        if len(other.stages) < len(self.stages) or (stage.game.won and not self.unjudged):
            return climb
        theirs = other.stages[len(self.stages) - 1].milliseconds
        return climb._with_stage(milliseconds=max(stage.milliseconds, theirs))

    def _played(self) -> Iterator[Move]:
        for index, stage in enumerate(self.stages):
            yield "stage", index
            yield from (("hint", index, number) for number in range(stage.hints))
            yield from (("oracle", index, row) for row in stage.advised)
            for row, turn in enumerate(stage.game.position.turns):
                yield "guess", index, row, turn.guess

    def _with_stage(self, **changes: Any) -> Self:
        return replace(self, stages=(*self.stages[:-1], replace(self.stage, **changes)))

    @staticmethod
    def _require(allowed: bool, otherwise: str) -> None:
        if not allowed:
            raise GameOverError(otherwise)


def _faults(stage: ClimbStage) -> tuple[tuple[float, int], ...]:
    """Older saves have no losses."""
    losses, verdicts = dict(stage.losses), enumerate(stage.verdicts)
    return tuple((losses.get(row, 0) / 1000, row) for row, said in verdicts if said not in PRAISED)


def _ended(game: Game) -> Game:
    return game if game.over else game.give_up()


def _record(climb: Climb) -> dict[str, Any]:
    return {"stages": list(map(_stage_record, climb.stages))}


def _read(seed: str, record: dict[str, Any]) -> Climb:
    stored = enumerate(each(record.pop("stages"), lambda value: value))
    stages = tuple(_stage(new_stage(seed, index), value) for index, value in stored)
    expect(0 < len(stages) <= len(LADDER) and all(stage.game.won for stage in stages[:-1]))
    climb = Climb(seed, stages)
    judged_in_order = len(climb.sheet.scored_rows) == sum(len(stage.verdicts) for stage in stages)
    expect(judged_in_order and climb.bank >= 0)
    return climb


def _stage_record(stage: ClimbStage) -> dict[str, Any]:
    return {
        "turns": list(map(str, stage.game.position.turns)),
        "grades": stage.verdicts,
        "losses": sorted(stage.losses),
        "hints": stage.hints,
        "hinted": sorted(stage.hinted),
        "advised": sorted(stage.advised),
        "milliseconds": stage.milliseconds,
        "notebook": notebook_record(stage.notebook),
        "hint_paid": stage.hint_paid,
    }


def _stage(new: ClimbStage, value: object) -> ClimbStage:
    with fields(value) as record:
        game = new.game
        position = decode_position(game.position.setup, each(record.pop("turns"), string))
        for turn in position.turns:
            game = game.play(turn.guess)
        stage = ClimbStage(
            game,
            verdicts=each(record.pop("grades"), Verdict),
            losses=frozenset(each(record.pop("losses", []), count_pair)),
            hints=count(record.pop("hints")),
            hinted=frozenset(each(record.pop("hinted", []), count)),
            advised=frozenset(each(record.pop("advised"), count)),
            milliseconds=count(record.pop("milliseconds")),
            notebook=read_notebook(record.pop("notebook")),
            hint_paid=flag(record.pop("hint_paid")),
        )
    require_notes_on_board(stage.notebook, position.setup)
    expect(game.position == position)
    expect(max((len(stage.verdicts), *stage.advised, *stage.hinted)) <= stage.played)
    return stage


CODEC = run_codec(Climb, _record, _read)
