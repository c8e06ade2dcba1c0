import pytest
from playwright.sync_api import expect

import clfteach as ct

from ..helpers import ROOT
from .driver import pages_printed

HANDOUTS = sorted((ROOT / "notebooks/workshop/handouts").glob("*.html"))


def test_the_first_explorer_slide_has_no_code_and_all_its_buttons(lab):
    lab.open("workshop/projector.ipynb")
    lab.run_all()
    view = lab.view()
    slide = lab.notebook.locator(".jp-CodeCell").first
    slide.evaluate("slide => slide.scrollIntoView()")
    expect(view.get_by_role("button", name="Reset")).to_be_in_viewport(ratio=1)
    assert "ct." not in slide.inner_text()


def test_the_guide_opens_as_a_page_with_its_prices(lab):
    lab.command("docmanager:open", path="workshop/instructor-guide.md")
    guide = lab.page.locator(".jp-MarkdownViewer")
    expect(guide.get_by_role("cell", name="$4,230 against $19,000")).to_be_attached()
    expect(guide.get_by_text("$6,950 at 0.5 and $4,180")).to_be_attached()
    expect(guide.locator("mjx-container")).to_have_count(0)


def test_a_button_prints_the_sheets_alone_and_each_on_its_page(lab, browser):
    lab.run("*sheets, key = ct.worksheets(doodads, 'sheets', doodad_costs)\nct.printable(*sheets)")
    frame = lab.notebook.locator("iframe")
    expect(frame.content_frame.locator("h1")).to_have_count(4)
    frame.evaluate("frame => { frame.contentWindow.print = () => { window.printed = true } }")
    lab.notebook.get_by_role("button", name="Print 4 files").click()
    lab.page.wait_for_function("window.printed")
    assert pages_printed(browser, frame.get_attribute("srcdoc")) == 4


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_handout_and_each_sheets_key_is_one_page(browser, tmp_path, paper):
    *_, key = ct.worksheets(ct.examples.doodads, tmp_path, ct.examples.doodad_costs, variants=3)
    pages = [pages_printed(browser, p.read_text("utf-8"), paper) for p in [*HANDOUTS, key]]
    assert pages == [1, 1, 1, 1, 3]
