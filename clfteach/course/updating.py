"""Bring a folder up to date with a course, without touching anything that its owner changed."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from .fingerprints import fingerprint
from .ledger import Ledger, write_whole
from .notebooks import Files


@dataclass
class Changes:
    added: list[Path] = field(default_factory=list)
    replaced: list[Path] = field(default_factory=list)
    # For each file that was changed and so kept, where its new version went.
    put_beside: dict[Path, Path] = field(default_factory=dict)


def update(folder: Path, files: Files) -> Changes:
    ledger = Ledger(folder)
    changes = Changes()
    for name, content in files.items():
        newest = fingerprint(name, content)
        given = ledger.versions(name)
        present = _fingerprint_at(folder / name)
        if present is None:
            write_whole(folder / name, content)
            changes.added.append(name)
        elif present == newest:
            pass  # it is up to date, and keeps any outputs
        elif present in given:  # an older version, unchanged
            write_whole(folder / name, content)
            changes.replaced.append(name)
        elif not ledger.was_last_given(name, newest):  # its owner changed it
            beside = _free_name_beside(folder, name, [*given, newest])
            write_whole(folder / beside, content)
            changes.put_beside[name] = beside
        ledger.note(name, newest)
    return changes


def _fingerprint_at(path: Path) -> str | None:
    """None if there is nothing there to lose."""
    if path.is_symlink() or path.is_dir():
        return "the owner's own"
    content = path.read_bytes() if path.exists() else b""
    return fingerprint(path, content) if content else None


def _free_name_beside(folder: Path, name: Path, ours: list[str]) -> Path:
    """Such as "04-f1 (new).ipynb". An earlier side copy gives way, unless it too was changed."""
    marks = ("new" if number == 1 else f"new {number}" for number in count(1))
    names = (name.with_stem(f"{name.stem} ({mark})") for mark in marks)
    return next(each for each in names if _fingerprint_at(folder / each) in [None, *ours])
