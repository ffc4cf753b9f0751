"""Sets up if need be, then runs pytest with the given arguments."""

import os
import sys

from environment import ROOT, prepare, run_module

prepare(for_development=True)
os.chdir(ROOT)
# A test that runs out of time ends its worker. A new one would only meet the next stuck test.
workers = ["-n", "auto", "--maxprocesses", "4", "--max-worker-restart", "0"]
run_module("pytest", "-q", *workers, *sys.argv[1:])
