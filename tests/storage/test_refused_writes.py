"""A file that another program holds for a while, and what a player can do about one refused."""

import contextlib
import json
import os
import time
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from game.scenes.table import exports
from game.storage import locked_files
from game.storage.folder import DataFolder
from game.storage.settings import stored_settings
from tests.storage.test_disk_outage import CAN, CANNOT, CLOSE, full_disk, saved_moves, told
from tests.support.saves import finished_results


@contextlib.contextmanager
def antivirus(seconds):
    """As on Windows, no file can be moved or deleted. Time passes only while the game waits."""
    clock = SimpleNamespace(now=0.0)

    def sleep(pause):
        clock.now += pause
        time.sleep(0)

    def refusing(act):
        def refuse(*arguments, **options):
            if clock.now < seconds:
                raise PermissionError(13, "Access is denied")
            return act(*arguments, **options)

        return refuse

    with (
        patch.object(
            locked_files, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: clock.now)
        ),
        patch.multiple(os, replace=refusing(os.replace), unlink=refusing(os.unlink)),
    ):
        yield clock


@pytest.fixture
def table(menu):
    player = menu("play", "oca", "--seed", "3")
    player.press("enter", "enter")
    return player


def named(folder):
    return [json.loads(path.read_bytes())["name"] for path in folder.glob("**/saves/named-*.json")]


def test_every_move_of_a_file_waits_for_an_antivirus(home):
    folder, path = DataFolder(home), home / "a.json"
    for act in (lambda path: folder.write(path, b"{}"), folder.set_aside, folder.remove):
        with antivirus(2) as clock:
            act(path)
        assert clock.now >= 2
    assert [each.suffix for each in home.glob("**/*.*")] == [".json"]


def test_so_does_reading(tmp_path):
    (path := tmp_path / "a.json").write_text("[1]")
    with patch.object(Path, "open", side_effect=[PermissionError(13, ""), path.open("rb")]):
        assert DataFolder(tmp_path).read(path, list) == ([1], b"[1]")


def test_two_seconds_are_no_failure_for_a_move_a_setting_or_ctrl_s(table, home):
    for keys in (["enter"], ["f7"], ["ctrl+s", "enter"]):
        with antivirus(2):
            table.press(*keys)
    assert (table.said[-1], told(table)) == ("Guardada como La oca.", [])
    assert saved_moves(home) == [table.match.record()["moves"]] * 2
    assert stored_settings(home).volume == 70


def test_a_file_held_for_good_is_waited_for_only_once(table):
    with antivirus(10**6) as clock:
        table.press(*["enter"] * 4)
    assert told(table) == [CANNOT]
    assert any("Otro programa está usando el archivo" in line for line in table.said)
    assert clock.now < 2 * locked_files.PATIENCE_SECONDS


def test_ctrl_s_can_be_tried_again(table, home):
    refusal = "No he podido guardar. El disco está lleno. Volver a intentarlo, 1 de 4."
    with full_disk():
        assert table.press("ctrl+s", "enter") == refusal
        assert table.press("enter") == refusal
    assert table.press("enter") == "Guardada como La oca."
    assert named(home) == ["La oca"]
    assert table.may_move


def test_or_given_another_name_or_another_folder(table, home, tmp_path):
    with full_disk():
        table.press("ctrl+s", "enter")
    assert "Texto seleccionado: La oca." in table.choose("Elegir otro nombre")
    table.type("Dos")
    with full_disk():
        table.press("enter")
    table.choose("Guardar en otra carpeta")
    (tmp_path / "file").touch()
    table.type(str(tmp_path / "file"))
    assert "donde debería haber una carpeta" in table.press("enter")
    table.choose("Guardar en otra carpeta")
    table.type(f'"{tmp_path / "usb"}"')
    assert table.press("enter").startswith(f"Guardado en {tmp_path / 'usb'}")
    assert (named(home), named(tmp_path / "usb")) == ([], ["Dos"])


def test_the_history_can_go_under_another_name(table, home):
    (home / "history.txt").mkdir()
    table.press("escape")
    table.choose("Historial y repaso")
    assert table.choose(table.app.words("table-menu-editor")).startswith("No he podido guardar.")
    table.choose("Elegir otro nombre")
    table.type("../Año")
    with patch.object(exports, "open_in_editor") as editor:
        assert table.press("enter") == "Abro el historial en tu editor."
    editor.assert_called_once_with(home / "history-ano.txt")
    assert "Sacas un" in (home / "history-ano.txt").read_text("utf-8-sig")


def test_refused_settings_can_be_tried_again_from_the_main_menu(menu, home):
    player = menu()
    with full_disk():
        player.press("f7")
        player.app.go_home()
        assert "El disco está lleno. Volver a intentarlo" in player.choose("Guardar lo pendiente")
    assert CAN in player.press("enter")
    assert stored_settings(home).volume == 70
    assert player.press("end", "up").startswith("Ayuda")


def test_what_is_owed_can_go_to_a_folder_that_is_a_data_folder(
    table, home, tmp_path, monkeypatch, launch
):
    home.rename(tmp_path / "away")
    home.touch()
    table.press("f7")
    table.enter_to_the_end()
    table.send(CLOSE)
    table.choose("Guardar en otra carpeta")
    table.type(str(tmp_path / "usb"))
    table.press("enter")
    [folder] = (tmp_path / "usb").iterdir()
    assert saved_moves(folder, "finished") == [table.match.record()["moves"]]
    monkeypatch.setenv("SOBREMESA_HOME", str(folder))
    app = launch().app
    assert (app.settings.volume, len(finished_results(app))) == (70, 1)
