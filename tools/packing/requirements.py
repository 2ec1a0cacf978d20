"""Reads the requirements as pip would on Windows. On Linux, pip judges their markers as Linux."""

from pathlib import Path

from packaging.requirements import Requirement


def windows_pins(path: Path, version: str, machine: str = "AMD64") -> list[str]:
    """Returns the lines of a list that apply to a version of Python, without their markers."""
    windows = {"sys_platform": "win32", "python_version": version, "platform_machine": machine}
    lines = (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    return [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, lines)
        if each.marker is None or each.marker.evaluate(windows)
    ]
