import pytest

from mastermind.engine import engine


@pytest.fixture(autouse=True)
def fresh_engine(monkeypatch):
    """On one thread and with no memory of other tests, a search takes the same steps each time."""
    monkeypatch.setattr(engine, "core_count", lambda: 1)
    engine.forget_engine()
    yield
    engine.forget_engine()
