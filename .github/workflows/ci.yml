name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  full-check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc as new as the builder's, so the builder is an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.13", "3.14"] # pygame, and pygame-ce
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test,bundle]"
      - run: python -m pytest
      - if: matrix.python == '3.13'
        run: python .ci/bundle.py
      - if: matrix.python == '3.13'
        uses: actions/upload-artifact@v4
        with:
          name: Blackjack-${{ runner.os }}
          path: .bundle/Blackjack-*
          include-hidden-files: true
          if-no-files-found: error
