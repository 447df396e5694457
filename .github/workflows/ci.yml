name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  full-check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run

  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc as new as the builder's, so the builder is not the newest.
        os: [ubuntu-24.04, windows-latest, windows-11-arm, macos-latest]
        python: ["3.13", "3.14"] # pygame where it has a wheel, and pygame-ce
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest
      - if: matrix.python == '3.13'
        run: python .ci/bundle.py
      - if: matrix.python == '3.13'
        uses: actions/upload-artifact@v7
        with:
          name: Blackjack-${{ matrix.os }}
          path: .bundle/Blackjack-*
          include-hidden-files: true
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [full-check, test-and-bundle]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: bundles
          merge-multiple: true
      # The release exists already if the tag was made on GitHub's release page.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" bundles/* --clobber
