name: Build wheels and executables

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install cibuildwheel
      - run: python -m cibuildwheel --output-dir wheelhouse
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl

  executables:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, as an executable needs its builder's glibc or a newer one.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install the license texts of SDL and its codecs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libsdl2-{image,mixer,ttf}-2.0-0 libportmidi0 libwavpack1 libxmp4
      - run: python -m pip install -e . pyinstaller
      - run: pyinstaller --noconfirm mastermind.spec
      - run: python scripts/check_build.py dist/mastermind${{ runner.os == 'Windows' && '.exe' || '' }}
      - name: Pack it, which keeps it executable
        run: tar -czf "mastermind-$RUNNER_OS.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: executable-${{ matrix.os }}
          path: mastermind-*.tar.gz
