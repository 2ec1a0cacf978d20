name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11" # cytolk has no wheels after 3.12.
      - name: Build the zip
        run: python tools/launch.py build
      - name: Play a match of each game in the executable
        run: python tools/launch.py test --all tests/packaged/test_smoke.py
        env:
          CI: "true"
      - uses: actions/upload-artifact@v4
        with:
          name: sobremesa-${{ runner.os }}
          path: dist/*.zip
