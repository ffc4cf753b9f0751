"""`mastermind solve`"""

import json
from argparse import Namespace

from ..engine import Engine
from ..errors import SetupError
from ..position import Position
from ..strategy import decision_tree
from .arguments import setup_of
from .output import print_json, progress


def run(arguments: Namespace) -> int:
    start = Position(setup_of(arguments))
    engine = Engine(start.setup, arguments.threads)
    path = arguments.strategy
    if path is not None:
        _write(path, "", "a")  # a bad path is refused before the search, not after it
    with progress("Solving") as token:
        opening, total = engine.best(start.codes, token)
        if path is not None:
            _write(path, json.dumps(decision_tree(engine, start, token)) + "\n", "w")

    codes = len(start.codes)
    if arguments.json:
        answer = {"codes": codes, "total": total, "average": total / codes, "opening": opening}
        print_json(answer, start.setup)
    else:
        print(f"{start.setup}: {total} guesses in total over {codes} codes.")
        print(f"The optimal average is {total / codes:.4f}, opening with {opening}.")
    return 0


def _write(path: str, text: str, mode: str) -> None:
    try:
        with open(path, mode, encoding="utf-8") as file:  # noqa: PTH123 - pathlib is slow to import
            file.write(text)
    except OSError as error:
        raise SetupError(f"can't write {path!r}: {error.strerror}") from None
