"""A reply as it is written, and what it means under a convention."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..rules.codes import Reply
from ..rules.errors import MastermindError, NotationError, quoted, with_remedy
from .marks import (
    AB,
    BLACK,
    BW,
    LONGEST_MARK,
    MARKS,
    PHRASE_STARTS,
    SIGNS,
    WHITE,
    Convention,
    plain_word,
)
from .tidying import folded

_TOKEN = r"[0-9]+(?:\.[0-9]+)?(?:E[+-]?[0-9]+)?|[^\W\d_]+|\S"
_PUNCTUATION = ",/;|&!()[]{}<>"
_HOLES = ("-", ".", "_", "·", "NONE", "NULL", "EMPTY", "BLANK")
_NEUTRAL_EMOJI = "⚫⚪⬛⬜"  # holes, where colored emoji are the pegs
_NOTHING = (
    *("NONE", "NOTHING", "NIL", "MISS", "EMPTY", "BLANK", "∅"),
    *("NONE RIGHT", "NOTHING RIGHT", "ALL WRONG"),
)
_WON = ("WIN", "WON", "SOLVED")
_PRAISE = ("PERFECT", "EXACT", "CLOSE", "NEAR")  # alone, it may be said of the whole guess

# Where a pair of counts, or a word for a win, stands in a tally.
_FIRST, _SECOND = "first", "second"
_MEANINGS = MARKS | {_FIRST: BLACK, _SECOND: WHITE}


class WrittenReply(NamedTuple):
    text: str
    tally: dict[str, int]  # how many of each mark
    counted: bool  # as in "2B", and not in "BB"


def read_reply(text: str, pegs: int, forced: Convention | None) -> WrittenReply | None:
    """None if it is no reply under the forced convention, or under any usual one."""
    if text[1:2] == "," and text.isascii() and len(text) == 3 and text[::2].isdigit():
        # The plain notation need not wait for patterns to compile.
        return WrittenReply(text, {_FIRST: int(text[0]), _SECOND: int(text[2])}, True)
    tokens = list(_tokens(folded(text), forced or ()))
    counted = any(token[0] in "0123456789" for token in tokens)
    if counted:
        tally = _counted(tokens)
    elif (phrase := " ".join(tokens).removesuffix(" .")) in _NOTHING + _WON:
        tally, counted = {_FIRST: pegs if phrase in _WON else 0}, True
    elif phrase in _PRAISE and phrase not in (forced or ()):
        return None
    else:
        tally = {mark: tokens.count(mark) for mark in tokens}
        # A row of As or Cs is more likely the next guess.
        if not forced and tally.keys() & {"A", "C"}:
            return None
    if tally is None or (not tally and any(map(str.isalpha, text))):
        return None
    written = WrittenReply(text, tally, counted)
    conventions = [forced] if forced else [BW, AB, SIGNS]
    return written if any(meaning(written, each) for each in conventions) else None


def meaning(written: WrittenReply, convention: Convention) -> Reply | None:
    """None if a mark has no meaning, or two marks have the same."""
    counts: dict[int, int] = {}
    in_usual_marks = convention == BW or written.tally.keys().isdisjoint(convention)
    for mark, count in written.tally.items():
        if mark not in convention and _is_hole(mark, convention) and not written.counted:
            continue
        kind = convention.kind_of(mark)
        if kind is None and in_usual_marks:
            kind = _MEANINGS.get(mark)
        if kind is None or kind in counts:
            return None
        counts[kind] = count
    if "RIGHT" in written.tally and "RIGHT" not in convention and WHITE not in counts:
        return None  # "2 correct" may count the whites too
    return Reply(counts.get(BLACK, 0), counts.get(WHITE, 0))


def unreadable(text: str) -> MastermindError:
    if not text:
        return NotationError("the reply is missing: write it as black,white, such as 1,0")
    if text.strip(",").isdigit() and "," in text:
        return NotationError(f"the reply {quoted(text)} lacks a count: write 0 for no pegs")
    problem = "could be read two ways" if text.isdigit() else "can't be read"
    error = NotationError(f"the reply {quoted(text)} {problem}: write it as 1,0 or 1b0w or BW")
    return error if text.isdigit() else with_remedy(error, "replies", None)


def is_pair(written: WrittenReply) -> bool:
    """Whether it is bare counts, which say nothing of a convention."""
    return _FIRST in written.tally


def _is_hole(mark: str, convention: Convention) -> bool:
    return mark in _HOLES or (mark in _NEUTRAL_EMOJI and not convention.black.isascii())


def _tokens(text: str, own_marks: tuple[str, ...]) -> Iterator[str]:
    """Counts and marks, without the punctuation and the words that add nothing."""
    own_forms = {mark + "S": mark for mark in own_marks if len(mark) > 2}
    own_forms |= {mark: mark for mark in own_marks}
    words = [
        word
        for token in re.findall(_TOKEN, text)
        if (word := own_forms.get(token) or plain_word(token))
        and (word in own_marks or word not in _PUNCTUATION)
    ]
    while words and words[0] in ":=":
        del words[0]
    start = 0
    while start < len(words):
        token = words[start]
        if token == "A" and words[start + 1 : start + 2] in (["BULL"], ["COW"]):
            token = "1"
        if token in PHRASE_STARTS:
            phrases = (" ".join(words[start : start + size]) for size in range(LONGEST_MARK, 1, -1))
            token = next((phrase for phrase in phrases if phrase in MARKS), token)
        start += token.count(" ") + 1
        is_run = all(letter in "BWRK" or letter in own_marks for letter in token)
        yield from token if is_run and token not in own_marks else [token]


def _counted(tokens: list[str]) -> dict[str, int] | None:
    """The tally of "1,0", "1B 0W", "black: 1, white: 0" or "+1 -2"."""
    while tokens[-1] == ".":
        tokens = tokens[:-1]
    numbers = [float(token) for token in tokens if token[0] in "0123456789"]
    if not all(number.is_integer() and number < 1000 for number in numbers):
        return None
    counts = list(map(int, numbers))
    if sum(_shape(token) == "m" for token in tokens) > len(counts):  # as in "2x black"
        tokens = ["×" if token == "X" else token for token in tokens]
    shape = "".join(map(_shape, tokens))
    if shape in ("nn", "n-n", "n:n"):
        return {_FIRST: counts[0], _SECOND: counts[1]}
    if shape == "n":
        return None if counts[0] else {_FIRST: 0}
    if shape in ("+n", "-n", "+n-n", "-n+n", "n+", "n-", "n+n-", "n-n+"):
        kinds = "+-"
    elif shape in ("nm", "nmnm") or re.fullmatch(r"nx?m([-+]?nx?m)?|m[:x]?n([-+]?m[:x]?n)?", shape):
        kinds = "m"
    else:
        return None
    marks = [token for token, kind in zip(tokens, shape, strict=True) if kind in kinds]
    return dict(zip(marks, counts, strict=True)) if len(set(marks)) == len(marks) else None


def _shape(token: str) -> str:
    """A count is "n", and a mark "m"."""
    if token[0] in "0123456789":
        return "n"
    return {"+": "+", "-": "-", ":": ":", "=": ":", "×": "x"}.get(token, "m")
