"""Sets up if need be, then runs `mastermind` with the given arguments."""

import sys

from environment import prepare, run_module

prepare(for_development=False)
run_module("mastermind", *sys.argv[1:])
