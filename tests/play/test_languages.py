"""A language that somebody has dropped in, faults and all, in a copy of the real program."""

import json
import shutil
import sys

import pytest

from game.locales.languages import SHIPPED
from tests.support.processes import ROOT, Running, run

LANGUAGE = """
name = "Galego"
voices = { Galicia = "es" }
names.sounds = { vowel = "[aeiou]" }
numbers.locale = "gl"
"""
FILES = {
    "terms.ftl": "-brand = Sobremesa galega\n",
    "menu.ftl": (
        "\ufeffmenu-main = Menú de { -brand }\r\n"
        "menu-item =\r\n    { $label },\r\n    { $index } entre { $count }.\r\n"
        "menu-title = { $titel }!\r\n"
        "menu-quick = { Partida\r\n"
    ),
    "list.ftl": (
        "list-and = { $others } { $sound ->\n  [vowel] i\n *[other] e\n} { $last }\n"
        'list-and-separator = { ", " }\n'
    ),
    "oca/names.ftl": "oca-name = O xogo da oca, no { menu-main }\n",
}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    for name in ("game", "sounds"):
        shutil.copytree(ROOT / name, root / name)
    shutil.copy(ROOT / "main.py", root)
    locales = root / "game/locales"
    (locales / "gl/oca").mkdir(parents=True)
    for name, text in {"language.toml": LANGUAGE, **FILES}.items():
        (locales / "gl" / name).write_bytes(text.encode())
    (locales / "gl/app.ftl").write_bytes("app-name = Sobremesá".encode("cp1252"))
    (locales / "xx").mkdir()
    (locales / "xx/language.toml").write_text("name = ")
    spanish = locales / "es/table.ftl"
    spanish.write_text(
        spanish.read_text("utf-8").replace("table-press-to-start", "table-x"), "utf-8"
    )
    return [sys.executable, str(root / "main.py")]


def first_words(copy, tmp_path, home, *argv):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(
        json.dumps({"format": 1, "welcomed": True, "language": "gl"})
    )
    with Running(tmp_path, [*argv, "--speech", "builtin"], program=copy) as program:
        program.wait_for(lambda: program.cues, "the first scene")
    return program.said[1], (home / "sobremesa-errors.log").read_text("utf-8")


def test_a_folder_is_a_language_and_what_it_lacks_or_has_broken_is_said_in_spanish(
    copy, tmp_path, home
):
    line, log = first_words(copy, tmp_path, home)
    assert line == "Menú de Sobremesa galega. Partida rápida,\n1 entre 12."
    assert "menu-title in gl: Unknown external: titel" in log
    assert "menu.ftl cannot be read at 'menu-quick" in log
    assert "app.ftl is left out: encoding" in log
    assert log.count("menu-quit in gl: there is no such message") == 1


def test_what_spanish_lacks_too_is_said_in_english(copy, tmp_path, home):
    seats = ("--seats", "human,Xoán=easy,Uxía=easy")
    line, log = first_words(copy, tmp_path, home, "play", "oca", *seats)
    assert line.endswith("Juegas contra Xoán i Uxía. Press Intro to start.")
    assert "table-press-to-start in es: there is no such message" in log


def test_the_command_line_offers_it_and_leaves_out_a_language_that_cannot_be_read(copy):
    done = run("--help", "--lang", "gl", program=copy)
    assert f"--lang {'|'.join(['es', *sorted({*SHIPPED, 'gl'} - {'es'})])}\n" in done.stdout
    assert "language.toml is left out" in done.stderr
