"""Starts Sobremesa from a checkout; PyInstaller packs this same file."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
