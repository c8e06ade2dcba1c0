"""What one learner's recorded answers show."""

from ..writing.display import Display, stack, text_table
from ..writing.markup import paragraph, tag
from .journey import TASKS, WORKSHOP, Journey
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
    return stack(_next(journey), _ideas_table(journey), _lessons_table(journey), damage, offer)


def _next(journey: Journey) -> Display:
    words, notebook = journey.next_step()
    html = tag("p", tag("b", "Next:"), f" {words} ", _link(notebook), ".")
    return Display(f"Next: {words} {notebook}.", html)


def _lessons_table(journey: Journey) -> Display:
    rows = []
    for lesson, tasks in TASKS.items():
        if lesson == WORKSHOP and not journey.has_begun(lesson):
            continue  # someone working alone has no workshop to finish
        done = len(journey.solved.intersection(tasks))
        tick = " ✓" if done == len(tasks) else ""
        skills = [skill for skill in SKILLS.values() if skill.lesson == lesson]
        mastery = ", ".join(_mastery(standing(skill, journey.records)) for skill in skills)
        rows.append([lesson, f"{done} of {len(tasks)}{tick}", mastery])
    return text_table(["Lesson", "Questions and challenges done", "Skills"], rows, _linked, "left")


def _mastery(known: Standing) -> str:
    if known.is_mastered:
        return f"{known.skill.name} ✓ mastered"
    return f"{known.skill.name} (begun)" if known.tries else known.skill.name


def _ideas_table(journey: Journey) -> Display | str:
    is_put_right = journey.ideas()
    rows = []
    for key, idea in MISCONCEPTIONS.items():
        if key in is_put_right:
            rows.append([idea.lesson, idea.truth, "yes" if is_put_right[key] else "not yet"])
    if not rows:
        return "No ideas to revisit so far."
    return text_table(["Reread", "Idea to revisit", "Put right since?"], rows, _linked, "left")


def _link(notebook: str) -> str:
    return tag("a", notebook, href=f"{notebook}.ipynb")


def _linked(text: str) -> str:
    return _link(text) if text in TASKS else text
