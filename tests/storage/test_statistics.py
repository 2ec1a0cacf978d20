import json
import re
import shutil

import pytest

import game
from game.registry import find
from game.storage.standings import league
from game.storage.statistics import Result
from tests.support.processes import ROOT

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
    return [re.sub(r", \d+ de \d+\.$", "", line) for line in lines]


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
    assert lines[1].startswith(f"Jugadas: 3. Ganadas: {won},")
    assert re.fullmatch(f"Contra el nivel fácil: {won} ganadas? de 3", lines[3])
    assert lines[4] == f"Escobas: {escobas}" != "Escobas: 0"
    assert lines[5] == "Apartado: La oca."
    table = page(menu(), "Liga familiar")
    assert table[-2] == f"Puesto 1: {['Luis', 'Ana'][oca.winners[0]]}, 1 ganada de 1"


def test_ordagos_are_counted_for_whoever_threw_them():
    match = game.start("mus", players=4, options={"juegos": 2}, seed=1)
    for move in ["corto", "ordago", "no-quiero", "no-quiero", "paso", "ordago", "quiero"]:
        match.play(move)
    count = find("mus").count_feats
    assert [dict(count(match.setup, match.events, seat)) for seat in range(3)] == [
        {"ordagos": 1, "ordagos_won": 0},
        {"ordagos": 1, "ordagos_won": match.juegos[1]},
        {"ordagos": 0, "ordagos_won": 0},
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
    assert [each.name for each in player.app.statistics.results()] == ["Ana"]


def test_the_released_format_opens_whole(menu, home):
    with_fixture(home)
    assert page(menu(), "Begoña") == [
        "Apartado: Escoba.",
        "Jugadas: 2. Ganadas: 1, el 50 por ciento",
        "Victorias seguidas: 1. Mejor racha: 1",
        "Contra el nivel normal: 0 ganadas de 1",
        "Contra el nivel experto: 1 ganada de 1",
        "Escobas: 5",
        "Apartado: Mus.",
        "Jugadas: 1. Ganadas: 1, el 100 por ciento",
        "Victorias seguidas: 1. Mejor racha: 1",
        "Solo contra personas: 1 ganada de 1",
        "Órdagos echados: 3",
        "Órdagos queridos y ganados: 1",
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
