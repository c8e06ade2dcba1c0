"""Multiple-choice questions, one at a time, in which every option explains itself."""

from functools import partial
from html import escape

import ipywidgets as w

from ..markup import Display, fold, paragraph
from ..practice.bank import QUIZZES, look_up, options
from ..practice.records import Record, recorded, save
from .live import Live, controls, styled

EARLIER = {True: " · answered rightly before", False: " · tried before", None: ""}


class Quiz(Live):
    def __init__(self, name: str) -> None:
        self._name, self._quiz = name, look_up(QUIZZES, name)
        self._questions, self._place = self._quiz["questions"], 0
        self._picks: dict[int, tuple[int, str]] = {}
        self._earlier = {r.question: r.right for r in recorded()[0] if r.activity == name}
        self._ask, self._feedback = w.HTML(), w.HTML()
        # The same three buttons serve every question, so the keyboard's focus is never lost.
        self._buttons = [self._button("", partial(self._pick, i)) for i in range(3)]
        onward = [self._button("Next question", self._turn)] if len(self._questions) > 1 else []
        choices = styled(w.VBox(self._buttons), "options")
        self._show(self._ask, choices, self._feedback, controls(*onward))
        styled(self, "quiz")

    def _turn(self) -> None:
        self._place = (self._place + 1) % len(self._questions)

    def _pick(self, index: int) -> None:
        question = self._questions[self._place]
        option = options(question)[index]
        idea, style = option.get("misconception", ""), "clf-feedback"
        said = f"<p><b>{'✗ Not quite.' if idea else '✓ Right.'}</b> {escape(option['why'])}</p>"
        if self._quiz.get("keeps_secrets"):
            said = paragraph("Answer recorded.") + fold("Show the explanation now", said)
        elif not idea:
            style += " clf-right"
        said += paragraph(save(Record(self._name, question["id"], not idea, idea)), "clf-why")
        self._picks[self._place] = index, f'<div role="alert" class="{style}">{said}</div>'

    def _draw(self) -> None:
        question, total = self._questions[self._place], len(self._questions)
        place = f" · question {self._place + 1} of {total}" if total > 1 else ""
        title = self._quiz["title"] + place + EARLIER[self._earlier.get(question["id"])]
        self._ask.value = paragraph(title, "clf-note") + paragraph(question["ask"], "clf-ask")
        picked, self._feedback.value = self._picks.get(self._place, (None, ""))
        for i, option in enumerate(options(question)):
            self._buttons[i].description = f"{'●' if i == picked else '○'} {option['text']}"

    def _summary(self) -> Display:
        shown = Display() + f"{self._quiz['title']} (run this cell to answer)"
        for question in self._questions:
            shown = shown + question["ask"] + " ".join(f"○ {o['text']}" for o in options(question))
        return shown


def quiz(name: str) -> Quiz:
    """A quiz from the bank. Its answers are saved for `progress`."""
    return Quiz(name)
