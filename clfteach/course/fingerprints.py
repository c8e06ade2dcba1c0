"""Tell whether a file's content has been changed, as opposed to merely run or saved again."""

import hashlib
import json
from pathlib import Path

# The parts of a cell's metadata that a person sets. Jupyter writes the rest as it runs.
SET_BY_HAND = ("tags", "slideshow")


def fingerprint(name: Path, content: bytes) -> str:
    if name.suffix == ".ipynb":
        content = _what_was_typed(content)
    elif b"\0" not in content:
        content = content.replace(b"\r\n", b"\n")  # as git on Windows would have it
    return hashlib.sha256(content).hexdigest()[:16]


def _what_was_typed(notebook: bytes) -> bytes:
    typed = []
    try:
        for cell in json.loads(notebook)["cells"]:
            source = "".join(cell["source"])
            settings = [cell["metadata"].get(key) or None for key in SET_BY_HAND]
            if source.strip():  # running the last cell adds an empty one
                typed.append([cell["cell_type"], source, settings, cell.get("attachments") or None])
    except (ValueError, LookupError, TypeError, AttributeError):
        return notebook  # it is damaged, so it matches no sound notebook
    return json.dumps(typed, sort_keys=True).encode()
