"""One saved playthrough: its row, and what a save does when another window has saved it too."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import reduce
from typing import Any, Generic, TypeVar

from ..play.modes import Registry
from ..play.playthrough import ENDING, Pegs, Playthrough, color_cells
from ..rules.chance import fresh_seed
from ..rules.setup import colors_of
from .fields import UNREADABLE, dump, each, expect, fields, load, string
from .records import Codec, read_cell
from .results import write_results

# A damaged date must still be one that every system can show.
DATE = "max(min(CAST(touched AS REAL), 3e10), 1e5)"
COLUMNS = f"mode, ticket, state, {DATE}, key, revision"
LATEST_FEW = "ORDER BY id DESC LIMIT 50"  # so many unreadable saves may hide the one looked for

Played = TypeVar("Played", bound=Playthrough)


@dataclass(eq=False)
class Slot(Generic[Played]):
    """A playthrough and its place in the file."""

    playthrough: Played
    in_hand: Pegs = ()
    touched: float = 0.0
    key: str = field(default_factory=fresh_seed)
    revision: str = ""  # of the row as this window last read or wrote it
    edited: bool = False  # the notes or the pegs in hand have changed since then
    overtaken: bool = False  # another window has played on, so this one should reload
    keeps_place: bool = False  # in the order of saving, as the change was no play

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.touched)

    @property
    def is_worth_keeping(self) -> bool:
        return self.playthrough.begun or bool(self.in_hand)

    @property
    def has_move(self) -> bool:
        return self.playthrough.has_move or bool(self.in_hand)


def encode(playthrough: Playthrough, in_hand: Pegs, modes: Registry) -> str:
    codec: Codec = modes.codec(playthrough.mode_key)
    return dump(codec.encode(playthrough) | ({"in_hand": in_hand} if in_hand else {}))


def decode(mode: str, state: str, modes: Registry) -> tuple[Playthrough, Pegs]:
    codec: Codec = modes.codec(mode)
    with fields(load(state)) as record:
        pegs = dict(each(record.pop("in_hand", []), read_cell))
        playthrough = codec.decode(record, modes)
    expect(playthrough.mode_key == mode)
    # After a kill between two saves, the pegs may be those of the board before.
    setup = playthrough.board.game.position.setup
    cells = color_cells(colors_of(setup), setup.pegs)
    return playthrough, tuple(peg for peg in pegs.items() if peg in cells)


def read(row: Any, modes: Registry) -> Slot[Any] | None:
    """From its COLUMNS. None if it is damaged."""
    mode, ticket, state, touched, key, revision = row
    with suppress(*UNREADABLE):
        playthrough, in_hand = decode(mode, state, modes)
        expect(playthrough.ticket == ticket)
        return Slot(playthrough, in_hand, touched, string(key), revision)
    return None


def write(link: sqlite3.Connection, slot: Slot[Any], modes: Registry) -> tuple[Slot[Any], bool]:
    """Returns what the slot is once this is committed, and whether it has become a second version
    beside another window's. No move that either window has submitted is lost, and the time and help
    that other versions have taken count for this one too."""
    mine: Playthrough = slot.playthrough
    query = f"SELECT {COLUMNS} FROM saves WHERE ticket = ? AND (key = ? OR NOT ?) {LATEST_FEW}"
    rows = link.execute(query, (mine.ticket, slot.key, mine.replay)).fetchall()
    changed = [row for row in rows if row[-2:] != (slot.key, slot.revision)]
    versions = [
        version
        for row in changed
        if (version := read(row, modes)) and version.playthrough.replay == mine.replay
    ]
    joined = reduce(lambda so_far, other: so_far.joined(other.playthrough), versions, mine)
    has_row = any(row[-2] == slot.key for row in rows)
    # What another window has made of this row, or else has begun with the same deal.
    rival = next((each for each in versions if each.key == slot.key or not has_row), None)
    if rival is None:
        is_damaged = has_row and len(changed) == len(rows)  # so it stays as it is
        key = fresh_seed() if is_damaged else slot.key
        return _put(link, replace(slot, playthrough=joined, key=key), modes), False

    theirs: Playthrough = rival.playthrough
    slot = replace(slot, key=rival.key)
    if theirs.moves <= mine.moves and not theirs.over:
        if theirs.moves < mine.moves or slot.edited or mine.over:
            return _put(link, replace(slot, playthrough=joined), modes), False
        if (later := theirs.joined(joined)) != theirs:  # only time or help is new: their notes stay
            _put(link, replace(rival, playthrough=later), modes)
        return slot, False
    if all(move in theirs.moves or move[0] == ENDING for move in mine.moves):
        return replace(slot, overtaken=True), False
    return _put(link, replace(slot, playthrough=joined, key=fresh_seed()), modes), True


def _put(link: sqlite3.Connection, slot: Slot[Any], modes: Registry) -> Slot[Any]:
    played: Playthrough = slot.playthrough
    if not slot.is_worth_keeping:  # it was kept for its pegs alone
        link.execute("DELETE FROM saves WHERE ticket = ? AND key = ?", (played.ticket, slot.key))
        return replace(slot, revision="", edited=False)
    slot = replace(slot, revision=fresh_seed(), edited=False)
    link.execute(
        "REPLACE INTO saves VALUES ("
        "(SELECT id FROM saves WHERE ticket = :ticket AND key = :key AND :keeps_place), "
        ":key, :revision, :touched, :mode, :ticket, :finished, :state)",
        vars(slot)
        | {"mode": played.mode_key, "ticket": played.ticket, "finished": played.over}
        | {"state": encode(played, slot.in_hand, modes)},
    )
    if played.begun:
        write_results(link, played, slot.key, slot.day)
    return slot
