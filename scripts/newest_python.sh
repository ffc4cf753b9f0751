#!/usr/bin/env bash
# On the newest Python: builds an sdist from the last commit, installs the wheel that it gives,
# starts the game there, and saves a row.
set -euo pipefail
cd "$(dirname "$0")/.."
unset PYTHONDONTWRITEBYTECODE
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

micromamba create -y -q -p "$scratch/python" -c conda-forge python=3.15 pip >/dev/null
python=$scratch/python/bin/python
install() { "$python" -m pip install -q --no-compile --disable-pip-version-check --root-user-action ignore "$@"; }

git clone -q . "$scratch/source"
install build
CC=$PWD/scripts/quick-cc "$python" -m build --outdir "$scratch/dist" "$scratch/source" &>"$scratch/log" ||
    { cat "$scratch/log"; exit 1; }
install "$scratch"/dist/*.whl

"$python" -V
"$python" scripts/check_build.py "$scratch/python/bin/mastermind"
install pytest pytest-timeout hypothesis  # only now, so that the game can't lean on them
cp -r tests docs pyproject.toml "$scratch"  # away from the source, which would shadow the install
cd "$scratch"
"$python" -m pytest -q tests/storage/test_store.py tests/cli/test_{json_page,streams}.py \
    tests/ui/test_machine.py::test_enter_continues_with_the_board_as_it_was
