"""Puts a run of either kind on screen."""

from ...arcade.climb import Climb
from ...storage.runs import RunSlot
from ..context import Context
from ..toolkit.frame import Callback
from . import climb_phases, rush_phases
from .climb_table import ClimbSession
from .rush_table import RushSession
from .screen import RunScreen


def run_screen(context: Context, slot: RunSlot, leave: Callback) -> RunScreen:
    if isinstance(slot.run, Climb):
        climb = ClimbSession(context, slot, slot.run)
        return RunScreen(climb, climb_phases.phases_of(climb), leave)
    rush = RushSession(context, slot, slot.run)
    return RunScreen(rush, rush_phases.phases_of(rush), leave)
