"""The review screen."""

from typing import NamedTuple

from ..message import Message, Plural


class ObjectiveWords(NamedTuple):
    par: Message
    luck: Message
    lucky: Message
    unlucky: Message


OBJECTIVES = {
    "fewest-guesses": ObjectiveWords(
        Message("Par"),
        Message("Luck"),
        Message("Luck saved {guesses:.3f}."),
        Message("Luck cost {guesses:.3f}."),
    ),
    "devious": ObjectiveWords(
        Message("Par for a fixed code"),
        Message("The codemaker's doing"),
        Message("The codemaker's reply saved {guesses:.3f}."),
        Message("The codemaker's reply cost {guesses:.3f}."),
    ),
}

ROUND = Message("Round")
NO_GUESS = Message("No guess was played.")
CHOICES = Message("Choices")
GUESSES = Message("Guesses taken")
STILL_NEEDED = Message("Still needed")
SIGNED = Message("{guesses:+.2f}")
ABOUT_SIGNED = Message("about {guesses:+.2f}")
COUNTING = Message("Counting…")
NOT_IN_TIME = Message("The search did not finish in time.")
NOT_PROVEN = Message("not proven")
RESTS_ON_FOUND = Message("Not proven: this rests on the best strategies found.")

COSTLIEST = Message("Row {row} cost the most: {cost:.2f} guesses.")
COSTLIEST_FOUND = Message("Row {row} seems to have cost the most: about {cost:.2f} guesses.")
ONLY_WEAKER = Message("It fitted all that was known, but {code} splits the codes better.")
ALL_BEST = Message("Every guess was as good as a guess can be.")
ALL_BEST_FOUND = Message("Every guess was as good as the best found.")

NARROWED = Message("{before:,} → {after:,}")
NARROWED_TO_WIN = Message("{before:,} → won")
COST = Message("cost {cost:.3f}")
ABOUT_COST = Message("about {cost:.2f}")

TURN = Plural("Row {row}, with {count:,} code left.", "Row {row}, with {count:,} codes left.")
CHOICE_COST = Message("The choice cost {cost:.3f} guesses.")
NONE_BETTER = Message("No guess was better.")
NONE_FOUND_BETTER = Message("No better guess was found.")
PLAYED = Message("Played", "the guess that was played")
BEST = Message("Best", "the best guess")
BEST_FOUND = Message("Best found")
NEEDS = Message("{average:.3f} guesses on average")
NEEDS_AT_MOST = Message("at most {average:.3f} on average")
TRY_AGAIN = Message("Try Again From Here")
