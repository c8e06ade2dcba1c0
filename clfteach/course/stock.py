"""The course that comes with the package."""

from pathlib import Path

from ..paths import PACKAGE
from .notebooks import Files, as_copied

# A wheel carries the course inside the package, and a checkout keeps it alongside.
HOME = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS = HOME / "notebooks"
FIRST = "00-start.ipynb"
FOR_LEARNERS = ["*.ipynb", "predictions.csv"]
FOR_INSTRUCTORS = ["workshop/*.ipynb", "workshop/handouts/*.html"]


def stock_course(instructor: bool) -> Files:
    patterns = FOR_LEARNERS + FOR_INSTRUCTORS if instructor else FOR_LEARNERS
    sources = sorted(path for pattern in patterns for path in NOTEBOOKS.glob(pattern))
    files = {path.relative_to(NOTEBOOKS): as_copied(path) for path in sources}
    if instructor:
        files[Path("workshop/instructor-guide.md")] = as_copied(HOME / "docs/instructor-guide.md")
    return files
