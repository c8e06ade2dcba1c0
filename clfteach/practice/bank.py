"""The course's own quizzes and challenges. They are checked as they load."""

from collections.abc import Mapping
from typing import TypeVar

from ..paths import DATA
from ..writing.formats import listing
from .challenges import read_challenge
from .entries import named_tables
from .quizzes import read_quiz

T = TypeVar("T")

QUIZZES = {
    name: read_quiz(name, entry) for name, entry in named_tables(DATA / "quizzes.toml").items()
}
CHALLENGES = {
    name: read_challenge(name, entry)
    for name, entry in named_tables(DATA / "challenges.toml").items()
}


def look_up(bank: Mapping[str, T], name: str) -> T:
    if name not in bank:
        raise ValueError(f"Nothing is called {name!r}. Choose from {listing(bank, len(bank))}.")
    return bank[name]
