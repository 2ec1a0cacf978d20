import re
import threading
from functools import cache

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast, parse

from game.locales.catalogue import Catalogue
from game.locales.languages import FOLDER, LANGUAGES
from game.locales.words import Words


@cache
def whole_bundle(language):
    bundle = FluentBundle([language], use_isolating=False)
    for path in (FOLDER / language).rglob("*.ftl"):
        bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle


@cache
def messages(language):
    found = {}
    for path in (FOLDER / language).rglob("*.ftl"):
        text = path.read_text("utf-8")
        for entry in parse(text).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                name = entry.id.name
                assert name.startswith(
                    f"{path.relative_to(FOLDER / language).parts[0].removesuffix('.ftl')}-"
                )
                assert name not in found
                found[name] = text[entry.span.start : entry.span.end]
    return found


@pytest.mark.parametrize("language", list(LANGUAGES)[1:])
def test_every_language_has_every_message_and_asks_for_no_other_facts(language):
    spanish, other = messages("es"), messages(language)

    def facts(texts, name):
        quoted = re.findall(r"\{ ([a-z][\w-]+)(?:\.[\w-]+)? \}", texts[name])
        return set(re.findall(r"\$\w+", texts[name])).union(
            *(facts(texts, each) for each in quoted)
        )

    assert other.keys() == spanish.keys()
    for name in other:
        assert facts(other, name) <= facts(spanish, name), name


def test_spanish_lists_mind_the_sound_of_their_last_word():
    words = Words("es")
    assert words.listing(["Ana", "Luis", "Iker"]) == "Ana, Luis e Iker"
    assert words.listing(["Ana", "Hilario"]) == "Ana e Hilario"
    assert words.listing(["Ana", "Iago"]) == "Ana y Iago"
    assert words.listing(["siete", "ocho"], "or") == "siete u ocho"


def test_a_name_stays_text():
    name = "{ $who } %s {0}"
    assert Words("es")("table-turn", who="other", name=name) == f"Le toca a {name}."


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("fact", ["{ $Ana }", 999, 12_345])
def test_a_line_is_what_fluent_makes_of_the_whole_files(language, fact):
    """Some are filled in without Fluent's runtime, and all from only the files that they need."""
    whole, catalogue = whole_bundle(language), Catalogue(language)
    for name, text in messages(language).items():
        facts = dict.fromkeys(re.findall(r"\$(\w+)", text), fact)
        line, errors = whole.format_pattern(whole.get_message(name).value, facts)
        if not errors:
            assert catalogue.format(name, facts, "") == line


def test_a_message_that_no_language_has_is_said_by_its_name_and_logged(caplog):
    assert Words("en").phrase("menu-nowhere") == "menu-nowhere"
    assert [each.partition(":")[0] for each in caplog.messages] == [
        "menu-nowhere in en",
        "menu-nowhere in es",
    ]
    caplog.clear()


def test_a_message_is_found_while_another_thread_is_setting_fluent_up(monkeypatch):
    catalogue, make, began = Catalogue("es"), FluentBundle.__init__, threading.Event()
    asked = threading.Event()

    def slowly(bundle, *arguments, **options):
        if not began.is_set():
            began.set()
            asked.wait(0.2)
        make(bundle, *arguments, **options)

    monkeypatch.setattr(FluentBundle, "__init__", slowly)
    warming = threading.Thread(target=catalogue.bundle)
    warming.start()
    began.wait()
    lines = [catalogue.format("table-turn", {"who": "me"}, "")]
    asked.set()
    warming.join()
    assert [*lines, catalogue.format("table-turn", {"who": "me"}, "")] == ["Te toca."] * 2
