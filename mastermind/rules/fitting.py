"""Which secrets fit which replies, without the engine's tables.

A set of secrets is an integer with a bit per secret, so a turn is applied in microseconds.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, compress, islice

from .codes import LETTERS, Code, Reply, Turn, replies_of
from .setup import Setup, secrets_of

_MOST_SUBSETS = 1 << 12  # all those of twelve turns; forty have far too many


def _everything(setup: Setup) -> int:
    return (1 << len(secrets_of(setup))) - 1


@lru_cache(maxsize=4)
def _all_pegs(setup: Setup) -> str:
    return "".join(reversed(secrets_of(setup)))


@cache
def secrets_with_peg(setup: Setup, place: int, color: str) -> int:
    column = _all_pegs(setup)[place :: setup.pegs]
    return int(column.translate({ord(c): "01"[c == color] for c in LETTERS}), 2)


def secrets_by_count(setup: Setup, sets: Iterable[int]) -> list[int]:
    """The secrets that are in exactly none, one, two and so on of the sets."""
    counts = [_everything(setup)] + [0] * setup.pegs
    for members in sets:
        fewer = [0, *counts[:-1]]
        counts = [now & ~members | less & members for now, less in zip(counts, fewer, strict=True)]
    return counts


@lru_cache(maxsize=96)
def _by_reply(setup: Setup, guess: Code) -> dict[Reply, int]:
    black = secrets_by_count(setup, (secrets_with_peg(setup, *peg) for peg in enumerate(guess)))
    matched = []
    for place, color in enumerate(guess):
        having = secrets_by_count(
            setup, (secrets_with_peg(setup, other, color) for other in range(setup.pegs))
        )
        matched.append(sum(having[guess[: place + 1].count(color) :]))
    shared = secrets_by_count(setup, matched)
    return {reply: black[reply.black] & shared[sum(reply)] for reply in replies_of(setup.pegs)}


def secrets_fitting(setup: Setup, turns: Iterable[Turn]) -> int:
    members = _everything(setup)
    for guess, reply in turns:
        members &= _by_reply(setup, guess)[reply]
    return members


def fitting_codes(setup: Setup, turns: Iterable[Turn]) -> tuple[Code, ...]:
    if (members := secrets_fitting(setup, turns)) == _everything(setup):
        return secrets_of(setup)  # a copy may take a megabyte
    bits = f"{members:b}".encode()[::-1]
    return tuple(compress(secrets_of(setup), bits.replace(b"0", b"\0")))


def part_sizes(setup: Setup, turns: Iterable[Turn], guess: Code) -> dict[Reply, int]:
    """How many of the fitting codes give each reply to `guess`. Empty parts are left out."""
    members = secrets_fitting(setup, turns)
    parts = ((reply, members & part) for reply, part in _by_reply(setup, guess).items())
    return {reply: part.bit_count() for reply, part in parts if part}


def rows_needed(count: int, is_enough: Callable[[list[int]], bool]) -> tuple[int, ...]:
    """Of so many rows, by index: one if that is enough, and in any case no spare one."""
    rows = next(([row] for row in range(count) if is_enough([row])), [*range(count)])
    for spare in rows[::-1]:
        if is_enough([row for row in rows if row != spare]):
            rows.remove(spare)
    return tuple(rows)


def conflict(setup: Setup, turns: Sequence[Turn]) -> tuple[int, ...]:
    """The fewest turns, by index, that no code fits together; empty if some code fits all.
    The last of them is the turn at which no code fits any more. In a long history there may be
    fewer still, but none of these can be spared."""

    def clash(others: Iterable[int]) -> bool:
        return not secrets_fitting(setup, (turns[index] for index in (*others, last)))

    for last in range(len(turns)):
        if clash(range(last)):
            subsets = (each for size in range(last + 1) for each in combinations(range(last), size))
            fewest = next(filter(clash, islice(subsets, _MOST_SUBSETS)), None)
            return (*(rows_needed(last, clash) if fewest is None else fewest), last)
    return ()


def corrections(setup: Setup, turns: Sequence[Turn]) -> list[tuple[int, Reply]]:
    """Every change of one reply after which some code fits, the smallest slips first."""
    found = []
    for index, (guess, given) in enumerate(turns):
        others = [*turns[:index], *turns[index + 1 :]]
        for reply, size in part_sizes(setup, others, guess).items():
            if reply != given and (reply.black < setup.pegs or index == len(turns) - 1):
                slip = abs(reply.black - given.black) + abs(sum(reply) - sum(given))
                found.append((slip, -size, index, reply))
    return [(index, reply) for _, _, index, reply in sorted(found)]
