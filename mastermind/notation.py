"""Codes, replies and turns as people type them. What could be read two ways is refused."""

import re
import unicodedata

from .errors import NotationError
from .rules import DIGITS, LETTERS, PEGS, Code, Reply, Turn, check_reply, reply_to

MAX_TEXT = 200
_TO_LETTERS = str.maketrans(DIGITS, LETTERS)
_TO_DIGITS = str.maketrans(LETTERS, DIGITS)


def quoted(text: str) -> str:
    """A user's text, cut short and with control characters escaped, for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def _tidy(text: str, what: str) -> str:
    if not isinstance(text, str):
        raise NotationError(f"a {what} must be text, not {type(text).__name__}")
    if len(text) > MAX_TEXT:
        raise NotationError(f"{quoted(text)} is too long for a {what}")
    text = unicodedata.normalize("NFKC", text).upper()
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    return re.sub("[\"'\u2018\u2019\u201c\u201d\u200b\ufeff]", "", text).strip()


def parse_code(text: str) -> Code:
    pegs = re.sub(r"[\s,-]|(?<=[0-9]{4})\.0+$", "", _tidy(text, "code"))
    for peg in pegs:
        if peg not in LETTERS + DIGITS:
            raise NotationError(
                f"{quoted(peg)} in {quoted(text)} is not a color: use A to J, or 1 to 9 and 0"
            )
    if not (pegs.isalpha() or pegs.isdigit()) and pegs:
        raise NotationError(f"{quoted(text)} mixes letters and digits: use one or the other")
    if len(pegs) != PEGS:
        raise NotationError(f"a code has {PEGS} pegs, but {quoted(text)} has {len(pegs)}")
    return as_letters(pegs)


def parse_reply(text: str) -> Reply:
    reply = _tidy(text, "reply")
    count = r"([0-9]{1,3})(?:\.0+)?"  # spreadsheets may save 1 as 1.0
    if numbers := re.fullmatch(rf"{count}(?:\s*[,/;]\s*|\s+){count}", reply):
        return check_reply(int(numbers[1]), int(numbers[2]))

    named = r"([0-9]{1,3})\s*(BLACKS?|WHITES?|B|W)[\s,/;]*"
    if re.fullmatch(f"(?:{named}){{1,2}}", reply):
        found = re.findall(named, reply)
        counts = {name[0]: int(number) for number, name in found}
        if len(counts) == len(found):
            return check_reply(counts.get("B", 0), counts.get("W", 0))

    if re.fullmatch(r"[BW\s-]+", reply):
        return check_reply(reply.count("B"), reply.count("W"))
    if not reply:
        raise NotationError("the reply is missing: write it as black,white, such as 1,0")
    problem = "could be read two ways" if reply.isdigit() else "can't be read"
    raise NotationError(f"the reply {quoted(text)} {problem}: write it as 1,0 or 1b0w or BW")


def parse_turn(text: str) -> Turn:
    turn = _tidy(text, "turn")
    parts = re.split(r"[:=]" if re.search("[:=]", turn) else r"\s*[,;\t]|\s", turn, maxsplit=1)
    if len(parts) < 2:
        raise NotationError(f"{quoted(text)} has no reply: write a turn as AABB:1,0")
    return Turn(parse_code(parts[0]), parse_reply(parts[1].strip()))


def is_in_digits(text: str) -> bool:
    """Whether a readable code or turn was typed with digits for colors."""
    return _tidy(text, "turn")[:1].isdigit()


def as_letters(pegs: str) -> str:
    return pegs.translate(_TO_LETTERS)


def as_digits(code: Code) -> str:
    return code.translate(_TO_DIGITS)


def score(guess: str, secret: str) -> Reply:
    """The reply that `guess` earns against `secret`."""
    return reply_to(parse_code(guess), parse_code(secret))
