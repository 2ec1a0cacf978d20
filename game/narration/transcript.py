"""Writes the log that `--transcript` asks for. docs/command-line.md gives its format."""

import contextlib
import json
import time
from pathlib import Path


class Transcript:
    def __init__(self, path: Path | None = None) -> None:
        # The file is unbuffered, so that a line is written even if the program then crashes.
        self._file = None if path is None else path.open("wb", buffering=0)

    def write(self, kind: str, **facts: object) -> None:
        if self._file is not None:
            line = json.dumps({"t": time.monotonic(), "kind": kind, **facts}, ensure_ascii=False)
            with contextlib.suppress(OSError):  # A full disk must not end the match.
                self._file.write(line.encode("utf-8", "replace") + b"\n")

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None
