"""Offers the player ways to keep a file that the disk refuses: try again, or save it elsewhere."""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import platformdirs

from game.audio.cue import Cue
from game.interaction.picker import Choice
from game.storage import files, locked_files
from game.storage.background_task import BackgroundTask
from game.storage.folder import cause_of
from game.ui.app import App
from game.ui.menu import Question
from game.ui.progress import Progress
from game.ui.text_field import TextField

_LONGEST_PATH = 200


def write_or_ask(
    app: App, write: Callable[[], None], done: Callable[[], None], others: Sequence[Choice]
) -> None:
    """Calls `write`, then `done`. If the disk refuses, offers to try again, and `others`."""
    again = partial(write_or_ask, app, write, done, others)

    def conclude(outcome: Callable[[], None]) -> None:
        try:
            outcome()
        except OSError as error:
            _ask(app, error, again, others)
        else:
            done()

    try:
        with locked_files.without_waiting():
            write()
    except locked_files.FileLocked:
        began = time.monotonic()
        task = BackgroundTask(
            write, lambda: (time.monotonic() - began) / locked_files.PATIENCE_SECONDS
        )
        then = partial(conclude, task.result)
        app.stack.push(Progress(app, app.words("saves-waiting-for-file"), task, then))
    except OSError as error:
        _ask(app, error, again, others)
    else:
        done()


def in_another_folder(app: App, contents: Callable[[], Mapping[str, bytes]]) -> Choice:
    """Returns a choice that saves files in a folder that the player types.

    `contents` gives each file by its path in the data folder, so that it can be copied back.
    """

    def ask() -> None:
        question, offered = app.words("saves-ask-folder"), platformdirs.user_documents_dir()
        app.stack.push(TextField(app, question, offered, _LONGEST_PATH, save_in))

    def save_in(typed: str) -> None:
        # The files go in a new subfolder, so that nothing of the player's is replaced.
        stamp = time.strftime("Sobremesa %Y-%m-%d %H.%M.%S")
        folder = Path.home() / os.path.expanduser(typed.strip('"'))  # noqa: PTH111 (Path's may raise)
        news = app.words("saves-saved-in", folder=str(folder / stamp))
        write = partial(_write_all, folder / stamp, contents())
        write_or_ask(app, write, lambda: app.stack.top.reply(news, Cue("choose")), [choice])

    choice = Choice(app.words("saves-another-folder"), ask)
    return choice


def ways_to_keep_what_is_owed(app: App) -> list[Choice]:
    """Returns the choices for keeping the moves, results and settings that the disk has refused."""
    return [
        Choice(app.words("saves-try-again"), partial(try_again_what_is_owed, app)),
        in_another_folder(app, app.folder.writer.unwritten),
    ]


def try_again_what_is_owed(app: App) -> None:
    app.folder.writer.catch_up()
    if error := app.folder.writer.error:
        again, *others = ways_to_keep_what_is_owed(app)
        _ask(app, error, again.act, others)
    else:  # The watchdog tells the player that saving works again.
        app.stack.top.returned()


def _ask(app: App, error: OSError, again: Callable[[], None], others: Sequence[Choice]) -> None:
    words = app.words
    choices = [
        Choice(words("saves-try-again"), again),
        *others,
        Choice(words("saves-go-on-unsaved"), app.stack.top.returned),
    ]
    app.stack.push(Question(app, words("saves-refused"), choices, words.refusal(cause_of(error))))


def _write_all(folder: Path, contents: Mapping[str, bytes]) -> None:
    for place, content in contents.items():
        files.write_atomically(folder / place, content)
