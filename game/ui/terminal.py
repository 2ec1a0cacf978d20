"""Prints to a stream that may have been closed at its other end, as by `head`."""

import errno
import os
from pathlib import Path
from typing import TextIO

# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


def print_to(stream: TextIO, text: str) -> None:
    """Prints the text. If the pipe has been closed, drops it and all later output in silence."""
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        if error.errno not in _CLOSED_PIPE:
            raise
        # Python flushes the stream again as it exits, and would report that failure.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
