"""Copy the course into a learner's folder."""

import json
from contextlib import suppress
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# A wheel carries the course inside the package, and a checkout keeps it alongside.
HOME = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS, FIRST = HOME / "notebooks", "00-start.ipynb"
FOR_LEARNERS = ["*.ipynb", "predictions.csv"]
FOR_INSTRUCTORS = ["workshop/*.ipynb", "workshop/handouts/*.html"]


def _as_copied(source: Path) -> bytes:
    # The projector notebook keeps its outputs, so that it can be shown with no kernel.
    if source.suffix != ".ipynb" or source.stem == "projector":
        return source.read_bytes()
    notebook = json.loads(source.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def copy_course(folder: Path, instructor: bool) -> int:
    """Add the files that `folder` lacks, and return how many there were."""
    patterns = FOR_LEARNERS + (FOR_INSTRUCTORS if instructor else [])
    files = {p.relative_to(NOTEBOOKS): p for pattern in patterns for p in NOTEBOOKS.glob(pattern)}
    if instructor:
        files[Path("workshop/instructor-guide.md")] = HOME / "docs/instructor-guide.md"
    added = 0
    for name, source in files.items():
        content, target = _as_copied(source), folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError), target.open("xb") as file:  # "x" never overwrites
            file.write(content)
            added += 1
    return added
