import cProfile
import json
import os
import pstats
import shutil

import pytest

import game
from game.storage import files
from game.storage.saves import seated_match_from
from game.storage.settings import Settings, stored_settings
from tests.support.saves import FIXTURES, put_save, saves_in

NOTEPAD = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
}


@pytest.mark.parametrize("save_again", NOTEPAD.values(), ids=NOTEPAD)
def test_files_that_notepad_has_saved_again_open_as_before(tmp_path, save_again):
    text = (FIXTURES / "escoba.json").read_text("utf-8")
    assert files.parse(save_again(text)) == json.loads(text)
    (tmp_path / "settings.json").write_bytes(
        save_again((FIXTURES / "settings.json").read_text("utf-8"))
    )
    assert stored_settings(tmp_path) == stored_settings(FIXTURES) != Settings()


@pytest.mark.parametrize("place", ["settings.json", "saves/escoba.json"])
def test_a_file_saved_as_ansi_is_kept_and_opens_once_it_is_saved_as_utf_8(launch, home, place):
    path = home / place
    path.parent.mkdir(parents=True, exist_ok=True)
    text = (FIXTURES / path.name).read_text("utf-8")
    path.write_bytes(ansi := text.encode("cp1252"))
    player = launch("resume", "--lang", "es", "--speech", "none")
    assert "La codificación del archivo no es UTF-8. Ábrelo con" in " ".join(player.said)
    player.close()
    [kept] = (home / "damaged").iterdir()
    assert kept.read_bytes() == ansi

    path.write_text(kept.read_text("cp1252"), "utf-8")
    player = launch("resume", "--lang", "es", "--speech", "none")
    holder = player.app.settings if place == "settings.json" else player.session.seated.seats[0]
    assert holder.name == "Begoña"
    assert list((home / "damaged").iterdir()) == [kept]


DAMAGE = {
    "cortado": lambda good: good[: len(good) // 2],
    "vacío": lambda good: b"",
    "no es texto": lambda good: bytes(range(256)) * 4,
    "mal escrito en la línea 2": lambda good: good.replace(b'"format":', b"format:"),
    "versión más nueva": lambda good: good.replace(b'"format": 1', b'"format": 2'),
    "no es de Sobremesa": lambda good: b"[1, 2]",
    "demasiado grande": lambda good: good + b" " * (5 << 20),
    "niveles anidados": lambda good: b"[" * 2_000_000,
    "demasiados niveles": lambda good: b"[" * 21 + b"]" * 21,
}
EDITS = {
    "jugada número 1 va contra las reglas": lambda good: good.replace(
        b'"moves": [', b'"moves": ["11o", '
    ),
    "tipo de asiento «robot»": lambda good: good.replace(b'"normal"', b'"robot"'),
    "Falta el dato «name»": lambda good: good.replace(b'"name": ""', b'"name": null'),
    "Falta el dato «moves»": lambda good: good.replace(b'"moves"', b'"jugadas"'),
}


@pytest.mark.parametrize(("cause", "damage"), (DAMAGE | EDITS).items(), ids=DAMAGE | EDITS)
def test_a_damaged_save_is_explained_set_aside_and_its_good_copy_offered(
    launch, home, cause, damage
):
    player = launch("play", "escoba")
    player.press(*["enter"] * 4)
    moves = player.match.record()["moves"]
    player.close()
    [path] = saves_in(home)
    path.write_bytes(bad := damage(path.read_bytes()))

    player = launch("resume")
    assert cause in player.said[-1]
    assert player.said[-1].endswith("Recuperar la última copia buena, 1 de 2.")
    assert [each.read_bytes() for each in (home / "damaged").iterdir()] == [bad]
    assert "Te toca." in player.press("enter")
    assert player.match.record()["moves"] == moves


@pytest.mark.parametrize(("keys", "kept"), [(["escape"], True), (["down", "enter"], False)])
def test_a_good_copy_is_kept_unless_it_is_declined(launch, home, keys, kept):
    player = launch("play", "oca")
    player.press("enter", "enter")
    player.close()
    saves_in(home)[0].write_bytes(b"")
    launch("resume").press(*keys)
    assert launch("resume").said[0].startswith("El juego de la oca.") == kept
    assert len(list((home / "damaged").iterdir())) == 2 - kept


def test_a_declined_copy_is_left_even_where_nothing_can_be_moved(launch, home):
    player = launch("play", "oca")
    player.press("enter", "enter")
    player.close()
    saves_in(home)[0].write_bytes(b"")
    (home / "damaged").touch()
    assert "No hay ninguna partida a medias." in launch("resume").press("down", "enter")
    assert saves_in(home)[0].read_bytes() == b""


def test_a_recovered_save_is_named_and_keeps_its_place_in_the_list(launch, menu, home):
    launch("play", "oca").press("enter", "enter")
    launch("play", "mus").press("enter")
    player = menu()
    [oca] = home.glob("saves/oca-*")
    oca.write_bytes(b"")
    heard = player.choose("Partidas guardadas")
    assert heard.startswith("Problema con un archivo.")
    assert "Esta es la última copia buena. La oca: tú " in heard
    assert player.press("enter").startswith("Partidas guardadas. Mus, Ocho reyes: ")


def test_a_damaged_save_does_not_cut_short_the_notice_of_a_bad_setting(launch, home):
    put_save(home, b"")
    (home / "settings.json").write_text('{"format": 1, "volume": 900}')
    player = launch("resume", pace="normal")
    player.wait(30)
    notice, question = player.of("speech")
    assert "Volumen general" in notice["text"]
    assert "El archivo está vacío." in question["text"]
    assert not question["interrupt"]


def test_a_key_asks_a_question_that_is_waiting_rather_than_answer_it(launch, home):
    put_save(home, b"")
    (home / "settings.json").write_text('{"format": 1, "volume": 900}')
    player = launch("resume", pace="normal")
    assert player.press("enter").startswith("Problema con un archivo.")
    assert player.press("enter").startswith("No hay ninguna partida a medias.")


def test_two_damaged_saves_are_asked_about_one_after_the_other(menu, home):
    menu().close()
    for name in ("a.json", "b.json"):
        put_save(home, b"", name)
    player = menu(pace="normal")
    assert player.said[0].startswith("Problema con un archivo.")
    assert player.press("enter").startswith("Problema con un archivo.")
    assert player.press("enter").startswith("Menú principal.")


@pytest.mark.slow
def test_a_shuffle_to_come_that_does_not_fit_gives_way_to_the_seed(launch, home):
    document = json.loads((FIXTURES / "mus.json").read_bytes())
    put_save(home, files.encode(document | {"chance": [*document["chance"], ["1o", "2o"]]}))
    player = launch("resume")
    player.enter_to_the_end()
    assert ["1o", "2o"] not in player.match.record()["chance"]


def test_a_damaged_save_with_no_copy_does_not_hide_the_others(launch, home):
    player = launch("play", "oca")
    player.press("enter", "enter")
    player.close()
    os.utime(put_save(home, b"{"), (2**31, 2**31))
    player = launch("resume")
    assert "no hay ninguna copia" in player.said[-1]
    assert player.press("enter").startswith("El juego de la oca.")


@pytest.mark.parametrize(("cause", "damage"), DAMAGE.items(), ids=DAMAGE)
def test_damaged_settings_are_explained_set_aside_and_their_good_copy_offered(
    launch, menu, home, cause, damage
):
    player = menu()
    player.app.change(name="Begoña")
    player.close()
    path = home / "settings.json"
    path.write_bytes(bad := damage(path.read_bytes()))

    player = launch()
    assert "No he podido leer los ajustes." in player.said[-1]
    assert cause in player.said[-1]
    assert [each.read_bytes() for each in (home / "damaged").iterdir()] == [bad]
    assert "Menú principal" in player.press("enter")
    assert launch().app.settings.name == "Begoña"


def test_the_original_settings_keep_the_language(launch, menu, home):
    player = menu()
    player.app.change(language="en", name="Ann")
    player.close()
    (home / "settings.json").write_bytes(b"")
    assert launch().press("down", "enter").startswith("Main menu.")
    settings = launch().app.settings
    assert (settings.language, settings.name) == ("en", "")


@pytest.mark.parametrize(
    ("has_copy", "in_use"),
    [(True, "copia buena de los ajustes."), (False, "ajustes originales.")],
)
def test_a_command_says_which_settings_it_goes_on_with(launch, menu, home, has_copy, in_use):
    menu().close()
    (home / "settings.json").write_bytes(b"")
    if not has_copy:
        shutil.rmtree(home / "copies")
    assert launch("play", "oca").said[0].endswith(in_use)


def test_settings_damaged_while_the_game_runs_are_told_of_and_mended(menu, home):
    player = menu("play", "oca")
    player.app.change(name="Begoña")
    player.settle()
    (home / "settings.json").write_bytes(bad := b'{"format": 1, volume: 10}')
    heard = player.press("f7") + player.wait(1)
    assert "No he podido leer los ajustes. El archivo está mal escrito" in heard
    assert [each.read_bytes() for each in (home / "damaged").iterdir()] == [bad]
    assert (stored_settings(home).name, stored_settings(home).volume) == ("Begoña", 70)


@pytest.mark.parametrize("name", ["oca.json", "escoba.json"])
def test_every_cut_of_a_file_is_refused_as_cut(name):
    content = (FIXTURES / name).read_bytes().rstrip()
    for length in range(1, len(content)):
        with pytest.raises(ValueError, match="file-truncated"):
            files.parse(content[:length])


def test_loading_does_the_same_work_for_each_move_however_long_the_match():
    """Counted in calls, not seconds. One token goes from bridge to bridge for ever."""

    def calls(rolls):
        chance = [4, 3, *[6] * rolls]
        record = game.start("oca", players=2).record() | {
            "chance": chance,
            "moves": ["roll"] * rolls,
        }
        with cProfile.Profile() as profile:
            seated_match_from(files.parse(files.encode(record)))
        return pstats.Stats(profile).total_calls

    assert calls(4000) < 4.1 * calls(1000)
