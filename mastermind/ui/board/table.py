"""A match on the table: the row in hand, whose move it is, and every move that can be made."""

from dataclasses import replace
from enum import Enum, auto

from ...match import Match
from ...modes import Side
from ...players import computer_guess
from ...position import Position
from ...rules import LETTERS, PEGS, REPLIES, WIN, Code, Reply, repeats_color
from ...storage import Slot
from ...worker import Job
from ..context import Context
from ..draft import Draft
from ..frame import Drag
from ..motion import LONG_AGO
from .advisor import Advisor

SCORING_PACE = 0.13  # seconds between one scoring peg and the next
VERDICT_DELAY = (PEGS + 1) * SCORING_PACE  # just after the last of them
_COMPUTER_PACE = 1.3
_NO_PEGS = Reply(0, 0)


class Phase(Enum):
    HAND_OVER = auto()
    SECRET = auto()
    GUESS = auto()
    COMPUTER = auto()
    OVER = auto()


class Table:
    def __init__(self, context: Context, slot: Slot) -> None:
        self.context = context
        self.slot = slot
        self.advisor = Advisor(context.worker)
        self._start = Position(slot.match.plan.setup)
        self.page: int | None = None  # of the fitting codes or the corrections, once listed
        self._computer: Job[Code] | None = None
        self._begin_round()

    def _begin_round(self) -> None:
        self.draft = Draft()
        self.reply = _NO_PEGS  # typed, at a real board
        self.correcting: int | None = None
        self._parked = (self.draft, self.reply)
        self._handing_over = self._shares_screen and not self.position.turns
        self.oracle_open = self.peeking = self._hurried = False
        # When things last happened. Only the animation looks at these.
        self.placed_at = [LONG_AGO] * PEGS
        self.scored_at = self.ended_at = LONG_AGO
        self._computer_due = self.context.clock() + _COMPUTER_PACE / 2

    # What the views ask

    @property
    def match(self) -> Match:
        return self.slot.match

    @property
    def position(self) -> Position:
        return self.match.game.position if self.match.game else self._start

    @property
    def phase(self) -> Phase:
        game = self.match.game
        if game and game.over:
            return Phase.OVER
        if self._handing_over:
            return Phase.HAND_OVER
        if game is None:
            return Phase.SECRET
        return Phase.GUESS if self.match.seats.breaker.is_person else Phase.COMPUTER

    @property
    def _shares_screen(self) -> bool:
        return all(side.is_person for side in self.match.seats)

    @property
    def types_replies(self) -> bool:
        return self.match.seats.maker is Side.REAL_BOARD

    @property
    def give_up_label(self) -> str:
        return "End Game" if self.types_replies else "Give Up"

    @property
    def hides_draft(self) -> bool:
        return self.phase is Phase.SECRET and self._shares_screen and not self.peeking

    @property
    def takes_pegs(self) -> bool:
        return self.phase in (Phase.SECRET, Phase.GUESS) or self.correcting is not None

    @property
    def draft_row(self) -> int | None:
        if self.correcting is not None:
            return self.correcting
        return len(self.position.turns) if self.phase is Phase.GUESS else None

    @property
    def offers_oracle(self) -> bool:
        return self.phase is Phase.GUESS and self.match.plan.oracle and bool(self.position.codes)

    # The row in hand

    def set_draft(self, draft: Draft) -> None:
        if not self.takes_pegs or draft == self.draft:
            return
        changes = enumerate(zip(self.draft.holes, draft.holes, strict=True))
        placed = [hole for hole, (old, new) in changes if new and new != old]
        for hole in placed:
            self.placed_at[hole] = self.context.clock()
        self.context.sound("place" if placed else "remove")
        self.draft = draft

    def pick(self, color: str) -> None:
        if color in LETTERS[: self.match.plan.setup.colors]:
            self.set_draft(self.draft.add(color))

    def remove(self, hole: int) -> None:
        self.set_draft(self.draft.put(hole, None))

    def clear_last(self) -> None:
        self.set_draft(self.draft.without_last())

    def clear_row(self) -> None:
        self.set_draft(Draft())

    def copy(self, code: Code) -> None:
        self.set_draft(Draft.of(code))

    def drop(self, hole: int, drag: Drag) -> None:
        if drag.from_hole is None:
            self.set_draft(self.draft.put(hole, drag.color))
        else:
            self.set_draft(self.draft.swap(drag.from_hole, hole))

    def cross_out(self, color: str) -> None:
        self._save(replace(self.match, crossed_out=self.match.crossed_out ^ {color}))
        self.context.sound("remove")

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking

    # Replies from a real board

    def set_black(self, black: int) -> None:
        """White pegs give way, so the reply is always one that can exist."""
        self.reply = max(r for r in REPLIES if r.black == black and r.white <= self.reply.white)

    def set_white(self, white: int) -> None:
        wanted = Reply(self.reply.black, white)
        self.reply = wanted if wanted in REPLIES else wanted._replace(white=0)

    def correct(self, row: int) -> None:
        if self.correcting is None:
            self._parked = (self.draft, self.reply)
        guess, self.reply = self.position.turns[row]
        self.correcting, self.draft = row, Draft.of(guess)

    def stop_correcting(self) -> None:
        if self.correcting is not None:
            self.correcting = None
            self.draft, self.reply = self._parked

    def replace_reply(self, row: int, reply: Reply) -> None:
        self.stop_correcting()
        self.page = None
        self._save(self.match.with_turn(row, self.position.turns[row].guess, reply))
        self.context.sound("place")

    # Moves

    @property
    def objection(self) -> str | None:
        """Why a full row can't be submitted."""
        setup, row = self.match.plan.setup, self.correcting
        if repeats_color(self.draft.code or ""):
            if self.phase is Phase.SECRET and not setup.duplicates:
                return "Duplicates are off, so the secret can't repeat a color."
            if setup.strict:
                return "In a strict game, a guess can't repeat a color."
        if self.reply == WIN and row is not None and row + 1 < len(self.position.turns):
            return "Four blacks would have ended the game, but more rows follow."
        return None

    def submit(self) -> None:
        code = self.draft.code
        if code is None or not self.takes_pegs:
            return
        if self.objection:
            self.context.notify(self.objection)
            self.context.sound("refuse")
        elif self.phase is Phase.SECRET:
            self._save(self.match.with_secret(code))
            self._begin_round()
        elif self.correcting is not None:
            self._save(self.match.with_turn(self.correcting, code, self.reply))
            self.stop_correcting()
        else:
            self._play(code)

    def give_up(self) -> None:
        if self.match.game and self.phase is Phase.GUESS:
            self.stop_correcting()
            self._save(self.match.with_game(self.match.game.give_up()))
            self.draft, self.ended_at = Draft(), self.context.clock()
            self.context.sound("lose")

    def next_round(self) -> None:
        self._save(self.match.next_round())
        self._begin_round()

    def take_over(self) -> None:
        self._handing_over = False

    def hurry(self) -> None:
        self._hurried = True

    def toggle_oracle(self) -> None:
        if self.offers_oracle:
            self.oracle_open, self.page = not self.oracle_open, None
            if self.match.round not in self.match.advised:
                self._save(self.match.with_advice())
            if self.oracle_open:
                self.context.sound("oracle")

    def turn_to(self, page: int | None) -> None:
        self.page = page and max(page, 0)

    def follow_oracle(self) -> bool:
        """Once the Oracle has been opened in a round, it thinks along even while closed.
        True if it has something new to show."""
        wanted = self.offers_oracle and self.match.round in self.match.advised
        guess = self.draft.code if self.correcting is None and not self.objection else None
        return self.advisor.follow(self.position if wanted else None, guess)

    def let_computer_play(self) -> bool:
        """True if it played a row."""
        if self.phase is not Phase.COMPUTER:
            return False
        if self._computer is None:
            level, position = self.match.plan.level, self.position
            seed = f"{self.match.seed} computer {self.match.round}"
            self._computer = self.context.worker.submit(
                lambda _: [computer_guess(level, position, seed)]
            )
        guess = self._computer.latest
        if guess is None or (self.context.clock() < self._computer_due and not self._hurried):
            return False
        self._computer, self._computer_due = None, self.context.clock() + _COMPUTER_PACE
        self._play(guess)
        return True

    def _play(self, guess: Code) -> None:
        match, game = self.match, self.match.games[self.match.round]
        if self.types_replies:
            self._save(match.with_turn(len(game.position.turns), guess, self.reply))
        else:
            self._save(match.with_game(game.play(guess)))
        self.draft, self.reply, self.page = Draft(), _NO_PEGS, None
        self.scored_at = self.context.clock()

        self.context.sound("submit")
        holes = self.match.scoring_holes(match.round, len(game.position.turns)).replace(".", "")
        for order, kind in enumerate(holes, 1):
            self.context.sound("black" if kind == "B" else "white", order * SCORING_PACE)
        if self.phase is Phase.OVER:
            self.ended_at = self.scored_at
            self.context.sound("win" if self.worth_a_cheer else "lose", VERDICT_DELAY)

    @property
    def worth_a_cheer(self) -> bool:
        """Whether a person came out ahead in the finished round, or in the finished match."""
        if self.match.plan.mode.alternates and self.match.over:
            return bool(self.match.winner and self.match.winner.is_person)
        return bool(self.position.codes) and self.position.won == self.match.seats.breaker.is_person

    def _save(self, match: Match) -> None:
        self.context.store.save(self.slot, match)
