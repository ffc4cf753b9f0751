"""`mastermind solve`"""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from ..engine.control import StoppedError, Token, check_time_limit
from ..engine.engine import Engine
from ..oracle.solver import Solution, Solver
from ..rules.codes import Code
from ..rules.setup import Setup, secrets_of
from ..text import commands as text
from .arguments import setup_of
from .json_output import print_json
from .progress import progress


def run(arguments: Namespace) -> int:
    setup, path = setup_of(arguments), arguments.strategy
    check_time_limit(arguments.time_limit)
    clock = Token().within(arguments.time_limit)
    engine, codes = Engine(setup, arguments.threads), secrets_of(setup)
    if path is None:
        solution = _solve(Solver(engine, codes), clock, arguments.time_limit is not None)
    else:
        from .whole_file import check_writable, write_whole

        check_writable(path)  # a bad path is refused before the search, not after it
        solution = _solve(Solver(engine, codes), clock, arguments.time_limit is not None)
        solution, tree = _with_tree(engine, codes, solution)
        write_whole(path, tree)
    (_print_json if arguments.json else _print_words)(setup, len(codes), solution)
    return 0


def _solve(solver: Solver, clock: Token, limited: bool) -> Solution:
    with suppress(StoppedError):
        for step in solver.steps(limited, watched=sys.stderr.isatty()):
            title = text.BEST_SO_FAR(total=solver.best.at_most) if solver.best else text.SOLVING()
            with progress(title) as token:
                step(token.within(clock.seconds_left))
    with progress(text.SOLVING()) as token:
        return solver.conclude(token)


def _with_tree(engine: Engine, codes: Sequence[Code], solution: Solution) -> tuple[Solution, str]:
    """The tree may do a little better than was promised."""
    from ..oracle.solver import decision_tree

    with progress(text.WRITING()) as token:
        tree = decision_tree(engine, codes, solution, token)
    return solution._replace(at_most=tree["at_most"]), json.dumps(tree) + "\n"


def _print_json(setup: Setup, codes: int, solution: Solution) -> None:
    opening, at_most, proven = solution.opening, solution.at_most, solution.proven
    answer = {
        "codes": codes,
        "total": at_most if proven else None,
        "average": at_most / codes if proven else None,
        "opening": opening if proven else None,
        "at_most": at_most,
        "average_at_most": at_most / codes,
        "found_opening": opening,
    }
    print_json(answer, setup)


def _print_words(setup: Setup, codes: int, solution: Solution) -> None:
    total = text.SOLVED_TOTAL if solution.proven else text.TOTAL_FOUND
    average = text.SOLVED_AVERAGE if solution.proven else text.AVERAGE_FOUND
    print(total(setup=setup, total=solution.at_most, codes=codes))
    print(average(average=solution.at_most / codes, opening=solution.opening))
