name: Test and build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool x11-utils x11-xkb-utils openbox \
            poppler-utils librsvg2-bin ffmpeg
      - run: python -m pip install -e ".[test,video]"
      - run: python -m pytest -n auto

  download:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where the C library is as new as the builder's.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool poppler-utils ffmpeg
      - run: python -m pip install -e ".[test,download]"
      - run: python packaging/build.py
      - run: python -m pytest tests/systems/test_download.py
        env:
          MAZEVIZ_DOWNLOAD: dist
      - uses: actions/upload-artifact@v4
        with:
          name: mazeviz-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error
