"""The files that make up the course, as a learner should first see them."""

import json
from pathlib import Path

from ..paths import PACKAGE

# A wheel carries the course inside the package, and a checkout keeps it alongside.
HOME = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS = HOME / "notebooks"
FIRST = "00-start.ipynb"
FOR_LEARNERS = ["*.ipynb", "predictions.csv"]
FOR_INSTRUCTORS = ["workshop/*.ipynb", "workshop/handouts/*.html"]

# Each file's path within the course, and its content.
Files = dict[Path, bytes]


def stock_course(instructor: bool) -> Files:
    patterns = FOR_LEARNERS + FOR_INSTRUCTORS if instructor else FOR_LEARNERS
    sources = sorted(path for pattern in patterns for path in NOTEBOOKS.glob(pattern))
    files = {path.relative_to(NOTEBOOKS): _as_copied(path) for path in sources}
    if instructor:
        files[Path("workshop/instructor-guide.md")] = _as_copied(HOME / "docs/instructor-guide.md")
    return files


def _as_copied(source: Path) -> bytes:
    # The projector notebook keeps its outputs, so that it can be shown with no kernel.
    if source.suffix != ".ipynb" or source.stem == "projector":
        return source.read_bytes()
    notebook = json.loads(source.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()
