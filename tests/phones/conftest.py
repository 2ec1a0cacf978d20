import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsers import ON_LOOPBACK, Phone, links_of
from tests.support.handsets import Handset
from tests.support.processes import need

_NO_OUTSIDE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def phone():
    need("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=_NO_OUTSIDE
        )
        phones = []

        def pick_up(url, **options):
            phones.append(Phone(browser, url, **options))
            return phones[-1]

        yield pick_up
        browser.close()
    assert [error for each in phones for error in each.errors] == []


@pytest.fixture
def computer(desktop):
    """The program as a real process in a real window, in its waiting room."""

    def start(argv, pace="instant", **options):
        flags = ("--speech", "none", "--pace", pace, *ON_LOOPBACK)
        return desktop.open(*argv.split(), *flags, **options)

    return start


@pytest.fixture
def table(launch):
    """The program in this process, with a handset at each phone's seat, and the match begun."""

    def start(argv, join=True, begin=True, **options):
        host = launch(*argv.split(), *ON_LOOPBACK, **options)
        handsets = [Handset(url, host.settle) for url in links_of(host).values() if join]
        if begin:
            host.press("enter")
        return host, *(each.sync() for each in handsets)

    return start
