"""Times `mastermind solve` beside the peer, mmstrat: whole processes, taking turns."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from statistics import median

from mastermind import Setup, _core
from mastermind.control import Token
from mastermind.engine import Engine, kernel_name
from mastermind.rules import secrets_of

AGAINST_PEER = (Setup(6), Setup(7), Setup(9, strict=True))
ALONE = (Setup(8), Setup(9), Setup(10))
SHORTEST_SAMPLE = 3.0  # seconds; quick commands are repeated to fill it


def ours(setup: Setup, threads: int) -> list[str]:
    options = f"--colors {setup.colors} --threads {threads} --json" + " --strict" * setup.strict
    return [sys.executable, "-m", "mastermind", "solve", *options.split()]


def peers(path: str, setup: Setup, threads: int) -> list[str]:
    rules = f"p4c{setup.colors}{'n' if setup.strict else 'r'}"
    return [path, *f"-r {rules} -s optimal -S -q -mt {threads}".split()]


def twice_at_once(command: list[str]) -> list[str]:
    """Two separate processes show how much of a second core this machine really has."""
    return ["sh", "-c", '"$@" >/dev/null & "$@"; wait', "sh", *command]


def race(commands: list[list[str]], rounds: int) -> tuple[list[float], int]:
    """Each command's median time, and the total on which all of them agree."""
    times: list[list[float]] = [[] for _ in commands]
    totals = set()
    for _ in range(rounds):
        begun = time.perf_counter()
        while not totals or time.perf_counter() - begun < SHORTEST_SAMPLE:
            for command, taken in zip(commands, times, strict=True):
                start = time.perf_counter()
                output = subprocess.check_output(command, text=True, cwd=tempfile.gettempdir())
                taken.append(time.perf_counter() - start)
                is_ours = output.startswith("{")
                totals.add(json.loads(output)["total"] if is_ours else int(output.split(":")[0]))
    (total,) = totals
    return list(map(median, times)), total


def count_nodes(setup: Setup) -> int:
    """With one thread it repeats exactly, so it tells a refactoring from a change."""
    engine = Engine(setup, threads=1)
    engine.best(secrets_of(setup), Token())
    return engine.nodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PATH", help="the mmstrat program")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    print(f"Kernel: {kernel_name()}, of {', '.join(_core.kernels())}\n")

    if arguments.peer:
        print("| Setup | Threads | Total | mmstrat | Ours | Ratio |")
        for setup in AGAINST_PEER:
            for threads in (1, 2):
                commands = [peers(arguments.peer, setup, threads), ours(setup, threads)]
                (peer, own), total = race(commands, arguments.rounds)
                cells = f"{total} | {peer:.3f} s | {own:.3f} s | {peer / own:.1f}"
                print(f"| {setup} | {threads} | {cells} |", flush=True)

    print(f"\n| Kernel | {ALONE[0]}, one thread |")
    kernels = _core.kernels()
    commands = [["env", f"MASTERMIND_KERNEL={name}", *ours(ALONE[0], 1)] for name in kernels]
    for name, seconds in zip(kernels, race(commands, arguments.rounds)[0], strict=True):
        print(f"| {name} | {seconds:.3f} s |", flush=True)

    print("\n| Setup | Total | Nodes | One thread | Two | Ratio | Two processes |")
    for setup in ALONE:
        commands = [ours(setup, 1), ours(setup, 2), twice_at_once(ours(setup, 1))]
        (one, two, pair), total = race(commands, arguments.rounds)
        cells = f"{count_nodes(setup):,} | {one:.3f} s | {two:.3f} s | {one / two:.2f}"
        cells += f" | {2 * one / pair:.2f}"
        print(f"| {setup} | {total} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
