"""What a Climb's guesses earn.

Every stage pays for all ten of its rows: a played row by its verdict, and a row left as if it were
Best. So a lucky early win is worth no more than perfect play. Playing on must not pay either: a
Brilliant guess adds less than any guess short of Best loses, and the multiplier counts stages, not
guesses.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..oracle.verdict import MISTAKEN, PRAISED, Verdict
from ..play.game import Game
from ..play.playthrough import Notebook
from ..rules.setup import Setup

LADDER = (
    Setup(4, duplicates=False),
    Setup(4),
    Setup(5),
    Setup(6, duplicates=False),
    Setup(6),
    Setup(7),
    Setup(8, duplicates=False),
    Setup(8),
    Setup(9),
    Setup(10),
)


@dataclass(frozen=True)
class ClimbStage:
    game: Game
    verdicts: tuple[Verdict, ...] = ()  # of the first rows; the others await their verdicts
    losses: frozenset[tuple[int, int]] = frozenset()  # a judged row, and thousandths of a guess
    hints: int = 0
    hinted: frozenset[int] = frozenset()  # the rows for which those were bought
    advised: frozenset[int] = frozenset()  # the rows for which the Oracle was bought
    milliseconds: int = 0
    notebook: Notebook = field(default_factory=Notebook)
    hint_paid: bool = False  # the hint that would be given now was bought already

    @property
    def played(self) -> int:
        return len(self.game.position.turns)


def new_stage(seed: str, index: int) -> ClimbStage:
    """Saved runs rely on this exact seed."""
    return ClimbStage(Game.start(LADDER[index], seed=f"climb {index} {seed}"))


POINTS = {
    Verdict.BRILLIANT: 125,
    Verdict.BEST: 100,
    Verdict.GOOD: 70,
    Verdict.INACCURACY: 30,
    Verdict.MISTAKE: 0,
    Verdict.BLUNDER: 0,
}
COMBO_PER_ROW = 4
TOP_MULTIPLIER = 5
SPEED_POINTS, _SPEED_STEP = 200, 10
SPEED_SECONDS_PER_COLOR = 30


class Clear(NamedTuple):
    """What a cracked code adds."""

    rows_left: int
    row_points: int
    speed_points: int
    clean: bool  # whether the combo held through the stage


class ScoredRow(NamedTuple):
    """What one verdict did."""

    stage: int
    row: int
    verdict: Verdict
    points: int
    advised: bool
    combo: int
    extended_combo: bool
    earned_row: bool
    lost_combo: int  # its length, if this verdict broke one
    clear: Clear | None


class ScoreSheet(NamedTuple):
    score: int
    combo: int
    multiplier: int
    scored_rows: tuple[ScoredRow, ...]


def speed_milliseconds(stage: ClimbStage) -> int:
    """How long the stage takes to use up its speed bonus."""
    return SPEED_SECONDS_PER_COLOR * stage.game.position.setup.colors * 1000


def _clear(stage: ClimbStage, multiplier: int, clean: bool) -> Clear:
    rows, allowed = stage.game.position.rows_left, speed_milliseconds(stage)
    lost = SPEED_POINTS * min(stage.milliseconds, allowed) // allowed
    speed = SPEED_POINTS - lost // _SPEED_STEP * _SPEED_STEP
    return Clear(rows, rows * POINTS[Verdict.BEST] * multiplier, speed * multiplier, clean)


def score_sheet(stages: Iterable[ClimbStage]) -> ScoreSheet:
    """Goes through the rows in the order of play, as far as they are judged. So it makes no
    difference when a verdict arrived."""
    score, combo, multiplier = 0, 0, 1
    scored_rows = []
    for number, stage in enumerate(stages):
        clean = True
        for row, verdict in enumerate(stage.verdicts):
            advised = row in stage.advised
            breaks = advised or verdict in MISTAKEN
            extends = not breaks and verdict in PRAISED
            lost = combo if breaks and not advised else 0
            if breaks:
                combo, multiplier, clean = 0, 1, False
            combo += extends
            earned_row = extends and combo % COMBO_PER_ROW == 0
            points = 0 if advised else POINTS[verdict] * multiplier
            score += points
            clear = None
            if stage.game.won and row == stage.played - 1:
                clear = _clear(stage, multiplier, clean)
                score += clear.row_points + clear.speed_points
                multiplier = min(multiplier + clean, TOP_MULTIPLIER)
            scored_rows.append(
                ScoredRow(
                    number, row, verdict, points, advised, combo, extends, earned_row, lost, clear
                )
            )
        if len(stage.verdicts) in stage.advised:  # the Oracle takes the combo as it is bought
            combo, multiplier = 0, 1
        if len(stage.verdicts) < stage.played:
            break
    return ScoreSheet(score, combo, multiplier, tuple(scored_rows))
