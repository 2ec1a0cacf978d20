"""Writes the files that a player asks for at a table: a named save, and the history."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.interaction.picker import Choice
from game.interaction.session import Session
from game.storage import files
from game.storage.saves import LONGEST_SAVE_NAME, named_save
from game.table.seated import SeatedMatch
from game.ui.app import App
from game.ui.desktop import open_in_editor
from game.ui.menu import confirm
from game.ui.refused_write import in_another_folder, write_or_ask
from game.ui.text_field import TextField


def save_under_a_name(
    app: App, session: Session, seated: SeatedMatch[Any], offered: str = ""
) -> None:
    words = app.words

    def named(name: str) -> None:
        if not name:
            session.acting.refuse(words("saves-needs-name"))
        elif app.saves.has_name(name):
            confirm(app, words("saves-overwrite", name=name), partial(save, name))
        else:
            save(name)

    def save(name: str) -> None:
        place, content = named_save(name, seated)
        rename = partial(save_under_a_name, app, session, seated, name)
        write_or_ask(
            app,
            partial(app.folder.write, app.folder.root / place, content),
            lambda: session.acting.reply(words("saves-saved-as", name=name), Cue("choose")),
            [
                Choice(words("saves-another-name"), rename),
                in_another_folder(app, lambda: {place: content}),
            ],
        )

    offered = offered or words(f"{seated.match.setup.game}-name")
    app.stack.push(TextField(app, words("saves-ask-name"), offered, LONGEST_SAVE_NAME, named))


def open_as_text(app: App, session: Session, lines: Sequence[str], name: str = "") -> None:
    words, content = app.words, files.for_editor(lines)
    path = app.folder.root / ("-".join(filter(None, ("history", files.as_stem(name)))) + ".txt")

    def show() -> None:
        news = "table-history-opened" if open_in_editor(path) else "table-no-editor"
        session.acting.reply(words(news, path=str(path)))

    def ask_for_name() -> None:
        named = partial(open_as_text, app, session, lines)
        app.stack.push(TextField(app, words("saves-ask-file-name"), name, LONGEST_SAVE_NAME, named))

    others = [
        Choice(words("saves-another-name"), ask_for_name),
        in_another_folder(app, lambda: {path.name: content}),
    ]
    write_or_ask(app, partial(files.write_atomically, path, content), show, others)
