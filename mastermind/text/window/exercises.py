"""Missed turns and puzzles, tried again."""

from ..message import Message, Plural

PRACTICE = Message("Practice")
BLURB = Message("The turns and puzzles that you missed, in new colors.")
WAITING = Plural("{count:,} to practice", "{count:,} to practice")
NOTHING_WAITS = Message("Nothing waiting")

MISSED_TURNS = Message("Missed turns")
MISSED_PUZZLES = Message("Missed puzzles")
PLACE = Message("{number} of {count}")
SHOW_ANSWER = Message("Show Answer")

FIND_GOOD_GUESS = Message("Find a Good Guess")
RECOLORED_TURN = Message("You missed this turn before, in other colors.")
YOU_PLAYED = Message("You played {code}. What would be better?")
YOU_TRIED = Message("You tried {code}. Try another.")
TRY_IT = Message("Try It")
FOUND_IT = Message("You found one!")
THE_ANSWER = Message("This is a good guess")

TRY_AGAIN = Message("Try It Again")
RECOLORED_PUZZLE = Message("You missed this puzzle before, in other colors.")
YOU_ANSWERED = Message("You answered {code}, which doesn't fit. No clock runs now.")
NOT_ANSWERED = Message("You gave no answer. No clock runs now.")
SOLVED_NOW = Message("This time you found the code.")

LEARNED = Message("At the first try, so it won't come back.")
RETURNS = Message("It will come back in other colors, until you get it at the first try.")
