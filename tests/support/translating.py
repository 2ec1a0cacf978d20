"""Fixtures for the tests that write a player's language and run commands on it."""

import logging

import pytest

from game.cli.start import start


@pytest.fixture(autouse=True)
def no_broken_message():
    """Here they are broken on purpose."""
    handlers = logging.getLogger("game").handlers[:]
    yield
    logging.getLogger("game").handlers[:] = handlers


@pytest.fixture
def write(home):
    def write(name, text, encoding="utf-8"):
        path = home / "locales" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))

    return write


@pytest.fixture
def command(capsys):
    def command(*argv):
        status = start(argv)
        out, err = capsys.readouterr()
        return status, (out + err).splitlines()

    return command
