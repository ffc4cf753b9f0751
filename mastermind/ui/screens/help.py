"""How to Play."""

from ... import modes
from ...rules import reply_to
from ...wording import as_holes
from .. import theme, widgets
from ..actions import Action, Command, Scroll
from ..context import Context, Screen
from ..frame import Frame
from ..geometry import Rect

_MODE_DETAILS = {
    modes.SOLO: "Its game number gives a friend the same secret: More…, then Game Number.",
    modes.VERSUS: "The codemaker scores a point a guess, and one more if the code holds.",
    modes.TWO_PLAYERS: "Each secret is entered hidden. The scoring is the same.",
    modes.DAILY: "It counts once a day. Win on days in a row to build a streak.",
    modes.DEVIOUS: "Each reply keeps the most codes alive. It concedes only when it must.",
    modes.CODEMAKER: "Easy forgets old replies, Normal fits them all, Hard limits the worst case.",
    modes.ASSISTANT: "Select a row to correct it. If replies conflict, it offers the fixes.",
}
_PAGES = {
    "Rules": {
        "The goal": "Find the secret code of four pegs within ten rows.",
        "The reply": "A black peg is a right color in the right place. A white peg is a right "
        "color in a wrong place. Each peg of the secret earns at most one, and their places in "
        "the tray mean nothing.",
        "Duplicates": "This rule is about the secret. Your guesses may repeat a color anyway, "
        "unless the game is strict.",
    },
    "The Oracle": {
        "What it is": "An advisor that sees the replies, never the secret. It tries every legal "
        "guess against every code that still fits. Nothing is estimated.",
        "The bar": "The share of the fitting codes that a guess rules out, on average.",
        "The average": "The guesses needed from here under best play, this one included. Until "
        "that search ends, the list goes by most ruled out, and says so.",
        "The tag": "A guess that fits could win now. One that can't be the code may still be the "
        "smartest, because it splits the remaining codes more evenly.",
        "Safest": "With three rows or fewer, it also finds the best chance to win in time.",
        "Your record": "Games in which you open it are counted apart.",
    },
    "Modes": {mode.title: f"{mode.blurb}\n{detail}" for mode, detail in _MODE_DETAILS.items()},
    "Review": {
        "Par": "The average number of guesses that perfect play needs.",
        "Cost": "What a choice gave away against the best guess, in guesses. Best is 0, Good is "
        "under 0.1, Inaccuracy under 0.3, Mistake under 0.7, and the rest is a Blunder.",
        "Luck": "What the reply gave you, against what you could expect of that guess.",
        "It adds up": "The guesses you took, and any still needed, are par plus cost minus luck.",
        "Try again": "Replay from any turn. Practice stays out of the statistics.",
    },
    "Controls": {
        "Mouse": "Click a color to place it, and a placed peg to remove it. Drag pegs in, out or "
        "between holes. Click an old row to copy it. Right-click a color to cross it out.",
        "Keyboard": "1–9, 0 or A–J place a peg. Backspace clears the last, Delete the row. Enter "
        "submits. O is the Oracle, and X crosses out. Arrows or Tab move, Space selects, and Esc "
        "goes back. F1 is help, F11 full screen, M mute.",
        "Controller": "The pad or the stick moves, A selects, and B goes back. Start submits. X "
        "clears the last peg, the right shoulder the row. Y is the Oracle, and the left shoulder "
        "crosses out.",
        "At a real board": "K adds a black peg to the reply, and W a white one.",
    },
}
_EXAMPLE_SECRET, _EXAMPLE_GUESS = "ABCD", "AEBB"
_EXAMPLE_NOTES = (
    "black:\nright place",
    "nothing:\nnot in it",
    "white:\nwrong place",
    "nothing:\nused up",
)


class HelpScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.page = "Rules"

    def _turn_to(self, page: str) -> None:
        self.page = page

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            pages = list(_PAGES)
            self.page = pages[min(max(pages.index(self.page) + action.pages, 0), len(pages) - 1)]
            return True
        return super().handle(Command.BACK if action is Command.HELP else action)

    def compose(self, frame: Frame) -> None:
        _, body = widgets.header(frame, "How to Play", self.context.pop)
        tabs, rest = widgets.card(frame, body.centered(900), 24).cut_top(44, 22)
        widgets.choice(
            frame, "page", tabs, {name: name for name in _PAGES}, self.page, self._turn_to, size=16
        )
        frame.home = f"page:{self.page}"
        for heading, text in _PAGES[self.page].items():
            label, words = rest.inset(8, 0).cut_left(140, 10)
            frame.text(heading, label.cut_top(23)[0], 17, theme.GOLD, True)
            below = frame.paragraph(text, words, 17, theme.TEXT)
            rest = rest.cut_top(below.y - rest.y, 22)[1]
        if self.page == "Rules":
            _example(frame, rest.cut_bottom(250)[0])


def _example(frame: Frame, rect: Rect) -> None:
    frame.box(rect, theme.WELL, 14)
    secret, guess, notes = rect.centered(690, 216).rows(3, 4)
    for name, colors, row in (
        ("Secret", _EXAMPLE_SECRET, secret),
        ("Guess", _EXAMPLE_GUESS, guess),
    ):
        label, pegs = row.cut_left(100)
        frame.text(name, label, 18, theme.MUTED, True)
        widgets.code(frame, colors, pegs.cut_left(480)[0].centered(h=56))
    holes = as_holes(reply_to(_EXAMPLE_GUESS, _EXAMPLE_SECRET))
    widgets.scoring_pegs(frame, holes, guess.cut_right(100)[0].center, 56)
    cells = notes.cut_left(100)[1].cut_left(480)[0].columns(len(_EXAMPLE_NOTES))
    for note, cell in zip(_EXAMPLE_NOTES, cells, strict=True):
        frame.paragraph(note, cell.moved(0, 4), 16, theme.TEXT, "center")
