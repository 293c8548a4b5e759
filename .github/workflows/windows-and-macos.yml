# The quick suite on real Windows and macOS. This workflow has never been run: it has only been
# checked with actionlint. It opens no window, as GitHub's machines may lack OpenGL 3.3.
name: Windows and macOS

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  quick-suite:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
      - run: uv run pytest
      - run: uv run lantern-duel run tests/scenarios/2-mash.script
