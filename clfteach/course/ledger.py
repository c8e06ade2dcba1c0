"""What a folder has been given, so that a learner's changes can be told from an older version."""

import json
import os
from pathlib import Path

from ..paths import DATA

FILE_NAME = ".clfteach-copied.json"
VERSION = 1
# Release 0.1.0 kept no ledger, so this one stands for every folder that it made.
FIRST_RELEASE = DATA / "copied-by-0.1.0.json"


def write_whole(path: Path, content: bytes) -> None:
    """Whenever it is interrupted, the path holds all of the old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


class Ledger:
    """For each file, the fingerprints of the versions copied in, the latest last."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._given = _read(FIRST_RELEASE) | _read(self._path)
        # The instructor's folder that the course came from, or None for the stock course.
        self.source = _read_source(self._path)

    def note_source(self, source: Path) -> None:
        if source != self.source:
            self.source = source
            self._save()

    def versions(self, name: Path) -> list[str]:
        return self._given.get(name.as_posix(), [])

    def was_last_given(self, name: Path, fingerprint: str) -> bool:
        return self.versions(name)[-1:] == [fingerprint]

    def note(self, name: Path, fingerprint: str) -> None:
        if self.was_last_given(name, fingerprint):
            return
        earlier = [version for version in self.versions(name) if version != fingerprint]
        self._given[name.as_posix()] = [*earlier, fingerprint]
        self._save()

    def _save(self) -> None:
        source = self.source and str(self.source)
        ledger = {"version": VERSION, "source": source, "files": self._given}
        write_whole(self._path, json.dumps(ledger, indent=1).encode())


def _read(path: Path) -> dict[str, list[str]]:
    """Without its ledger a folder loses nothing: a file that is not recognised is left alone."""
    try:
        files = json.loads(path.read_bytes())["files"]
        return {name: list(versions) for name, versions in files.items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _read_source(path: Path) -> Path | None:
    try:
        return Path(json.loads(path.read_bytes())["source"])
    except (OSError, ValueError, LookupError, TypeError):
        return None
