"""Every line of a match as one listener was told it."""


class History:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._place = 0
        self._since_my_move = 0

    def add(self, line: str) -> None:
        self.lines.append(line)
        self._place = len(self.lines)

    def mark_my_move(self, including_it: bool) -> None:
        self._since_my_move = len(self.lines) - including_it

    def since_my_move(self) -> list[str]:
        return self.lines[self._since_my_move :]

    def walk(self, step: int) -> tuple[str, bool]:
        """The line so many steps on, and whether the walk ran into an end. Needs one line."""
        wanted = self._place + step
        self._place = min(max(wanted, 0), len(self.lines) - 1)
        return self.lines[self._place], wanted != self._place
