"""The commands' options, and their reading into setups and positions."""

import re
from argparse import ArgumentParser, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from ..control import DEFAULT_TIME_LIMIT
from ..errors import SetupError
from ..notation import as_digits, is_in_digits, quoted
from ..position import Position
from ..rules import MAX_COLORS, Code, Setup


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # With a fixed width, argparse doesn't import shutil at every start.
        formatter = partial(HelpFormatter, width=80)
        super().__init__(allow_abbrev=False, formatter_class=formatter, **options)

    def error(self, message: str) -> NoReturn:
        raise SetupError(f"{message} (see {self.prog} --help)")


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="mastermind",
        description="Mastermind with an exact Oracle. With no command, it opens the game.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and the kernel")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="mastermind")

    def command(name: str, text: str, *groups: Callable[[ArgumentParser], None]) -> ArgumentParser:
        sub = commands.add_parser(name, help=text, description=text)
        for add_group in groups:
            add_group(sub)
        return sub

    play = command("play", "open a solo board at once", _add_setup)
    play.add_argument("--seed", metavar="TEXT", help="the same text gives the same secret")

    oracle = command("oracle", "find the best guesses", _add_setup, _add_history, _add_json)
    oracle.add_argument("--rate", metavar="GUESS", help="also rate this guess")
    oracle.add_argument("--no-book", action="store_true", help="search the first two turns too")

    solve = command("solve", "search a whole setup's optimum", _add_setup, _add_json)
    solve.add_argument("--threads", type=int, metavar="N", help="default: all cores")
    solve.add_argument("--strategy", metavar="FILE", help="write the decision tree as JSON")

    command("review", "show each turn's cost and luck", _add_setup, _add_history, _add_json)
    command("stats", "show your record", _add_json)

    command("licenses", "show the licenses of what is bundled")

    book = command("book", "generate the opening book, or resume that")
    book.add_argument("folder", metavar="FOLDER")
    book.add_argument("--up-to", type=int, default=MAX_COLORS, metavar="N", help="most colors")
    return parser


def _add_setup(parser: ArgumentParser) -> None:
    parser.add_argument("--colors", type=int, default=6, metavar="N", help="4 to 10; default: 6")
    parser.add_argument("--no-duplicates", action="store_true", help="the secret repeats no color")
    parser.add_argument("--strict", action="store_true", help="nor may guesses (Bulls and Cows)")


def _add_history(parser: ArgumentParser) -> None:
    parser.add_argument("turns", nargs="*", metavar="TURN", help="such as AABB:1,0")
    parser.add_argument("--file", metavar="PATH", help="a turn a line; - is standard input")
    parser.add_argument(
        "--time-limit",
        type=float,
        default=DEFAULT_TIME_LIMIT,
        metavar="SECONDS",
        help="for each turn's exact search; default: %(default)g",
    )


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def parse(argv: Sequence[str]) -> Namespace:
    parser = _parser()
    if argv and argv[0].partition("=")[0] in ("--colors", "--no-duplicates", "--strict", "--seed"):
        parser.error(f"{argv[0]} must follow a command, such as play")
    arguments, others = parser.parse_known_args(argv)
    for word in others:  # argparse leaves over the turns that follow an option
        if "turns" not in arguments or re.match(r"-+\w", word):
            parser.error(f"unknown argument {quoted(word)}")
        arguments.turns.append(word)
    return arguments


def setup_of(arguments: Namespace) -> Setup:
    return Setup(arguments.colors, not arguments.no_duplicates, arguments.strict)


def _rejoined(words: list[str]) -> list[str]:
    """Puts together the turns that the shell split at their spaces."""
    turns: list[str] = []
    for word in words:
        continues = re.match(r"\s*[:=,/]|\d[bw]$", word, re.IGNORECASE)
        if turns and (continues or turns[-1].rstrip().endswith(tuple(":=,/"))):
            turns[-1] += f" {word}"
        else:
            turns.append(word)
    return turns


def history_of(arguments: Namespace) -> tuple[Position, Callable[[Code], str]]:
    """The position, and how to spell a code in the answer: in digits if it was asked so."""
    setup, turns = setup_of(arguments), _rejoined(arguments.turns)
    if arguments.file is not None:
        from ..history_file import read_history

        turns = read_history(arguments.file) + turns
    position = Position(setup, turns)
    asked = turns or [getattr(arguments, "rate", None) or ""]
    return position, as_digits if all(map(is_in_digits, asked)) else str
