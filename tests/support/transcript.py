import json


class Listener:
    """Reads a transcript as it grows."""

    def __init__(self, path):
        self.path = path
        self._entries = []
        self._offset = 0

    @property
    def entries(self):
        if self._has_grown():
            with self.path.open("rb") as file:
                file.seek(self._offset)
                whole_lines = file.read().rpartition(b"\n")[0]
            if whole_lines:
                self._offset += len(whole_lines) + 1
                self._entries += [json.loads(line) for line in whole_lines.split(b"\n")]
        return self._entries

    def _has_grown(self):
        try:
            return self.path.stat().st_size > self._offset
        except FileNotFoundError:
            return False

    def forget(self):
        """For runs too long to keep in memory. Returns what was new."""
        entries, self._entries = self.entries, []
        return entries

    def of(self, kind, since=0):
        return [entry for entry in self.entries[since:] if entry["kind"] == kind]

    def texts(self, kind="speech", since=0):
        return [entry["text"] for entry in self.of(kind, since)]

    @property
    def said(self):
        return self.texts()

    @property
    def moves(self):
        return [(entry["seat"], entry["move"]) for entry in self.of("move")]

    @property
    def cues(self):
        return [(entry["name"], entry["azimuth"]) for entry in self.of("cue")]
