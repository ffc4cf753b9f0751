"""Every mode that can be played and saved. The menu, the commands and storage go by this list."""

from .play import modes
from .play.modes import Entry, Mode, Place, Registry


def _match(mode: Mode, place: Place | None, parts: str) -> Entry:
    codec = "mastermind.storage.match_records:CODEC"
    return Entry(mode.key, place, codec, f"mastermind.ui.matches.{parts}", match=mode)


def _run(key: str, codec: str, parts: str, look: str) -> Entry:
    codec, parts, look = (f"mastermind.{name}" for name in (codec, parts, look))
    return Entry(key, Place.ARCADE, codec, parts, look)


MODES = Registry(
    _match(modes.SOLO, Place.UP_FRONT, "match_phases:WITH_THE_COMPUTER"),
    _match(modes.VERSUS, Place.UP_FRONT, "match_phases:WITH_THE_COMPUTER"),
    _match(modes.TWO_PLAYERS, Place.UP_FRONT, "match_phases:AT_ONE_SCREEN"),
    _match(modes.DAILY, Place.FURTHER, "daily:PARTS"),
    _match(modes.DEVIOUS, Place.FURTHER, "match_phases:WITH_THE_COMPUTER"),
    _match(modes.CODEMAKER, Place.FURTHER, "match_phases:WITH_THE_COMPUTER"),
    _match(modes.ASSISTANT, Place.FURTHER, "assistant:PARTS"),
    _match(modes.PRACTICE, None, "match_phases:WITH_THE_COMPUTER"),
    _match(modes.PUZZLE, None, "puzzle_phases:PARTS"),
    _run("climb", "arcade.climb:CODEC", "ui.arcade.climb_phases:PARTS", "ui.art.emblems:CLIMB"),
    _run("rush", "arcade.rush:CODEC", "ui.arcade.rush_phases:PARTS", "ui.art.emblems:RUSH"),
)
