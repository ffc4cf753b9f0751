#!/usr/bin/env bash
# Installs from the git URL on the newest Python, starts the game there, and saves a row.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

micromamba create -y -q -p "$scratch/python" -c conda-forge python=3.15 pip >/dev/null
python=$scratch/python/bin/python
CC=$PWD/scripts/quick-cc "$python" -m pip install -q --no-compile --disable-pip-version-check \
    --root-user-action ignore "git+file://$PWD" pytest pytest-timeout hypothesis

"$python" -V
"$python" scripts/check_build.py "$scratch/python/bin/mastermind"
cp -r tests docs pyproject.toml "$scratch"  # away from the source, which would shadow the install
cd "$scratch"
"$python" -m pytest -q tests/storage/test_store.py tests/cli/test_{json_page,streams}.py \
    tests/ui/test_machine.py::test_enter_continues_with_the_board_as_it_was
