"""Multiple-choice questions, and how they are read from TOML."""

import random
from dataclasses import dataclass

from .entries import Entry
from .misconceptions import MISCONCEPTIONS

MOST_OPTIONS = 5


@dataclass(frozen=True)
class Option:
    text: str
    is_right: bool
    why: str
    misconception: str


@dataclass(frozen=True)
class Question:
    id: str
    ask: str
    options: tuple[Option, ...]  # in the order shown


@dataclass(frozen=True)
class Quiz:
    name: str
    title: str
    lesson: str
    questions: tuple[Question, ...]
    keeps_secrets: bool  # whether it holds back the verdict, as a test before teaching should


def read_quiz(name: str, entry: Entry) -> Quiz:
    entry.allow_only(["title", "lesson", "questions", "keeps_secrets"])
    questions: list[Question] = []
    for question_entry in entry.tables("questions", each="question"):
        question = _read_question(question_entry)
        if any(question.id == earlier.id for earlier in questions):
            question_entry.refuse("an earlier question has the same id. Give each its own.")
        questions.append(question)
    return Quiz(
        name=name,
        title=entry.required("title", str),
        lesson=entry.required("lesson", str),
        questions=tuple(questions),
        keeps_secrets=entry.optional("keeps_secrets", bool, False),
    )


def _read_question(entry: Entry) -> Question:
    entry.allow_only(["id", "ask", "right", "wrong"])
    ask = entry.required("ask", str)
    options = [_read_option(entry.table("right"), is_right=True)]
    for wrong in entry.tables("wrong", each="wrong option"):
        options.append(_read_option(wrong, is_right=False))
    if len(options) > MOST_OPTIONS:
        entry.refuse(f"it has {len(options)} options. Keep to {MOST_OPTIONS} or fewer.")
    if len({option.text for option in options}) < len(options):
        entry.refuse("two options have the same text. Reword or remove one.")

    # The order is the same every time, and says nothing of the answer.
    rng = random.Random(ask)
    options.sort(key=lambda _: rng.random())
    return Question(entry.required("id", str), ask, tuple(options))


def _read_option(entry: Entry, is_right: bool) -> Option:
    entry.allow_only(["text", "why"] if is_right else ["text", "why", "misconception"])
    misconception = entry.optional("misconception", str, "")
    if misconception and misconception not in MISCONCEPTIONS:
        entry.refuse(f"there is no misconception {misconception!r} in misconceptions.toml.")
    text = entry.required("text", str)
    return Option(text, is_right, entry.optional("why", str, ""), misconception)
