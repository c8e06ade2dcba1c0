import os

import pytest

from .driver import CHROMIUM, chromium, lab_in


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("the browser tests need chromium on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_lab(browser, tmp_path_factory):
    with lab_in(tmp_path_factory.mktemp("home"), browser) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    assert shared_lab.outside == []
