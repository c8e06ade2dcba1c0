"""Add the course's files to a site, with the listings that stand in for a Jupyter server."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

from .editions import as_published


def add_files(site: Path, folder: Path, files: list[Path]) -> None:
    drive = site / "files"
    for path in files:
        target = drive / path
        target.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".ipynb":
            target.write_text(as_published(folder / path), encoding="utf-8")
        else:
            shutil.copyfile(folder / path, target)
    for directory in {parent for path in files for parent in path.parents}:
        entries = [_entry(drive, path) for path in sorted((drive / directory).iterdir())]
        listing = site / "api/contents" / directory / "all.json"
        listing.parent.mkdir(parents=True, exist_ok=True)
        listing.write_text(json.dumps({"content": entries}), encoding="utf-8")


def _entry(drive: Path, path: Path) -> dict[str, object]:
    modified = datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat()
    return {
        "name": path.name,
        "path": path.relative_to(drive).as_posix(),
        "type": _kind(path),
        "size": path.stat().st_size,
        "created": modified,
        "last_modified": modified,
        "writable": True,
        # Anything called text would be decoded as UTF-8 on its way to Python.
        "mimetype": "application/octet-stream",
    }


def _kind(path: Path) -> str:
    if path.is_dir():
        return "directory"
    return "notebook" if path.suffix == ".ipynb" else "file"
