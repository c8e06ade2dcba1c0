"""Gather the progress files in a folder, or in the zip that a course platform downloads."""

import io
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

MOST_BYTES = 5_000_000
MOST_FILES = 5_000
MOST_BYTES_IN_ALL = 200_000_000
ZIP_TROUBLE = (BadZipFile, OSError, RuntimeError, EOFError, zlib.error)


class HandIn(NamedTuple):
    # Empty unless it lies loose in the folder. A platform puts the learner's name in each path.
    name: str
    data: bytes  # empty if it cannot be read, or is too large to be a progress file


def gather(place: Path) -> list[HandIn]:
    hand_ins = []
    size = 0
    for hand_in in islice(_everything_in(place), MOST_FILES + 1):
        hand_ins.append(hand_in)
        size += len(hand_in.data)
        if len(hand_ins) > MOST_FILES or size > MOST_BYTES_IN_ALL:
            limit = f"{MOST_FILES:,} files or {MOST_BYTES_IN_ALL // 10**6} MB"
            raise ValueError(f"{place.name} holds over {limit}. Give just the progress files.")
    return hand_ins


def _everything_in(place: Path) -> Iterator[HandIn]:
    if place.is_file():
        try:
            yield from _in_zip(place)
        except ZIP_TROUBLE:
            raise ValueError(f"{place.name} is not a sound zip. Give a zip or a folder.") from None
    elif place.is_dir():
        for path in sorted(place.rglob("*")):
            if not path.is_dir() and not _is_litter(path.relative_to(place).as_posix()):
                yield from _in_file(path, path.name if path.parent == place else "")
    else:
        raise ValueError(f"There is no folder at {place.resolve()}. Put the progress files there.")


def _in_file(path: Path, name: str) -> Iterator[HandIn]:
    try:
        if path.suffix.lower() == ".zip":
            yield from _in_zip(path)
        else:
            yield HandIn(name, path.read_bytes() if path.stat().st_size <= MOST_BYTES else b"")
    except ZIP_TROUBLE:
        yield HandIn(name, b"")


def _in_zip(file: Path | io.BytesIO, is_outermost: bool = True) -> Iterator[HandIn]:
    with ZipFile(file) as archive:
        for member in archive.infolist():
            if member.is_dir() or _is_litter(member.filename):
                continue
            try:
                data = _unpacked(archive, member)
                # Some platforms take only certain kinds of file, so a learner zips theirs.
                if is_outermost and member.filename.lower().endswith(".zip"):
                    yield from _in_zip(io.BytesIO(data), is_outermost=False)
                else:
                    yield HandIn("", data)
            except ZIP_TROUBLE:
                yield HandIn("", b"")


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    return archive.read(member) if member.file_size <= MOST_BYTES else b""


def _is_litter(path: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(path).parts)
