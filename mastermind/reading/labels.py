"""What may stand before a guess: a bullet, words such as "Your guess:", and a row number."""

import re
from typing import NamedTuple

from .spellings import Spelling
from .tidying import folded

ROW_LABELS = ("GUESS", "TURN", "ROW", "MOVE", "TRY", "ATTEMPT", "ROUND", "STEP", "LINE", "CLUE")
_LABELS = (*ROW_LABELS, "GUESSED", "GUESSES", "TRIED", "TRIES", "PLAYED", "PLAYS")
_BEFORE_LABEL = (
    *("I", "MY", "YOU", "YOUR", "THE", "ENTER", "THEN", "NEXT", "LAST", "FINAL"),
    *("COMPUTER", "COMPUTERS", "PLAYER", "PLAYERS"),
    *("FIRST", "SECOND", "THIRD", "FOURTH", "FIFTH", "SIXTH"),
    *("SEVENTH", "EIGHTH", "NINTH", "TENTH", "ELEVENTH", "TWELFTH"),
)
_BULLETS = "*•>- \t|"
_ROW_LETTERS = "abcdefghijkl"
_ROW_NUMBER = (
    r"(?i)(no\.? ?|number |#\s*|[(\[])?([0-9]{1,2})(?![0-9])"
    r"(st|nd|rd|th|\s*[.:)\]=]|(?:/| of )(?:[68]|1[02])(?=[:.) ]))?"
)


class RowNumber(NamedTuple):
    number: int
    marked: bool  # as in "3." or "#3", and not in "3", which may be a peg
    rest: str


def row_number(text: str) -> RowNumber | None:
    """The one that a tidy text may begin with."""
    if text[1:3] in (") ", ". ") and text[0].lower() in _ROW_LETTERS:
        return RowNumber(_ROW_LETTERS.index(text[0].lower()) + 1, True, text[2:])
    if text[:1] in "0123456789#([nN" and (row := re.match(_ROW_NUMBER, text)):
        marked = row[3] or (row[1] and row[1] not in "([")
        return RowNumber(int(row[2]), bool(marked), text[row.end() :])
    return None


def without_label(text: str, spelling: Spelling, pegs: int) -> str:
    own = "".join(spelling.symbols)
    text = text.lstrip("".join(bullet for bullet in _BULLETS if bullet == " " or bullet not in own))
    words = text.lstrip("[{ ")  # as in JSON
    while folded(words.partition(" ")[0].rstrip(",")) in _BEFORE_LABEL:
        words = words.partition(" ")[2].lstrip()
    upper = folded(words)
    for label in _LABELS:
        if upper.startswith(label) and not upper[len(label) :][:1].isalpha():
            rest = words[len(label) :]
            # With a palette of initials, "ROW" may be a guess.
            is_guess = len(label) == pegs == len(list(spelling.pegs(label)))
            if not is_guess or re.match(r" ?#[0-9]| [0-9]+[.:)] ", rest):
                return rest.removeprefix(" is").removeprefix(" was").lstrip(":= \t")
    return text
