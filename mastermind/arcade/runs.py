"""A run of either kind."""

from ..play.run import Kind
from ..rules.chance import draw
from .climb import Climb
from .rush import Rush

Run = Climb | Rush


def kind_of(run: Run) -> Kind:
    return Kind.CLIMB if isinstance(run, Climb) else Kind.RUSH


def new_run(kind: Kind, text: str) -> Run:
    """The same text gives the same run. The seed made of it is short and plain, fit to store."""
    seed = f"{draw(text, 1 << 96):024x}"
    return Climb.start(seed) if kind is Kind.CLIMB else Rush(seed)
