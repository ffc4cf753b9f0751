"""The part that each mode supplies to the board: which phase its match is in."""

from ...play import modes
from ...play.modes import Mode
from ..board.guessing import Guessing
from ..board.phase import Phase, PhaseFor
from ..board.solving import Solved, Solving, Stepping
from ..board.table import Kit
from .assistant import Transcribing
from .match_phases import ChoosingHiddenSecret, ChoosingSecret, HandOver, Result, Watching


def _with_the_computer(kit: Kit) -> type[Phase]:
    match = kit.table.match
    if match.game is None:
        return ChoosingSecret
    if match.game.over:
        return Result
    return Guessing if match.seats.breaker.is_person else Watching


def _at_one_screen(kit: Kit) -> type[Phase]:
    table = kit.table
    if table.round_over:
        return Result
    if not table.seated and not table.position.turns:
        return HandOver
    return Guessing if table.match.game else ChoosingHiddenSecret


def _at_a_puzzle(kit: Kit) -> type[Phase]:
    if not kit.table.round_over:
        return Solving
    return Solved if kit.table.position.won else Stepping


PARTS: dict[Mode, PhaseFor] = {
    modes.SOLO: _with_the_computer,
    modes.VERSUS: _with_the_computer,
    modes.TWO_PLAYERS: _at_one_screen,
    modes.DAILY: _with_the_computer,
    modes.DEVIOUS: _with_the_computer,
    modes.CODEMAKER: _with_the_computer,
    modes.ASSISTANT: lambda _: Transcribing,
    modes.PRACTICE: _with_the_computer,
    modes.PUZZLE: _at_a_puzzle,
}
