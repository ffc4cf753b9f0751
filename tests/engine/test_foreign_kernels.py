"""Kernels and processors that this machine may lack, through emulation."""

import json
import platform
import subprocess
from pathlib import Path

import pytest

from ..helpers import COMMAND, ROOT, need, need_programs

KERNELS = ROOT / "mastermind/_search/kernels"


def digests(folder, compiler, *flags, runner=()):
    program = folder / "kernel_check"
    sources = [Path(__file__).with_name("kernel_check.c"), *KERNELS.glob("*.c")]
    command = [compiler, "-O1", "-std=gnu11", "-I", KERNELS, *flags, *sources, "-o", program]
    subprocess.run(command, check=True)
    output = subprocess.run([*runner, program], check=True, capture_output=True, text=True).stdout
    return dict(line.split() for line in output.splitlines())


def test_every_kernel_matches_the_portable_one_under_simde(tmp_path):
    need_programs("cc")
    need(Path("/usr/include/simde").is_dir(), "SIMDe")
    found = digests(tmp_path, "cc", "-DMM_EMULATE", "-DSIMDE_NO_NATIVE", "-Wno-psabi")
    assert found == dict.fromkeys(["avx512", "avx2", "sse4", "neon", "portable"], found["portable"])


def test_neon_matches_the_portable_kernel_under_qemu(tmp_path):
    need_programs("aarch64-linux-gnu-gcc", "qemu-aarch64")
    found = digests(tmp_path, "aarch64-linux-gnu-gcc", "-static", runner=["qemu-aarch64"])
    assert found == dict.fromkeys(["neon", "portable"], found["portable"])


def test_clang_builds_the_kernels_without_a_warning(tmp_path):
    need_programs("clang")
    found = digests(tmp_path, "clang", "-Wall", "-Wextra", "-Werror")
    assert set(found.values()) == {found["portable"]}


@pytest.mark.skipif(platform.machine() != "x86_64", reason="emulates older x86 processors")
@pytest.mark.parametrize(
    ("processor", "kernel"), [("Haswell", "avx2"), ("Nehalem", "sse4"), ("Penryn", "portable")]
)
def test_an_older_processor_gets_a_kernel_that_it_can_run(processor, kernel):
    need_programs("qemu-x86_64")

    def emulated(*arguments):
        command = ["qemu-x86_64", "-cpu", processor, *COMMAND, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    assert f"({kernel} kernel)" in emulated("--version")
    assert json.loads(emulated("solve", "--colors", "5", "--json"))["total"] == 2463
