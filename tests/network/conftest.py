import pytest

from tests.support.network import CODE, ON_LOOPBACK, heard, port_of, together
from tests.support.player import Player
from tests.support.processes import Desktop


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Starts the whole program in this process, beside others, with its owner's data folder."""
    players = []

    def start(owner, *argv, **options):
        monkeypatch.setenv("SOBREMESA_HOME", str(tmp_path / owner))
        settings = tmp_path / owner / "settings.json"
        if not settings.exists():
            settings.parent.mkdir()
            settings.write_text(f'{{"format": 1, "welcomed": true, "name": "{owner}"}}', "utf-8")
        players.append(Player(tmp_path / f"transcript-{len(players)}.jsonl", *argv, **options))
        return players[-1]

    yield start
    for player in players:
        player.close()


@pytest.fixture
def hosting(computer):
    def start(game, *argv, seed=3, **options):
        return computer("Ana", "host", game, *ON_LOOPBACK, "--seed", str(seed), *argv, **options)

    return start


@pytest.fixture
def seated(hosting, computer):
    def start(game, *argv, tapped=None, **options):
        host = hosting(game, *argv, **options)
        port = tapped(host).port if tapped else port_of(host)
        guest = computer("Eva", "join", f"127.0.0.1:{port}", "--code", CODE)
        heard([host, guest], guest, "Sala de espera")
        host.press("enter")
        together([host, guest], lambda: guest.session)
        return host, guest

    return start


@pytest.fixture
def window(tmp_path):
    """Starts a real process, on a screen and with a data folder of its owner's."""
    desktops = {}

    def start(owner, *argv, **options):
        if owner not in desktops:
            (tmp_path / owner).mkdir()
            settings = f'{{"format": 1, "welcomed": true, "name": "{owner}"}}'
            (tmp_path / owner / "settings.json").write_text(settings, "utf-8")
            desktops[owner] = Desktop(tmp_path)
        env = {"SOBREMESA_HOME": str(tmp_path / owner)}
        flags = ("--speech", "none", "--pace", "instant")
        return desktops[owner].open(*argv, *flags, env=env, **options)

    yield start
    for desktop in desktops.values():
        desktop.__exit__()
