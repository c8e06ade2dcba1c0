"""What one learner's recorded answers show."""

from collections import defaultdict

from ..writing.display import Display, stack, text_table
from ..writing.markup import paragraph, tag
from .bank import CHALLENGES, QUIZZES
from .challenges import GOAL_ID
from .misconceptions import MISCONCEPTIONS
from .records import Record, download, history, keeping_notice

# The name of a quiz or challenge, and the id of one of its questions.
Task = tuple[str, str]
LESSONS = {quiz.lesson for quiz in QUIZZES.values()}
WORKSHOP = "in-class"


def progress() -> Display:
    """The quizzes and challenges done so far, and the ideas to revisit, with links.

    >>> print(ct.progress())
    No ideas to revisit so far.
    Lesson | Questions and challenges done
    01-four-outcomes | 0 of ...
    """
    records, unread_lines = history()
    damage = f"Damaged lines in the progress file, skipped: {unread_lines}." if unread_lines else ""
    offer = Display(html=keeping_notice() or paragraph(download()))
    return stack(_ideas_table(records), _lessons_table(records), damage, offer)


def _solved(records: list[Record]) -> set[Task]:
    return {(record.activity, record.question) for record in records if record.right}


def _tasks_by_lesson(records: list[Record]) -> dict[str, list[Task]]:
    begun = {record.activity for record in records}
    tasks: dict[str, list[Task]] = defaultdict(list)
    for quiz in QUIZZES.values():
        # Someone working alone has no workshop to finish.
        if quiz.lesson != WORKSHOP or quiz.name in begun:
            tasks[quiz.lesson] += [(quiz.name, question.id) for question in quiz.questions]
    for challenge in CHALLENGES.values():
        tasks[challenge.lesson].append((challenge.name, GOAL_ID))
    return tasks


def _tasks_by_misconception(records: list[Record]) -> dict[str, set[Task]]:
    """Where the learner has shown each misconception."""
    tasks = defaultdict(set)
    for record in records:
        tasks[record.misconception].add((record.activity, record.question))
    return tasks


def _lessons_table(records: list[Record]) -> Display:
    solved = _solved(records)
    rows = []
    for lesson, tasks in _tasks_by_lesson(records).items():
        done = len(solved.intersection(tasks))
        tick = " ✓" if done == len(tasks) else ""
        rows.append([lesson, f"{done} of {len(tasks)}{tick}"])
    return text_table(["Lesson", "Questions and challenges done"], rows, _linked)


def _ideas_table(records: list[Record]) -> Display | str:
    solved = _solved(records)
    shown_in = _tasks_by_misconception(records)
    rows = []
    for key, idea in MISCONCEPTIONS.items():
        if key in shown_in:
            put_right = shown_in[key] <= solved
            rows.append([idea.lesson, idea.truth, "yes" if put_right else "not yet"])
    if not rows:
        return "No ideas to revisit so far."
    return text_table(["Reread", "Idea to revisit", "Put right since?"], rows, _linked, "left")


def _linked(text: str) -> str:
    return tag("a", text, href=f"{text}.ipynb") if text in LESSONS else text
