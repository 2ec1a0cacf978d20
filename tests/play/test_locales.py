import re

import pytest
from fluent.syntax import ast, parse

from game.locales.catalogue import FOLDER, Catalogue
from game.locales.words import LANGUAGES, Words
from tests.support.processes import ROOT


def messages(language):
    found = {}
    for path in (FOLDER / language).glob("*.ftl"):
        text = path.read_text("utf-8")
        for entry in parse(text).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                name = entry.id.name
                assert name.startswith(f"{path.stem}-")
                assert name not in found
                found[name] = text[entry.span.start : entry.span.end]
    return found


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_every_message_and_asks_for_no_other_facts(language):
    spanish, other = messages("es"), messages(language)

    def facts(texts, name):
        quoted = re.findall(r"\{ ([a-z][\w-]+) \}", texts[name])
        return set(re.findall(r"\$\w+", texts[name])).union(
            *(facts(texts, each) for each in quoted)
        )

    assert other.keys() == spanish.keys()
    for name in other:
        assert facts(other, name) <= facts(spanish, name), name


def test_every_message_that_the_code_names_exists():
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    named = set(re.findall(r'words(?:\.phrase)?\(\s*"([\w-]+)"', source))
    named |= {f"error-{code}" for code in re.findall(r'Refusal\(\s*"([\w-]+)"', source)}
    assert len(named) > 100
    assert named - messages("es").keys() == set()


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
def test_messages_parsed_one_by_one_are_those_of_the_whole_files(language):
    whole = {
        entry.id.name: entry
        for path in (FOLDER / language).glob("*.ftl")
        for entry in parse(path.read_text("utf-8")).body
        if isinstance(entry, ast.Message)
    }
    catalogue = Catalogue(language)
    assert set(catalogue.names()) == whole.keys()
    for name, entry in whole.items():
        alone = Catalogue(language)
        alone.load(name)
        loaded = alone._bundle._messages
        assert loaded[name].equals(entry, ignored_fields=["span", "comment"]), name
        quoted = re.findall(
            r"'MessageReference'.*?'name': '([\w-]+)'", str(entry.to_json(typed_first))
        )
        assert set(quoted) <= loaded.keys(), name
        if [type(each) for each in entry.value.elements] == [ast.TextElement]:
            assert alone.format(name, {}, "") == entry.value.elements[0].value


def typed_first(node):
    return {"type": node["type"], **node}
