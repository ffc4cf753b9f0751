"""Where a hint tells the player to look, and what it says beside an argument."""

from .message import Message, Plural

LOOK_AT_ROWS = Plural("Look at row {rows}.", "Look at rows {rows}.")
LOOK_AT_NOTEBOOK = Message("Look at your notebook.")

ASK_NO_PEGS = Message("What does it mean to earn no pegs?")
ASK_NO_BLACKS = Message("What does it mean to earn no {black}?")
ASK_NO_WHITES = Message("It earned no {white}. What does that say about {color}?")
ASK_HOW_MANY = Message("How many pegs did it earn?")
ASK_WHICH_COLORS = Message("Which of its colors earned pegs?")
ASK_WHICH_HOLES = Message("Which of its holes earned {black}?")
ASK_REPEATS = Message("How often can a color be in the code?")
ASK_HOLE = Message("What is left for hole {hole}?")
ASK_PLACES = Message("Where can {color} still go?")
ASK_FILLING = Message("Which colors can fill the code?")
ASK_MISSING = Plural(
    "How much of the code does it account for?", "How much of the code do they account for?"
)
ASK_CHANGE = Message("What changed from one to the other?")
ASK_TRIAL = Message("Try out an idea about {color}. Does it fit?")
ASK_CODES = Message("Which codes still fit every row?")

LIMIT = Plural(
    "Row {rows} allows at most {number} {colors}.", "Rows {rows} allow at most {number} {colors}."
)
FEW_CASES = Plural(
    "Then your notebook would leave only {count} code.",
    "Then your notebook would leave only {count} codes.",
)
RULED_OUT = Message("Row {row} rules out {codes}.")
FEW_LEFT = Message("The rows leave only {codes}.")
MANY_LEFT = Message("The rows leave {number:,} codes. Your notebook now rules out what none has.")

CHECK_MARKS = Message("Check your notebook's marks for hole {hole}.")
UNPROVEN_MARK = Message("You crossed out {color} in hole {hole}, but the rows don't rule that out.")
CHECK_COUNT = Message("Check your notebook's count for {color}.")
UNPROVEN_COUNT = Message("Your count for {color} is {range}, but the rows don't prove that.")
FOR_EXAMPLE = Message("For example, {code} fits every row.")

NOTHING_YET = Message("There is nothing to work out yet.")
ANY_START = Message("Any code could be the one. Try {code}, and see what it earns.")
NOTHING_NEW = Message("The rows leave nothing more to cross out.")
ACTED_ON = Message("Your notes and guesses already avoid every cell that the rows rule out.")
TRY_FITTING = Message("Try a code that fits every row, such as {code}.")
NOTEBOOK_SOLVED = Message("Your notebook has just one color left in each hole.")
ONLY_FITTING = Message("Only {code} fits every row.")


def count_range(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"
