"""Settles what only a whole history shows: its row numbers, its convention and its spelling."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..rules.codes import LETTERS, Code, Turn, check_reply
from ..rules.errors import (
    IllegalCodeError,
    MastermindError,
    NotationError,
    located,
    quoted,
    with_remedy,
)
from ..rules.notation import wrong_length
from ..rules.setup import Setup, check_guess
from .doubts import Doubt, DoubtKind
from .lines import Style, WrittenTurn, readings, refusal
from .marks import AB, BLACK, BLACK_MARKS, BW, MARKS, RED_MARKS, SIGNS, WHITE, Convention
from .replies import WrittenReply, is_pair, meaning, read_reply, unreadable
from .spellings import IN_DIGITS, IN_LETTERS, Spelling


class Reading(NamedTuple):
    turns: list[Turn]
    spelling: Spelling | None  # if all the turns share one
    convention: Convention
    doubts: list[Doubt]


def read_turns(texts: dict[int, str], setup: Setup) -> dict[int, Turn]:
    """Reads texts by their turn numbers, for a caller with no way to show a doubt."""
    style, rows = Style(setup.pegs), []
    for number, text in texts.items():
        place = f"turn {number}"
        try:
            if not (found := readings(text, style)):
                raise refusal(text, style)
        except MastermindError as error:
            raise located(error, place) from None
        rows.append([turn._replace(place=place) for turn in found])
    return dict(zip(texts, settle(rows, setup, None, may_doubt=False).turns, strict=True))


def settle(
    rows: Sequence[Sequence[WrittenTurn]],
    setup: Setup,
    forced: Convention | None,
    may_doubt: bool = True,
) -> Reading:
    """`rows` has the readings of each turn. Unless it `may_doubt`, it refuses what needs a doubt,
    except for the plain notation's own dashes and Bs."""
    written = _with_or_without_numbers(rows)
    replies = [turn.reply for turn in written]
    convention = forced or _convention_shown(replies)
    doubts = _doubts_about_pairs(replies, forced) if forced else _doubts_about(replies, convention)
    doubts += _doubts_about_order(written)
    if written and all(turn.may_be_longer for turn in written):
        doubts.append(_doubt_about_length(written, setup, may_doubt))
    if convention == SIGNS and written and all(turn.after_dash for turn in written):
        written = _without_dashes(written, setup)
    in_marks = any(reply.tally and not reply.counted for reply in replies)
    blanks_allowed = forced not in (None, BW, AB) or (in_marks and may_doubt)

    turns = []
    for number, turn in enumerate(written, 1):
        try:
            reply = meaning(turn.reply, convention)
            # The last guess may still wait for its reply.
            blank_is_none = blanks_allowed and (forced or number < len(written))
            if reply is None or not (turn.reply.tally or blank_is_none):
                raise unreadable(turn.reply.text)
            reply = check_reply(setup.pegs, *reply)
            turns.append(Turn(check_spelled(setup, turn.guess, turn.spelling), reply))
        except MastermindError as error:
            raise located(error, turn.place or f"turn {number}") from None
    if _fills_from_bottom(written):
        turns.reverse()
    spellings = {turn.spelling for turn in written}
    return Reading(turns, spellings.pop() if len(spellings) == 1 else None, convention, doubts)


def check_spelled(setup: Setup, guess: Code, spelling: Spelling) -> Code:
    """`check_guess`, answering in the guess's own symbols."""
    needed = LETTERS.index(max(guess)) + 1
    if needed <= setup.colors or spelling is IN_LETTERS:
        return check_guess(setup, guess)
    symbols = spelling.symbols[: setup.colors]
    choices = f"1 to {symbols[-1]}" if spelling is IN_DIGITS else ", ".join(symbols)
    error = IllegalCodeError(
        f"color {spelling.symbol(max(guess))} is not in a game with {setup.colors} colors, "
        f"which has only {choices}"
    )
    with_remedy(error, "colors", needed)
    if spelling is not IN_DIGITS:
        with_remedy(error, "palette", None)
    elif "0" in spelling(guess):
        with_remedy(error, "palette", "0123456789"[: setup.colors])
    raise error


def _count_by(step: int, turns: Sequence[WrittenTurn]) -> bool:
    numbers = [turn.number for turn in turns if turn.number is not None]
    in_step = all(second - first == step for first, second in pairwise(numbers))
    return in_step and len(numbers) == len(turns) > 1


def _fills_from_bottom(turns: Sequence[WrittenTurn]) -> bool:
    """Numbers that stop short of the first row may count the guesses left."""
    return _count_by(-1, turns) and turns[-1].number in (0, 1)


def _doubts_about_order(turns: Sequence[WrittenTurn]) -> list[Doubt]:
    numbered = [turn for turn in turns if turn.number is not None]
    if _count_by(-1, numbered):
        return [] if _fills_from_bottom(turns) else [Doubt("counts-down")]
    if len(numbered) == len(turns) > 1 and not _count_by(1, turns):
        return [Doubt("out-of-step", ", ".join(str(turn.number) for turn in turns))]
    return []


def _with_or_without_numbers(rows: Sequence[Sequence[WrittenTurn]]) -> list[WrittenTurn]:
    """Where a line reads both ways, the other lines decide."""
    plain, numbered = [row[0] for row in rows], [row[-1] for row in rows]
    some_must = any(turn.number is not None for turn in plain)
    return numbered if some_must or _count_by(1, numbered) or _count_by(-1, numbered) else plain


def _doubt_about_length(turns: list[WrittenTurn], setup: Setup, may_doubt: bool) -> Doubt:
    first = turns[0]
    guess = first.spelling(first.guess)
    if first.number is None:
        return Doubt("short-guess", guess)
    if may_doubt and (_count_by(1, turns) or _count_by(-1, turns)):
        return Doubt("row-numbers", guess)
    error = wrong_length(f"{first.number} {' '.join(guess)}", setup.pegs + 1, setup.pegs)
    error.args = (f"{error}; if the first is a row number, put a dot after it",)
    raise located(error, first.place or "turn 1")


def _convention_shown(replies: list[WrittenReply]) -> Convention:
    for convention in (SIGNS, AB):
        if any(convention.black in reply.tally for reply in replies):
            return convention
    return BW


def _doubts_about(replies: list[WrittenReply], convention: Convention) -> list[Doubt]:
    marks = {mark for reply in replies if not is_pair(reply) for mark in reply.tally}
    suspects: dict[DoubtKind, list[WrittenReply]] = {"blank": [r for r in replies if not r.tally]}
    if convention == BW and all(reply.counted or set(reply.tally) <= {"-"} for reply in replies):
        suspects["dashes"] = [r for r in replies if "-" in r.tally and marks <= {"-", "B"}]
    if convention == BW and marks <= {"-", "B"}:
        suspects["b-counts"] = [r for r in replies if r.counted and r.tally.get("B")]
    if marks & RED_MARKS.keys() and marks & BLACK_MARKS.keys():
        suspects["red-and-black"] = [r for r in replies if r.tally.keys() & RED_MARKS]
    return [Doubt(kind, found[0].text) for kind, found in suspects.items() if found]


def _doubts_about_pairs(replies: list[WrittenReply], forced: Convention) -> list[Doubt]:
    """Whoever says "white,black" may mean the order of two bare counts."""
    swapped = (MARKS.get(forced.black), MARKS.get(forced.white)) == (WHITE, BLACK)
    return [Doubt("pair", reply.text) for reply in replies if swapped and is_pair(reply)][:1]


def _without_dashes(turns: list[WrittenTurn], setup: Setup) -> list[WrittenTurn]:
    """Every line is like "1122 - +-": its first dashes are white pegs, or set off the reply."""
    dashes = "".join(takewhile("-".__eq__, turns[0].reply.text))
    rests = [turn.reply.text.removeprefix(dashes) for turn in turns]
    alike = all(turn.reply.text.startswith(dashes) for turn in turns)
    if not any(rests) or not alike or any(rest[:1] == "-" for rest in rests):
        return turns
    rests = [rest.strip() for rest in rests]
    if not any(len(signs) > 1 for rest in rests for signs in rest.split()):
        text = next(turn.reply.text for turn in turns if turn.reply.text != dashes)
        raise NotationError(
            f"the reply {quoted(text)} could be read two ways: put a colon after each guess"
        )
    replies = [read_reply(rest, setup.pegs, SIGNS) for rest in rests]
    return [
        turn._replace(reply=reply._replace(tally=reply.tally or {"-": 0})) if reply else turn
        for turn, reply in zip(turns, replies, strict=True)
    ]
