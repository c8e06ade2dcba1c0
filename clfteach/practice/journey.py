"""Where a learner is in the course: what is done, what is shaky, and what comes next."""

from collections import defaultdict
from typing import NamedTuple

from .bank import CHALLENGES, QUIZZES
from .challenges import GOAL_ID
from .mastery import PREFIX, standing
from .misconceptions import MISCONCEPTIONS
from .problems.skills import SKILLS, Skill
from .records import Record

# The name of a quiz, challenge or drill, and the id of one of its questions.
Task = tuple[str, str]
WORKSHOP = "in-class"
WORKSHOP_COVERS = "05-costs"


def _tasks_by_lesson() -> dict[str, list[Task]]:
    tasks: dict[str, list[Task]] = defaultdict(list)
    for quiz in QUIZZES.values():
        tasks[quiz.lesson] += [(quiz.name, question.id) for question in quiz.questions]
    for challenge in CHALLENGES.values():
        tasks[challenge.lesson].append((challenge.name, GOAL_ID))
    return dict(sorted(tasks.items()))


TASKS = _tasks_by_lesson()
LESSONS = [lesson for lesson in TASKS if lesson != WORKSHOP]


class Step(NamedTuple):
    words: str
    notebook: str


class Journey:
    def __init__(self, records: list[Record]) -> None:
        self.records = records
        self.tried = {(record.activity, record.question) for record in records}
        self.solved: set[Task] = set()
        for record in records:
            if record.right:
                self.solved.add((record.activity, record.question))
            elif record.activity.startswith(PREFIX):  # its next problem has new numbers
                self.solved.discard((record.activity, record.question))

    def has_begun(self, lesson: str) -> bool:
        return not self.tried.isdisjoint(TASKS[lesson])

    def ideas(self) -> dict[str, bool]:
        """Each misconception that has been shown, and whether it has been put right since."""
        shown_in = defaultdict(set)
        for record in self.records:
            if record.misconception:
                shown_in[record.misconception].add((record.activity, record.question))
        return {idea: tasks <= self.solved for idea, tasks in shown_in.items()}

    def furthest_lesson(self) -> str:
        reached = [lesson for lesson in LESSONS if self.has_begun(lesson)]
        if any(activity == "after" for activity, _ in self.tried):
            reached.append(WORKSHOP_COVERS)
        return max(reached, default=LESSONS[0])

    def skills_reached(self) -> list[Skill]:
        furthest = self.furthest_lesson()
        return [s for s in SKILLS.values() if s.lesson <= furthest or self._has_drilled(s)]

    def _has_drilled(self, skill: Skill) -> bool:
        return bool(standing(skill, self.records).tries)

    def weak_skills(self) -> list[Skill]:
        """Of the skills reached, those with a miss behind them, in a drill or in a quiz."""
        missed = {r.activity.removeprefix(PREFIX) for r in self.records if not r.right}
        for record in self.records:
            if record.misconception in MISCONCEPTIONS and not record.activity.startswith(PREFIX):
                missed.add(MISCONCEPTIONS[record.misconception].skill)
        return [skill for skill in self._unmastered() if skill.name in missed]

    def _unmastered(self) -> list[Skill]:
        reached = self.skills_reached()
        return [skill for skill in reached if not standing(skill, self.records).is_mastered]

    def next_step(self) -> Step:
        for lesson in filter(self.has_begun, LESSONS):
            if not self.solved.issuperset(TASKS[lesson]):
                return Step("Finish the questions and challenges in", lesson)
        unmastered = self.weak_skills() or self._unmastered()
        if self.records and unmastered:
            return Step(f"Master the skill “{unmastered[0].name}”, in", "practice")
        not_begun = [lesson for lesson in LESSONS if not self.has_begun(lesson)]
        onward = [lesson for lesson in not_begun if lesson >= self.furthest_lesson()]
        if not_begun:
            return Step("Begin", (onward or not_begun)[0])
        return Step("You have done it all. To keep it fresh, come back in a week to", "practice")
