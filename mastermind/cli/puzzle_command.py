"""`mastermind puzzle`"""

from argparse import Namespace
from typing import Any

from ..engine.control import Token
from ..oracle.puzzle_number import parse
from ..oracle.puzzles import Puzzle, make, puzzle, solution
from ..rules.errors import SetupError
from ..text.commands import SEED_WITH_NUMBER
from ..text.symbols import LETTER_SYMBOLS
from .json_output import print_json


def run(arguments: Namespace) -> int:
    if arguments.number is None:
        made = puzzle(arguments.level, seed=arguments.seed)
    elif arguments.seed is None:
        made = make(parse(" ".join(arguments.number)), Token())
    else:
        raise SetupError(SEED_WITH_NUMBER())
    if arguments.json:
        print_json(_puzzle_json(made, arguments.solution), made.position.setup)
    else:
        from .deduction_reports import print_puzzle

        print_puzzle(made, arguments.solution)
    return 0


def _puzzle_json(made: Puzzle, solved: bool) -> dict[str, Any]:
    turns = list(map(str, made.position.turns))
    given = {"level": made.level, "number": made.number, "turns": turns}
    if not solved:
        return given
    steps = solution(made.position, LETTER_SYMBOLS, Token())
    return given | {"answer": made.answer, "steps": [step.text for step in steps]}
