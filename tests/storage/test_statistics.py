import gc
import json
import random
import re
import shutil
import threading
from unittest.mock import patch

import pytest

import game
from game.engine.registry import find
from game.games.escoba.events import DealCounted
from game.storage import files
from game.storage.results import Result, to_document
from game.storage.standings import league
from game.ui.canvas import Canvas
from game.ui.progress import Progress
from tests.support.matches import random_move
from tests.support.processes import ROOT
from tests.support.saves import finished_results

FIXTURE = ROOT / "tests/fixtures/format-1/statistics.json"


def result(name, won, number=0):
    return Result(f"{name}{number}", 0, number, "escoba", name, won, "easy", {})


def finish(player, name, seats, seed, **options):
    match = game.start(name, players=seats.count(",") + 1, options=options, seed=seed)
    ended = len(player.of("end"))
    player.sit(match, seats, open_hands=True)
    while len(player.of("end")) == ended:
        player.press("enter")
    return match


def page(player, *path):
    player.app.go_home()
    for label in ("Estadísticas", *path):
        player.choose(label)
    lines = [player.press("home")]
    while (line := player.press("down")) != lines[-1]:
        lines.append(line)
    return [re.sub(r", (línea )?\d+ de \d+\.$", "", line) for line in lines]


def with_fixture(home):
    (home / "statistics").mkdir(parents=True)
    return shutil.copy(FIXTURE, home / "statistics/results-1.json")


def test_streaks_and_places():
    ana = [result("Ana", won == "W", n) for n, won in enumerate("WWWLWW")]
    others = [
        result("luis", True),
        result("Luis", False, 1),
        result("Eva", True),
        result("Paz", True),
    ]
    table = league([*others, *ana])
    assert [(place, each.name, each.won, each.played) for place, each in table] == [
        (1, "Ana", 5, 6),
        (2, "Eva", 1, 1),
        (2, "Paz", 1, 1),
        (4, "Luis", 1, 2),
    ]
    assert [(each.streak, each.best_streak) for _, each in table] == [
        (2, 3),
        (1, 1),
        (1, 1),
        (0, 1),
    ]


def test_the_figures_are_those_of_the_matches_played(menu):
    player = menu()
    assert page(player) == ["Aún no hay ninguna partida terminada"]
    matches = [finish(player, "escoba", "Ana=human,easy", seed, target=4) for seed in (1, 2, 3)]
    escobas = sum(line.startswith("¡Escoba! ") for line in player.said)
    won = sum(match.winners == [0] for match in matches)
    oca = finish(player, "oca", "Luis=human,Ana=human", 1)
    lines = page(menu(), "Ana")
    assert lines[1].startswith(f"Partidas: 3. Ganadas: {won},")
    assert lines[3] == f"Contra el nivel fácil: ganadas {won} de 3"
    assert lines[4] == f"Escobas: {escobas}" != "Escobas: 0"
    deals = sum(len(match.record()["chance"]) for match in matches)
    assert lines[5] == f"Rondas jugadas: {deals}"
    assert lines[7] == "Apartado: La oca."
    table = page(menu(), "Liga familiar")
    assert table[-2] == f"Puesto 1: {['Luis', 'Ana'][oca.winners[0]]}, ganadas 1 de 1"


def test_ordagos_are_counted_for_whoever_threw_them():
    match = game.start("mus", players=4, options={"juegos": 2}, seed=1)
    for move in ["corto", "ordago", "no-quiero", "no-quiero", "paso", "ordago", "quiero"]:
        match.play(move)
    count = find("mus").rules().count_feats
    one_hand = {"hands": 1, "juegos": 1}
    assert [dict(count(match.setup, match.events, seat)) for seat in range(3)] == [
        {"ordagos": 1, "ordagos_won": 0, **one_hand, "juegos_won": match.juegos[0]},
        {"ordagos": 1, "ordagos_won": match.juegos[1], **one_hand, "juegos_won": match.juegos[1]},
        {"ordagos": 0, "ordagos_won": 0, **one_hand, "juegos_won": match.juegos[0]},
    ]


def test_a_match_counts_once_however_often_it_is_resumed_or_finished(menu, launch):
    player = menu().sit(game.start("oca", players=2, seed=1), "Ana=human,easy")
    player.press("enter", "ctrl+s", "enter")
    launch("resume").press("enter")
    launch("resume").enter_to_the_end()
    player = menu()
    player.choose("Partidas guardadas")
    player.press("enter", "enter")
    player.enter_to_the_end()
    assert [each.name for each in finished_results(player.app)] == ["Ana"]


def test_the_released_format_opens_whole(menu, home):
    with_fixture(home)
    assert page(menu(), "Begoña") == [
        "Apartado: Escoba.",
        "Partidas: 2. Ganadas: 1, el 50 por ciento",
        "Victorias seguidas: 1. Mejor racha: 1",
        "Contra el nivel normal: ganadas 0 de 1",
        "Contra el nivel experto: ganadas 1 de 1",
        "Escobas: 5",
        "Apartado: Mus.",
        "Partidas: 1. Ganadas: 1, el 100 por ciento",
        "Victorias seguidas: 1. Mejor racha: 1",
        "Solo contra personas: ganadas 1 de 1",
        "Órdagos echados: 3",
        "Órdagos queridos y ganados: 1",
        "Apartado: Cara a cara.",
        "Contra Iñaki: ganadas 1, perdidas 0",
    ]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "cortado"),
        (lambda text: text.replace('"won": ', '"won": 7, "x": '), "«won»"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "más nueva"),
    ],
)
def test_a_damaged_file_is_set_aside_and_its_copy_takes_over(menu, home, spoil, cause):
    player = menu()
    finish(player, "oca", "Ana=human,easy", 1)
    player = menu()
    [path] = (home / "statistics").iterdir()
    spoilt = spoil(path.read_text("utf-8"))
    path.write_text(spoilt, "utf-8")
    heard = player.choose("Estadísticas")
    assert "una parte de las estadísticas" in heard
    assert cause in heard
    assert player.press("enter", "down").startswith("Ana: ")
    assert [each.read_text("utf-8") for each in (home / "damaged").iterdir()] == [spoilt]
    assert json.loads(path.read_bytes())["results"][0]["name"] == "Ana"


def test_deals_are_won_by_whoever_scores_most_in_them():
    match, rng = game.start("escoba", players=3, seed=4), random.Random(4)
    won, before, deals = [0, 0, 0], [0, 0, 0], 0
    while match.turn is not None:
        seen = len(match.events)
        match.play(random_move(match, rng))
        if any(isinstance(event, DealCounted) for event in match.events[seen:]):
            made = [now - then for now, then in zip(match.scores, before, strict=True)]
            won[made.index(max(made))] += made.count(max(made)) == 1
            before, deals = match.scores, deals + 1
    feats = [find("escoba").rules().count_feats(match.setup, match.events, n) for n in range(3)]
    assert [(each["deals"], each["deals_won"]) for each in feats] == [(deals, n) for n in won]
    assert sum(won) > 2


def test_hands_count_as_they_end_and_only_once_when_the_match_does(menu, launch):
    match = game.start("mus", players=2, options={"target": 10, "juegos": 2}, seed=2)
    player = menu().sit(match, "Ana=human,easy")
    while not any(match.juegos):
        player.press("enter")
    hands, won = len(match.record()["chance"]) - 1, match.juegos[0]
    lines = page(player := menu(), "Ana")
    assert lines[1] == "Partidas sin terminar: 1"
    assert lines[-3:] == [f"Manos jugadas: {hands}", "Juegos jugados: 1", f"Juegos ganados: {won}"]
    row = page(player, "Liga")[1]
    assert row == f"Puesto 1: Ana, ninguna partida terminada. Juegos ganados: {won}"

    player = launch("resume")
    player.enter_to_the_end()
    juegos = sum(player.match.juegos)
    lines = page(menu(), "Ana")
    assert (lines[1][:12], lines[-2]) == ("Partidas: 1.", f"Juegos jugados: {juegos}")
    assert "sin terminar" not in " ".join(lines)


def test_matches_that_the_release_counted_less_of_are_owned_up_to(menu, home):
    with_fixture(home)
    player = menu()
    finish(player, "escoba", "Begoña=human,easy", 1, target=1)
    assert "2 partidas son de una versión anterior, que no contaba todo esto" in page(player, "Beg")


def test_a_match_with_one_name_in_two_seats_counts_once():
    both = [result("Ana", False), result("ana", True)._replace(match="Ana0", seat=1)]
    assert [(each.won, each.played) for _, each in league(both)] == [(1, 1)]


def test_the_league_is_drawn_in_columns(menu, home):
    with_fixture(home)
    player = menu()
    player.choose("Estadísticas")
    player.press("enter")
    with patch.object(Canvas, "text", autospec=True) as text:
        player.loop.draw()
    rows = {}
    for call in text.call_args_list:
        rows.setdefault(call.args[2].y, []).append((call.args[2].x, call.args[1]))
    heading, first, *_ = (row for row in rows.values() if len(row) == 5)
    assert [cell for _, cell in heading][1:4] == ["Todos los juegos", "Ganadas", "Jugadas"]
    assert [cell for _, cell in first] == ["1", "Begoña", "2", "3", "67 %"]
    assert [x for x, _ in heading] == [x for x, _ in first]


def a_file_for_each(home, count):
    (home / "statistics").mkdir()
    for n in range(count):
        document = to_document([result("Ana" if n % 3 else "Luis", n % 2 == 0, n)])
        (home / f"statistics/results-{n}.json").write_bytes(files.encode(document))


def test_many_files_are_read_off_the_windows_thread_and_only_once(menu, home):
    player = menu()
    assert player.app.household.is_complete  # So only the statistics' page reads the files.
    a_file_for_each(home, 90)
    readers, read = [], files.read_bytes

    def noting(path):
        readers.extend([threading.current_thread()] * (path.parent.name == "statistics"))
        return read(path)

    with patch.object(files, "read_bytes", noting):
        assert player.choose("Estadísticas") == "Estadísticas. Liga familiar"
        assert player.press("down") == "Ana: ganadas 30 de 60, línea 2 de 3."
        player.press("escape")
        assert player.choose("Estadísticas") == "Estadísticas. Liga familiar, 1 de 3."
    assert len(readers) == 90
    assert threading.main_thread() not in readers


@pytest.mark.parametrize(
    ("keys", "then"), [(["enter"], "Liga familiar."), (["down", "enter"], "Ana: ganadas 30")]
)
def test_whoever_is_quicker_than_the_disk_waits_on_the_progress_page(menu, home, keys, then):
    player = menu()
    assert player.app.household.is_complete  # So only the statistics' page reads the files.
    a_file_for_each(home, 90)
    may_read, read = threading.Event(), files.read_bytes
    player.patient = False
    with patch.object(files, "read_bytes", lambda path: may_read.wait(20) and read(path)):
        player.choose("Estadísticas")
        player.press(*keys)
        assert isinstance(player.scene, Progress)
        may_read.set()
        player.patient = True
        player.settle()
    assert player.said[-1].startswith(then)


def test_a_damaged_file_among_many_is_reported(menu, home):
    player = menu()
    a_file_for_each(home, 90)
    (home / "statistics/results-0.json").write_bytes(b"")
    assert "El archivo está vacío." in player.choose("Estadísticas")
    assert player.press("enter", "end").startswith("Luis: ganadas 14 de 29")


def test_a_file_that_changes_is_remembered_once(menu):
    statistics = menu().app.statistics
    statistics.directory.mkdir(parents=True, exist_ok=True)
    for count in range(1, 6):
        results = [result("Zoraida", True, number) for number in range(count)]
        (statistics.directory / "results-1.json").write_bytes(files.encode(to_document(results)))
        assert statistics.gather() == results
    del results
    gc.collect()
    assert sum(type(each) is Result and each.name == "Zoraida" for each in gc.get_objects()) == 5
