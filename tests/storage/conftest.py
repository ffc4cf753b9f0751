from contextlib import closing

import pytest

from mastermind.registry import MODES
from mastermind.storage import Store


@pytest.fixture
def store(home):
    with closing(Store(home, MODES)) as store:
        yield store
