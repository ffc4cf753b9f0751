"""Where a hint tells the player to look, and the hints that bring no new fact."""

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
ASK_PATIENCE = Message("There is more to learn about {color}, but it is hard to see.")

CHECK_MARKS = Message("Check your notebook's marks for hole {hole}.")
UNPROVEN_MARK = Message("You crossed out {color} in hole {hole}, but the rows don't rule that out.")
FOR_EXAMPLE = Message("For example, {code} fits every row.")

NOTHING_YET = Message("There is nothing to work out yet.")
ANY_START = Message("Any code could be the one. Try {code}, and see what it earns.")
NOTHING_NEW = Message("The rows rule out nothing more for your notebook.")
TRY_FITTING = Message("Try a code that fits every row, such as {code}.")
NOTEBOOK_SOLVED = Message("Your notebook has just one color left in each hole.")
ONLY_FITTING = Message("Only {code} fits every row.")
