"""What one learner's recorded answers show."""

from contextlib import suppress
from glob import escape

from ..paths import notebook_folder
from ..writing.display import Display, stack, text_table
from ..writing.markup import paragraph, tag
from .bank import find_quiz, is_own
from .journey import TASKS, WORKSHOP, Journey, Task
from .mastery import Standing, standing
from .misconceptions import MISCONCEPTIONS
from .problems.skills import SKILLS
from .records import download, history, keeping_notice


def progress() -> Display:
    """The one thing to do next, what is done and mastered, and the ideas to revisit, with links.

    >>> print(ct.progress())
    Next: Begin 01-four-outcomes.
    No ideas to revisit so far.
    Lesson | Questions and challenges done | Skills
    01-four-outcomes | 0 of ...
    """
    records, unread_lines = history()
    journey = Journey(records)
    damage = f"Damaged lines in the progress file, skipped: {unread_lines}." if unread_lines else ""
    offer = Display(html=keeping_notice() or paragraph(download()))
    tables = (_ideas_table(journey), _own_table(journey), _lessons_table(journey))
    return stack(_next(journey), *tables, damage, offer)


def _next(journey: Journey) -> Display:
    words, notebook = journey.next_step()
    html = tag("p", tag("b", "Next:"), f" {words} ", _link(notebook), ".")
    return Display(f"Next: {words} {notebook}.", html)


def _lessons_table(journey: Journey) -> Display:
    rows = []
    for lesson, tasks in TASKS.items():
        if lesson == WORKSHOP and not journey.has_begun(lesson):
            continue  # someone working alone has no workshop to finish
        skills = [skill for skill in SKILLS.values() if skill.lesson == lesson]
        mastery = ", ".join(_mastery(standing(skill, journey.records)) for skill in skills)
        rows.append([lesson, _done(tasks, journey), mastery])
    return text_table(["Lesson", "Questions and challenges done", "Skills"], rows, _linked, "left")


def _own_table(journey: Journey) -> Display | str:
    rows = []
    for name in sorted({activity for activity, _ in journey.tried if is_own(activity)}):
        title, tasks = _own_tasks(name, journey)
        rows.append([title, _done(tasks, journey)])
    return text_table(["From your instructor", "Done"], rows, align="left") if rows else ""


def _own_tasks(name: str, journey: Journey) -> tuple[str, list[Task]]:
    """If its file is not at hand as a quiz, it has at least what the learner has tried."""
    folder = notebook_folder()
    for path in [folder / name, *folder.glob(f"*/{escape(name)}")]:
        with suppress(ValueError, OSError):
            quiz = find_quiz(path)
            return f"{quiz.title} ({name})", [(name, question.id) for question in quiz.questions]
    return name, [task for task in journey.tried if task[0] == name]


def _done(tasks: list[Task], journey: Journey) -> str:
    done = len(journey.solved.intersection(tasks))
    return f"{done} of {len(tasks)}" + (" ✓" if done == len(tasks) else "")


def _mastery(known: Standing) -> str:
    if known.is_mastered:
        return f"{known.skill.name} ✓ mastered"
    return f"{known.skill.name} (begun)" if known.tries else known.skill.name


def _ideas_table(journey: Journey) -> Display | str:
    is_put_right = journey.ideas()
    rows = []
    for key, is_right_now in is_put_right.items():
        known = MISCONCEPTIONS.get(key)
        where, idea = (known.lesson, known.truth) if known else ("your own notes", key)
        rows.append([where, idea, "yes" if is_right_now else "not yet"])
    rows.sort(key=lambda row: row[0])
    if not rows:
        return "No ideas to revisit so far."
    return text_table(["Reread", "Idea to revisit", "Put right since?"], rows, _linked, "left")


def _link(notebook: str) -> str:
    return tag("a", notebook, href=f"{notebook}.ipynb")


def _linked(text: str) -> str:
    return _link(text) if text in TASKS else text
