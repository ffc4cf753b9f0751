"""What is kept between runs. All SQL is in this package."""

from .data_file import DataError, data_folder
from .results import Cost, CostedGame, Costs
from .saves import Slot
from .store import Store

__all__ = ["Cost", "CostedGame", "Costs", "DataError", "Slot", "Store", "data_folder"]
