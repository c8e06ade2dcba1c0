"""What a class's answers add up to. Each learner is just a list of records."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..practice.mastery import PREFIX, standing
from ..practice.problems.skills import Skill
from ..practice.records import Record

Learner = list[Record]


class Tally(NamedTuple):
    """Of the learners who tried something, how many were right first time, and what they held."""

    tried: int
    right: int
    ideas: Counter[str]  # each learner counts once for each

    def commonest_idea(self) -> tuple[str, int] | None:
        return min(self.ideas.items(), key=lambda idea: (-idea[1], idea[0]), default=None)


def first_answers(learner: Learner) -> Learner:
    """Later tries have seen the explanation. In a drill, every record is of a new problem."""
    first: dict[tuple[str, str], Record] = {}
    drilled = []
    for record in learner:
        if record.activity.startswith(PREFIX):
            drilled.append(record)
        else:
            first.setdefault((record.activity, record.question), record)
    return [*first.values(), *drilled]


def tally(learners: Iterable[Learner], activity: str, question: str | None = None) -> Tally:
    """Of one question, or of a whole quiz or drill."""
    tried = 0
    right = 0
    ideas: Counter[str] = Counter()
    for learner in learners:
        answers = [r for r in learner if r.activity == activity and question in (None, r.question)]
        if answers:
            tried += 1
            right += answers[0].right
            ideas.update({answer.misconception for answer in answers} - {""})
    return Tally(tried, right, ideas)


def mastered(learners: Iterable[Learner], skill: Skill) -> int:
    return sum(standing(skill, learner).is_mastered for learner in learners)


def stumbles(learners: list[Learner]) -> Counter[str | tuple[str, str]]:
    """How many learners showed each wrong idea, or missed each question that names none.

    A guess made before the teaching is no call to reteach, so those count only if all are such.
    """
    taught = [[r for r in learner if not _precedes_teaching(r.activity)] for learner in learners]
    found: Counter[str | tuple[str, str]] = Counter()
    for learner in taught if any(taught) else learners:
        misses = [record for record in learner if not record.right]
        found.update({miss.misconception or (miss.activity, miss.question) for miss in misses})
    return found


def _precedes_teaching(activity: str) -> bool:
    return activity == "before" or activity.endswith("-predict")
