"""Phrases that the window and the command line share."""

from .rules import PEGS, Reply


def counted(count: int, one: str, several: str = "") -> str:
    return f"{count:,} {one if count == 1 else several or one + 's'}"


def guesses(count: int) -> str:
    return counted(count, "guess", "guesses")


def tag(could_win: bool) -> str:
    return "could win now" if could_win else "can't be the code"


def as_holes(reply: Reply) -> str:
    """The four small holes, such as "BWW."."""
    return ("B" * reply.black + "W" * reply.white).ljust(PEGS, ".")


def reply_in_words(reply: Reply) -> str:
    parts = []
    if reply.black:
        parts.append(f"{reply.black} black: right color, right place")
    if reply.white:
        parts.append(f"{reply.white} white: right color, wrong place")
    return "\n".join(parts) or "No pegs: none of these colors is in the code"


def percent(share: float, decimals: int = 1) -> str:
    """Never rounds a near miss to all or nothing. Two decimals tell any two chances apart."""
    if share in (0, 1):
        return f"{share:.0%}"
    step = 0.1 ** (decimals + 2)
    return f"{min(max(share, step), 1 - step):.{decimals}%}"
