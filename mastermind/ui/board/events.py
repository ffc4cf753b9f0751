"""What moves report, and the listeners that make it seen and heard. The moves know of neither."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from ..context import Context
from ..toolkit.motion import LONG_AGO
from . import events


@dataclass(frozen=True)
class PegsPlaced:
    holes: tuple[int, ...]


@dataclass(frozen=True)
class PegsRemoved: ...


@dataclass(frozen=True)
class Marked:
    """The player changed a note."""


@dataclass(frozen=True)
class Refused:
    reason: str  # "" if the phase shows it in its own way


@dataclass(frozen=True)
class RoundBegan:
    """The round waits for its secret, or for its first guess."""


@dataclass(frozen=True)
class RowPlayed:
    row: int
    holes: str  # its scoring pegs, as they lie in the tray
    rows_left: int  # 0 also after a win


@dataclass(frozen=True)
class RowCorrected: ...


@dataclass(frozen=True)
class RoundEnded:
    went_well: bool
    scoring_pegs: int  # still to appear before the outcome may show
    ends_match: bool = False  # one of several rounds
    more_follow: bool = False  # so nothing is won yet


@dataclass(frozen=True)
class AidOpened:
    name: str  # also the name of its sound


Event = (
    PegsPlaced
    | PegsRemoved
    | Marked
    | Refused
    | RoundBegan
    | RowPlayed
    | RowCorrected
    | RoundEnded
    | AidOpened
)


class Events:
    def __init__(self) -> None:
        self._listeners: list[Callable[[Event], object]] = []

    def listen(self, listener: Callable[[Event], object]) -> None:
        self._listeners.append(listener)

    def report(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)


SCORING_PACE = 0.13  # seconds between one scoring peg and the next
VERDICT_WAIT = 4.5 * SCORING_PACE  # a verdict lands after its row's scoring pegs
TENSE_ROWS = 3


def _outcome_delay(event: events.RoundEnded) -> float:
    return (event.scoring_pegs + 1) * SCORING_PACE if event.scoring_pegs else 0


class Timeline:
    """When things last happened, for the animations."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._forget()

    def _forget(self) -> None:
        self.placed_at: dict[int, float] = defaultdict(lambda: LONG_AGO)  # by hole
        self.scored_at = self.ended_at = self.outcome_at = self.refused_at = LONG_AGO
        self.cheered_at = LONG_AGO

    def hear(self, event: events.Event) -> None:
        now = self._clock()
        match event:
            case events.PegsPlaced(holes):
                self.placed_at.update(dict.fromkeys(holes, now))
            case events.Refused():
                self.refused_at = now
            case events.RowPlayed():
                self.scored_at = now
            case events.RoundEnded(went_well):
                self.ended_at, self.outcome_at = now, now + _outcome_delay(event)
                self.cheered_at = (
                    self.outcome_at if went_well and not event.more_follow else LONG_AGO
                )
            case events.RoundBegan():
                self._forget()


def sound_out(context: Context, event: events.Event) -> None:
    match event:
        case events.PegsPlaced() | events.RowCorrected():
            context.sound("place")
        case events.PegsRemoved():
            context.sound("remove")
        case events.Marked():
            context.sound("mark")
        case events.AidOpened(name):
            context.sound(name)
        case events.Refused(reason):
            context.sound("refuse")
            if reason:
                context.remark(reason)
        case events.RowPlayed(_, holes, rows_left):
            context.sound("submit")
            for order, kind in enumerate(holes.replace(".", ""), 1):
                context.sound("black" if kind == "B" else "white", order * SCORING_PACE)
            if 0 < rows_left <= TENSE_ROWS:
                context.sound("heartbeat", len(holes) * SCORING_PACE)
        case events.RoundEnded(went_well):
            cheer = "match" if event.ends_match else "win"
            context.sound(cheer if went_well else "lose", _outcome_delay(event))
