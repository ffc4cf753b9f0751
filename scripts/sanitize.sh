#!/usr/bin/env bash
# Runs the engine's tests on a copy built with AddressSanitizer and UndefinedBehaviorSanitizer.
# Needs gcc, and the environment that scripts/test.py makes.
set -euo pipefail
cd "$(dirname "$0")/.."
python=$PWD/.venv/bin/python
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -r setup.py pyproject.toml README.md assets mastermind tests "$copy"
cd "$copy"
find . -name '*.so' -delete

flags="-fsanitize=address,undefined -fno-sanitize-recover=all"
CC=gcc CFLAGS=$flags LDFLAGS=$flags "$python" setup.py -q build_ext --inplace >/dev/null
nm -D mastermind/_search/recursion*.so | grep -c __asan_report >/dev/null

# Python itself leaks by design. The portable kernel is slow here, so it skips the big sets.
ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD=$(gcc -print-file-name=libasan.so) \
    "$python" -m pytest -q -n 2 tests/engine --ignore tests/engine/test_foreign_kernels.py \
    -k 'not (portable and test_reference)' "$@"
