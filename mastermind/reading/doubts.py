"""What was read one way, though the writer may have meant another."""

from typing import Literal, NamedTuple

DoubtKind = Literal[
    "dashes",  # as empty holes, and not as white pegs
    "b-counts",  # as black pegs, and not as in 1A2B
    "red-and-black",  # both as black pegs
    "pair",  # bare counts as black and then white, though the convention swaps the two
    "white-first",  # the same, though a header or a comment names them the other way
    "out-of-step",  # lines from the top, though their numbers skip or repeat
    "blank",  # a missing reply as no pegs
    "row-numbers",  # and not as pegs
    "short-guess",  # what follows it as the reply, and not as one more peg
    "skipped",  # a line as no turn
    "comment",  # a line such as "#1 AABB:1,0" as no turn
    "counts-down",  # rows from the top, whatever their numbers
]


class Doubt(NamedTuple):
    kind: DoubtKind
    text: str = ""  # the first that raised it
