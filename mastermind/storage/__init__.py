"""What is kept between runs. All SQL is in this package."""

from .database import DataError, data_folder
from .store import CostedGame, Slot, Store

__all__ = ["CostedGame", "DataError", "Slot", "Store", "data_folder"]
