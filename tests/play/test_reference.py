import pytest

from tests.support.reference import FOLDER, SCRIPTS, written


@pytest.mark.slow(but="1-es|2-en|lesson.*-es$")
@pytest.mark.parametrize("name", SCRIPTS)
def test_a_seeded_sitting_is_told_as_its_reference_transcript_has_it(launch, name):
    told = written(SCRIPTS[name](launch).entries)
    assert told.splitlines() == (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
