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
# The development tools come with the first run, so that no later task needs a network.
REQUIREMENTS = (ROOT / "requirements.txt", ROOT / "requirements-dev.txt")
INSTALLED = ENVIRONMENT / "installed.txt"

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


def prepare_environment() -> None:
    wanted = "".join(path.read_text("utf-8") for path in REQUIREMENTS)
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_text("utf-8") == wanted:
        return
    import venv  # Only now, since every launch comes through here.

    print("Preparando Sobremesa. Setting Sobremesa up.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, clear=not PYTHON.exists(), symlinks=os.name != "nt")
    lists = [f"--requirement={path}" for path in REQUIREMENTS]
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", *lists], check=True)
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "game"], check=True)
    INSTALLED.write_text(wanted, "utf-8")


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
    try:
        prepare_environment()
    except (subprocess.CalledProcessError, OSError) as error:
        print(
            "No se ha podido instalar: la primera vez hacen falta internet y el módulo venv.\n"
            f"Could not install: the first run needs a network and the venv module.\n{error}",
            file=sys.stderr,
        )
        return 1
    if arguments and arguments[0] in TASKS:
        return run_task(arguments[0], arguments[1:])
    return start_game(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
