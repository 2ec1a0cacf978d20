import re
import sys
import threading
from functools import cache
from itertools import product

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast

from game.locales.catalogue import Catalogue
from game.locales.entries import shipped_files
from game.locales.languages import FOLDER, LANGUAGES
from game.locales.words import Words


@cache
def messages(language):
    found = {}
    for path, text, resource, fault in shipped_files(language):
        assert fault is None
        topic = path.relative_to(FOLDER / language).parts[0].removesuffix(".ftl")
        for entry in resource.body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                name = entry.id.name
                assert name.startswith(f"{topic}-")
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
def test_a_line_is_what_fluent_makes_of_the_whole_files(language):
    """The catalogue parses only the files that a line needs, and returns plain text as it is."""
    whole, catalogue = FluentBundle([language], use_isolating=False), Catalogue(language)
    for file in shipped_files(language):
        whole.add_resource(file.resource)
    for name, text in messages(language).items():
        message = whole.get_message(name)
        forms = {"": message.value, **message.attributes}
        for form, fact in product(forms, ["{ $Ana }", 999, 12_345]):
            facts = dict.fromkeys(re.findall(r"\$(\w+)", text), fact)
            line, errors = whole.format_pattern(forms[form], facts)
            if not errors:
                assert catalogue.format(name, facts, form) == line


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_programs_name_is_ready_without_fluents_runtime(language, monkeypatch):
    monkeypatch.setitem(sys.modules, "fluent.runtime", None)
    assert Catalogue(language).format("app-name", {}, "") == "Sobremesa"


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
