"""A text file, read a line at a time so that a large one needs little memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import methodcaller
from pathlib import Path
from typing import TextIO

import numpy as np
from bs4.dammit import UnicodeDammit

from ..arithmetic.spelling import BYTE_ORDER_MARK
from .rows import HEADER_WITHIN

MOST_ROWS = 10_000_000


def _line_breaks(data: bytes) -> int:
    each_byte = np.frombuffer(data, np.uint8)
    return max(int(np.count_nonzero(each_byte == mark)) for mark in b"\n\r")


class TextFile:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path = path
        self.name = path.name
        data = path.read_bytes()
        if _line_breaks(data) > MOST_ROWS + HEADER_WITHIN:
            raise ValueError(f"{self.name} is over the limit of {MOST_ROWS:,} rows. Use a sample.")
        # It goes by a byte-order mark, or else by this order. Guessing misreads short files.
        self._encoding = encoding or (
            UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).original_encoding
        )

        text = self._decoded(data)
        self.opening = text[:1_000].lstrip(BYTE_ORDER_MARK).lstrip()
        self.has_quotes = '"' in text
        self._has_marks = BYTE_ORDER_MARK in text

    def _decoded(self, data: bytes) -> str:
        cure = 'Give its encoding=, such as "cp1251" or "mac_roman", or save it as CSV UTF-8.'
        try:
            text = data.decode(self._encoding or "utf-8")
        except LookupError:
            raise ValueError(f"There is no encoding called {self._encoding!r}. {cure}") from None
        except UnicodeError:
            raise ValueError(f"{self.name} is not in {self._encoding}. {cure}") from None
        if "\0" in text:
            raise ValueError(
                f"{self.name} cannot be read as text. Save it as CSV UTF-8 or as xlsx."
            )
        return text

    @contextmanager
    def lines(self) -> Iterator[Iterator[str]]:
        with self._path.open(encoding=self._encoding or "utf-8", newline="") as file:
            if self._has_marks:  # files joined end to end have one before each header
                yield map(methodcaller("lstrip", BYTE_ORDER_MARK), file)
            else:
                yield file

    def open(self) -> TextIO:
        """The text, with every kind of line break turned into \\n."""
        return self._path.open(encoding=self._encoding or "utf-8")
