"""The reply that is being typed in the Assistant."""

from functools import partial

from ...rules.codes import Reply, as_holes, replies_of
from ...text.message import Message
from ...text.window import board as words
from ...text.window import speech
from ..art.pieces import RIGHT_PLACE, WRONG_PLACE, reply_glyphs
from ..toolkit.actions import Action, Typed
from ..toolkit.controls import choice
from ..toolkit.frame import News
from ..toolkit.layout import Block, Column, Row
from ..toolkit.scale import COMPACT, LEAD, XS
from ..toolkit.widgets import Described, Text

NO_PEGS = Reply(0, 0)


class ReplyPad:
    def __init__(self, pegs: int) -> None:
        self._pegs = pegs
        self.reply: Reply | None = None  # a forgotten reply must not pass for an empty one

    @property
    def holes(self) -> str | None:
        return self.reply and as_holes(self.reply, self._pegs)[: self._pegs]

    @property
    def problem(self) -> str | None:
        if self.reply is None or self.reply in replies_of(self._pegs):
            return None
        problem = words.TOO_MANY_PEGS if sum(self.reply) > self._pegs else words.ONE_PLACE_LEFT
        return problem(reply=reply_glyphs(self.reply), pegs=self._pegs)

    def _set(self, kind: str, count: int) -> None:
        self.reply = (self.reply or NO_PEGS)._replace(**{kind: count % (self._pegs + 1)})

    def handle(self, action: Action) -> bool:
        black, white = self.reply or NO_PEGS
        match action:
            case Typed("K"):
                self._set("black", black + 1)
            case Typed("W"):
                self._set("white", white + 1)
            case Typed("Z"):
                self.reply = NO_PEGS
            case _:
                return False
        return True

    def block(self, enabled: bool) -> Block:
        counts = {count: str(count) for count in range(self._pegs + 1)}

        def row(kind: str, glyph: str, name: Message) -> Block:
            chosen, barred = getattr(self.reply, kind, -1), () if enabled else counts
            options = choice(
                kind, counts, chosen, partial(self._set, kind), height=COMPACT, barred=barred
            )
            return Row(Described(Text(glyph, LEAD), name, News.NEVER), options.grown(), gap=XS)

        return Column(
            row("black", RIGHT_PLACE, speech.RIGHT_PLACE),
            row("white", WRONG_PLACE, speech.WRONG_PLACE),
            gap=XS,
        )
