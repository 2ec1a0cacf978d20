"""What Italian needs and Spanish does not: elisions, joined articles, and Scopa first."""

import re

import pytest

from game.engine.cards import DECK
from game.locales.cards import CardNames
from game.locales.languages import FOLDER, LANGUAGES, UNUSABLE, facts_in, language_from
from game.locales.words import Words
from game.speech.espeak import Espeak

DECKS = {
    "spanish": ("denari coppe spade bastoni", "fante cavallo re"),
    "french": ("quadri cuori picche fiori", "otto nove dieci"),
}


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_has_its_article_alone_and_after_a_preposition(deck):
    words, (suits, highest) = Words("it"), map(str.split, DECKS[deck])
    names = CardNames(words, deck)
    ranks = ["asso", "due", "tre", "quattro", "cinque", "sei", "sette", *highest]
    for card in DECK:
        rank = ranks[card.value - 1]
        plain = f"{rank} di {suits['oceb'.index(card.suit)]}"
        full = "settebello" if str(card) == "7o" else plain
        the, with_the, to_the, of_the = (
            ("l'", "con l'", "all'", "dell'") if rank[0] in "ao" else ("il ", "col ", "al ", "del ")
        )
        named, bare = names.name(card, "the"), names.name(card, "the-rank")
        assert (names.name(card, "plain"), named, bare) == (plain, the + full, the + rank)
        assert words("escoba-which", card=named) == f"Che cosa prendi {with_the}{full}?"
        assert words("escoba-napola-run", last=bare).endswith(f" fino {to_the}{rank}.")
        assert words("escoba-advice-sheds-now", card=named).startswith(f"Ti liberi {of_the}{full},")


@pytest.mark.parametrize(
    ("name", "to", "of"),
    [
        ("Giulia", "a Giulia", "di Giulia"),
        ("Anna", "ad Anna", "di Anna"),
        ("Elena", "a Elena", "di Elena"),
        ("Nonno", "al nonno", "del nonno"),
        ("La Nonna Pina", "alla nonna Pina", "della nonna Pina"),
        ("ZIO Aldo", "allo zio Aldo", "dello zio Aldo"),
        ("Amica", "all'amica", "dell'amica"),
        ("L'ospite", "all'ospite", "dell'ospite"),
        ("Papà", "a Papà", "di Papà"),
        ("La Rosa", "a La Rosa", "di La Rosa"),
        ("D'Angelo", "a D'Angelo", "di D'Angelo"),
    ],
)
def test_a_name_joins_the_word_before_it(name, to, of):
    words = Words("it")
    assert words("table-turn", who="other", name=words.person(name)) == f"Tocca {to}."
    question = words("network-remove-question", name=words.person(name))
    assert question == f"Vuoi liberare il posto {of}?"


def test_an_article_that_opens_a_sentence_has_a_capital():
    words = Words("it")
    for name, opening in ("Zio", "Lo zio"), ("Amico", "L'amico"):
        line = words("oca-landed-pozo", who="other", square=31, name=words.person(name))
        assert f"! {opening} non esce" in line


def test_lists_and_numbers_mind_the_vowel_that_follows():
    words = Words("it")
    assert words.listing(["Anna", "Elena"]) == "Anna ed Elena"
    assert words.listing(["Elena", "Anna"]) == "Elena e Anna"
    assert words.and_you(["Anna", "Gino"]) == "tu, Anna e Gino"
    assert Words("es").and_you(["Ana", "Luis"]) == "Ana, Luis y tú"
    short = Words("it", brief=True)
    elided = [n for n in range(1, 100) if short("oca-landed-plain", square=n) == f"All'{n}."]
    assert elided == [1, 8, 11, *range(80, 90)]
    assert "dall'80 al 18 per" in words("escoba-advice-cost-chance", before=80, after=18)


@pytest.mark.parametrize(
    "wrong",
    [
        {"names": {"elisions": {"no-such-sound": {"a": "ad"}}}},
        {"names": {"contractions": {"a il": 3}}},
        {"presets": {"escoba": 3}},
        {"respellings": ["mus"]},
    ],
)
def test_facts_of_the_wrong_shape_are_refused_when_they_are_read(wrong):
    with pytest.raises(UNUSABLE):
        language_from("it", facts_in(FOLDER / "it") | wrong)


@pytest.fixture
def player(launch):
    player = launch("--lang", "it")
    player.press("enter", "enter", "enter")
    return player


def test_the_menus_start_on_scopa_until_another_is_chosen(player):
    assert player.press("home").startswith("Partita veloce: Scopa, ")
    assert player.choose_game("Scopa").startswith("Scopa, a 11 punti.")
    player.press("v", "right")
    player.app.go_home()
    player.choose("Partita veloce")
    player.choose("So giocare")
    assert player.match.setup.preset == "scopone"


def test_the_quick_match_and_its_lesson_are_scopa(player):
    player.choose("Partita veloce")
    assert player.choose("Insegnami").startswith("Scopa, capitolo 1 di 2")
    player.app.go_home()
    player.choose("Partita veloce")
    assert player.match.setup.preset == "scopa"


@pytest.mark.parametrize(
    ("argv", "preset"),
    [
        ("play escoba", "francesa"),
        ("play Scopa", "scopa"),
        ("play scopa --preset scopone", "scopone"),
        ("learn escoba", "scopa"),
    ],
)
def test_the_command_line_keeps_its_default(launch, argv, preset):
    assert launch(*argv.split(), "--lang", "it").match.setup.preset == preset


@pytest.mark.parametrize(("preset", "title"), [("scopone", "Scopone"), ("briscola", "¿Por suma")])
def test_a_player_may_name_a_languages_preset(menu, home, caplog, preset, title):
    (home / "locales/es").mkdir(parents=True)
    (home / "locales/es/language.toml").write_text(f'[presets]\nescoba = "{preset}"')
    assert menu().choose_game("Escoba").startswith(title)
    assert ("presets.escoba is left out" in caplog.text) == (preset == "briscola")
    caplog.clear()


def test_the_built_in_voice_is_given_respellings_that_nobody_reads(launch, monkeypatch):
    given, synthesise = [], Espeak.synthesise

    def noting(engine, text, voice, *rest):
        given.append((text, voice))
        return synthesise(engine, text, voice, *rest)

    monkeypatch.setattr(Espeak, "synthesise", noting)
    player = launch("play", "scopa", "--option", "napola=yes", "--lang", "it", speech="builtin")
    assert "con napola." in player.said[0]
    assert (player.said[0].replace("napola", "nàpola"), "it") in given


def test_every_respelling_is_of_a_word_that_is_said():
    texts = " ".join(path.read_text("utf-8") for path in (FOLDER / "it").rglob("*.ftl"))
    assert set(LANGUAGES["it"].respellings) <= set(re.findall(r"\w+", texts.lower()))


@pytest.mark.parametrize(
    ("language", "title"), [("it", "a Ancona con il nonno"), ("es", "de el 8")]
)
def test_a_players_own_text_is_never_contracted(language, title):
    assert Words(language).phrase("menu-item", label=title, index=1, count=2).startswith(title)


@pytest.mark.parametrize(
    ("language", "pair"), [("it", r"\b[Tt]u ed? \w"), ("es", r"\w y tú\b"), ("en", r"\w and you\b")]
)
def test_the_sorteo_puts_you_where_the_language_does(menu, language, pair):
    player = menu()
    player.app.change(language=language)
    player.app.go_home()
    player.choose_game("Mus")
    player.press("enter")
    assert re.search(pair, player.choose(player.app.words("mus-sorteo")))
