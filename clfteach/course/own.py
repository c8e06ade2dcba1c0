"""An instructor's own course: the same material that its site would publish."""

from pathlib import Path

from .contents import course_files, is_personal
from .errors import CourseError
from .notebooks import Files, as_copied

WORKSHOP = ["*.ipynb", "*.md", "*.toml", "handouts/*"]


def own_course(source: Path, instructor: bool) -> Files:
    if not source.is_dir():
        raise CourseError(f"there is no folder at {source}. Give --from the folder of a course.")
    names = course_files(source)
    if instructor:
        found = {path for pattern in WORKSHOP for path in (source / "workshop").glob(pattern)}
        inside = [path.relative_to(source) for path in found if path.is_file()]
        names += sorted(name for name in inside if not is_personal(name))
    return {name: as_copied(source / name) for name in names}


def left_out(source: Path, files: Files) -> list[str]:
    """What else an instructor might have expected to be copied."""
    names = []
    for path in sorted(source.iterdir()):
        name = Path(path.name)
        if not is_personal(name) and path.name != "workshop":
            has_gone = name in files or any(name in each.parents for each in files)
            if not has_gone:
                names.append(path.name)
    return names
