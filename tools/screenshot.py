"""Retake the README's picture in real JupyterLab: uv run --group test python -m tools.screenshot"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.driver import EVERY_VIEW, chromium, lab_in, type_into

if __name__ == "__main__":
    with TemporaryDirectory() as home, chromium() as browser, lab_in(Path(home), browser) as lab:
        lab.run(EVERY_VIEW["explorer"])
        view = lab.view()
        type_into(view, "TP", 4400)
        type_into(view, "FP", 10)
        expect(view).to_contain_text("$5,100")
        view.locator(".clf-heading").click()
        box = lab.view().bounding_box()
        box |= {"x": box["x"] - 4, "width": box["width"] + 8}
        lab.page.screenshot(path=Path(__file__).parent.parent / "docs/explorer.png", clip=box)
