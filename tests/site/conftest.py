import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from ..browser.driver import CHROMIUM
from .driver import LAUNCH


def pytest_collection_modifyitems(items):
    # Playwright cannot be started twice at once, and tests/browser keeps its own to the end.
    items.sort(key=lambda item: item.path.parent != Path(__file__).parent)


@pytest.fixture(scope="module")
def site_browser():
    for program, found in {"chromium": CHROMIUM, "npm": shutil.which("npm")}.items():
        if not found:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop(f"the site's browser tests need {program} on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        yield browser
        browser.close()
