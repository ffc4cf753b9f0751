"""The list of games, and the statistics."""

from ..message import Message, Plural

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

PAGES = {"games": Message("Games"), "matches": Message("Matches")}
AGAINST_COMPUTER = Message("Against the computer")
BETWEEN_PLAYERS = Message("Between two players")
NO_PAIRS = Message("Finish a match of Two Players, and its record appears here.")
WINS_EACH = Message("{won:,} – {lost:,}")
DRAWS = Plural("{count:,} draw", "{count:,} draws")
