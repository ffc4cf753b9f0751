"""The sentences that lead from rows and known facts to a new fact.

They never say "black" or "white", since a player can change how those pegs look: {black} and
{white} are pictures of one such peg, and {blacks} of all that a row earned.
"""

from .message import Message, Plural

# One row alone.
ALL_BLACKS = Message("Row {row} earned {blacks}. So the code is {code}.")
NO_PEGS = Message("Row {row} earned no pegs at all.")
EVERY_PEG = Message(
    "Row {row} earned {earned} pegs, one for every hole. So the code is {colors}, in some order."
)
ONE_COLOR = Plural(
    "Row {row} is all {color}, and it earned {count} peg.",
    "Row {row} is all {color}, and it earned {count} pegs.",
)
NO_BLACKS = Message("Row {row} earned no {black}: none of its colors is in the right hole.")
FEW_PEGS = Plural("Row {row} earned only {count} peg.", "Row {row} earned only {count} pegs.")
REPEAT_EARNS_MORE = Message("With {number} {color} in the code, it would have earned more.")
EITHER_REPEAT_EARNS_MORE = Message(
    "With {number} {first} or {number} {second} in the code, it would have earned more."
)

# Known facts alone.
ONLY_COLOR = Message("Every other color is ruled out of hole {hole}.")
NO_PLACE = Message("{color} is ruled out of every hole.")
HOLES_LEFT = Plural(
    "{color} is ruled out everywhere but in hole {holes}.",
    "{color} is ruled out everywhere but in holes {holes}.",
)
ALL_PLACED = Message("That leaves no {color} for another hole.")
CODE_FULL = Message("That fills all {pegs} holes.")
JUST_ENOUGH = Message("That leaves only {colors} to fill the {pegs} holes.")
OTHERS_FILL = Message("Without {color}, you could fill only {most} of the {pegs} holes.")
ROOM_LEFT = Plural("That leaves only {count} hole free.", "That leaves only {count} holes free.")

# One row and known facts.
PEGS_USED = Plural(
    "That uses up the only peg of row {row}, and leaves none for {colors}.",
    "That uses up the {count} pegs of row {row}, and leaves none for {colors}.",
)
PEGS_PARTLY_USED = Message(
    "That uses {used} of the {earned} pegs of row {row}, and leaves only {left} for {colors}."
)
PEGS_NEEDED = Plural(
    "That leaves only {colors} to earn the peg in row {row}.",
    "That leaves only {colors} to earn the {count} pegs in row {row}.",
)
OTHERS_EARN = Message(
    "Row {row} earned {earned} pegs, but without {color} it could earn only {most}."
)
BLACKS_USED = Message("That uses up the {blacks} of row {row}: its other holes are wrong.")
BLACKS_NEEDED = Plural(
    "That leaves only hole {holes} to earn the {blacks} in row {row}.",
    "That leaves only holes {holes} to earn the {blacks} in row {row}.",
)
ONLY_WHERE_PLAYED = Message(
    "Row {row} earned no {white}, which means that {color} can only be where that row has it."
)
EARNED_BLACK = Message("Row {row} earned no {white}, which means that its {color} earned {black}.")
TRIED_IN = Plural(
    "Row {row} tried {color} in hole {holes}.", "Row {row} tried {color} in holes {holes}."
)
ELSEWHERE_EARNS_WHITE = Message(
    "Anywhere else, {color} would have earned {white}, but that row has none."
)
REPEAT_EARNS_WHITE = Message(
    "With {number} {color} in the code, one would have earned {white}, but that row has none."
)

# Counts that add up.
WHOLE_CODE = Message(
    "Rows {rows} share no color, and earned {pegs} pegs in all. "
    "That is the whole code, with no room for another color or an extra repeat."
)
ROW_EARNED = Plural("Row {row} earned {count} peg.", "Row {row} earned {count} pegs.")
ROWS_EARNED = Message("Rows {rows} share no color, and earned {earned} pegs in all.")
MISSING_FROM_ROW = Plural(
    "So {count} of the code's {pegs} pegs is missing from it.",
    "So {count} of the code's {pegs} pegs are missing from it.",
)
MISSING_FROM_ROWS = Plural(
    "So {count} of the code's {pegs} pegs is missing from them.",
    "So {count} of the code's {pegs} pegs are missing from them.",
)
MISSING_FOUND = Plural(
    "The missing peg is {colors}, and there is no room for more.",
    "The missing pegs are {colors}, and there is no room for more.",
)
MISSING_MUST_BE = Plural(
    "The missing peg can only be {colors}.", "The missing pegs can only be {colors}."
)
OTHERS_MAKE_UP = Message("Colors other than {color} can make up only {most} of the missing pegs.")
EARNED_NONE = Plural("That peg is not from {color}.", "None of them is from {color}.")
EARNED_FEW = Message("At most {most} of them can be from {color}.")
OTHERS_TAKE = Plural(
    "So at least {count} hole holds a color other than {color}.",
    "So at least {count} holes hold colors other than {color}.",
)
LIKEWISE = Message("The same goes for {colors}.")
# In a list of colors, one that has been counted once or more already.
REPEATS = {
    2: Message("a second {color}"),
    3: Message("a third {color}"),
    4: Message("a fourth {color}"),
    5: Message("a fifth {color}"),
}

# Two rows that differ in little.
COLORS_SWAPPED = Message(
    "Row {later} has the colors of row {earlier}, but {gained} in place of {lost}."
)
MORE_PEGS = Plural("It earned {count} peg more.", "It earned {count} pegs more.")
FEWER_PEGS = Plural("It earned {count} peg less.", "It earned {count} pegs less.")
SAME_PEGS = Message("It earned just as many pegs.")
HOLES_CHANGED = Plural(
    "Rows {rows} differ only in hole {holes}.", "Rows {rows} differ only in holes {holes}."
)
MORE_BLACKS = Message("Row {row} earned {number} more {black}.")
SAME_BLACKS = Message("They earned the same number of {black}.")
NEITHER_RIGHT = Message("If one row were right in that hole, it would have one more.")

# What follows from a supposition.
WOULD_USE_PEGS = Plural(
    "Then {colors} would use up row {row}'s only peg.",
    "Then {colors} would use up row {row}'s {count} pegs.",
)
WOULD_NEED_COLORS = Plural(
    "Then only {colors} could earn row {row}'s peg.",
    "Then only {colors} could earn row {row}'s {count} pegs.",
)
WOULD_USE_BLACKS = Plural(
    "Then hole {holes} would use up row {row}'s {blacks}.",
    "Then holes {holes} would use up row {row}'s {blacks}.",
)
WOULD_NEED_HOLES = Plural(
    "Then only hole {holes} could earn row {row}'s {blacks}.",
    "Then only holes {holes} could earn row {row}'s {blacks}.",
)
WOULD_BE_BLACK = Message(
    "Then {color} would have to earn {black} in row {row}, which has no {white}."
)
WOULD_EARN_NOTHING = Message(
    "Then {color} could earn no {black} in row {row}, which has no {white}."
)
WOULD_EARN_LITTLE = Message(
    "Then {color} could earn only {most} {black} in row {row}, which has no {white}."
)
WOULD_BE_ONLY_COLOR = Message("Then only {color} would be left for hole {hole}.")
WOULD_BE_ALL_PLACED = Message("Then {color} could be in no other hole.")
WOULD_BE_REPEATED = Message("Then the code would have {number} {color}.")
WOULD_HAVE_TO_GO = Plural(
    "Then {color} could only go in hole {holes}.", "Then {color} could only go in holes {holes}."
)
WOULD_HAVE_NO_PLACE = Message("Then {color} could go in no hole.")
WOULD_BE_FULL = Message("Then {colors} would fill the code.")
WOULD_BE_JUST_ENOUGH = Message("Then only {colors} could fill the code.")

# Where a supposition ends.
TOO_MANY_PEGS = Message("But then {colors} would earn {number} pegs in row {row}, not {earned}.")
TOO_FEW_PEGS = Message(
    "But then only {colors} could earn a peg in row {row}, which earned {earned}."
)
NO_PEG_POSSIBLE = Message("But then row {row} would have earned no pegs.")
TOO_MANY_BLACKS = Message("But then holes {holes} would earn {would} in row {row}, not {blacks}.")
TOO_FEW_BLACKS = Plural(
    "But then only hole {holes} could be right in row {row}, which earned {blacks}.",
    "But then only holes {holes} could be right in row {row}, which earned {blacks}.",
)
NO_BLACK_POSSIBLE = Message("But then no hole could earn the {blacks} in row {row}.")
UNWANTED_WHITE = Message("But then {color} would earn {white} in row {row}, which has none.")
NO_COLOR_LEFT = Message("But then no color would be left for hole {hole}.")
TOO_MANY_HOLES = Message("But then {color} would be in holes {holes}: too many.")
TOO_FEW_HOLES = Message("But then too few holes would be left for {color}.")
NO_HOLE_LEFT = Message("But then no hole would be left for {color}.")
CODE_OVERFULL = Message("But then {colors} would not fit in {pegs} holes.")
CODE_UNFILLED = Message("But then too few colors would be left to fill the code.")

# No argument but the codes themselves.
FEW_FIT = Plural("Row {rows} leaves only {codes}.", "Rows {rows} leave only {codes}.")
MANY_FIT = Plural(
    "Row {rows} leaves {number:,} codes, such as {codes}, and they agree on this.",
    "Rows {rows} leave {number:,} codes, such as {codes}, and they agree on this.",
)
