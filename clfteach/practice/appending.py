"""Add to the end of a file that another notebook may be adding to at the same moment."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

# Far beyond the end of the file, so that locking it keeps no reader out.
LOCK_BYTE = 2**30


def append(path: Path, data: bytes) -> None:
    with path.open("ab") as file, _alone_with(file):
        file.write(data)
        file.flush()


@contextmanager
def _alone_with(file: BinaryIO) -> Iterator[None]:
    """Elsewhere an append is one step. Windows seeks and then writes, so writers take turns."""
    if sys.platform == "win32":
        import msvcrt

        file.seek(LOCK_BYTE)
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        try:
            yield
        finally:
            file.seek(LOCK_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
    else:
        yield
