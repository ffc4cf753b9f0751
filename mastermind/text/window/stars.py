"""The stars of a broken code, and the personal best."""

from ..message import Message

COUNTING = Message("Weighing your choices…")
NOT_IN_TIME = Message("The choices could not be weighed in time.")
EXPLAINED = Message(
    "Stars go by your choices. “Given away” is how many guesses better ones would have saved, "
    "on average."
)
COST_LABEL = Message("Guesses given away")
BEST_LABEL = Message("Personal best")
OLD_BEST_LABEL = Message("Best before")
COST = Message("{cost:.2f}")
ABOUT_COST = Message("about {cost:.2f}")

NEW_BEST = Message("New personal best!")
FAULTLESS = Message("Not a guess given away!")
NEARLY_PERFECT = Message("Hardly a guess given away.")
NEXT_STAR = Message("Give away {cost:.2f} or less for another star.")
FLUKE = Message("What luck! Three stars take three guesses.")
HELPED = Message("With help, a game earns one star.")
RESTS_ON_FOUND = Message("Against the best play found, not a proof.")
