"""Stands in for a screen reader, and keeps what the app tells it."""


class Listener:
    listens = True

    def __init__(self, player):
        self.screen = self.focus = None
        self._heard, self._is_new = [], True
        player.app.display.reader = self
        player.tick()

    def poll(self):
        is_new, self._is_new = self._is_new, False
        return is_new

    def requests(self):
        return ()

    def publish(self, screen, identity, focus, news, scale):
        self.screen, self.focus = screen, focus
        self._heard += filter(None, [news])

    def news(self):
        """Since it was last asked."""
        heard, self._heard = self._heard, []
        return " ".join(heard)

    def part(self, key):
        return next(part for part in self.screen.walk() if part.control and part.control.key == key)
