"""The list does no more work for many saves than for a few."""

import os
import threading
from unittest.mock import patch

import pytest

import game
from game.engine import registry, view
from game.storage import files
from tests.support.matches import played_out
from tests.support.saves import FIXTURES, put_save, saves_in
from tools.rig import until


def put_dated(home, content, name, date):
    os.utime(put_save(home, content, name), (date, date))


@pytest.fixture
def crowded(menu, home):
    """Released saves: 300 of Escoba, after a named one and one of Mus."""
    player, escoba = menu(), (FIXTURES / "escoba.json").read_bytes()
    named = escoba.replace(b'"format"', '"name": "Último", "format"'.encode())
    put_dated(home, (FIXTURES / "mus.json").read_bytes(), "mus-0.json", 1000)
    put_dated(home, named, "named-ultimo-0.json", 2000)
    for n in range(300):
        put_dated(home, escoba, f"escoba-{n}.json", 3000 + n)
    return player


def test_only_the_rows_near_the_focus_are_read(crowded):
    with patch.object(files, "read_bytes", wraps=files.read_bytes) as read:
        heard = crowded.choose("Partidas guardadas")
        crowded.loop.draw()
        assert crowded.press("u").startswith("Último. Escoba de quince: ")
        assert crowded.press("m").startswith("Mus, Ocho reyes: vosotros 24, los rivales 17.")
    assert heard.startswith("Partidas guardadas. Escoba de quince: vosotros 2, Maite y Chema 3.")
    assert heard.endswith("1 de 302.")
    assert len({call.args[0] for call in read.call_args_list}) < 80


def test_a_damaged_or_finished_save_leaves_the_list_when_it_is_reached(crowded, home):
    put_dated(home, b"", "oca-0.json", 1)
    put_dated(home, files.encode(played_out("oca", players=2).record()), "oca-1.json", 2)
    crowded.choose("Partidas guardadas")
    assert "El archivo está vacío." in crowded.press("end") + crowded.wait(10)
    assert crowded.press("enter").startswith("Partidas guardadas. Mus")
    assert crowded.said[-1].endswith("302 de 302.")


def test_a_long_match_is_named_at_once_and_its_scores_follow(menu, home):
    player = menu()
    record = game.start("oca", players=2).record()
    record |= {"chance": [4, 3, *[6] * 400], "moves": ["roll"] * 400}
    put_save(home, files.encode(record), "named-larga.json")
    threads, load = [], registry.load

    def noting(record):
        threads.append(threading.current_thread())
        return load(record)

    with patch.object(registry, "load", noting):
        player.choose("Partidas guardadas")
        player.wait(10)
    first, scores = player.said[-2:]
    assert first.startswith("Partidas guardadas. La oca. A las ")
    assert scores.startswith(f"Tú {game.load(record).scores[0]}")
    assert threading.main_thread() not in threads
    assert player.press("up").startswith("La oca: tú ")


def test_a_save_that_goes_while_it_is_listed_is_passed_over(menu, home):
    player = menu()
    put_save(home, (FIXTURES / "oca.json").read_bytes())
    player.choose("Partidas guardadas")
    saves_in(home)[0].unlink()
    assert "No hay ninguna partida guardada" in player.press("enter", "enter")


@pytest.mark.parametrize("is_changed", [False, True])
def test_the_match_to_continue_is_got_ready_unless_it_changes(menu, home, is_changed):
    player, content = menu(), (FIXTURES / "oca.json").read_bytes()
    player.app.folder.write(path := home / "saves/oca-0.json", content)
    player.app.go_home()
    player.wait(1)
    until(lambda: player.app.saves.is_ready(*player.app.saves.newest_first()), "the replay")
    if is_changed:
        path.write_bytes(content.replace("Lucía".encode(), b"Eva"))
    with patch.object(registry, "load", wraps=registry.load) as load:
        player.press("enter")
    assert load.call_count == is_changed
    assert player.session.seated.seats[1].name == ("Eva" if is_changed else "Lucía")
    assert player.app.saves.latest().seated.match is not player.match


def test_a_match_that_is_ready_has_no_past_left_to_filter_for_any_seat(menu, home):
    player = menu()
    player.app.folder.write(home / "saves/mus-0.json", (FIXTURES / "mus.json").read_bytes())
    player.app.go_home()
    player.wait(1)
    saves = player.app.saves
    until(lambda: saves.is_ready(*saves.newest_first()), "the replay")
    match = saves.latest().seated.match
    with patch.object(view, "seen_by", wraps=view.seen_by) as seen_by:
        views = [match.view(seat) for seat in range(4)]
    assert seen_by.call_count == 0
    assert views == [game.load(match.record()).view(seat) for seat in range(4)]
