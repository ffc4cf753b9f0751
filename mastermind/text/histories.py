"""What the commands say of a history: how it was read, and what would mend it."""

from ..reading.doubts import Doubt, DoubtKind
from ..rules.errors import quoted
from .message import Message

NOTE = Message("mastermind: note: {note}")
_DOUBTS: dict[DoubtKind, Message] = {
    "dashes": Message(
        "The reply {text} was read as no pegs. If a dash is a white peg, add --replies signs; "
        "--replies bw confirms this reading."
    ),
    "b-counts": Message(
        "The reply {text} was read as black pegs. If B counts misplaced ones, as in 1A2B, add "
        "--replies ab; --replies bw confirms this reading."
    ),
    "red-and-black": Message(
        "The reply {text} was read as black pegs. If red ones are misplaced, "
        "add --replies black,red."
    ),
    "pair": Message(
        "The reply {text} was read as the well placed pegs and then the misplaced: --replies "
        "names marks, not an order. For another order, use a header such as guess,white,black."
    ),
    "white-first": Message(
        "Counts outside a table were read as black and then white, though {text} names white "
        "first. For that order, put them in columns under a header such as guess,white,black."
    ),
    "out-of-step": Message(
        "The turns were read from the top, though they are numbered {text}. Is one missing?"
    ),
    "blank": Message(
        "A guess without a reply was read as earning no pegs. Write 0,0 to confirm that."
    ),
    "row-numbers": Message(
        "Each line's first digit was read as its row number, so the first guess is {text}. "
        "If it is a peg, add --pegs."
    ),
    "short-guess": Message(
        "The first guess was read as {text}, and the rest as its reply. "
        "If it is longer, add --pegs; a colon after each guess confirms this reading."
    ),
    "skipped": Message("The line {text} was not read as a turn."),
    "comment": Message("The line {text} was read as a comment. If it is a turn, remove the #."),
    "counts-down": Message("The rows were read from the top, though their numbers count down."),
}

CORRECTION = Message("turn {row} ({guess}) with {replies}")
OR = Message(" or ")  # between the replies of a correction
CONFLICT = Message("{conflict}. One other reply would mend it: {corrections}")
CONFLICT_BEYOND_MENDING = Message("{conflict}. No change to a single reply would mend it")


def note(doubt: Doubt) -> str:
    return _DOUBTS[doubt.kind](text=quoted(doubt.text))
