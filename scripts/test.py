"""Sets up if need be, then runs pytest with the given arguments."""

import os
import sys

from environment import ROOT, prepare, run_module

prepare(for_development=True)
os.chdir(ROOT)
run_module("pytest", "-q", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:])
