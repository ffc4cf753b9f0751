"""Codes and turns in the player's own symbols, and on a terminal in their colors."""

import sys

from rich.text import Text

from ..reading.spellings import NAMES, Spelling
from ..rules.codes import DIGITS, LETTERS, Code
from ..text import commands as text
from ..text.symbols import Symbols
from .given_history import History
from .printing import print_table

# On a patch of its own, a black or a white peg shows on any background.
_STYLES = {
    "red": "bright_white on red3",
    "blue": "bright_white on dodger_blue2",
    "yellow": "grey0 on gold1",
    "green": "grey0 on green3",
    "white": "grey0 on grey93",
    "purple": "bright_white on purple",
    "orange": "grey0 on dark_orange",
    "cyan": "grey0 on cyan1",
    "pink": "grey0 on hot_pink",
    "brown": "bright_white on orange4",
    "black": "bright_white on grey0",
    "violet": "bright_white on dark_violet",
    "magenta": "grey0 on magenta1",
    "gray": "grey0 on grey58",
    "grey": "grey0 on grey58",
}
_INITIALS = {name[0]: name for name in reversed(_STYLES)} | {"k": "black", "n": "brown"}


def _style(spelling: Spelling, color: str) -> str:
    """A symbol that names a color gets that one, and a mere label gets the game's."""
    symbols = [symbol.lower() for symbol in spelling.symbols]
    index = LETTERS.index(color)
    if all(symbol in LETTERS.lower() + DIGITS for symbol in symbols):
        return _STYLES[NAMES[index]]
    return _STYLES.get(_INITIALS.get(symbols[index], symbols[index]), "")


def in_color(code: Code, spelling: Spelling) -> Text:
    pegs = (Text.assemble((spelling.symbol(color), _style(spelling, color))) for color in code)
    return Text(spelling.gap).join(pegs)


def print_turns(history: History) -> None:
    """The turns as they were understood, so that a misreading shows. Every answer begins so."""
    if turns := history.position.turns:
        print_table(
            [f">{text.ROW()}", text.GUESS(), f">{text.BLACK()}", f">{text.WHITE()}"],
            [
                [row, in_color(guess, history.spell), reply.black, reply.white]
                for row, (guess, reply) in enumerate(turns, 1)
            ],
        )


def symbols_in(spell: Spelling) -> Symbols:
    """For pegs within a sentence."""

    def color(letter: str) -> str:
        symbol = spell.symbol(letter)  # a bare digit would read as a count or a hole
        return text.DIGIT_COLOR(digit=symbol) if symbol.isdigit() else symbol

    try:
        "●○".encode(sys.stdout.encoding or "ascii")
        black, white = "●", "○"
    except UnicodeEncodeError:
        black, white = "*", "o"
    return Symbols(color, spell, lambda reply: black * reply.black + white * reply.white)
