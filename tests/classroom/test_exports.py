import csv
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import clfteach as ct
from clfteach.practice.problems.skills import SKILLS

from ..helpers import HOSTILE, assert_stays_text, counts, visible

SCREENING = counts(180, 98, 20, 9702, positive="ill", negative="well")


def moodle_marks(question, typed):
    """As in Moodle, the first answer that the response fits gives the mark and the feedback."""
    for answer in question.findall("answer"):
        text = answer.findtext("text")
        if question.get("type") == "multichoice":
            fits = visible(text) == typed
        else:
            fits = text == "*" or abs(float(text) - typed) <= float(answer.findtext("tolerance"))
        if fits:
            return answer.get("fraction"), visible(answer.findtext("feedback/text"))
    raise AssertionError(f"Nothing fits {typed}")


@pytest.mark.parametrize("story", [None, SCREENING], ids=["stock", "screening"])
def test_moodle_would_mark_as_the_kit_does(story, tmp_path):
    problems = ct.problems("all", 78, story=story)
    quiz = ElementTree.parse(ct.export(problems, tmp_path / "bank.xml")).getroot()
    assert quiz.tag == "quiz" and len(quiz) == len(problems) + len(SKILLS)
    waiting = sorted(problems, key=lambda problem: problem.skill)
    for question in quiz:
        if question.get("type") == "category":
            category = question.findtext("category/text")
            continue
        problem = waiting.pop(0)
        assert category == f"$course$/top/clfteach/{problem.skill}"
        assert question.findtext("name/text").startswith(problem.skill)
        asked = visible(question.findtext("questiontext[@format='html']/text"))
        assert asked.startswith(" ".join(problem.question.replace("|", "").split()))
        assert visible(question.findtext("generalfeedback/text")) == problem.solution

        def typed(reply, problem=problem, asked=asked):
            if problem.options or not problem.metric.is_rate:
                return reply
            return round(100 * reply, 0 if "Rounding is fine" in asked else 2)

        assert moodle_marks(question, typed(problem.answer)) == ("100", "Right.")
        for slip in problem.slips:
            mark, feedback = moodle_marks(question, typed(slip.reply))
            assert mark == "0"
            assert feedback == slip.message or story
        assert problem.options or moodle_marks(question, -1)[0] == "0"


def test_a_storys_words_stay_text_in_moodle(tmp_path):
    story = counts(40, 90, 10, 860, **HOSTILE | {"items": "<u>claims]]>\x0b"})
    quiz = ElementTree.parse(ct.export(ct.problems("all", 26, story=story), tmp_path / "a.xml"))
    assert_stays_text("".join(text.text for text in quiz.iter("text")))


def test_a_spreadsheet_gets_the_answers_and_no_formula(tmp_path):
    story = counts(40, 90, 10, 860, positive="=1+1", negative="@né", items="-2;=3")
    problems = ct.problems("all", 26, story=story)
    problems[0] = replace(problems[0], solution=" =HYPERLINK(0)")
    with ct.export(problems, tmp_path / "bank.CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["question"], row["answer"]) for row in rows] == [
        (problem.question, str(problem.answer)) for problem in problems
    ]
    assert not any(cell.strip().startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_refusals_write_nothing(tmp_path):
    with pytest.raises(ValueError, match="must end in .xml"):
        ct.export(ct.problems("f1", 1), tmp_path / "bank.pdf")
    with pytest.raises(TypeError, match="from ct.problems"):
        ct.export("precision", tmp_path / "bank.xml")
    assert list(tmp_path.iterdir()) == []
