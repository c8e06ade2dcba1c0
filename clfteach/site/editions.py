"""The copy of a notebook that a site serves."""

import json
from hashlib import sha256
from pathlib import Path

from ..course.notebooks import not_yet_run

KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def as_published(path: Path) -> str:
    """The notebook with no trace of having been run, and marked with its edition."""
    notebook = not_yet_run(path)
    # A learner's saved copy keeps this mark, which is how the page knows that it is out of date.
    content = json.dumps([[cell.source, cell.get("attachments")] for cell in notebook.cells])
    edition = sha256(content.encode()).hexdigest()[:12]
    notebook.metadata = {"kernelspec": KERNEL, "clfteach_edition": edition}
    return json.dumps(notebook, indent=1)
