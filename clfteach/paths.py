"""Where the kit keeps its own files."""

from os import PathLike
from pathlib import Path

PACKAGE = Path(__file__).parent
DATA = PACKAGE / "data"

# What a user may give as a file or a folder.
AnyPath = str | PathLike[str]
