"""Measures processor time at each kind of table while it waits, and at the main menu."""

import re
from collections.abc import Iterator
from contextlib import ExitStack

from tools.bench.phones import seat_phones
from tools.bench.subject import GAME, Bench, Subject, idle_percentages
from tools.rig import until

_SECONDS = 30
_HOST = "host mus --seats human,guest --bind 127.0.0.1 --port 0 --code 4712"
_PHONES = "play mus --seats phone,phone,phone,phone --phone-bind 127.0.0.1 --phone-port 0"


def idle_tables(bench: Bench) -> Iterator[str]:
    with ExitStack() as running:

        def start(argv: str, name: str = "Ana") -> Subject:
            command = (*GAME, *argv.split(), "--pace", "instant", "--speech", "none")
            return running.enter_context(bench.running(*command, name=name))

        menu, phones = start(""), start(_PHONES)
        seat_phones(phones)
        host = start(_HOST)
        [address] = set(re.findall(r"127\.0\.0\.1:\d+", " ".join(host.said())))
        guest = start(f"join {address} --code 4712", "Eva")
        until(lambda: "Eva" in host.said()[-1], "the guest")
        bench.focus(host)
        host.ask("Return")
        alone = start("play mus")
        alone.ask("Return")
        tables = {"alone": alone, "as a host": host, "as a guest": guest, "with phones": phones}
        least, *used = idle_percentages((menu, *tables.values()), _SECONDS)
    for kind, ours in zip(tables, used, strict=True):
        figures = f"{least:.1f}% at the menu | {ours:.1f}%"
        yield f"CPU at an idle table, {kind} | {figures} | the same"
