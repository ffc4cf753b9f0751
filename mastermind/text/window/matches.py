"""How a match stands, how it ended, and the result to share."""

from typing import NamedTuple

from ..message import Message, Plural

ROW = Message("Row {row} of {rows}")
ROUND = Message("Round {round} of {rounds}")
AGAINST = Message("Vs {name}")
BETWEEN = Message("{one} vs {two}")
CHOOSING_SECRET = Message("Choosing the secret")
BROKEN = Plural("Broken in {count} guess", "Broken in {count} guesses")
NOT_BROKEN = Message("Not broken")
YOU_WON = Message("You won {most} to {fewest}")
SOMEONE_WON = Message("{name} won {most} to {fewest}")
DRAWN = Message("A draw, {most} to {fewest}")

CRACKED = Message("Cracked!")
CODE_HELD = Message("The code held")
YOU_WIN = Message("You win!")
SOMEONE_WINS = Message("{name} wins!")
DRAW = Message("A draw")
YOU_BROKE = Plural("You broke the code in {count} guess.", "You broke the code in {count} guesses.")
SOMEONE_BROKE = Plural(
    "{name} broke the code in {count} guess.", "{name} broke the code in {count} guesses."
)
YOU_GAVE_UP = Message("You gave up.")
SOMEONE_GAVE_UP = Message("{name} gave up.")
YOU_RAN_OUT = Message("You ran out of rows.")
SOMEONE_RAN_OUT = Message("{name} ran out of rows.")
FINAL_SCORE = Message("The match ends {most} to {fewest}.")
STILL_FITTED = Plural("Only this code still fitted.", "{count:,} codes still fitted.")
WAS_PRACTICE = Message("A second try earns no stars.")
WAS_REPLAY = Message("Played before, so it earns no stars and stays out of the statistics.")
NEXT_ROUND = Message("Next Round")
PLAY_AGAIN = Message("Play Again")
COPY_RESULT = Message("Copy Result")
COPIED = Message("Result copied.")
NO_CLIPBOARD = Message("The clipboard can't be reached.")


class Goals(NamedTuple):
    """A codemaker's, in one round. A code that holds scores more than any that is broken."""

    win: Message
    lead: Message
    hold_to_win: Message
    hold_to_draw: Message


YOUR_GOALS = Goals(
    Message("You win if {breaker} needs {guesses} guesses or more."),
    Message("You lead if {breaker} needs {guesses} guesses or more."),
    Message("You win only if {breaker} can't break your code."),
    Message("You can still draw, if {breaker} can't break your code."),
)
SOMEONES_GOALS = Goals(
    Message("{maker} wins if {breaker} needs {guesses} guesses or more."),
    Message("{maker} leads if {breaker} needs {guesses} guesses or more."),
    Message("{maker} wins only if {breaker} can't break the code."),
    Message("{maker} can still draw, if {breaker} can't break the code."),
)
FEWEST_WINS = Message("Whoever needs fewer guesses over the {rounds} rounds wins.")
DECIDED = Message("The last round can't change who wins.")
POINTS_EXPLAINED = Message("Each guess that you need is a point for the other side. Then you swap.")

POINTS_HEADING = Message("Points")
SCORING_TIP = Message(
    "The codemaker scores a point for each guess, and one more if the code holds."
)
CUT_SHORT = Message("{start}…")
YOU_LEAD = Message("You lead {most:,} to {fewest:,} in matches.")
SOMEONE_LEADS = Message("{name} leads {most:,} to {fewest:,} in matches.")
HEAD_TO_HEAD = Message("It stands {won:,} to {lost:,} in matches.")
ALL_DRAWN = Plural("Your first match is a draw.", "You have drawn all {count:,} matches.")
NOT_MET = Message("No matches yet")
TALLY = Message("You won {won:,}, lost {lost:,}")
TALLY_WITH_DRAWS = Message("You won {won:,}, lost {lost:,}, drew {drawn:,}")

STREAK = Plural("{count:,}-day streak", "{count:,}-day streak")
NO_STREAK = Message("No streak yet")

SHARED_MODE = Message("Mastermind {mode} ({setup})")
SHARED_NUMBER = Message("Mastermind game {number} ({setup})")
SHARED_ROWS = Message("{used}/{rows}")
SHARED_ROWS_ADVISED = Message("{used}/{rows} with the Oracle")
