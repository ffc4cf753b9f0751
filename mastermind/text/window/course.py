"""The course: its chapters, by their arguments' ids, and the way through them."""

from typing import NamedTuple

from ..message import Message


class ChapterWords(NamedTuple):
    title: Message
    idea: Message


def _chapter(title: str, idea: str) -> ChapterWords:
    return ChapterWords(Message(title), Message(idea))


CHAPTERS = {
    "no-pegs": _chapter(
        "An empty reply", "If a row earns nothing, none of its colors is in the code."
    ),
    "no-blacks": _chapter(
        "Nothing in place",
        "If a row earns no {black}, each of its colors is wrong for the hole that it stands in.",
    ),
    "one-color": _chapter(
        "Counting a color",
        "If only one color of a row can be in the code, the reply counts that color.",
    ),
    "every-peg": _chapter(
        "All the colors",
        "If every peg of a row earns something, the code is those pegs in some order.",
    ),
    "blacks-needed": _chapter(
        "Which are in place?",
        "Leave out the pegs that can't be in place. If just enough remain for the row's {black}, "
        "they are all right.",
    ),
    "pegs-needed": _chapter(
        "Which colors scored?",
        "Leave out the pegs that can't have scored. If just enough remain for the reply, "
        "they are all in the code.",
    ),
    "pegs-used": _chapter(
        "The reply is used up",
        "If the colors that you know explain a whole reply, the row's other pegs earned nothing.",
    ),
    "blacks-used": _chapter(
        "The rest are not in place",
        "If the holes that you know explain every {black} of a row, "
        "its other pegs are not in place.",
    ),
    "no-whites": _chapter(
        "In place, or nothing",
        "If a row earns no {white}, each of its pegs is either in place or earns nothing.",
    ),
    "repeat-limit": _chapter(
        "One too many",
        "If one more of a color in the code would have earned a row a larger reply, "
        "the code has no more of it.",
    ),
    "colors-differ": _chapter(
        "Compare two rows",
        "If two rows differ in only one or two colors, those explain why one earned more.",
    ),
    "counts-add-up": _chapter(
        "Add up the replies",
        "Rows that share no color count different pegs. If they account for the whole code, "
        "it has nothing else.",
    ),
    "suppose": _chapter(
        "What if?",
        "Suppose something, and follow it. If a row's reply becomes impossible, "
        "the opposite is true.",
    ),
}

COURSE = Message("The Course")
BLURB = Message("Learn to read the rows, one argument at a time.")
START_HERE = Message("Start here")
SOLVED_OF = Message("{solved} of {puzzles} solved")
CHAPTER = Message("Chapter {number}")
PUZZLE = Message("Puzzle {number} of {puzzles}")
EXAMPLE = Message("Worked Example")
TEST = Message("Chapter Test")
TEST_OUT = Message("Test Out")
TEST_RULE = Message("Know it already? Solve one puzzle at the first try, without hints, to pass.")
LOCKED = Message("It opens when you pass the chapter before it.")
PASSED = Message("Chapter passed!")
FAILED = Message("A test must be solved at the first try. You can take another.")
ALL_PASSED = Message("You have passed every chapter!")
NEXT_STEP = Message("Next Step")
YOUR_TURN = Message("Your Turn")
NEXT_CHAPTER = Message("Next Chapter")
