"""A player's language.toml: each key is inherited, understood or named by itself."""

import pytest

from game.locales.languages import LANGUAGES, SHIPPED
from game.locales.players import adopt_languages, fault_told, faulty_keys, unreadable_files
from game.locales.words import Words
from tests.support.translating import command, no_broken_message, write

__all__ = ["command", "no_broken_message", "write"]


@pytest.fixture
def language(home, write):
    def language(text, code="ca", name="language.toml"):
        write(f"{code}/{name}", text)
        adopt_languages(home)
        assert unreadable_files(code) == []
        return LANGUAGES[code]

    return language


@pytest.mark.parametrize("code", ["es", "ca"])
def test_a_list_of_women_leaves_the_rest_of_the_names_as_they_were(language, code):
    genders = language('[names]\nwomen = "Aina Jordi"', code).genders
    words = Words(code)
    assert words.listing(map(words.person, ["Abuelo", "Iker"])) == "el abuelo e Iker"
    assert words("table-turn", who="other", name="el abuelo") == "Le toca al abuelo."
    assert [genders[name] for name in ("aina", "jordi", "iker")] == ["woman", "woman", "man"]


def test_a_correction_adds_to_our_tables_and_prevails_over_them(language):
    text = """
    voices.Mia = "it+m3"
    respellings.mus = "muss"
    names.articles.la = "zio"
    names.contractions."su il" = "sul"
    names.elisions.e.e = "ed"
    """
    italian = language(text, "it")
    assert list(italian.voices) == ["Mia", *SHIPPED["it"].voices]
    assert italian.respelt("mus napola") == "muss nàpola"
    assert [italian.articles.before(name) for name in ("Zio", "Nonno")] == ["la zio", "il nonno"]
    assert italian.fitted("su il re e Elena a Anna a il re", []) == "sul re ed Elena ad Anna al re"
    assert (italian.you_first, italian.presets) == (True, {"escoba": "scopa", "brisca": "briscola"})


def test_a_new_languages_voices_and_contractions_are_its_own_alone(language):
    galician = language('voices.Galego = "pt"\nnames.contractions."de o" = "do"', "gl")
    assert galician.voices == {"Galego": "pt"}
    assert galician.fitted("a el mesmo de o avó", []) == "a el mesmo do avó"


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ('Name = "Valencià"', "name", "Valencià"),
        ('name\u00a0=\u00a0"Valencià"', "name", "Valencià"),
        ('[presets]\nescoba = "Scopa"', "presets", {"escoba": "scopa"}),
        ('[Presets]\nESCOBA = "Escoba de quince"', "presets", {"escoba": "quince"}),
        ('[names]\nyou_first = "true"', "you_first", True),
        ('[Names]\nYou-First = "Sí"', "you_first", True),
        ("names.you_first = 1", "you_first", True),
        ('names.you_first = "no"', "you_first", False),
        ('[NUMBERS]\nLocale = " pt_BR "', "numbers", "pt_BR"),
        *(
            (
                f'names.men = ""\nnames.women = {women}',
                "genders",
                {"aina": "woman", "laia": "woman"},
            )
            for women in ('"Aina,Laia"', '["Aina", "Laia"]')
        ),
    ],
)
def test_a_key_is_understood_as_it_is_plainly_meant(language, text, field, value):
    assert getattr(language(text), field) == value
    assert faulty_keys("ca") == ()


def test_the_file_is_found_by_the_name_that_notepad_gives_it(language):
    assert language('name = "Valencià"', name="Language.toml.txt").name == "Valencià"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            'nom = "x"',
            "no key called nom, so it is not used. These can go there: name, right_to_left, voices",
        ),
        ("you_first = true", "no key called you_first"),
        ('NAME = "x"', "NAME has been written before"),
        ('presets.truco = "x"', "no key called presets.truco"),
        ('presets.escoba = "x"', "It can be: francesa, quince, scopa, scopone."),
        ('names.you_first = "potser"', 'you_first does not take "potser"'),
        ("names.women = 3", 'names.women does not take "3"'),
        ('names.sounds.a = "("', 'names.sounds.a does not take "("'),
        ('names.elisions.a.de = "d\'"', "no key called names.elisions.a"),
        ('[names.articles]\nwomen = "Aina"', "names.articles.women is out of place"),
        ('numbers = "ca"', "write [numbers]"),
        ('numbers.locale = "català"', 'numbers.locale does not take "català"'),
    ],
)
def test_a_key_of_no_use_is_named_and_the_others_still_count(language, text, told):
    assert language(f'name = "Valencià"\n{text}').name == "Valencià"
    [fault] = faulty_keys("ca")
    assert told in fault_told(Words("en"), fault)


def test_the_check_counts_such_a_key_as_a_fault(write, command):
    write("ca/language.toml", 'nom = "Català"')
    status, lines = command("language", "check", "ca")
    assert (status, lines[0].endswith("Fallos: 1.")) == (1, True)
    assert lines[1].startswith("language.toml: no conozco la clave nom")
