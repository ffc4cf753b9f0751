"""Strict reading of stored JSON. Anything unexpected raises one of `UNREADABLE`."""

import json
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

# Deep nesting ends in a RecursionError, and bad input to the rules in a ValueError.
UNREADABLE = (ValueError, LookupError, TypeError, RecursionError)
_LONGEST_RECORD = 1 << 16  # a match takes under 2,000 characters, and a Rush 250 a puzzle

_Value = TypeVar("_Value")


def dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def load(stored: str) -> Any:
    expect(len(stored) <= _LONGEST_RECORD)
    return json.loads(stored)


def expect(condition: object) -> None:
    if not condition:
        raise ValueError("not a value that the game could have made")


@contextmanager
def fields(value: object) -> Iterator[dict[str, Any]]:
    """A JSON object, whose every field must be popped: one that is left over is misspelled."""
    record = dict(_typed(value, dict))
    yield record
    expect(not record)


def flag(value: object) -> bool:
    return _typed(value, bool)


def whole(value: object) -> int:
    return _typed(value, int)


def count(value: object) -> int:
    return among(whole(value), range(1 << 31))


def count_pair(value: object) -> tuple[int, int]:
    first, second = each(value, count)
    return first, second


def string(value: object) -> str:
    return _typed(value, str)


def among(value: _Value, allowed: Container[_Value]) -> _Value:
    expect(value in allowed)
    return value


def each(value: object, read: Callable[[Any], _Value]) -> tuple[_Value, ...]:
    return tuple(map(read, _typed(value, list)))


def unless_null(value: object, read: Callable[[str], _Value]) -> _Value | None:
    return None if value is None else read(string(value))


def _typed(value: object, kind: type[_Value]) -> _Value:
    if type(value) is not kind:  # to isinstance, True is a number
        raise TypeError(f"expected {kind.__name__}")
    return value
