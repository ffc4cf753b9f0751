"""The reasons for verdicts. "It" is the guess that is judged, and {better} is another guess, or
else one of the phrases in UNNAMED."""

from typing import NamedTuple

from .message import Message, Plural, Verbatim

# By whether that is proven. They are only ever a sentence's subject, or follow "as good as".
UNNAMED = {True: Message("the best guess that fits"), False: Message("the best guess found")}

REPEAT = Message("Row {row} was the same guess, so its reply was known. It could rule out nothing.")
CERTAIN = Message("The code was already certain: only {code} still fitted.")
CERTAIN_UNNAMED = Message("The code was already certain: only one still fitted.")

# A plural's `count` is the number of rows.
KNOWN_REPLY = Plural(
    "After row {rows}, this guess had to earn {reply}, so it could rule out nothing.",
    "After rows {rows}, this guess had to earn {reply}, so it could rule out nothing.",
)
KNOWN_BLANK = Plural(
    "After row {rows}, this guess could earn no peg, so it could rule out nothing.",
    "After rows {rows}, this guess could earn no peg, so it could rule out nothing.",
)
KNOWN_PEGS = Plural(
    "Row {rows} had already settled how many pegs this guess would earn: {number}.",
    "Rows {rows} had already settled how many pegs this guess would earn: {number}.",
)
KNOWN_BY_RULE = Message(
    "With no duplicates, this guess had to earn {reply}, so it could rule out nothing."
)


class IgnoredSentences(NamedTuple):
    """One fact about one color. A plural's `count` is the number of rows."""

    placed: Plural
    present: Plural
    at_least: Plural
    absent: Plural
    excluded: Plural
    at_most: Plural


def _had_shown(fact: str) -> Plural:
    return Plural(f"Row {{rows}} had shown that {fact}", f"Rows {{rows}} had shown that {fact}")


IGNORED = IgnoredSentences(
    _had_shown("{color} is in hole {hole}, but this guess has another color there."),
    _had_shown("the code has {color}, but this guess leaves it out."),
    _had_shown("the code has at least {number} {color}, but this guess has fewer."),
    _had_shown("the code has no {color}, but this guess plays it."),
    _had_shown("{color} is not in hole {hole}, but this guess puts it there."),
    _had_shown("the code has at most {number} {color}, but this guess has more."),
)
IGNORED_RULE = Message("No color repeats in this code, but this guess repeats {color}.")
IGNORED_PEGS = Message(
    "Row {row} had shown that the code has exactly {number} of that row's colored pegs, "
    "but this guess has {kept}."
)
IGNORED_HOLES = Message(
    "Row {row} had shown that the code has exactly {number} of that row's pegs in the same holes, "
    "but this guess has {kept}."
)

FEW_COLORS = Plural("This guess tests only {count} color.", "This guess tests only {count} colors.")
SPLITS_BADLY = Message("This guess splits the {codes:,} possible codes badly.")
SPLITS_LESS_WELL = Message("This guess is not the best way to split the {codes:,} possible codes.")
BY_REPLY = Verbatim("By its reply, the codes are {groups}.")
NO_PEGS = Verbatim("no pegs")

# How it compares with the better guess.
LEAVES_DOUBT = Message("It can leave {most} codes in doubt, while {better} tells them all apart.")
WORSE_BOTH_WAYS = Plural(
    "It can get only {count} reply, which leaves all {most:,} codes; "
    "{better} can get {more} replies and leaves at most {fewer:,}.",
    "It can get {count} different replies and at worst leaves {most:,} codes; "
    "{better} can get {more} replies and leaves at most {fewer:,}.",
)
FEWER_REPLIES = Message("It can get only {replies} different replies; {better} can get {more}.")
LEAVES_MORE = Message("At worst it leaves {most:,} codes; {better} leaves at most {fewer:,}.")
COULD_NOT_WIN = Message("So it could not win, while {better} could.")

CLOSE_CALL = Message(
    "A close call: it can get {replies} different replies, and leaves at most {most:,} of the "
    "{codes:,} codes."
)
BY_COUNTING = {
    True: Message("Counted to the end, {better} saves {cost:.2f} guesses on average."),
    False: Message("As far as was counted, {better} saves about {cost:.2f} guesses."),
}

# What a good guess did well.
OUTSIDER = Message(
    "It can't be the code, yet it saves {gain:.2f} guesses on average over any guess that can."
)
MORE_REPLIES = Message(
    "The {codes:,} codes give it {replies} different replies, while {better} gets only {fewer}."
)
LEAVES_FEWER = Message(
    "It leaves at most {most:,} of the codes, while {better} can leave {more:,}."
)
LEAVES_EASIER = Message("The codes that its replies leave are easier to tell apart.")

ONLY_CODE = Message("Only one code still fitted every row, and this is it.")
ONE_OF_TWO = Message(
    "Two codes still fitted, and this is one of them. It wins now, or makes the other certain."
)
TELLS_APART = Message(
    "Each of the {codes} possible codes gives it a different reply, so it makes the code certain."
)
WINS_OR_TELLS_APART = Message(
    "It could be the code, and any other reply points to just one of the other {others} codes."
)
OPENING = Message(
    "This opening can get {replies} different replies, and leaves at most {most:,} of the "
    "{codes:,} codes."
)
FITS = Message(
    "It fits every row, so it could win, and it leaves at most {most:,} of the {codes:,} codes."
)
PROBE = Message(
    "It can't be the code, but it can get {replies} different replies, and leaves at most "
    "{most:,} of the {codes:,} codes."
)
NONE_BETTER = Message("No guess does better on average.")
NONE_FITTING_BETTER = {
    True: Message("No guess that fits does better on average."),
    False: Message("No better guess that fits was found."),
}
ONLY_OUTSIDER_BETTER = Message("Only a guess that can't be the code does better on average.")
NEARLY_AS_GOOD = Message("It is nearly as good as {better}.")

# With no row to spare.
NO_ROW_TO_SPARE = Message("There was no row to spare, so the chance to win counts most.")
FINDS_FEWER = Message(
    "In the rows left, it can find {found:,} of the {codes:,} codes; {better} can find {more:,}."
)
STAYS_CERTAIN = Message("There was no row to spare, and this guess keeps the win certain.")
FINDS = Message("In the rows left, it can find {found:,} of the {codes:,} codes.")
NONE_SAFER = Message("No guess has a better chance to win.")
ONLY_OUTSIDER_SAFER = Message("Only a guess that can't be the code has a better chance to win.")
SLIPPED = {  # by whether it lost the game, as luck may have made up for it
    True: Message("A certain win slipped away here."),
    False: Message("This put a certain win at risk."),
}
KEPT_BY = Message("{code}, which can't be the code, would have kept it.")
KEPT_BY_OUTSIDER = Message("Only a guess that can't be the code would have kept it.")

# Against Devious. Each number of guesses is 2 or more, and includes the one that is judged.
FORCES = Message(
    "It leaves Devious {most:,} of the {codes:,} codes, and needs at most {guesses} guesses to "
    "force a win."
)
SOONEST = {
    "brilliant": Message("It can't be the code, yet no guess that can is as quick."),
    "best": Message("No guess is quicker."),
}
TOO_LATE = Message("No guess could have forced one in the rows left.")
NONE_FITTING_SOONER = {
    True: Message("No guess that fits is quicker."),
    False: Message("No quicker guess that fits was found."),
}
FORCES_LATER = {
    True: Message("It needs {more} guesses to force a win; {better} needs {fewer}."),
    False: Message(
        "As far as was counted, it needs {more} guesses to force a win; {better} needs {fewer}."
    ),
}
