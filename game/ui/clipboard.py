"""Reads and writes the system's clipboard."""

import pygame


def copy(text: str) -> bool:
    """Returns False if there is no clipboard."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted() -> str:
    """Returns the clipboard's text, which is empty if it holds anything else."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
