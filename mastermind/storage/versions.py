"""How the saves of one deal from two computers relate: one is further on, or they have parted."""

from collections.abc import Iterable
from typing import Any

from ..play.match import Match
from ..play.playthrough import ENDING, Move, Playthrough
from ..rules.chance import fresh_seed
from .saves import Slot


def ahead_of(slot: Slot[Any], others: Iterable[Slot[Any]]) -> Slot[Any] | None:
    return _nearest(slot, (other for other in others if _supersedes(other, slot)))


def behind(slot: Slot[Any], others: Iterable[Slot[Any]]) -> Slot[Any] | None:
    return _nearest(slot, (other for other in others if _supersedes(slot, other)))


def _nearest(slot: Slot[Any], others: Iterable[Slot[Any]]) -> Slot[Any] | None:
    return min(others, key=lambda other: other.key != slot.key, default=None)


def _supersedes(further: Slot[Any], earlier: Slot[Any]) -> bool:
    """Whether `earlier` has nothing to add but its help and its time."""
    one: Playthrough = further.playthrough
    other: Playthrough = earlier.playthrough
    if one.replay != other.replay:
        return False
    if (other.over or other.replay) and not _is_one_sitting(further, earlier):
        return False
    if other.over:  # it may have been signed since, or finished alike on both computers
        is_alike = one.over and _play(one) == _play(other)
        return is_alike and (len(one.moves), -further.touched) >= (
            len(other.moves),
            -earlier.touched,
        )
    if one.moves == other.moves:
        return one.over or further.touched >= earlier.touched
    return one.moves > other.moves


def joined(further: Slot[Any], earlier: Slot[Any]) -> Playthrough:
    """An import finishes nothing, and changes nothing that is finished."""
    own: Playthrough = further.playthrough
    both = own.joined(earlier.playthrough)
    return own if own.over or both.over else both


def _is_one_sitting(one: Slot[Any], other: Slot[Any]) -> bool:
    """Older formats numbered the keys of matches, so those may agree by chance."""
    if isinstance(one.playthrough, Match):
        return bool(one.playthrough.seed == other.playthrough.seed)
    return _origin(one.key) == _origin(other.key)


def branch_key(key: str) -> str:
    """For a version whose key is taken here. It still tells which sitting that was."""
    return f"{_origin(key)}+{fresh_seed()}"


def _origin(key: str) -> str:
    return key.partition("+")[0]


def _play(played: Playthrough) -> set[Move]:
    return {move for move in played.moves if move[0] != ENDING}
