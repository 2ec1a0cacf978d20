"""A language that a player adds or corrects in the data folder, with no Python and no rebuild."""

import json
import random
import re

import pytest

from game.locales.languages import FOLDER, LANGUAGES, SHIPPED
from game.locales.players import adopt_languages
from game.locales.words import Words
from game.phone.screen import language_among, wording
from game.speech.espeak import shared_espeak
from game.table.seats import Seat, seats_from_json, usual_seats, with_names
from tests.support.processes import run
from tests.support.translating import command, no_broken_message, write

__all__ = ["command", "no_broken_message", "write"]


def test_a_folder_of_messages_is_in_the_menu_and_is_kept_as_the_setting(menu, write):
    write("ca/el meu.ftl", "\ufeffmenu-main = Menú del joc\r\nmenu-quit = Surt\r\n")
    write("ca/language.toml", '\ufeffname = "Català"\r\n')
    player = menu()
    player.choose("Ajustes")
    player.choose("Idioma")
    player.choose("Català")
    player = menu()
    assert player.said[0].startswith("Menú del joc. Partida rápida, ")
    assert player.press("end").startswith("Surt, ")


def test_a_phone_can_choose_it(home, write):
    write("pt_BR/phone.ftl", "phone-label-hand = Sua mão")
    adopt_languages(home)
    assert language_among(["pt-BR", "en"], "es") == "pt-br"
    assert wording(Words("pt-br"))["labels"]["hand"] == "Sua mão"
    assert "pt-br" in wording(Words("es"))["languages"]


def test_a_correction_replaces_ours_message_by_message(home, write):
    write(
        "en/mine.ftl.txt",
        'menu-quit = Leave\nmenu-main = { $oops }\nmenu-quick = { "" }\noca-name = { Goose\n',
    )
    usual = {name: Words("en")(name) for name in ("menu-main", "menu-quick", "oca-name")}
    adopt_languages(home)
    assert Words("en")("menu-quit") == "Leave"
    assert {name: Words("en")(name) for name in usual} == usual
    assert Words("es")("menu-quit") == "Salir"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["menu.ftl", "language.toml"])
def test_a_file_in_another_encoding_is_named_aloud_and_by_the_check(
    menu, write, command, name, encoding
):
    write(f"eu/{name}", "# Menú", encoding)
    player = menu()
    player.choose("Ajustes")
    player.choose("Idioma")
    assert f"{name}: no está en UTF-8." in player.choose("Euskara")
    assert f"{name}: no está en UTF-8." in " ".join(menu().said)
    status, lines = command("language", "check", "eu")
    assert status == 1
    assert lines[1].startswith(f"{name}: no está en UTF-8")


def test_a_stored_language_whose_folder_has_gone_is_told_and_gives_way(launch, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"welcomed": True, "language": "ca"}))
    said = " ".join(launch().said)
    assert "Idioma" in said
    assert "Menú principal" in said


@pytest.mark.slow(but="es")
@pytest.mark.parametrize("source", SHIPPED)
def test_a_new_language_is_a_whole_copy_with_notes_and_no_fault(command, home, source):
    status, [line] = command("Language", "New", "CA", "--from", source)
    folder = home / "locales/ca"
    assert (status, str(folder) in line) == (0, True)
    assert "language check ca" in (folder / "README.txt").read_text("utf-8-sig")
    status, [summary] = command("language", "check", "ca")
    assert status == 0
    assert re.fullmatch(r".*: ([\d.]+), de ellos sin cambiar: \1. Faltan: 0. Fallos: 0.", summary)
    assert LANGUAGES["ca"].name == "Català"
    assert Words("ca")("menu-quit") == Words(source)("menu-quit")


def test_a_new_language_can_start_from_a_players_own(command, write, home):
    write("ca/menu.ftl", "menu-quit = Surt")
    assert command("language", "new", "ca-es", "--from", "ca")[0] == 0
    adopt_languages(home)
    assert Words("ca-es")("menu-quit") == "Surt"


def test_a_new_correction_changes_nothing_until_a_line_is_uncommented(command, home):
    command("language", "new", "en")
    assert command("language", "check", "en", "--lang", "en")[1][0].startswith(
        "Messages written: 0"
    )
    path = home / "locales/en/menu.ftl"
    path.write_text(path.read_text("utf-8").replace("# menu-quit = ", "menu-quit = Do "), "utf-8")
    adopt_languages(home)
    assert Words("en")("menu-quit") == "Do Quit"


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("language", "language new ca"),
        ("language new", "language new ca"),
        ("language make ca", "new, check"),
        ("language new ../../x", "«../../x» no es un código"),
        ("language new gl --from fr", "--from"),
        ("language new ca", "Ya existe"),
        ("language check eu", "language new eu"),
        ("play oca --from es", "--from"),
    ],
)
def test_a_bad_command_names_its_cause_and_touches_nothing(command, write, home, argv, cause):
    write("ca/menu.ftl", "menu-quit = Surt")
    status, [line] = command(*argv.split())
    assert (status, cause in line) == (2, True), line
    assert [path.name for path in (home / "locales").rglob("*")] == ["ca", "menu.ftl"]


def test_the_check_lists_each_fault_by_file_and_line(write):
    lines = [
        "menu-quit = Surt",
        "menu-quick = { Partida",
        "menu-item =",
        "    { $label }, { $index }",
        "    de { $quants }",
        "menu-quit = Ix",
        "menu-sortir = Surt",
        "menu-main = { joc }",
    ]
    write("ca/menu.ftl", "\r\n".join(lines))
    done = run("language", "check", "ca")
    summary, *rest = done.stdout.splitlines()
    assert (done.returncode, summary.endswith("Fallos: 6.")) == (1, True)
    assert [line.split(". ")[0] for line in rest[:6]] == [
        "menu.ftl, línea 2: no se entiende lo que empieza por «menu-quick = { Partida»",
        "menu.ftl, línea 3: a menu-item le falta la variable $count.",
        "menu.ftl, línea 5: menu-item no recibe la variable $quants.",
        "menu.ftl, línea 6: menu-quit ya estaba escrito antes, y vale el primero.",
        "menu.ftl, línea 7: el juego no tiene ningún mensaje llamado menu-sortir.",
        "menu.ftl, línea 8: menu-main cita joc, que no existe o es él mismo",
    ]
    missing = next(line for line in rest if line.startswith("Falta menu-quick."))
    number = int(re.search(r"menu.ftl, línea (\d+)", missing)[1])
    spanish = (FOLDER / "es/menu.ftl").read_text("utf-8").splitlines()
    assert spanish[number - 1].startswith("menu-quick =")


@pytest.mark.parametrize("code", ["ca", "eu", "gl", "xx"])
def test_the_built_in_voice_speaks_it_or_lends_it_the_spanish_one(command, home, code):
    command("language", "new", code)
    adopt_languages(home)
    assert len(shared_espeak().synthesise("Bon dia", LANGUAGES[code].voice(""), 100)) > 5000
    assert Words(code)("statistics-older", count=1).startswith("Una partida")


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        *(
            (listed, "Montse/Jordi/Núria/Maite/Chema")
            for listed in (
                *("Montse,Jordi,Núria", "Montse; Jordi ;Núria;", "Montse / Jordi / Núria"),
                *("Montse Jordi Núria", "Montse, Jordi i Núria.", "Montse - Jordi - Núria"),
                *("\n  Montse\n  Jordi\n  Núria", '"Montse", "Jordi", "Núria"'),
                "Montse, Maria de la Mercè Puig i Ferrer, Jordi, , JORDI, Núria",
            )
        ),
        ("Gal·la, Anne-Marie, Joan Pau, Lola", "Gal·la/Anne-Marie/Joan Pau/Lola/Maite"),
        ("Mari Carmen", "Mari Carmen/Maite/Chema/Lola/Paco"),
        ("MontseJordiNúriaPereLaia", "Maite/Chema/Lola/Paco/Nuria"),
    ],
)
def test_bots_are_named_as_a_list_plainly_means_and_then_as_in_spanish(home, write, listed, names):
    write("ca/table.ftl", f"table-bot-names = {listed}")
    adopt_languages(home)
    seats = with_names(usual_seats(6), Words("ca"))
    assert [seat.name for seat in seats[1:]] == names.split("/")
    assert seats_from_json([seat.to_json() for seat in seats]) == seats


@pytest.mark.parametrize(
    ("wording", "names"),
    [
        ("Jugaire\t{ $number }", ["Jugaire 1", "Jugaire 2"]),
        ("La persona que seu al lloc { $number }", ["Jugador 1", "Jugador 2"]),
        ("Jugaire", ["Jugaire", "Jugador 2"]),
    ],
)
def test_numbered_players_get_names_that_a_save_can_hold(home, write, wording, names):
    write("ca/table.ftl", f"table-numbered-player = {wording}")
    adopt_languages(home)
    assert [seat.name for seat in with_names([Seat("human")] * 2, Words("ca"))] == names


def test_a_match_against_a_languages_own_bots_is_resumed(launch, write, home):
    write("ca/table.ftl", "table-bot-names = Montse,Jordi,Núria,Pere,Laia")
    launch("play", "oca", "--lang", "ca").press("enter", "enter")
    assert "Montse" in " ".join(launch("resume").said)
    assert not (home / "damaged").exists()


def _spoilt(text, rng):
    """As a hurried translator might leave a file, or far worse."""
    names = re.findall(r"(?m)^([a-z][\w-]*) =", text)
    if rng.random() < 0.4:
        values = ["x", '{ "" }', "{ $nobody }", "{ NUMBER($name) }", "{ %s }", "{ 1 }", "x\n x"]
        return "".join(f"{name} = {rng.choice(values).replace('%s', name)}\n" for name in names)
    return "".join(letter for letter in text if rng.random() > 0.01)


@pytest.mark.slow(but="^0-oca")
@pytest.mark.parametrize("name", ["oca", "escoba", "mus"])
@pytest.mark.parametrize("seed", range(2))
def test_no_folder_is_so_broken_that_it_stops_the_game(launch, write, command, seed, name):
    rng = random.Random(seed)
    for path in sorted((FOLDER / "es").rglob("*.ftl")):
        write(f"ca/{path.relative_to(FOLDER / 'es')}", _spoilt(path.read_text("utf-8"), rng))
    write("ca/language.toml", ["name = 3", "[names.sounds]\ni = '('"][seed])
    shorter = {"escoba": "target=2", "mus": "juegos=1"}
    options = ["--option", shorter[name]] if name in shorter else []
    player = launch("play", name, *options, "--seed", str(seed), "--lang", "ca")
    player.press("enter", "f1", "escape", "h", "s", "escape", "down", "escape")
    player.pixels()
    player.enter_to_the_end()
    assert player.match.winners
    assert command("language", "check", "ca")[0] == 1
