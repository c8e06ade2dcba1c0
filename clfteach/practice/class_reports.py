"""What a class believed, from the progress files that were handed in."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..paths import AnyPath
from ..writing.display import Display, stack, text_table
from ..writing.formats import listing
from .misconceptions import MISCONCEPTIONS
from .records import History, Record, parse

MOST_BYTES = 5_000_000


class Tally(NamedTuple):
    """How many learners took a quiz, and how many of them showed each misconception."""

    learners: int
    held: Counter[str]

    def share(self, misconception: str) -> str:
        return f"{self.held[misconception]} of {self.learners}"


def class_report(folder: AnyPath) -> Display:
    """The commonest misconceptions before and after, over the progress files in a folder.

    >>> from pathlib import Path
    >>> Path("handed-in").mkdir()
    >>> ct.class_report("handed-in")
    Took the before quiz: 0. The after quiz: 0.
    """
    hand_ins = _gather(Path(folder).expanduser())
    learners = [history.records for history in hand_ins.values()]
    before = _tally(learners, "before")
    after = _tally(learners, "after")
    attendance = f"Took the before quiz: {before.learners}. The after quiz: {after.learners}."
    return stack(attendance, _before_and_after(before, after), _skipped(hand_ins))


def _gather(folder: Path) -> dict[str, History]:
    """Each file's answers, by its name. Hidden files are not hand-ins."""
    if not folder.is_dir():
        raise ValueError(f"There is no folder at {folder.resolve()}. Put the progress files there.")
    hand_ins = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if not path.is_dir() and not is_hidden:
            hand_ins[name.as_posix()] = parse(_contents(path))
    return hand_ins


def _contents(path: Path) -> bytes:
    """Nothing, if the file cannot be read or is too large to be a progress file."""
    try:
        return path.read_bytes() if path.stat().st_size <= MOST_BYTES else b""
    except OSError:
        return b""


def _first_answers(records: list[Record], quiz: str) -> dict[str, Record]:
    """Later tries have seen the explanation, so only the first shows what was believed."""
    first: dict[str, Record] = {}
    for record in records:
        if record.activity == quiz:
            first.setdefault(record.question, record)
    return first


def _tally(learners: list[list[Record]], quiz: str) -> Tally:
    took_it = 0
    held: Counter[str] = Counter()
    for records in learners:
        answers = _first_answers(records, quiz).values()
        if answers:
            took_it += 1
            held.update({answer.misconception for answer in answers})
    return Tally(took_it, held)


def _before_and_after(before: Tally, after: Tally) -> Display | str:
    seen = [key for key in MISCONCEPTIONS if before.held[key] or after.held[key]]
    if not seen:
        return ""
    seen.sort(key=lambda key: (before.held[key], after.held[key]), reverse=True)
    rows = [[MISCONCEPTIONS[key].belief, before.share(key), after.share(key)] for key in seen]
    return text_table(["Misconception", "Before", "After"], rows)


def _skipped(hand_ins: dict[str, History]) -> str:
    names = []
    for name, history in hand_ins.items():
        if not history.records:
            names.append(name)
        elif history.unread_lines:
            names.append(f"{name} (in part)")
    return f"Unreadable, so skipped: {listing(names, len(names))}." if names else ""
