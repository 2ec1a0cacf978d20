"""A phone's open lists and hints, while the table goes on and the language changes."""

import pytest

from tests.support.handsets import buttons_on

MUS = "play mus --seats Ana=phone,Eva=phone,Luis=phone,Rosa=phone --seed 3"
ESCOBA = "play escoba --preset quince --seats Ana=phone,Eva=phone --seed 8"


def labels(handset, part="moves"):
    return [item["label"] for item in handset.sync().screen[part]]


def advised(handset):
    return [item["id"] for item in buttons_on(handset.sync().screen) if item.get("advised")]


def switch_to_english(handset):
    handset.say("language", language="en")
    handset.wait(lambda: handset.screen["language"] == "en")


@pytest.mark.parametrize(
    ("button", "question"), [("mus.signs", "¿Qué seña haces?"), ("mus.talk", "¿Qué dices?")]
)
def test_the_table_goes_on_under_a_list_which_gives_way_to_my_turn(table, button, question):
    _, ana, eva, luis, _ = table(MUS)
    assert luis.tap(button) == question
    stamp = luis.screen["stamp"]
    ana.tap("mus")
    assert luis.sync().lines[-2:] == ["Ana: mus.", "Le toca a Eva."]
    assert [luis.screen[part] for part in ("status", "note", "stamp")] == [
        "Le toca a Eva.",
        question,
        stamp,
    ]
    eva.sync().tap("mus")
    assert (luis.sync().screen["mine"], luis.playable) == (True, ["mus", "corto"])
    assert luis.tap("choice-0", stamp).startswith("La mesa había cambiado")


def test_a_list_of_things_to_say_closes_when_the_lance_is_another(table):
    _, ana, _, _, rosa = table(MUS)
    rosa.tap("mus.talk")
    ana.tap("corto")
    assert (labels(rosa), rosa.screen["note"]) == ([], "")


def test_a_list_of_signs_closes_when_its_cards_are_gone(table):
    _, ana, eva, luis, _ = table(MUS)
    luis.tap("mus.signs")
    before = labels(luis, "hand")
    for phone, item in ((ana, "corto"), (ana, "ordago"), (ana, "choice-0"), (eva, "quiero")):
        phone.sync().tap(item)
    assert luis.sync().screen["note"] == "¿Qué seña haces?"
    eva.tap("choice-0")
    assert labels(luis, "hand") != before
    scores = [
        {player["name"]: player["score"] for player in each.sync().screen["players"]}
        for each in (luis, ana)
    ]
    assert (luis.screen["note"], scores[0]) == ("", scores[1])


def test_a_raise_names_the_stake_that_it_makes(table):
    _, ana, eva, *_ = table(MUS)
    for item in ("corto", "envido", *["mus.more"] * 3):
        ana.tap(item)
    assert "Envidar 5" in labels(ana)
    ana.tap("bet")
    eva.sync().tap("envido")
    eva.tap("mus.more")
    assert "Subir 3, hasta 8" in labels(eva)


@pytest.mark.parametrize(
    ("argv", "taps", "question", "first"),
    [
        (MUS, "corto ordago", "Call órdago on", "Yes"),
        (MUS, "mus.talk", "What do you say?", "Ask"),
        (ESCOBA, "5e", "What do you take", "King of cups"),
    ],
)
def test_an_open_list_follows_a_change_of_language(table, argv, taps, question, first):
    _, ana, eva, *_ = table(argv)
    if argv == ESCOBA:
        ana.tap("7b")
        eva.sync().tap("9o")
    for item in taps.split():
        ana.sync().tap(item)
    switch_to_english(ana)
    assert ana.screen["note"].startswith(question)
    assert any(label.startswith(first) for label in labels(ana))
    assert ana.screen["answer"] == ""


def test_a_hint_marks_its_move_and_follows_a_change_of_language(table):
    host, ana, eva = table(ESCOBA)
    assert advised(ana) == []
    ana.tap("table.hint")
    hint = ana.wait(lambda: ana.screen["answer"])
    assert advised(ana) == ["8o", "7b"]
    assert "siete de bastos" in hint
    switch_to_english(ana)
    assert "seven of clubs" in ana.screen["answer"]
    ana.tap("7b")
    assert (host.moves, advised(ana), advised(eva)) == ([(0, "7b:8o")], [], [])
