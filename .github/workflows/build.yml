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

  sign:
    needs: build
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    env:
      HAS_CERTIFICATE: ${{ secrets.SIGNING_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: sobremesa-Windows
          path: dist
      - name: Sign the Windows zip
        if: env.HAS_CERTIFICATE == 'true'
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq osslsigncode
          python3 -m tools.sign dist/*-windows.zip
        env:
          SIGNING_CERTIFICATE: ${{ secrets.SIGNING_CERTIFICATE }}
          SIGNING_PASSWORD: ${{ secrets.SIGNING_PASSWORD }}
          SIGNING_TIMESTAMP_URL: ${{ vars.SIGNING_TIMESTAMP_URL || 'http://timestamp.digicert.com' }}
      - uses: actions/upload-artifact@v4
        if: env.HAS_CERTIFICATE == 'true'
        with:
          name: sobremesa-Windows
          path: dist/*.zip
          overwrite: true
