"""`language check` names what would go wrong in a player's messages, and nothing that would not."""

import pytest

from game.locales.checking import check
from game.locales.players import adopt_languages, fault_told
from game.locales.words import Words
from tests.support.passed_facts import surprises
from tests.support.translating import no_broken_message, write

__all__ = ["no_broken_message", "write"]


@pytest.fixture
def faults(home, write):
    def faults(text, code="ca"):
        write(f"{code}/a.ftl", text)
        adopt_languages(home)
        folder = home / "locales" / code
        return [fault_told(Words("en"), each, folder) for each in check(code).faults]

    return faults


def cases(message, variable, *keys, said=""):
    """The last case has the star."""
    lines = [f"    {'*' * (n == len(keys))}[{key}] x {said}" for n, key in enumerate(keys, 1)]
    return "\n".join([f"{message} = {{ {variable} ->", *lines, "    }", ""])


TURN, OLDER = ("table-turn", "$who"), ("statistics-older", "$count")
NAME, COUNT = "{ $name }", "{ $count }"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            'escoba-stock = { NUMBER($count, type: "ordinal") }',
            "line 1: escoba-stock fails when it is said, and is not used (NumberFormatOptions",
        ),
        (cases(*TURN, "me", "other", said="{ NUMBER($name) }"), "line 1: table-turn fails"),
        (
            "escoba-stock = { $count ->\n [37] { NUMBER($count, x: 2) }\n *[other] { $count }\n}",
            "line 1: escoba-stock fails",
        ),
        ("menu-quit = Surt\n  .touch = { menu-quit.nothing }", "line 1: menu-quit fails"),
        ("menu-quit = { meu }\nmeu = { $name }", "line 1: menu-quit fails"),
        ("menu-quit = { meu }\nmeu = A { menu-quit }", "menu-quit quotes meu, and the quotes go"),
        ("menu-quit = A { menu-quit }", "quotes menu-quit, which does not exist or is itself"),
        ('menu-quit = { "" }', "line 1: menu-quit comes out blank"),
        ("menu-quit =\n  .short = Surt", "line 1: menu-quit comes out blank"),
        ("menu-quit = Surt\n  .curt = Ix", "line 2: menu-quit has a form .curt"),
        ("escoba-stock = { -n }\n-n = { $count }", "escoba-stock leaves out the variable $count"),
        (
            cases(*TURN, "moi", "other", said=NAME),
            "line 2: in table-turn, the case [moi] is never chosen. It can be given: me, other.",
        ),
        (cases(*TURN, "us", "other", said=NAME), "the case [us] is never chosen"),
        (cases(*TURN, "me", "me", "other", said=NAME), "line 3: in table-turn, the case [me]"),
        (cases(*OLDER, "few", "other", said=COUNT), "this language's plurals: many, one, other."),
        (cases(*OLDER, "one", "1", "other", said=COUNT), "[1] is never chosen, since another"),
        (cases("mus-yes-or-no", "$has", "2", "0"), "[2] is never chosen. It can be given: 0, 1."),
        (
            cases("error-first", "$high", "one", "other", said="{ $high } { $given }"),
            "[one] is never chosen, since that variable is text",
        ),
        (
            "card-rank = valet\n" + cases("card-the-rank", "$rank", "sota", "x", said="{ $rank }"),
            "[sota] is never chosen. It can be given: valet.",
        ),
        (
            "table-turn = { meu }\n" + cases("meu", "$who", "jo", "other", said=NAME),
            "line 3: in meu, the case [jo]",
        ),
        ("table-bot-names = Montse,Jordi,Núria", "need 5 different names"),
        ("table-bot-names = A, B, C, D, E, " + "F" * 21, "has more than 20 letters"),
        ("table-numbered-player = La persona del lloc { $number }", "more than 20 letters"),
    ],
)
def test_a_message_that_would_go_wrong_is_named(faults, text, told):
    [fault] = faults(text)
    assert told in fault


def test_two_messages_that_quote_each_other_are_both_named(faults):
    assert faults("menu-quit = A { menu-main }\nmenu-main = B { menu-quit }") == [
        "a.ftl, line 1: menu-quit quotes menu-main, and the quotes go round in a circle.",
        "a.ftl, line 2: menu-main quotes menu-quit, and the quotes go round in a circle.",
    ]


@pytest.mark.slow(but="^(ca|pl|ar)-")
@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("ca", cases(*OLDER, "0", "1", "one", "many", "1000", "other", said=COUNT)),
        ("pl", cases(*OLDER, "one", "few", "many", "other", said=COUNT)),
        ("ar", cases(*OLDER, "zero", "one", "two", "few", "many", "other", said=COUNT)),
        ("ca", "escoba-stock = { NUMBER($count, minimumIntegerDigits: 2) }"),
        ("ca", cases(*TURN, "other", "jo", said=NAME)),
        ("ca", cases("table-figure", "$who", "them", "other", said="{ $name } { $figure }")),
        ("ca", cases("mus-on-lance", "$lance", "grande", "other", said="{ $lance }")),
        ("ca", cases("escoba-lesson-same", "$preset", "francesa", "other")),
        ("ca", cases("card-the-rank", "$value", "1", "8", "other", said="{ $rank }")),
        ("ca", "card-rank = u\n" + cases("card-the-rank", "$rank", "u", "x", said="{ $rank }")),
        ("ca", cases("table-turn", "$name", "Montse", "other", said=NAME)),
        ("ca", "menu-quit = Surt\n  .short = { menu-quit }"),
        ("ca", 'menu-quit = { -v(t: "a") }\n' + cases("-v", "$t", "a", "b")),
        ("ca", 'escoba-count = El recompte.\n  .short = { "" }'),
        ("ca", "table-bot-names = Montse;Jordi;Núria;Pere;Laia"),
        ("es", cases("escoba-has-taken", "$who", "me", "them", "other", said=NAME)),
    ],
)
def test_a_correct_message_has_no_fault(faults, code, text):
    assert faults(text, code) == []


@pytest.mark.parametrize(
    ("rest", "said", "told"),
    [
        ("\tdel joc", "Salir", "line 2: there is a tab"),
        ("  del\n\n\tjoc", "Salir", "line 4: there is a tab"),
        ("\u00a0 del joc", "Salir", "line 2: there is a special space"),
        ("menu-main\u00a0= Menú", "Surt", "line 2: there is a special space"),
        ("menu-main\t= Menú", "Surt", "line 2: there is a tab"),
        ("del joc", "Salir", 'line 2: what begins "del joc"'),
        ("\tdeixa-ho", "Salir", "line 2: there is a tab"),
        ("\t# Un títol", "Salir", "line 2: there is a tab"),
        ("\t.short = Ix", "Surt", "line 2: there is a tab"),
        ("\tmenu-main = Menú", "Surt", "line 2: there is a tab"),
        ("menu-main = { $x ->\n\t*[a] b\n}", "Surt", "line 3: there is a tab"),
        ("menu-main Menú", "Surt", 'line 2: what begins "menu-main Menú"'),
        ("\nFins aquí he arribat", "Surt", 'line 3: what begins "Fins'),
    ],
)
def test_a_message_is_said_whole_or_passed_over(faults, rest, said, told):
    [fault] = faults(f"menu-quit = Surt\n{rest}\n")
    assert told in fault
    assert Words("ca")("menu-quit") == said


def test_a_translation_of_the_faults_does_not_hide_a_kind_that_it_lacks(home, write):
    write("ca/a.ftl", "language-fault = Falta { $message }.\nmenu-quit = Surt\n\tdel joc")
    adopt_languages(home)
    assert "tabulador" in fault_told(Words("ca"), check("ca").faults[-1])


def test_a_call_that_the_declaration_does_not_foresee_is_noticed():
    passed = {
        ("es", "table-turn", "who"): {"me", "us"},
        ("es", "table-turn", "name"): {3},
        ("es", "escoba-stock", "count"): {3},
    }
    assert surprises(passed) == [
        "table-turn is given $who = 'us', which is not declared",
        "table-turn is given $name = 3, which is not declared",
    ]
