"""What only a screen reader says: the words for what the window shows as a picture."""

from ..message import Message, Plural

_PEG = "a peg's color"
COLORS = {
    "A": Message("red", _PEG),
    "B": Message("blue", _PEG),
    "C": Message("yellow", _PEG),
    "D": Message("green", _PEG),
    "E": Message("white", _PEG),
    "F": Message("purple", _PEG),
    "G": Message("orange", _PEG),
    "H": Message("cyan", _PEG),
    "I": Message("pink", _PEG),
    "J": Message("brown", _PEG),
}
ODD_PEGS = {"black": Message("black", _PEG), "blank": Message("blank", _PEG)}
HIDDEN = Message("hidden", _PEG)
EMPTY = Message("empty", "a hole without a peg")
BLACK_PEGS = Plural("{count} black peg", "{count} black pegs")
WHITE_PEGS = Plural("{count} white peg", "{count} white pegs")
NO_PEGS = Message("no pegs", "a reply")
ICONS = {
    "left": Message("Previous", "an arrow"),
    "right": Message("Next", "an arrow"),
    "close": Message("Close", "a cross"),
    "check": Message("Solved", "a tick beside a puzzle"),
}

ROW = Message("Row {row}: {code}.")
REPLY = Message("{placed} in the right place, {misplaced} in the wrong place.")
NO_REPLY = Message("None of these colors is in the code.")
IN_HAND = Message("In hand: {code}")
HOLE = Message("Hole {hole}: {color}")
HELD_HOLE = Message("Hole {hole}: {color}, held")
CROSSED_HOLE = Message("Hole {hole}: {color}, crossed out")
SECRET = Message("The secret: {code}")
COLOR_KEY = Message("{color}, key {key}")
CROSSED_KEY = Message("{color}, key {key}, crossed out")
COUNT = Message("Count of {color}: {range}")
RIGHT_PLACE = Message("In the right place", "how many pegs")
WRONG_PLACE = Message("In the wrong place", "how many pegs")

STARS = Plural("{count} star", "{count} stars")
PUZZLE_SOLVED = Message("puzzle solved")
PASSED = Message("passed", "a chapter")
LOCKED = Message("locked", "a chapter")
