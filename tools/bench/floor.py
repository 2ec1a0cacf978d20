"""The floor, or baseline: a bare pygame window that plays a sound at launch and on each key."""

import json
import sys
import time

import pygame


def main(log_path: str) -> None:
    pygame.mixer.init(44_100, -16, 2, 512, allowedchanges=0)
    pygame.display.init()
    pygame.display.set_mode((1120, 800))
    pygame.display.flip()
    click = pygame.mixer.Sound(buffer=b"\x00\x20" * 2000)
    with open(log_path, "w", buffering=1) as log:  # noqa: PTH123

        def note(kind: str) -> None:
            print(json.dumps({"t": time.monotonic(), "kind": kind, "text": ""}), file=log)

        note("speech")
        click.play()
        note("cue")
        while (event := pygame.event.wait()).type != pygame.QUIT:
            if event.type == pygame.KEYDOWN:
                note("key")
                note("speech")
                click.play()


if __name__ == "__main__":
    main(sys.argv[-1])
