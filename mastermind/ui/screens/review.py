"""The review screen. Turns fill in as their searches finish."""

from collections.abc import Callable
from functools import partial

from ...control import DEFAULT_TIME_LIMIT
from ...hindsight import Review, TurnReview, headline, review_steps
from ...match import Match, practice
from ...modes import Side
from ...position import before_turn, split
from ...rules import ROWS
from ...wording import counted
from .. import charts, theme, widgets
from ..actions import Action, Scroll
from ..context import Context, Screen
from ..frame import Control, Frame
from ..geometry import Rect

_LABEL_COLORS = {
    "Best": theme.GOOD,
    "Good": theme.FOCUS,
    "Inaccuracy": theme.GOLD,
    "Mistake": theme.WARN,
    "Blunder": theme.BAD,
}


def reviewable_rounds(match: Match) -> list[int]:
    return [index for index, game in enumerate(match.games) if game.over and game.position.codes]


class ReviewScreen(Screen):
    def __init__(self, context: Context, match: Match, play: Callable[[Match], object]) -> None:
        super().__init__(context)
        self._match = match
        self._play = play
        self._rounds = reviewable_rounds(match)
        self._start(self._rounds[-1])

    def _start(self, round_index: int) -> None:
        self._round, self.row = round_index, 0
        self._game = self._match.games[round_index]
        self.job = self.context.worker.submit(
            partial(review_steps, self._game.position, DEFAULT_TIME_LIMIT)
        )

    def _switch_to(self, round_index: int) -> None:
        self.job.cancel()
        self._start(round_index)

    def _select(self, row: int) -> None:
        self.row = max(min(row, len(self._game.position.turns) - 1), 0)

    def close(self) -> None:
        self.job.cancel()

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            self._select(self.row + action.pages)
            return True
        return super().handle(action)

    @property
    def _luck_name(self) -> str:
        return (
            "the codemaker's doing"
            if self._match.seats_in(self._round).maker is Side.DEVIOUS
            else "luck"
        )

    def compose(self, frame: Frame) -> None:
        corner, body = widgets.header(frame, "Review", self.context.pop)
        if len(self._rounds) > 1:
            label, place = corner.cut_left(56, 4)
            frame.text("Round", label, 15, theme.MUTED)
            options = {index: str(index + 1) for index in self._rounds}
            widgets.choice(frame, "round", place, options, self._round, self._switch_to)
        if self.job.latest is None:
            return
        review, settled = self.job.latest
        top, body = body.cut_top(62, 12)
        self._headline(frame, review, settled, widgets.card(frame, top, 14))
        if not review.turns:
            frame.text("No guess was played.", body, 18, theme.MUTED, align="center")
            return
        left, right = body.cut_left(body.w * 0.46, 12)
        places = widgets.card(frame, left, 10).rows(ROWS, 3)
        for row, (turn, place) in enumerate(zip(review.turns, places, strict=False)):
            self._turn(frame, turn, row, row < settled, place)
        frame.home = f"turn:{self.row}"
        self._detail(
            frame, review.turns[self.row], self.row < settled, widgets.card(frame, right, 16)
        )

    def _headline(self, frame: Frame, review: Review, settled: int, rect: Rect) -> None:
        breaker = self._match.seats_in(self._round).breaker
        whose = {Side.YOU: "your", Side.COMPUTER: "the computer's"}.get(
            breaker, f"{breaker.value}'s"
        )
        text = headline(review, self._luck_name, whose)
        if text is None:
            done = settled == len(review.turns)
            text = "Some turns were not proven in time." if done else "Counting…"
            text = f"Par {review.par:.2f}. {text}" if review.par else text
        frame.text(text, rect, 20, bold=True, align="center")

    def _turn(self, frame: Frame, turn: TurnReview, row: int, settled: bool, rect: Rect) -> None:
        hovered = frame.add(Control(f"turn:{row}", rect, partial(self._select, row)))
        if row == self.row or hovered:
            frame.box(rect, theme.RAISED, edge=theme.GOLD if row == self.row else None)
        number, rest = rect.inset(4, 0).cut_left(24, 2)
        pegs, rest = rest.cut_left(120, 6)
        tray, rest = rest.cut_left(34, 8)
        verdict, counts = rest.inset(0, 6).cut_right(88, 0)
        frame.text(str(row + 1), number, 15, theme.MUTED, align="center")
        widgets.code(frame, turn.guess, pegs)
        widgets.scoring_pegs(frame, self._match.scoring_holes(self._round, row), tray.center, 34)
        frame.text(f"{turn.before:,} → {f'{turn.after:,}' if turn.after else 'won'}", counts, 14)
        verdict = verdict.inset(4, 0)
        if turn.label and turn.cost is not None:
            first, second = verdict.rows(2)
            frame.text(turn.label, first, 15, _LABEL_COLORS[turn.label], True, "right")
            frame.text(f"cost {turn.cost:.3f}", second, 13, theme.MUTED, align="right")
        else:
            frame.text(
                "not proven" if settled else "counting…", verdict, 14, theme.MUTED, align="right"
            )

    def _detail(self, frame: Frame, turn: TurnReview, settled: bool, rect: Rect) -> None:
        retry, rect = rect.cut_bottom(42, 10)
        words, rect = rect.cut_top(66, 4)
        frame.paragraph(self._explanation(turn, settled), words, 15, theme.TEXT)

        position = before_turn(self._game.position, self.row)
        shown = [("Played", turn.guess, turn.reply), ("Best", turn.best, None)]
        sizes = {guess: split(position, guess) for _, guess, _ in shown if guess}
        tallest = max(max(parts.values()) for parts in sizes.values())
        for (name, guess, reply), place in zip(shown, rect.rows(2, 8), strict=True):
            frame.box(place, theme.WELL, 12)
            top, chart = place.inset(10, 8).cut_top(30, 2)
            label, top = top.cut_left(64)
            pegs, note = top.cut_left(124, 10)
            frame.text(name, label, 16, bold=True)
            if guess:
                widgets.code(frame, guess, pegs)
                worst = f"at worst {counted(max(sizes[guess].values()), 'code')} a reply"
                frame.text(worst, note, 14, theme.MUTED, align="right")
                charts.split(frame, chart, sizes[guess], tallest, reply)

        press = self._try_again if self._game.secret else None
        widgets.button(frame, "Try Again From Here", retry.centered(250), press)

    def _try_again(self) -> None:
        if again := practice(self._game, self.row):
            self._play(again)

    def _explanation(self, turn: TurnReview, settled: bool) -> str:
        sentences = [f"Row {self.row + 1}, with {counted(turn.before, 'code')} left."]
        if turn.cost is not None:
            sentences.append(
                f"The choice cost {turn.cost:.3f} guesses." if turn.cost else "No guess was better."
            )
        if turn.luck is not None:
            effect = "saved" if turn.luck >= 0 else "cost"
            sentences.append(f"{self._luck_name.capitalize()} {effect} {abs(turn.luck):.3f}.")
        if turn.cost is None or turn.luck is None:
            sentences.append("The search did not finish in time." if settled else "Counting…")
        if turn.objection:
            sentences.append(f"It could not be the code: it {turn.objection}.")
        return " ".join(sentences)
