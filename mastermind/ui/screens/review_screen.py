"""The review screen. Turns fill in as their searches finish."""

from collections.abc import Iterator
from functools import partial

from ...engine.control import Token
from ...oracle.deduction.hints import overlooked
from ...oracle.review import Review, TurnReview, review_steps
from ...play.match import Match, practice
from ...rules.codes import Code, Reply, replies_of
from ...rules.objections import objection_to
from ...rules.position import Position, before_turn, split
from ...text.objection_sentences import objection_sentence
from ...text.window import analysis as words
from ...text.window import common
from ..art import charts, palette
from ..art.pieces import SYMBOLS, code_block, code_glyphs, tray
from ..common.chrome import draw_page
from ..common.descriptions import WordingJob, average_in_words, objective_of
from ..context import Context, Screen
from ..destinations import Play
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import Button, Tile, choice
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Row, centered, evenly, grid, spring
from ..toolkit.scale import (
    BUTTON_WIDTH,
    CAPTION,
    COMPACT,
    HEADING,
    HUGE,
    LEAD,
    ROUND,
    TINY,
    XL,
    XS,
    L,
    M,
    S,
)
from ..toolkit.widgets import Panel, Paragraph, Text

_FEWEST_ROWS = 10  # a short game's turns stay at the size of a long one's


class ReviewScreen(Screen):
    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self._match = match
        self._start(match.reviewable_rounds[-1])

    def _start(self, round_index: int) -> None:
        self._round = round_index
        self._chosen_row: int | None = None
        self._game = self._match.games[round_index]
        objective = objective_of(self._match.plan, self._game)
        self._words = words.OBJECTIVES[objective.key]
        self.job = self.context.worker.submit(
            partial(review_steps, self._game.position, self.context.time_limit, objective=objective)
        )
        self._oversights = WordingJob(self.context.worker, partial(oversights, self._game.position))

    @property
    def row(self) -> int:
        """The one that was selected, or else the one that cost most."""
        if self._chosen_row is not None:
            return self._chosen_row
        return (self.job.latest and costliest_row(self.job.latest[0])) or 0

    def _switch_to(self, round_index: int) -> None:
        self.close()
        self._start(round_index)

    def _select(self, row: int) -> None:
        self._chosen_row = max(min(row, len(self._game.position.turns) - 1), 0)

    def _try_again(self) -> None:
        if again := practice(self._game, self.row):
            self.context.go(Play(again))

    def close(self) -> None:
        self.job.cancel()
        self._oversights.cancel()

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            self._select(self.row + action.pages)
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        frame.home = f"turn:{self.row}"
        done = self.job.done  # read first, so that the last snapshot can't be missed
        body = self._body(self.job.latest[0], done) if self.job.latest else Block()
        draw_page(frame, self, common.REVIEW(), body, self._rounds())

    def _rounds(self) -> Block | None:
        options = {index: str(index + 1) for index in self._match.reviewable_rounds}
        if len(options) == 1:
            return None
        rounds = choice("round", options, self._round, self._switch_to)
        return Row(Text(words.ROUND(), color=theme.MUTED), rounds.grown())

    def _body(self, review: Review, done: bool) -> Block:
        summary = self._summary(review, done)
        if not review.turns:
            return Column(
                summary, Text(words.NO_GUESS(), LEAD, theme.MUTED, align="center").grown()
            )
        turns = [self._turn(row, turn, done) for row, turn in enumerate(review.turns)]
        position = before_turn(self._game.position, self.row)
        retry = self._try_again if self._game.secret else None
        detail = Column(
            turn_in_detail(position, review.turns[self.row], self._words, done).grown(),
            centered(Button("try-again", words.TRY_AGAIN(), retry, height=COMPACT), BUTTON_WIDTH),
        )
        listing = grid(turns, 1, max(len(turns), _FEWEST_ROWS), 2)
        panels = Row(Panel(listing, S).grown(9), Panel(detail, M).grown(11), gap=M)
        return Column(summary, panels.grown(), gap=M)

    def _summary(self, review: Review, done: bool) -> Block:
        """Par, choices and luck, which add up to the guesses."""

        def figure(label: str, value: str | None, color: theme.Color = theme.TEXT) -> Block:
            return Column(
                Text(value or "…", HEADING, color, True, "center"),
                Text(label, CAPTION, theme.MUTED, align="center"),
                gap=0,
            )

        def signed(guesses: float | None) -> str | None:
            form = words.SIGNED if review.exact else words.ABOUT_SIGNED
            return None if guesses is None else form(guesses=guesses + 0)

        def average(value: float | None, exact: float | None) -> str | None:
            return None if value is None else average_in_words(value, exact is not None)

        luck = review.luck_found
        needed = average(review.still_needed_at_most, review.still_needed)
        figures = evenly(
            figure(self._words.par(), average(review.par_at_most, review.par)),
            figure(words.CHOICES(), signed(review.cost_found)),
            figure(self._words.luck(), signed(None if luck is None else -luck)),
            figure(words.GUESSES(), str(len(review.turns)), theme.GOLD),
            None if review.won else figure(words.STILL_NEEDED(), needed),
        )
        row, found = costliest_row(review), self._oversights.latest
        told = "" if row is None or not found else opening(review, row, found[row])
        lesson = Paragraph(told, LEAD, align="center") if told else None
        return Panel(Column(lesson, figures, self._remark(review, done), gap=XS), S)

    def _remark(self, review: Review, done: bool) -> Block | None:
        if review.exact:
            return None
        remark = words.COUNTING
        if review.out_of_memory:
            remark = common.OUT_OF_MEMORY
        elif done:
            remark = words.NOT_IN_TIME if review.cost_found is None else words.RESTS_ON_FOUND
        return Text(remark(), CAPTION, theme.WARN, align="center")

    def _turn(self, row: int, turn: TurnReview, done: bool) -> Block:
        verdict: Block = Text(
            (words.NOT_PROVEN if done else words.COUNTING)(), CAPTION, theme.MUTED, align="right"
        )
        if turn.grade and turn.cost_found is not None:
            cost = words.ABOUT_COST if turn.cost is None else words.COST
            verdict = Column(
                Text(
                    common.GRADES[turn.grade](),
                    color=palette.GRADE_COLORS[turn.grade],
                    bold=True,
                    align="right",
                ).sized(height=LEAD),
                Text(cost(cost=turn.cost_found), CAPTION, theme.MUTED, align="right").sized(
                    height=L
                ),
                gap=0,
            )
        narrowed = words.NARROWED if turn.after else words.NARROWED_TO_WIN
        line = Row(
            Text(str(row + 1), color=theme.MUTED, align="center").sized(XL - XS),
            code_block(turn.guess, TINY).sized(HUGE + S),
            tray(self._match.board_in(self._round).scoring_holes(row), TINY),
            Text(narrowed(before=turn.before, after=turn.after), CAPTION).grown(),
            verdict,
            gap=XS + 2,
        )
        chosen = row == self.row
        return Tile(
            f"turn:{row}",
            line,
            partial(self._select, row),
            padding=(XS + 2, 0),
            fill=theme.RAISED if chosen else None,
            hover=theme.RAISED,
            edge=theme.GOLD if chosen else None,
        )


def oversights(position: Position, token: Token) -> list[str | None]:
    """For each turn, a known fact that its guess went against."""
    return [
        overlooked(before_turn(position, row), guess, SYMBOLS, token)
        for row, (guess, _) in enumerate(position.turns)
    ]


def costliest_row(review: Review) -> int | None:
    """None until every cost is known."""
    costs = [turn.cost_found for turn in review.turns if turn.cost_found is not None]
    return costs.index(max(costs)) if costs and len(costs) == len(review.turns) else None


def opening(review: Review, row: int, oversight: str | None) -> str:
    turn = review.turns[row]
    if not turn.cost_found:
        return words.ALL_BEST() if review.exact else words.ALL_BEST_FOUND()
    costliest = words.COSTLIEST if turn.cost is not None else words.COSTLIEST_FOUND
    objection = objection_to(before_turn(review.position, row), turn.guess)
    why = oversight or (objection and objection_sentence(objection, SYMBOLS))
    better = words.ONLY_WEAKER(code=code_glyphs(turn.best_found or ""))
    return f"{costliest(row=row + 1, cost=turn.cost_found)} {why or better}"


def turn_in_detail(
    position: Position, turn: TurnReview, terms: words.ObjectiveWords, done: bool
) -> Block:
    """A guess as good as any has no other to be compared with."""
    rival = turn.best_found if turn.cost_found and turn.best_found != turn.guess else None
    sizes = {guess: split(position, guess) for guess in filter(None, (turn.guess, rival))}
    replies = [
        r for r in replies_of(position.setup.pegs) if any(r in parts for parts in sizes.values())
    ]
    most = max(max(parts.values()) for parts in sizes.values())

    def chart(name: str, guess: Code, average: float | None, came: Reply | None) -> Block:
        needs = words.NEEDS_AT_MOST if turn.cost is None else words.NEEDS
        content = Column(
            Row(Text(name, bold=True), spring(), code_block(guess, XL), gap=0),
            Text("" if average is None else needs(average=average), CAPTION),
            charts.split_bars(guess, sizes[guess], replies, most, came),
            gap=XS,
        )
        return Panel(content, S, theme.WELL, None, ROUND)

    best = words.BEST if turn.best else words.BEST_FOUND
    compared = evenly(
        chart(words.PLAYED(), turn.guess, turn.average_at_most, turn.reply),
        chart(best(), rival, turn.best_average_at_most, None) if rival else None,
    )
    return Column(Paragraph(" ".join(_sentences(position, turn, terms, done))), compared.grown())


def _sentences(
    position: Position, turn: TurnReview, terms: words.ObjectiveWords, done: bool
) -> Iterator[str]:
    yield words.TURN(turn.before, row=len(position.turns) + 1)
    if turn.cost_found:
        yield words.CHOICE_COST(cost=turn.cost_found)
    elif turn.cost_found is not None:
        yield words.NONE_FOUND_BETTER() if turn.cost is None else words.NONE_BETTER()
    if turn.luck_found is not None:
        yield (terms.lucky if turn.luck_found >= 0 else terms.unlucky)(guesses=abs(turn.luck_found))
    if turn.cost_found is None or turn.luck_found is None:
        yield words.NOT_IN_TIME() if done else words.COUNTING()
    elif not turn.exact:
        yield words.RESTS_ON_FOUND()
    if objection := objection_to(position, turn.guess):
        yield objection_sentence(objection, SYMBOLS)
