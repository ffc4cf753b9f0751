"""The list of games, and the statistics."""

from ..message import Message, Plural, Verbatim

NO_GAMES = Message("No games yet. Each one is kept here from its first row.")
WHEN = Message("{when:%d %b %Y, %H:%M}")
WHEN_ADVISED = Message("With the Oracle · {when:%d %b %Y, %H:%M}")
STARS_EACH = Message("{one} – {two}")
ABOUT = Message("≈")  # beside stars that rest on the best play found

ALL_SETUPS = Message("All setups")
ON_YOUR_OWN = Message("On your own ({count:,})")
WITH_ORACLE = Message("With the Oracle ({count:,})")
PLAYED = Message("Played")
WON = Message("Won")
WON_SHARE = Message("Won ({share:.0%})")
GUESSES_PER_WIN = Message("Guesses per win")
STREAK = Message("Streak")
BEST_STREAK = Message("Best streak")
DAILY_STREAK = Message("Daily streak (best {best:,})")
WINS = Message("Wins by guesses")
WINS_NOTE = Message("The row on which you broke the code")
COSTS = Message("Cost per game")
COSTS_NOTE = Message("Guesses given away against the best guesses that fit. Lower is better.")
FOUND_COSTS_NOTE = Message("Guesses given away. Rings rest on the best play found, not on a proof.")
REVIEWING = Plural("Reviewing {count} game…", "Reviewing {count} games…")
NOT_IN_TIME = Plural("{count} game not counted in time.", "{count} games not counted in time.")
NO_COSTS = Message("Finish a game, and it appears here.")
TICK = Message("{value:g}")
OLDER = Message("older")
LATEST = Message("latest")
TREND = Message("Line: mean of the last {games}")

PAGES = {"progress": Message("Progress"), "games": Message("Games"), "matches": Message("Matches")}
AGAINST_COMPUTER = Message("Against the computer")
BETWEEN_PLAYERS = Message("Between two players")
NO_PAIRS = Message("Finish a match of Two Players, and its record appears here.")
WINS_EACH = Message("{won:,} – {lost:,}")
DRAWS = Plural("{count:,} draw", "{count:,} draws")

RATING = Message("Skill rating")
RATING_NOTE = Message(
    "From your choices in games without help, and from puzzles. Perfect play is {top}."
)
NO_RATING = Message("Finish a game or a puzzle without help, and your rating begins.")
RATING_FIGURE = Verbatim("{rating}")
RATING_CHANGE = Message("{change:+} over the last {count}")
SETTLING = Message("Still settling")
STARS = Message("Stars")
TIMES = Message("× {count:,}")
BESTS = Message("Personal bests")
BEST_LOSS = Message("{cost:.2f} given away")
BEST_DAYS = Plural("{count:,} day in a row", "{count:,} days in a row")
NO_BESTS = Message("None yet")
COSTLIEST = Message("What costs you most")
FAULT_COST = Plural(
    "It cost {guesses:.1f} guesses in your last game.",
    "It cost {guesses:.1f} guesses in your last {count} games.",
)
NO_FAULT = Message("No kind of mistake stands out in your latest games.")
PRACTICE_IT = Message("Practice It")
FAULTS = {  # by the reason's id: its name, and what to do about it
    "repeat": (Message("Repeating a guess"), Message("A row played twice tells you nothing new.")),
    "certain": (
        Message("Missing the only code"),
        Message("When the rows leave just one code, play it."),
    ),
    "asked-known": (
        Message("Asking what you know"),
        Message("Play a guess whose reply you can't foresee."),
    ),
    "ignored": (
        Message("Overlooking a clue"),
        Message("Before you submit, check your guess against each earlier row."),
    ),
    "split": (
        Message("Guesses that tell too little"),
        Message("Prefer a guess that can get many different replies."),
    ),
    "risk": (
        Message("Risking the last rows"),
        Message("With few rows left, tell the remaining codes apart first."),
    ),
}
