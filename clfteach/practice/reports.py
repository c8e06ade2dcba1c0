"""What the recorded answers show, for one learner and for a class."""

from collections import Counter, defaultdict
from contextlib import suppress
from html import escape
from os import PathLike
from pathlib import Path

from ..markup import Display, listing, text_table
from .bank import CHALLENGES, MISCONCEPTIONS, QUIZZES
from .records import parse, recorded

LESSONS = sorted({activity["lesson"] for activity in QUIZZES.values()})
MOST_BYTES = 5_000_000


def _link(text: str) -> str:
    return f'<a href="{text}.ipynb">{text}</a>' if text in LESSONS else escape(text)


def progress() -> Display:
    """The quizzes and challenges done so far, and the ideas to revisit, with links."""
    records, unread = recorded()
    solved = {(record.activity, record.question) for record in records if record.right}
    tasks, slips = defaultdict(list), defaultdict(list)
    for name, activity in (QUIZZES | CHALLENGES).items():
        if activity["lesson"] == "in-class" and all(r.activity != name for r in records):
            continue  # someone working alone has no workshop to finish
        for question in activity.get("questions", [{"id": "goal"}]):
            tasks[activity["lesson"]].append((name, question["id"]) in solved)
    for name, question, _, idea in records:
        slips[idea].append((name, question) in solved)
    done = [[n, f"{sum(t)} of {len(t)}" + (" ✓" if all(t) else "")] for n, t in tasks.items()]
    ideas = [
        [idea["lesson"], idea["truth"], "yes" if all(slips[key]) else "not yet"]
        for key, idea in MISCONCEPTIONS.items()
        if key in slips
    ]
    revisit = text_table(["Reread", "Idea to revisit", "Put right since?"], ideas, _link, "left")
    report = revisit if ideas else Display() + "No ideas to revisit so far."
    report += text_table(["Lesson", "Questions and challenges done"], done, _link)
    return report + (f"Damaged lines in the progress file, skipped: {unread}." if unread else "")


def class_report(folder: str | PathLike[str]) -> Display:
    """The commonest misconceptions before and after, over the progress files in a folder."""
    folder, skipped = Path(folder).expanduser(), []
    if not folder.is_dir():
        raise ValueError(f"There is no folder at {folder.resolve()}. Put the progress files there.")
    sat, held = Counter[str](), {"before": Counter[str](), "after": Counter[str]()}
    for path in sorted(folder.rglob("*")):
        name, data = path.relative_to(folder).as_posix(), b""
        if path.is_dir() or "/." in f"/{name}":  # hidden files are not hand-ins
            continue
        with suppress(OSError):
            data = path.read_bytes() if path.stat().st_size <= MOST_BYTES else b""
        records, unread = parse(data)
        if unread or not records:
            skipped.append(f"{name} (in part)" if records else name)
        for quiz, tally in held.items():
            # Later tries have seen the explanation, so only the first shows what was believed.
            first = {r.question: r.misconception for r in reversed(records) if r.activity == quiz}
            sat[quiz] += bool(first)
            tally.update(set(first.values()))
    ranked = sorted(MISCONCEPTIONS, key=lambda k: [-tally[k] for tally in held.values()])
    rows = [
        [MISCONCEPTIONS[key]["belief"], *(f"{held[quiz][key]} of {sat[quiz]}" for quiz in held)]
        for key in ranked
        if held["before"][key] or held["after"][key]
    ]
    report = Display() + f"Took the before quiz: {sat['before']}. The after quiz: {sat['after']}."
    report += text_table(["Misconception", "Before", "After"], rows) if rows else ""
    return report + (f"Unreadable, so skipped: {listing(skipped, 999)}." if skipped else "")
