"""A third kind of run, for the test of the registry: one code, against half a minute."""

from dataclasses import dataclass, replace

from mastermind import Game
from mastermind.play.playthrough import Board, Notebook
from mastermind.play.run import Run
from mastermind.storage.fields import count, each, string
from mastermind.storage.records import notebook_record, read_notebook, run_codec
from mastermind.ui.arcade.ending import RunOver
from mastermind.ui.arcade.run_gauges import RunGauges
from mastermind.ui.arcade.run_table import RunTable
from mastermind.ui.art import emblems
from mastermind.ui.board.guessing import Guessing
from mastermind.ui.board.phase import Parts
from mastermind.ui.toolkit import theme


@dataclass(frozen=True)
class Dash(Run):
    mode_key = "dash"

    guesses: tuple = ()
    milliseconds: int = 0
    notebook: Notebook = Notebook()  # noqa: RUF009

    @property
    def board(self):
        game = Game.start(seed=self.seed)
        for guess in self.guesses:
            game = game.play(guess)
        return Board(game, self.notebook, self.seed)

    begun = property(lambda self: bool(self.guesses))
    over = property(lambda self: self.gave_up or self.board.game.over or not self.tick)
    solved = property(lambda self: int(self.board.game.won))
    score = property(lambda self: self.solved * self.tick)
    tick = property(lambda self: max(30 - self.milliseconds // 1000, 0))
    progress = property(lambda self: {"seconds": self.tick})

    def after(self, milliseconds):
        return replace(self, milliseconds=self.milliseconds + milliseconds)

    def play(self, guess):
        return replace(self, guesses=(*self.guesses, guess))

    def with_notebook(self, notebook):
        return replace(self, notebook=notebook)

    def _played(self):
        return (("guess", *turn) for turn in enumerate(self.guesses))


def _record(dash):
    notes = notebook_record(dash.notebook)
    return {"guesses": dash.guesses, "milliseconds": dash.milliseconds, "notebook": notes}


def _read(seed, record):
    guesses, notes = each(record.pop("guesses"), string), read_notebook(record.pop("notebook"))
    return Dash(seed, guesses, count(record.pop("milliseconds")), notes)


class DashOver(RunOver):
    def summary(self):
        return ""


CODEC = run_codec(Dash, _record, _read)
PARTS = Parts(RunTable, lambda table: DashOver if table.state.over else Guessing, RunGauges)
LOOK = emblems.Look(emblems.lamp, theme.GOOD)
