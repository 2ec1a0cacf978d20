"""What `run` and `run.cmd` do: keep .venv in step with the requirements, then start a task.

Only the standard library is used here, because nothing else is installed yet.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PLAYING, DEVELOPING = ROOT / "requirements.txt", ROOT / "requirements-dev.txt"

TASKS = {
    "test": [["-m", "pytest"]],
    "check": [
        ["-m", "ruff", "check"],
        ["-m", "ruff", "format", "--check"],
        ["-m", "mypy"],
        ["-m", "mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32", "game"],
        ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    ],
    "bench": [["-m", "tools.bench"]],
    "build": [["-m", "tools.build"]],
}
# These map what a failed step prints to its cause, in Spanish and English. The first match counts,
# because pip ends with "No matching distribution" whenever it cannot reach its index too.
CAUSES = {
    r"No space left|Errno 28|WinError 112": "El disco está lleno. The disk is full.",
    r"Permission denied|Read-only file system|WinError (5|32)\b": (
        "No se puede escribir en la carpeta .venv. The .venv folder cannot be written to."
    ),
    r"Long Path|WinError 206": (
        "La ruta de esta carpeta es demasiado larga. This folder's path is too long."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "Falla un certificado: mira la fecha, el proxy o el antivirus. "
        "A certificate fails: check the date, the proxy or the antivirus."
    ),
    r"connection broken|ConnectionError|ProxyError|timed out": (
        "No hay conexión con internet, y la primera vez hace falta. "
        "There is no connection to the internet, which the first run needs."
    ),
    r"No matching distribution": (
        "El índice de paquetes no ofrece uno de ellos para este Python. "
        "The package index does not offer one of them for this Python."
    ),
    r"ensurepip|No module named (venv|pip)": (
        "A este Python le falta venv o pip. This Python lacks venv or pip."
    ),
}
QUOTED_LINES = 5


def install(requirements: Path) -> None:
    """Installs a list of requirements, unless the environment has a copy of the same list."""
    wanted, installed = requirements.read_bytes(), ENVIRONMENT / requirements.name
    is_usable = has_environment()
    if is_usable and installed.exists() and installed.read_bytes() == wanted:
        return
    print("Preparando Sobremesa. Setting Sobremesa up.", file=sys.stderr)
    if not is_usable:
        run_step(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)
    # With no compiler, building a package from its source fails in ways that hide the cause.
    wheels = ["--only-binary=:all:"] if os.name == "nt" else []
    run_step(PYTHON, "-m", "pip", "install", "--quiet", *wheels, f"--requirement={requirements}")
    run_step(PYTHON, "-m", "compileall", "-q", ROOT / "game")
    installed.write_bytes(wanted)


def has_environment() -> bool:
    """Returns whether an install has ever finished in .venv, by a Python that is still there."""
    if not (PYTHON.exists() and (ENVIRONMENT / PLAYING.name).exists()):
        return False
    # On Windows the environment's python.exe outlives the Python that it starts.
    home = re.search("^home = (.*)", (ENVIRONMENT / "pyvenv.cfg").read_text("utf-8"), re.MULTILINE)
    return home is not None and any(Path(home[1]).glob(f"python*{PYTHON.suffix}"))


def run_step(*command: str | Path) -> None:
    subprocess.check_output(command, stderr=subprocess.STDOUT, text=True, errors="replace")


def explained(output: str) -> str:
    """Returns why an install failed, and then the last lines that it printed."""
    cause = next((text for sign, text in CAUSES.items() if re.search(sign, output)), "")
    lines = [line for line in output.splitlines() if line.strip() and "[notice]" not in line]
    heading = f"No se ha podido instalar. Could not install. (Python {sys.version.split()[0]})"
    return "\n".join(filter(None, (heading, cause, *lines[-QUOTED_LINES:])))


def run_task(name: str, arguments: list[str]) -> int:
    for step in TASKS[name]:
        if status := subprocess.call([PYTHON, *step, *arguments], cwd=ROOT):
            return status
    return 0


def start_game(arguments: list[str]) -> int:
    command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal sent to `run` reaches the game.
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    is_task = bool(arguments) and arguments[0] in TASKS
    try:
        install(PLAYING)
        if is_task:
            install(DEVELOPING)
    except (subprocess.CalledProcessError, OSError) as error:
        print(explained(getattr(error, "output", None) or str(error)), file=sys.stderr)
        return 1
    if is_task:
        return run_task(arguments[0], arguments[1:])
    return start_game(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
