"""Whatever the standard streams do, a command gives its answer or one message."""

import errno
import io
import json
import os
import shlex
import subprocess
import sys

import pytest

from mastermind.cli import run as main

from ..helpers import COMMAND

ANSWERING = [
    *("--help", "--version", "oracle --help", "licenses", "stats", "stats --json"),
    *("oracle", "oracle --json", "review AABB:1,0", "solve --colors 4", "book --up-to 4 ."),
    *("explain AABB:1,0", "puzzle --level 1 --seed x"),
]


class Failing(io.StringIO):
    """Like a buffered file, it may fail only when it is flushed."""

    def __init__(self, code, buffered):
        super().__init__()
        self.error, self.buffered = OSError(code, os.strerror(code)), buffered

    def write(self, text):
        if not self.buffered:
            raise self.error
        return super().write(text)

    def flush(self):
        if self.getvalue():
            self.truncate(0)
            raise self.error


@pytest.mark.parametrize("line", ANSWERING)
def test_an_answer_that_cannot_be_written(line, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    full = f"mastermind: can't write to standard output: {os.strerror(errno.ENOSPC)}\n"
    for stream, message in (
        (Failing(errno.ENOSPC, buffered=False), full),
        (Failing(errno.ENOSPC, buffered=True), full),
        (Failing(errno.EPIPE, buffered=False), ""),
        (None, "mastermind: standard output is closed, so there is nowhere to answer\n"),
    ):
        monkeypatch.setattr("sys.stdout", stream)
        monkeypatch.setattr("sys.stderr", errors := io.StringIO())
        assert (main(line.split()), errors.getvalue()) == (1, message)


def test_running_out_of_memory_gives_one_message(capsys, monkeypatch):
    def run(arguments):
        raise MemoryError

    monkeypatch.setattr("mastermind.cli.solve_command.run", run)
    assert main(["solve"]) == 1
    assert capsys.readouterr() == ("", "mastermind: there is not enough memory for this\n")


def test_a_reader_that_leaves_is_no_error_to_report():
    """As after `| head -1`. Windows calls it an invalid argument."""
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        ran = subprocess.run([*COMMAND, "licenses"], stdout=pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (1, b"")


def in_shell(line):
    command = f"{shlex.join(COMMAND)} {line}"
    return subprocess.run(command, shell=True, capture_output=True, text=True, check=False)


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell")


@on_linux
@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("--help >/dev/full", 1, "can't write to standard output"),
        ("oracle >/dev/full", 1, "can't write to standard output"),
        ("--version >&-", 1, "standard output is closed"),
        ("oracle --file - <&-", 2, "can't read standard input"),
    ],
)
def test_a_real_process_ends_with_one_message(line, status, cause):
    ran = in_shell(line)
    assert (ran.returncode, ran.stderr.count("\n")) == (status, 1)
    assert cause in ran.stderr


@on_linux
@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_without_standard_error_the_answer_is_still_clean(errors):
    ran = in_shell(f"oracle --json 1122:- 2344:-- {errors}")
    assert (ran.returncode, json.loads(ran.stdout)["remaining"]) == (0, 16)
    refused = in_shell(f"oracle --json 1122 {errors}")
    assert (refused.returncode, refused.stdout) == (2, "")


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the locale has the pegs")
def test_pegs_survive_in_a_pipe_or_a_file_on_windows():
    told = subprocess.run([*COMMAND, "explain", "ABCD:0,2"], capture_output=True, check=True)
    assert "Row 1 earned no ●" in told.stdout.decode()
    refused = subprocess.run([*COMMAND, "oracle", "AB ●○"], capture_output=True, check=False)
    assert "●○" in refused.stderr.decode()
