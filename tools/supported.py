"""Exits with 0 if every requirement has a wheel for this Python. `run` and `run.cmd` ask it.

A Python of any age must be able to read this file, so it has no annotations and no functions.
"""

import sys
import sysconfig

VERSIONS = [(3, 11), (3, 12), (3, 13), (3, 14), (3, 15)]
WINDOWS_PLATFORMS = ["win-amd64", "win-arm64"]

if __name__ == "__main__":
    is_known = sys.version_info[:2] in VERSIONS and sys.implementation.name == "cpython"
    is_built_for = sys.platform != "win32" or sysconfig.get_platform() in WINDOWS_PLATFORMS
    sys.exit(not (is_known and is_built_for) or bool(sysconfig.get_config_var("Py_GIL_DISABLED")))
