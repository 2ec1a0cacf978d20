"""The keys of a braille display, sent to a window under Wine."""

import os
import subprocess
from array import array

from tests.support.processes import ROOT

EXTENDED = 256
VIRTUAL_KEYS = {
    "backspace": 0x08, "tab": 0x09, "enter": 0x0D, "shift": 0x10, "ctrl": 0x11, "alt": 0x12,
    "escape": 0x1B, "space": 0x20, "pageup": 0x21, "pagedown": 0x22, "end": 0x23, "home": 0x24,
    "left": 0x25, "up": 0x26, "right": 0x27, "down": 0x28, "delete": 0x2E, "keypad1": 0x61,
    "numlock": 0x90, "plus": 0xBB, "minus": 0xBD, "comma": 0xBC, "period": 0xBE,
    **{f"f{n}": 0x6F + n for n in range(1, 13)},
}  # fmt: skip
NAVIGATION = (*range(0x21, 0x29), 0x2E)


class Emulator:
    def __init__(self, machine):
        program = machine.folder / "emulator.exe"
        if not program.exists():
            source = ROOT / "tests/windows/emulator.c"
            subprocess.run(["x86_64-w64-mingw32-gcc", source, "-o", program], check=True)
        self.process = subprocess.Popen(
            ["wine", program], env=os.environ | machine.env, stdin=subprocess.PIPE, bufsize=0
        )

    def key(self, name, is_flagged=True):
        """Sends a key such as "ctrl+s". NVDA flags the navigation keys, and others may not."""
        codes = [VIRTUAL_KEYS.get(each) or ord(each.upper()) for each in name.split("+")]
        self._send("k", [code + EXTENDED * (is_flagged and code in NAVIGATION) for code in codes])

    def text(self, text):
        self._send("u", array("H", text.encode("utf-16-le")))

    def bare_characters(self, text):
        self._send("c", array("H", text.encode("utf-16-le")))

    def _send(self, kind, numbers):
        self.process.stdin.write(f"{kind} {' '.join(map(str, numbers))}\n".encode())
