"""The teaching text, page by page, as a reader sees it."""

import re
import tomllib
from html import unescape

from ..helpers import ROOT
from .lessons import FOLDER, NOTEBOOKS, cells

QUIZZES = tomllib.loads((ROOT / "clfteach/data/quizzes.toml").read_text("utf-8"))
CHALLENGES = tomllib.loads((ROOT / "clfteach/data/challenges.toml").read_text("utf-8"))
DOCUMENTS = [ROOT / "docs/instructor-guide.md", *sorted(FOLDER.glob("workshop/handouts/*.html"))]
UNSEEN_KEYS = {"lesson", "id", "misconception"}


def without_markup(source):
    text = re.sub(r"<style.*?</style>|</?span[^>]*>|[*`]", "", source, flags=re.DOTALL)
    text = re.sub(r"</?[a-z][^>]*>", " ", text)
    return unescape(text).replace("\\$", "$")


def strings_in(entry):
    """All the text of a quiz or a challenge, in the file's order."""
    if isinstance(entry, str):
        return [entry]
    if isinstance(entry, dict):
        return strings_in([part for key, part in entry.items() if key not in UNSEEN_KEYS])
    if isinstance(entry, list):
        return [string for part in entry for string in strings_in(part)]
    return []


def gather():
    """Each notebook's Markdown followed by its quizzes and challenges, and each document."""
    parts = {}
    for name in NOTEBOOKS:
        parts[name] = [without_markup(cell.source) for cell in cells(name, "markdown")]
    for entry in [*QUIZZES.values(), *CHALLENGES.values()]:
        parts[entry["lesson"]] += strings_in(entry)
    for path in DOCUMENTS:
        parts.setdefault(path.stem, []).append(without_markup(path.read_text("utf-8")))
    return {name: "\n".join(texts) for name, texts in parts.items()}


TEXTS = gather()
