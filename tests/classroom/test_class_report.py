import io
import re
import shutil
import zipfile

import ipywidgets as w
import nbformat
import pytest

import clfteach as ct
from clfteach.practice.bank import QUIZZES

from ..helpers import ROOT, clfteach, parts, visible
from ..practice.test_progress import answer
from ..widgets.test_drill import reply, solve


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "handed-in"
    (folder / "carol").mkdir(parents=True)
    for name, first in (("alice.jsonl", "fp-is-a-miss"), ("bob (1).txt", None), ("carol/p", None)):
        monkeypatch.setenv("CLFTEACH_PROGRESS", str(folder / name))
        answer("before", first, "accuracy-is-enough")
        answer("before", None, None)
        answer("f1", "f1-uses-all-cells" if first else None)
    answer("after", None, "accuracy-is-enough")
    drill = ct.drill("recall")
    reply(drill, ct.precision(drill.problem.counts))
    solve(ct.drill("recall"), 3)
    return folder


def test_it_counts_first_answers_without_names(folder):
    (folder / "&lt;photo.png").write_bytes(b"\x89PNG\x00")
    (folder / ".DS_Store").write_bytes(b"\x00")
    report = ct.class_report(folder)
    lines = repr(report).splitlines()
    assert lines[:4] == [
        "Took the before quiz: 3. The after quiz: 1.",
        "Progress files read: 3.",
        "Unreadable, so skipped: '&lt;photo.png'.",
        "To reteach",
    ]
    assert [re.match(r"\d\. “(.+)” \((.+?)\)", line).groups() for line in lines[4:7]] == [
        ("High accuracy means a good model", "1 of 3"),
        ("F1 uses all four cells", "1 of 3"),
        ("Precision and recall ask the same question", "1 of 3"),
    ]
    assert {
        "High accuracy means a good model | 3 of 3 | 1 of 1",
        "A false positive is a positive that was missed | 1 of 3 | 0 of 1",
        f"{QUIZZES['f1'].questions[0].ask} | 2 of 3 | F1 uses all four cells (1)",
        "recall | 0 of 1 | Precision and recall ask the same question (1) | 1 of 1",
    } <= set(lines)
    html = report._repr_html_()
    assert "04 f1: 2 of 3" in html and "&lt;photo.png" in visible(html)
    assert not re.search("alice|bob|carol", html)


def test_it_covers_every_question(tmp_path):
    shutil.copy(ROOT / "tests/release/progress-format-1.jsonl", tmp_path)
    assert (
        len(re.findall(r"\? \| 0 of 1 \||\. \| 0 of 1 \|", repr(ct.class_report(tmp_path)))) == 58
    )


def test_it_reads_a_platforms_zip_and_spots_twins(folder, tmp_path):
    data = (folder / "alice.jsonl").read_bytes()
    inner = io.BytesIO()
    with zipfile.ZipFile(inner, "w") as archive:
        archive.write(folder / "carol/p", "answers.jsonl")
    (tmp_path / "in").mkdir()
    with zipfile.ZipFile(tmp_path / "in/all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Ada Byron_1_assignsubmission_file/clfteach-progress.jsonl", data)
        archive.writestr("Bo Diddley_2/clfteach-progress.jsonl", data.replace(b"\n", b"\r\n"))
        archive.writestr("Cy Young_3/zipped.zip", inner.getvalue())
        archive.writestr("Di Prince_4/huge.jsonl", data * 20_000)
        archive.writestr("__MACOSX/Ada Byron_1/._clfteach-progress.jsonl", b"\0")
    for place in (tmp_path / "in", tmp_path / "in/all.zip"):
        report = ct.class_report(place)
        assert "read: 3. 2 of them are identical" in repr(report)
        assert "Unreadable, so skipped: 'file 4'." in repr(report)
        assert not re.search("Byron|Diddley|Young|Prince", report._repr_html_())
    with pytest.raises(ValueError, match="not a sound zip"):
        ct.class_report(folder / "alice.jsonl")


def test_the_guides_example_runs_from_the_quiz_file_to_the_report(tmp_path, monkeypatch):
    guide = (ROOT / "docs/instructor-guide.md").read_text(encoding="utf-8")
    part = guide.partition("## Make it yours")[2].partition("\n## ")[0]
    toml, lesson, command, report = re.findall(r"```\w+\n(.*?)```", part, flags=re.S)
    (tmp_path / "my-course").mkdir()
    (tmp_path / "my-course/week3.toml").write_text(toml, encoding="utf-8")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(lesson)])
    nbformat.write(notebook, tmp_path / "my-course/week3.ipynb")
    assert clfteach(*command.split()[1:], "--copy-only", cwd=tmp_path).returncode == 0

    (tmp_path / "handed-in").mkdir()
    monkeypatch.chdir(tmp_path / "lessons")
    *setup, last = nbformat.read("week3.ipynb", 4).cells[0].source.splitlines()
    names = {"display": repr}
    exec("\n".join(setup), names)
    for learner, words in enumerate(["It finds", "It clears", "It clears", "positives are ill"]):
        monkeypatch.setenv("CLFTEACH_PROGRESS", str(tmp_path / f"handed-in/{learner}"))
        buttons = parts(eval(last, names), w.Button)
        next(button for button in buttons if words in button.description).click()

    monkeypatch.chdir(tmp_path)
    said = repr(eval(report, names))
    assert "1. “Sensitivity covers the well too” (2 of 4)." in said
    assert "What does that tell you? | 1 of 4 | Sensitivity covers the well too (2)" in said
