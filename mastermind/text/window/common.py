"""Words that several screens share."""

from ..message import Message, Verbatim

NAME = Verbatim("Mastermind")
BACK = Message("Back")
CANCEL = Message("Cancel")
ON = Message("On")
OFF = Message("Off")
YES = Message("Yes")
NO = Message("No")
PAGE = Message("Page {page:,} of {pages:,}")
HOW_TO_PLAY = Message("How to Play")
SETTINGS = Message("Settings")
REVIEW = Message("Review")
SOUND_ON = Message("Sound on")
SOUND_OFF = Message("Sound off")
PAR = Message("Par {par:.2f}")
PAR_ABOUT = Message("Par about {par:.2f}")
PAR_TIP = Message(
    "The average number of guesses that perfect play needs. "
    "Against Devious, the most that it needs."
)
WHOLE_PAR = Message("Par {par}")
WHOLE_PAR_AT_MOST = Message("Par at most {par}")
WHOLE_ABOUT = Message("about {count}")
AVERAGE = Message("{average:.2f}")
AVERAGE_ABOUT = Message("about {average:.2f}")
BARELY = Message("under 0.01")
COUNT = Message("{count:,}")
OUT_OF_MEMORY = Message("There is too little memory for the exact search.")

SETUPS = {
    "duplicates": Message("{colors} colors, duplicates"),
    "no-duplicates": Message("{colors} colors, no duplicates"),
    "strict": Message("{colors} colors, strict"),
}
SETUPS_WITH_BOARD = {
    "duplicates": Message("{pegs} pegs, {rows} rows, {colors} colors, duplicates"),
    "no-duplicates": Message("{pegs} pegs, {rows} rows, {colors} colors, no duplicates"),
    "strict": Message("{pegs} pegs, {rows} rows, {colors} colors, strict"),
}
VERDICTS = {
    "brilliant": Message("Brilliant"),
    "best": Message("Best"),
    "good": Message("Good"),
    "inaccuracy": Message("Inaccuracy"),
    "mistake": Message("Mistake"),
    "blunder": Message("Blunder"),
}

NO_DISPLAY = Verbatim(
    "mastermind: there is no display to open the game on. These commands need none: "
    "mastermind oracle, solve, review and stats (see mastermind --help)."
)
UPDATING = Message("Updating your saved games…")
CRASH_LOGGED = Verbatim("Mastermind stopped on an unexpected error. The details are in {path}")
CRASH = Verbatim("Mastermind stopped on an unexpected error.\n{report}")

_PERCENTS = (Message("{share:.0%}"), Message("{share:.1%}"), Message("{share:.2%}"))


def percent(share: float, decimals: int = 1) -> str:
    """Never rounds a near miss to all or nothing. Two decimals tell most chances apart."""
    if share in (0, 1):
        return _PERCENTS[0](share=share)
    step = 0.1 ** (decimals + 2)
    return _PERCENTS[decimals](share=min(max(share, step), 1 - step))
