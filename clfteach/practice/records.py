"""The progress file. It is only ever added to, one line an answer, so no answer can be lost."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

VERSION = 1
# Answers that could not be written yet. They last as long as the kernel.
_unsaved: dict[Path, list["Record"]] = {}


class Record(NamedTuple):
    activity: str
    question: str
    right: bool
    misconception: str


def progress_file() -> Path:
    return Path(os.environ.get("CLFTEACH_PROGRESS", "clfteach-progress.jsonl")).absolute()


def save(record: Record) -> str:
    """Add an answer, with any that failed to save before. Returns a warning, or nothing."""
    path = progress_file()
    waiting = _unsaved.setdefault(path, [])
    waiting.append(record)
    lines = "".join(json.dumps({"version": VERSION, **r._asdict()}) + "\n" for r in waiting)
    with suppress(OSError):
        # One append, so two notebooks cannot overwrite each other. The first line break
        # keeps these answers clear of a damaged last line.
        with path.open("ab") as file:
            file.write(f"\n{lines}".encode())
        waiting.clear()
    return (
        f"{path.name} cannot be written, so this lasts until the kernel stops." if waiting else ""
    )


def parse(data: bytes) -> tuple[list[Record], int]:
    """The answers in a file, and how many lines could not be read."""
    lines = [line for line in data.splitlines() if line.strip()]
    records = []
    for line in lines:
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            entry = json.loads(line)
            record = Record(*(entry[field] for field in Record._fields))
            if entry["version"] == VERSION and list(map(type, record)) == [str, str, bool, str]:
                records.append(record)
    return records, len(lines) - len(records)


def recorded() -> tuple[list[Record], int]:
    """This learner's answers, oldest first, and how many lines could not be read."""
    path, data = progress_file(), b""
    with suppress(OSError):
        data = path.read_bytes()
    records, unread = parse(data)
    return records + _unsaved.get(path, []), unread
