import subprocess
import sys

from .recordings import HERE


def test_a_program_that_uses_every_public_name_prints_the_same():
    command = [sys.executable, HERE / "program.py"]
    ran = subprocess.run(command, check=True, capture_output=True, text=True)
    assert ran.stdout == (HERE / "program.txt").read_text("utf-8")
