"""Kernels and processors that this machine may lack, through emulation."""

import json
import platform
import subprocess
from pathlib import Path

import pytest

from ..helpers import COMMAND, ROOT, need, need_programs

KERNELS = ROOT / "mastermind/_search/kernels"
THREE, FOUR = (pytest.param(pegs, marks=pytest.mark.slow) for pegs in (3, 4))
FIVE_PEGS_BY_DEFAULT = pytest.mark.parametrize("pegs", [THREE, FOUR, 5])


def digests(folder, pegs, compiler, *flags, runner=()):
    program = folder / "kernel_check"
    sources = [Path(__file__).with_name("kernel_check.c"), *KERNELS.glob("*.c")]
    command = [compiler, "-O1", "-std=gnu11", f"-DMM_PEGS={pegs}", "-I", KERNELS, *flags]
    subprocess.run([*command, *sources, "-o", program], check=True)
    output = subprocess.run([*runner, program], check=True, capture_output=True, text=True).stdout
    return dict(line.split() for line in output.splitlines())


@pytest.mark.parametrize("pegs", [THREE, 4, 5])
def test_every_kernel_matches_the_portable_one_under_simde(tmp_path, pegs):
    need_programs("cc")
    need(Path("/usr/include/simde").is_dir(), "SIMDe")
    found = digests(tmp_path, pegs, "cc", "-DMM_EMULATE", "-DSIMDE_NO_NATIVE", "-Wno-psabi")
    assert found == dict.fromkeys(["avx512", "avx2", "sse4", "neon", "portable"], found["portable"])


@FIVE_PEGS_BY_DEFAULT
def test_neon_matches_the_portable_kernel_under_qemu(tmp_path, pegs):
    need_programs("aarch64-linux-gnu-gcc", "qemu-aarch64")
    found = digests(tmp_path, pegs, "aarch64-linux-gnu-gcc", "-static", runner=["qemu-aarch64"])
    assert found == dict.fromkeys(["neon", "portable"], found["portable"])


@FIVE_PEGS_BY_DEFAULT
def test_clang_builds_the_kernels_without_a_warning(tmp_path, pegs):
    need_programs("clang")
    found = digests(tmp_path, pegs, "clang", "-Wall", "-Wextra", "-Werror")
    assert set(found.values()) == {found["portable"]}


def test_clang_for_windows_builds_the_kernels(tmp_path):
    """It imitates MSVC, and so defines no __GNUC__. Of the system's headers, these stand in."""
    need_programs("clang")
    (tmp_path / "string.h").write_text("void *memcpy(), *memset();")
    (tmp_path / "windows.h").write_text(
        "enum { MEM_COMMIT, MEM_RESERVE, MEM_RELEASE, PAGE_READWRITE };"
        "void *VirtualAlloc(), VirtualFree(), SwitchToThread(), Sleep();"
    )
    sources = [KERNELS / f"{name}.c" for name in ("sse4", "avx2", "avx512", "dispatch")]
    flags = ["--target=x86_64-pc-windows-msvc", "-ffreestanding", "-DMM_PEGS=4", "-I.", "-w", "-c"]
    subprocess.run(["clang", *flags, *sources], cwd=tmp_path, check=True)
    assert len(list(tmp_path.glob("*.o"))) == len(sources)


def test_code_written_for_five_pegs_refuses_six():
    need_programs("gcc")
    command = ["gcc", "-fsyntax-only", "-DMM_PEGS=6", KERNELS / "portable.c"]
    errors = subprocess.run(command, check=False, capture_output=True, text=True).stderr
    for claim in ("MM_PRODUCT(2, 0) == 1 << MM_PEGS", "MM_PEGS <= 5"):
        assert f'static assertion failed: "{claim}"' in errors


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
