"""The calendar, and what a day's code ends with."""

from ..message import Message, Plural, Verbatim

CALENDAR = Message("Calendar")
MONTHS = tuple(
    Message(f"{name} {{year}}")
    for name in (
        *("January", "February", "March", "April", "May", "June", "July", "August"),
        *("September", "October", "November", "December"),
    )
)
WEEKDAYS = tuple(
    Message(name, "a weekday") for name in ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
)
TODAY = Message("Today")
NEW_TODAY = Message("New today")
THE_CODE = Message("The Day's Code")
THE_PUZZLE = Message("The Day's Puzzle")
NOT_PLAYED = Message("Not played yet")
STREAK_RULE = Message("Break each day's code on that day to build a streak.")
LATE = Message("A past day doesn't count for the streak.")
NEXT_CODE = Message("The next code comes in {hours} h {minutes} min.")

BEATEN = Plural(
    "You beat {count} of the 4 opponents on this code.",
    "You beat {count} of the 4 opponents on this code.",
)
ALL_BEATEN = Message("You beat all 4 opponents on this code!")
NONE_BEATEN = Message("The guesses that the 4 opponents took on this code:")
HELD = Verbatim("×")

SHARED = Message("Mastermind Daily {day}")
SHARED_LATE = Message("Played later")
SHARED_STREAK = Verbatim("🔥 {streak}")
SHARED_VERDICTS = {
    "brilliant": Verbatim("🟪 {verdict}"),
    "best": Verbatim("🟩 {verdict}"),
    "good": Verbatim("🟦 {verdict}"),
    "inaccuracy": Verbatim("🟨 {verdict}"),
    "mistake": Verbatim("🟧 {verdict}"),
    "blunder": Verbatim("🟥 {verdict}"),
}
