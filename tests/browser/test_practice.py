from playwright.sync_api import expect

from .driver import downloaded, type_into


def test_a_quiz_by_keyboard_is_kept_across_a_restart(lab):
    lab.run("ct.quiz('f1-predict')", "ct.progress()")
    quiz = lab.view()
    expect(lab.notebook).to_contain_text("No ideas to revisit")
    quiz.get_by_role("button", name="Halfway").press("Space")
    expect(quiz.get_by_role("alert")).to_contain_text("Not quite. That is the plain mean")
    quiz.get_by_role("button", name="Near the lower rate").press("Enter")
    expect(quiz.get_by_role("alert")).to_contain_text("Right.")

    lab.restart_kernel()
    lab.run_all()
    expect(lab.notebook).to_contain_text("answered rightly before")
    expect(lab.notebook.get_by_role("row", name="harmonic mean")).to_contain_text("yes")
    assert "f1-plain-mean" in downloaded(lab.page)
    lab.notebook.get_by_role("link", name="04-f1").first.click()
    expect(lab.page.get_by_role("heading", name="One number from two")).to_be_visible()


def test_hints_open_in_steps_by_keyboard(lab):
    lab.run("ct.check(..., ct.precision, churn)")
    answer = lab.notebook.get_by_text("90.43%")
    lab.notebook.locator("summary").first.focus()
    for key in ("Enter", "Space", "Enter"):
        expect(answer).to_be_hidden()
        lab.page.keyboard.press(key)
        lab.page.keyboard.press("Tab")
    expect(answer).to_be_visible()


def test_a_lessons_reveal_opens_by_keyboard(lab):
    lab.open("02-accuracy.ipynb")
    lab.notebook.locator("summary").first.press("Space")
    expect(lab.notebook.locator("p", has_text="It recognised one stayer in ten")).to_be_visible()


def test_a_challenge_lights_up(lab):
    lab.run("ct.challenge('worse-but-cheaper')")
    view = lab.view()
    expect(view.get_by_role("status")).to_contain_text("Not met yet")
    type_into(view, "FP", 5)
    type_into(view, "FN", 300)
    expect(view.get_by_role("status")).to_contain_text("Met. More mistakes")


def test_the_projector_notebook_shows_large_with_no_cell_run(lab):
    lab.open("workshop/projector.ipynb")
    cost = lab.notebook.get_by_role("cell", name="$19,000")
    expect(cost).to_have_css("font-size", "28px")
    expect(lab.notebook.locator("p", has_text="Would you use it?").first).to_have_css(
        "font-size", "36px"
    )
