"""One step of reasoning, and the names of the arguments that it can use."""

from enum import StrEnum
from typing import NamedTuple

from .claims import Claims


class Rule(StrEnum):
    """Scripts read these ids, so none may change. docs/hints.md explains each."""

    ALL_BLACKS = "all-blacks"
    NO_PEGS = "no-pegs"
    EVERY_PEG = "every-peg"
    ONE_COLOR = "one-color"
    NO_BLACKS = "no-blacks"
    ONLY_COLOR = "only-color"
    NO_PLACE = "no-place"
    HOLES_TAKEN = "holes-taken"
    ALL_PLACED = "all-placed"
    ONLY_PLACE = "only-place"
    CODE_FULL = "code-full"
    COLORS_NEEDED = "colors-needed"
    PEGS_USED = "pegs-used"
    PEGS_NEEDED = "pegs-needed"
    BLACKS_USED = "blacks-used"
    BLACKS_NEEDED = "blacks-needed"
    REPEAT_LIMIT = "repeat-limit"
    NO_WHITES = "no-whites"
    HOLES_LEFT = "holes-left"
    ROOM_LEFT = "room-left"
    COUNTS_ADD_UP = "counts-add-up"
    COUNTS_FALL_SHORT = "counts-fall-short"
    COUNTS_LEAVE_ROOM = "counts-leave-room"
    COLORS_DIFFER = "colors-differ"
    HOLES_DIFFER = "holes-differ"
    SUPPOSE = "suppose"
    EXHAUSTIVE = "exhaustive"
    # Only in hints.
    CASES = "cases"
    UNPROVEN_MARK = "unproven-mark"
    NOTHING_NEW = "nothing-new"


class Step(NamedTuple):
    rule: Rule
    rows: tuple[int, ...]  # those that it reads itself, from 0
    proves: Claims
    uses: Claims = 0  # what must be known already
    color: str = ""  # the one that it singles out, if any
    trial: "Trial | None" = None


class Trial(NamedTuple):
    """A supposition, what follows from it, and where that ends."""

    supposed: Claims
    steps: tuple[Step, ...]
    dead_end: Step  # proves nothing: it uses more claims than its rule leaves room for
