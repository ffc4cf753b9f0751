"""Why a guess can't be the code. The API and the commands promise the notes' strings."""

from ..rules.objections import Objection, RepeatedColor, WrongReply
from .message import Message, Verbatim
from .symbols import Symbols

BREAKS_RULE = Verbatim("breaks the duplicates rule")
CONTRADICTS_ROW = Verbatim("contradicts row {row}")

REPEATS_COLOR = Message("This repeats {color}, but no color repeats in the code.")
OTHER_REPLY = Message("If this were the code, row {row} would have earned {would}, not {earned}.")
NO_REPLY = Message("If this were the code, row {row} would have earned no pegs, not {earned}.")
SOME_REPLY = Message(
    "If this were the code, row {row} would have earned {would}, but it earned no pegs."
)


def objection_note(objection: Objection | None) -> str | None:
    if isinstance(objection, WrongReply):
        return CONTRADICTS_ROW(row=objection.row + 1)
    return None if objection is None else BREAKS_RULE()


def objection_sentence(objection: Objection, symbols: Symbols) -> str:
    if isinstance(objection, RepeatedColor):
        return REPEATS_COLOR(color=symbols.color(objection.color))
    row, would, earned = objection
    if not any(would):
        return NO_REPLY(row=row + 1, earned=symbols.reply(earned))
    if not any(earned):
        return SOME_REPLY(row=row + 1, would=symbols.reply(would))
    return OTHER_REPLY(row=row + 1, would=symbols.reply(would), earned=symbols.reply(earned))
