"""Family words as names: "le toca al abuelo"."""

import re

import pytest

from game.locales.words import Words


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Abuelo", "Le toca al abuelo."),
        ("abuela", "Le toca a la abuela."),
        ("TIO Paco", "Le toca al tio Paco."),
        ("La Tía Lola", "Le toca a la tía Lola."),
        ("El abuelo", "Le toca al abuelo."),
        ("Jugador 2", "Le toca al jugador 2."),
        ("Mamá", "Le toca a Mamá."),
        ("Don Luis", "Le toca a Don Luis."),
        ("Mi abuelo", "Le toca a Mi abuelo."),
        ("El Greco", "Le toca a El Greco."),
        ("Tiago", "Le toca a Tiago."),
    ],
)
def test_a_common_noun_takes_its_article_and_a_proper_one_none(name, line):
    words = Words("es")
    assert words("table-turn", who="other", name=words.person(name)) == line


def test_the_article_opens_a_sentence_with_a_capital_and_english_has_none():
    words = Words("es")
    name = words.person("Abuelo")
    assert words("oca-freed", who="me", rescuer=name) == "¡El abuelo te saca del pozo!"
    assert words("oca-landed-muerte", who="other", square=58, name=name).endswith(
        "¡Ay, la muerte! El abuelo vuelve a empezar, desde la 1."
    )
    assert Words("en").person("Abuelo") == "Abuelo"


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize(
    ("name", "flags"),
    [("oca", ""), ("escoba", "--option target=3"), ("mus", "--option juegos=1 --option target=15")],
)
def test_a_whole_match_speaks_of_them_so(launch, name, flags):
    seats = "human,Abuelo=easy,Abuela=easy,Tío Paco=easy"
    player = launch("play", name, *flags.split(), "--seats", seats, "--seed", "2")
    player.enter_to_the_end()
    heard = "\n".join(player.said)
    assert {"el abuelo", "la abuela", "el tío paco"} <= {
        *re.findall("el abuelo|la abuela|el tío paco", heard.lower())
    }
    # With no article it only heads a line, as in "Abuelo: paso".
    assert not re.findall(r".*(?:Abuel[oa]|Tío Paco)(?![:,]).*", heard)
    assert not re.findall(r".*\b(?:a|de) el .*|.*(?:[.!?] |[¡¿])(?:el|la) .*", heard)


def test_whoever_is_spoken_to_or_drawn_has_no_article(launch):
    player = launch("play", "oca", "--seats", "Abuelo=human,Ana=human", "--first", "0")
    assert player.press("enter") == "Abuelo, te toca tirar."
    assert player.session.acting.narrator.label(0) == "Abuelo"
