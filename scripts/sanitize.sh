#!/usr/bin/env bash
# Runs the engine's tests on a copy built with AddressSanitizer and UndefinedBehaviorSanitizer.
# Needs gcc, and the environment that scripts/test.py makes.
set -euo pipefail
cd "$(dirname "$0")/.."
unset PYTHONDONTWRITEBYTECODE
python=$PWD/.venv/bin/python
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
# With their times kept, Cython's C files are reused unless their sources are newer.
shopt -s nullglob
cp -a --parents setup.py pyproject.toml README.md assets mastermind tests build/_core* "$copy"
cd "$copy"
find . -name '*.so' -delete

flags="-fsanitize=address,undefined -fno-sanitize-recover=all"
CC=gcc CFLAGS=$flags LDFLAGS=$flags "$python" setup.py -q build_ext --inplace >/dev/null
nm -D mastermind/_core5.*.so | grep -c __asan_report >/dev/null

slow_here='(portable or sse4) and (test_reference or same_nodes)'
slow_here+=' or hard_case or oracle_on_positions or whole_symmetry_group'
# Python itself leaks by design. A report ends the process, so it must get past pytest's capture.
ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD=$(gcc -print-file-name=libasan.so) \
    "$python" -m pytest -q --capture=sys tests/engine --ignore tests/engine/test_foreign_kernels.py \
    --ignore tests/engine/test_worker.py --ignore tests/engine/test_node_counts.py \
    -k "not ($slow_here)" "$@"
