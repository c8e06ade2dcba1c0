import re

import nbformat

from ..helpers import ROOT

FOLDER = ROOT / "notebooks"
NOTEBOOKS = {
    path.stem: nbformat.read(path, as_version=4)
    for path in sorted([*FOLDER.glob("*.ipynb"), *FOLDER.glob("workshop/*.ipynb")])
}
LESSONS = [name for name in NOTEBOOKS if name[:2].isdigit() and name != "00-start"]


def cells(name, kind):
    return [cell for cell in NOTEBOOKS[name].cells if cell.cell_type == kind]


def prose(name):
    """What a reader sees of the Markdown."""
    text = "\n".join(cell.source for cell in cells(name, "markdown"))
    return re.sub(r"<[^>]+>", " ", re.sub("</?span>", "", text)).replace("\\$", "$")
