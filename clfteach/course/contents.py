"""Decide which files make up a course: its notebooks, and what they need."""

import os
import re
from pathlib import Path

from ..practice.records import parse
from .errors import CourseError
from .mentions import mentioned, written
from .notebooks import lessons_in, read_notebook

# The file by which a built site is known.
SITE_MARK = ".clfteach-site"
PRIVATE_NAMES = re.compile(
    r"""
      .*clfteach-progress.*       # a learner's answers
    | model-report\..*            # what a learner's older copy of lesson 11 writes
    | .*\ \(new(\ \d+)?\)\.\w+    # the stock copy that is put beside an edited file
    """,
    re.VERBOSE | re.IGNORECASE,
)


def course_files(folder: Path) -> list[Path]:
    """The notebooks at the top of `folder` and the files they name, sorted and relative to it."""
    folder = folder.resolve()
    waiting = [Path(path.name) for path in lessons_in(folder)]
    needed: set[Path] = set()
    results: set[Path] = set()
    while waiting:
        path = waiting.pop()
        if path in needed or not _may_share(folder, path):
            continue
        needed.add(path)
        if path.suffix == ".ipynb":
            notebook = read_notebook(folder / path)
            waiting += [_beside(path, name) for name in mentioned(notebook)]
            results.update(_beside(path, name) for name in written(notebook))
    if not needed:
        raise CourseError(f"{folder} has no notebooks.")
    return sorted(needed - results)


def _beside(notebook: Path, name: str) -> Path:
    return Path(os.path.normpath(notebook.parent / name))


def _may_share(folder: Path, path: Path) -> bool:
    # Unlike Path.is_file, this accepts any string at all, however long.
    if path.is_absolute() or not os.path.isfile(folder / path):
        return False
    # A symbolic link is judged both by its own name and by where it leads.
    real = (folder / path).resolve()
    if not real.is_relative_to(folder):
        return False
    if _is_private(folder, path) or _is_private(folder, real.relative_to(folder)):
        return False
    return not _holds_answers(real)


def _holds_answers(file: Path) -> bool:
    """A progress file is known by its first line, whatever it has been renamed to."""
    with file.open("rb") as opened:
        return bool(parse(opened.read(1_000)).records)


def _is_private(folder: Path, path: Path) -> bool:
    for_instructors = path.parts[0].lower() == "workshop"
    in_a_site = any((folder / parent / SITE_MARK).exists() for parent in path.parents[:-1])
    return for_instructors or in_a_site or is_personal(path)


def is_personal(path: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.parts)
    return is_hidden or bool(PRIVATE_NAMES.fullmatch(path.name))
