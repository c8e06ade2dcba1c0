"""Moodle XML, with the elements that its importer (question/format/xml/format.php) reads."""

import re
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..arithmetic.costs import Costs
from ..practice.problems.problem import UNKNOWN, Problem
from ..writing.markup import tag

WIDEST_TOLERANCE = 0.5  # in points, so that a rate may be given as a whole percentage
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def as_moodle_xml(problems: list[Problem]) -> bytes:
    quiz = Element("quiz")
    by_skill = sorted(problems, key=lambda problem: problem.skill)
    for skill, group in groupby(by_skill, key=lambda problem: problem.skill):
        # Every question that follows goes into this category.
        category = SubElement(quiz, "question", type="category")
        _text(SubElement(category, "category"), f"$course$/top/clfteach/{skill}")
        for number, problem in enumerate(group, start=1):
            question = _multichoice(problem) if problem.options else _numerical(problem)
            _text(SubElement(question, "name"), f"{skill} {number:03}")
            _html(SubElement(question, "generalfeedback"), tag("p", problem.solution))
            quiz.append(question)
    indent(quiz)
    document: bytes = tostring(quiz, encoding="utf-8", xml_declaration=True)
    return document


def _multichoice(problem: Problem) -> Element:
    question = Element("question", type="multichoice")
    _html(SubElement(question, "questiontext"), problem.told.html)
    SubElement(question, "single").text = "true"
    SubElement(question, "shuffleanswers").text = "false"  # they are in order already
    SubElement(question, "answernumbering").text = "none"  # some options are called A and B
    for option in problem.options:
        slip = problem.slip_in(option)
        answer = _answer(question, slip.message if slip else None)
        _html(answer, tag("p", option))
    return question


def _numerical(problem: Problem) -> Element:
    assert problem.metric
    scale = 100 if problem.metric.is_rate else 1
    right = scale * float(problem.answer)
    wrong = {round(scale * float(slip.reply), 4): slip.message for slip in reversed(problem.slips)}
    tolerance = 0.0
    how = "Type digits alone, such as 1250."
    if problem.metric.is_rate:
        nearest = min(abs(value - right) for value in wrong)
        tolerance = round(min(WIDEST_TOLERANCE, nearest / 2.5), 3)
        how = "Type 62.5 for 62.5%. "
        how += "Rounding is fine." if tolerance == WIDEST_TOLERANCE else "Give two decimal places."

    question = Element("question", type="numerical")
    _html(SubElement(question, "questiontext"), problem.told.html + tag("p", how))
    # Moodle takes the first answer that fits, and the star fits anything.
    for value, message in [(right, None), *reversed(wrong.items())]:
        answer = _answer(question, message)
        _text(answer, f"{value:.4f}".rstrip("0").rstrip("."))
        SubElement(answer, "tolerance").text = f"{tolerance:g}"
    _text(_answer(question, UNKNOWN.message), "*")

    if problem.metric.is_rate:
        _allow_unit(question, "%", on_the_left=False)
    elif isinstance(problem.metric, Costs):
        _allow_unit(question, problem.metric.unit, on_the_left=True)
    return question


def _allow_unit(question: Element, name: str, on_the_left: bool) -> None:
    unit = SubElement(SubElement(question, "units"), "unit")
    SubElement(unit, "multiplier").text = "1"
    SubElement(unit, "unit_name").text = name
    SubElement(question, "unitsleft").text = str(int(on_the_left))


def _answer(question: Element, what_is_wrong: str | None) -> Element:
    answer = SubElement(question, "answer", fraction="0" if what_is_wrong else "100")
    _html(SubElement(answer, "feedback"), tag("p", what_is_wrong or "Right."))
    return answer


def _text(parent: Element, text: str) -> None:
    SubElement(parent, "text").text = NOT_IN_XML.sub("", text)


def _html(parent: Element, markup: str) -> None:
    parent.set("format", "html")
    # Moodle gives a bare table no spacing.
    spaced = str(markup).replace('style="text-align', 'style="padding:2px 10px;text-align')
    _text(parent, spaced)
