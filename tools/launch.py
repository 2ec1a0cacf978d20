"""What `run` and `run.cmd` do: keep .venv in step with the requirements, then start a task.

Only the standard library is used here, because nothing else is installed yet.
"""

import os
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
        ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    ],
    "bench": [["-m", "tools.bench"]],
    "build": [["-m", "tools.build"]],
}


def install(requirements: Path) -> None:
    """Installs a list of requirements, unless the environment has a copy of the same list."""
    wanted, installed = requirements.read_bytes(), ENVIRONMENT / requirements.name
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted:
        return
    import venv  # It is imported late, since every launch comes through here.

    print("Preparando Sobremesa. Setting Sobremesa up.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, clear=not PYTHON.exists(), symlinks=os.name != "nt")
    listed = f"--requirement={requirements}"
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", listed], check=True)
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "game"], check=True)
    installed.write_bytes(wanted)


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
        print(
            "No se ha podido instalar: la primera vez hacen falta internet y el módulo venv.\n"
            f"Could not install: the first run needs a network and the venv module.\n{error}",
            file=sys.stderr,
        )
        return 1
    if is_task:
        return run_task(arguments[0], arguments[1:])
    return start_game(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
