from tests.support.processes import ROOT

FIXTURES = ROOT / "tests/fixtures/format-1"


def saves_in(home):
    return sorted((home / "saves").glob("*.json"))


def put_save(home, content, name="escoba.json"):
    (home / "saves").mkdir(parents=True, exist_ok=True)
    (home / "saves" / name).write_bytes(content)
    return home / "saves" / name


def finished_results(app):
    return [result for result in app.statistics.everything() if result.is_finished]
