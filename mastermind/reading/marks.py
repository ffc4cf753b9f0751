"""What people call the two scoring pegs, and the conventions that give a mark another meaning."""

from typing import NamedTuple

from ..rules.codes import Reply
from ..rules.errors import SetupError, quoted
from .tidying import folded, tidy

BLACK, WHITE = range(2)  # their places in a reply


def _each(listed: str, meaning: int) -> dict[str, int]:
    return dict.fromkeys(listed.split(", "), meaning)


RED_MARKS = _each("R, RED, 🔴, 🟥", BLACK)
BLACK_MARKS = _each("K, BLACK, BLK, ●, •, ⬤, ■, ◼, ◾, ▪, ⚫, ⬛, 🖤", BLACK)
_WHITE_MARKS = _each("W, WHITE, WHT, ○, ◦, ◯, □, ◻, ◽, ▫, ⚪, ⬜, 🤍", WHITE)
MARKS = (
    RED_MARKS
    | BLACK_MARKS
    | _WHITE_MARKS
    | _each("B, BULL, 🐂, EXACT, HIT, PERFECT, RIGHT, RIGHT HIT, PLACE, RIGHT PLACE", BLACK)
    | _each("RIGHT RIGHT PLACE, RIGHT COLOR PLACE, RIGHT COLOR RIGHT PLACE", BLACK)
    | _each("COLOR RIGHT PLACE, COLOR RIGHT RIGHT PLACE", BLACK)
    | _each("C, COW, 🐄, 🐮, BLOW, NEAR, CLOSE, CLOSE HIT, PARTIAL, MISPLACED", WHITE)
    | _each("WRONG PLACE, OUT PLACE, RIGHT WRONG PLACE, RIGHT COLOR WRONG PLACE", WHITE)
    | _each("COLOR ONLY, RIGHT COLOR ONLY, COLOR WRONG PLACE, COLOR RIGHT WRONG PLACE", WHITE)
    | _each("RIGHT MISPLACED, RIGHT COLOR MISPLACED, COLOR RIGHT MISPLACED", WHITE)
)
LONGEST_MARK = max(mark.count(" ") + 1 for mark in MARKS)  # in words
PHRASE_STARTS = {mark.split()[0] for mark in MARKS if " " in mark}

_SYNONYMS = {
    synonym: word
    for word, synonyms in {
        "RIGHT": "CORRECT CORRECTLY WELL",
        "WRONG": "INCORRECT INCORRECTLY WRONGLY",
        "PLACE": "PLACED POSITION SPOT LOCATION SLOT COLUMN",
        "COLOR": "COLOUR DIGIT NUMBER",
        "": "PEG PIN MARKER DOT MATCH MATCHES AND BUT THE OF IN IS ARE WITH YOU I HAVE GOT GET "
        "GAVE GIVE EARNED RECEIVED KEY PLUS THEN "
        "SCORED REPLY FEEDBACK RESULT SCORE RESPONSE ANSWER HINT CLUE",
        "0": "NO ZERO",
        "1": "ONE",
        "2": "TWO",
        "3": "THREE",
        "4": "FOUR",
        "5": "FIVE",
    }.items()
    for synonym in (word, *synonyms.split())
}


def plain_word(word: str) -> str:
    """The form of a folded word that `MARKS` uses. It is empty if the word adds nothing."""
    singular = word.removesuffix("S")
    if len(singular) > 2 and (singular in MARKS or singular in _SYNONYMS):
        word = singular
    return _SYNONYMS.get(word, word)


class Convention(NamedTuple):
    """The marks of a black and of a white scoring peg. They overrule `MARKS`."""

    black: str
    white: str

    def kind_of(self, mark: str) -> int | None:
        """`BLACK` or `WHITE` for one of its marks, that one's initial, or another of its color."""
        if mark in self:
            return self.index(mark)
        names = ("WHITE", "BLACK") if self == ("W", "B") else self
        colors = [marks for marks in (RED_MARKS, BLACK_MARKS, _WHITE_MARKS) if mark in marks]
        kinds = [
            kind
            for kind, name in enumerate(names)
            if mark == name[0] or any(name in marks for marks in colors)
        ]
        return kinds[0] if len(kinds) == 1 else None

    def write(self, reply: Reply) -> str:
        if self == AB:
            return f"{reply.black}A{reply.white}B"
        if self == BW or len(self.black + self.white) > 2 or not any(reply):
            return str(reply)
        return self.black * reply.black + self.white * reply.white


BW, AB, SIGNS = Convention("B", "W"), Convention("A", "B"), Convention("+", "-")


def read_convention(text: str) -> Convention:
    """From "signs", two marks such as "ab" or "XO", or two words such as "strike,ball"."""
    name = folded(tidy(text, "convention"))
    if name == "SIGNS":
        return SIGNS
    marks = [plain_word(word.strip()) for word in name.split(",")] if "," in name else list(name)
    usable = all(
        mark.isalpha() or (len(mark) == 1 and mark.isprintable() and mark not in "0123456789 :=#|")
        for mark in marks
    )
    if len(marks) != 2 or marks[0] == marks[1] or not usable:
        raise SetupError(
            f"{quoted(text)} is no way to write replies: use signs, ab, bw, "
            "or the marks of a black and a white peg, such as XO or strike,ball"
        )
    return Convention(*marks)
