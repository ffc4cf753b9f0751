"""One turn: perhaps a label and a row number, then a guess, then its reply."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ..rules.codes import Code
from ..rules.errors import MastermindError, NotationError, quoted
from ..rules.notation import wrong_length
from ..rules.setup import PEG_CHOICES
from .labels import row_number, without_label
from .marks import Convention
from .replies import WrittenReply, is_pair, read_reply, unreadable
from .spellings import IN_DIGITS, USUAL_SPELLINGS, Spelling, read_code
from .tidying import MAX_TEXT, folded, is_date, tidy, without_decimals

_GUESS_IN_ONE_WORD = r"[^\s,;|]{3,}(?=[\s,;|]+[^a-zA-Z\s,;|]|\W+\w+$)"


class Style(NamedTuple):
    """What is known before reading."""

    pegs: int
    spellings: Sequence[Spelling] = USUAL_SPELLINGS
    convention: Convention | None = None


class WrittenTurn(NamedTuple):
    guess: Code
    spelling: Spelling
    reply: WrittenReply
    after_dash: bool = False  # whether the reply's first sign may only set it off from the guess
    may_be_longer: bool = False  # whether the row number, or the reply's start, may be a peg
    number: int | None = None
    place: str = ""  # where it stands, if "turn N" won't do


def readings(text: str, style: Style) -> list[WrittenTurn]:
    """How a text reads as a turn: without a row number, with one, both or neither."""
    if len(text) > MAX_TEXT or is_date(text) or _is_commented_out(text, style):
        return []
    found = []
    for number, gap, body in _bodies(tidy(text, "turn"), style):
        for spelling in style.spellings:
            if turn := _read(body, spelling, style, gap):
                found.append(turn._replace(number=number))
                break
    return found


def refusal(text: str, style: Style) -> MastermindError:
    """Why a text has no readings, or none with a reply."""
    if _is_commented_out(text, style):
        return NotationError("a comment begins with #, not with //")
    bodies = list(_bodies(tidy(text, "turn"), style))
    for pegs in PEG_CHOICES:
        for turn in readings(text, style._replace(pegs=pegs)):
            # In "🔴🔵🟡⚫ ⚪", the black peg is a color that we lack, and no part of the reply.
            ends_in_mark = len(text.split()[0]) == style.pegs and not text[:1].isascii()
            if pegs != style.pegs and turn.reply.tally and not ends_in_mark:
                return wrong_length(turn.spelling(turn.guess), pegs, style.pegs)
    for _, _, body in reversed(bodies):
        for spelling in style.spellings:
            if (cut := _cut(body, spelling, style.pegs)) and not cut.runs_on:
                if not body[cut.end :]:
                    return NotationError(f"{quoted(text)} has no reply: write a turn as AABB:1,0")
                return unreadable(_after_guess(body[cut.end :]))
    in_spaced_digits = re.match(r"\W*[0-9][\s,]+[0-9]\b", bodies[0][2])
    # Before a bare reply, as in "12:1,0", a number is a short guess and no row's.
    before_reply = (last := read_reply(bodies[-1][2], style.pegs, style.convention)) and last.tally
    _, _, body = bodies[0 if in_spaced_digits or before_reply else -1]
    guess = re.split("[:=]", body)[0].strip()
    if guess == body and (first_word := re.match(_GUESS_IN_ONE_WORD, body)):
        guess = first_word[0]
    try:
        code, _ = read_code(guess, style.spellings)
    except MastermindError as error:
        return error
    if len(code) == style.pegs or (guess == body and len(code) > style.pegs):
        return NotationError(f"{quoted(text)} is no guess with a reply: write a turn as AABB:1,0")
    return wrong_length(guess, len(code), style.pegs)


def _is_commented_out(text: str, style: Style) -> bool:
    """Slashes may stand between pegs, so they would else be passed over."""
    return text.lstrip().startswith("//") and "/" not in style.spellings[0].symbols


def _bodies(text: str, style: Style) -> Iterator[tuple[int | None, str | None, str]]:
    """The text from its guess on, and then the same if it begins with a row number: each after
    that number, and the gap behind it if nothing else marks it as one."""
    spelling = style.spellings[0]
    text = without_decimals(without_label(text, spelling, style.pegs))
    yield None, None, with_tens_as_zeros(text, style)
    if row := row_number(text):
        body = without_label(row.rest.lstrip(",;.:) \t"), spelling, style.pegs)
        if row.rest != body or row.marked:
            gap = None if row.marked else row.rest.removesuffix(body)
            yield row.number, gap, with_tens_as_zeros(body, style)


def with_tens_as_zeros(body: str, style: Style) -> str:
    """Among digits that stand apart, the tenth color may be written 10."""
    if "10" not in body or IN_DIGITS not in style.spellings:
        return body
    peg = "(?:10|[1-9])"
    guess = re.match(rf"\W*{peg}([\s,;|/-]+){peg}(?:\1{peg}){{{style.pegs - 2}}}\b", body)
    return guess[0].replace("10", "0") + body[guess.end() :] if guess else body


class _Cut(NamedTuple):
    """A guess at the start of a text."""

    guess: Code
    end: int
    gap: str  # between its pegs
    runs_on: bool  # whether another peg follows, after the same gap


def _cut(body: str, spelling: Spelling, length: int) -> _Cut | None:
    pegs = list(islice(spelling.pegs(folded(body)), length + 1))
    if len(pegs) < length:
        return None
    end = pegs[length - 1][2]
    gaps = [_kind_of_gap(body[left[2] : right[1]]) for left, right in pairwise(pegs)]
    inner, after = gaps[: length - 1], gaps[length - 1 :]
    if after == [""] or (body[end - 1 : end + 1].isalnum() and end < len(body)):
        return None
    if len(set(inner)) > 1:
        # Uneven gaps may set off a row number, unless a colon shows where the guess ends.
        loose = "".join(body[left[2] : right[1]] for left, right in pairwise(pegs[:length]))
        closed = re.match(r"[\s,-]*[:=]", body[end:])
        if not re.fullmatch(r"[\s,-]*" if closed else "-*", loose):
            return None
    guess = "".join(color for color, _, _ in pegs[:length])
    return _Cut(guess, end, inner[-1], after == inner[-1:])


def _kind_of_gap(gap: str) -> str:
    return gap.replace(" ", "") or gap[:1]


def _after_guess(rest: str) -> str:
    if rest[:1] == ":":
        return rest[1:].strip()
    return re.sub(r"^[\s,\])}>|-]*[:=]|^[\s,;.\])}>|]+(?<!\s\.)(?<!\.\.)", "", rest).strip()


def _read(body: str, spelling: Spelling, style: Style, row_gap: str | None) -> WrittenTurn | None:
    if not (cut := _cut(body, spelling, style.pegs)):
        return None
    rest = body[cut.end :]
    text = _after_guess(rest)
    reply = read_reply(text, style.pegs, style.convention)
    after_dash = rest[:1] != ":" and bool(re.match(r"[\s\])}]*-+(\s|$)|-\w", rest))
    if after_dash or (rest[:1] == "-" and re.match(r"-+[\s,;]", rest)):
        beyond = read_reply(text.lstrip("-").strip(), style.pegs, style.convention)
        if beyond and (beyond.counted or beyond.tally.keys() - {"+", "-"}):
            reply, after_dash = beyond, False
    if not reply or (text.strip(",;| \t") == "0" and any(mark in rest for mark in ",;|\t")):
        return None  # a lone 0 among cells is one count of two
    may_be_longer = (
        row_gap is not None
        and style.pegs + 1 in PEG_CHOICES
        and _kind_of_gap(row_gap) == cut.gap
        and (spelling is IN_DIGITS or spelling.symbols[0].isdigit())
    )
    if may_be_longer and not reply.tally:
        return None
    if cut.runs_on:
        if is_pair(reply) and (len(reply.tally) == 1 or ":" in text or "=" in text):
            return None
        one_more = style._replace(pegs=style.pegs + 1)
        longer = one_more.pegs in PEG_CHOICES and _read(body, spelling, one_more, None)
        may_be_longer = may_be_longer or bool(longer and longer.reply.tally)
    return WrittenTurn(cut.guess, spelling, reply, after_dash, may_be_longer)
