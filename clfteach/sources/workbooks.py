"""xlsx workbooks."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from openpyxl import Workbook, load_workbook
from openpyxl.cell.read_only import ReadOnlyCell

from ..arithmetic.spelling import key
from ..arithmetic.validation import caution
from ..writing.formats import listing
from .diagnosis import UNSAVED_FORMULA, missing_columns
from .rows import Row, Table, down_to_header, ends_in_header

Cells = Sequence[ReadOnlyCell]


def workbook_table(path: Path, sheet: str | None, names: Sequence[str]) -> Table:
    """The right sheet is the one that has a row with the columns asked for."""
    book = Book(path)
    titles = [title for title in book.titles if sheet is None or key(title) == key(sheet)]
    if not titles:
        raise ValueError(f"There is no sheet {sheet!r}. Choose from {listing(book.titles)}.")

    sheets = {title: book.rows(title) for title in titles}
    tops = {title: down_to_header(rows, names) for title, rows in sheets.items()}
    found = [title for title, top in tops.items() if ends_in_header(top, names)]
    if not found:
        raise missing_columns(path.name, list(tops.values()), names)
    if len(found) > 1:
        raise ValueError(f"Sheets {listing(found)} all have these columns. Pick one with sheet=.")
    top = tops[found[0]]
    return Table(top[-1], sheets[found[0]], first_row=len(top) + 1)


class Book:
    """openpyxl gives a workbook's formulas or their saved values, but never both at once."""

    def __init__(self, path: Path) -> None:
        self._name = path.name
        self._data = path.read_bytes()
        with self._refusing_damage():
            self._as_typed = self._load(data_only=False)
            self.titles: list[str] = [page.title for page in self._as_typed.worksheets]

    @cached_property
    def _as_computed(self) -> Workbook:
        return self._load(data_only=True)

    def _load(self, data_only: bool) -> Workbook:
        book = load_workbook(io.BytesIO(self._data), read_only=True, data_only=data_only)
        for page in book.worksheets:
            page.reset_dimensions()  # some programs record the wrong size
        return book

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # each part of a workbook fails in a way of its own
            problem = f"{self._name} is damaged, locked or not xlsx ({error})."
            raise ValueError(f"{problem} Open it and save it again.") from None

    def rows(self, title: str) -> Iterator[Row]:
        results = set()
        computed_rows = self._computed_rows(title)
        with self._refusing_damage():
            for number, cells in enumerate(self._as_typed[title].rows):
                row = [_text(cell) for cell in cells]
                formulas = [place for place, cell in enumerate(cells) if cell.data_type == "f"]
                if formulas:
                    computed = _advance_to(number, computed_rows)
                    for place in formulas:
                        row[place] = _result(computed[place])
                        results.add(row[place])
                yield row
        if results == {"0"}:  # what some scripts save in place of a result
            caution(
                f"Every formula in {self._name} is 0. If it was never calculated, save it again."
            )

    def _computed_rows(self, title: str) -> Iterator[tuple[int, Cells]]:
        """Nothing is loaded until a formula asks for its value."""
        yield from enumerate(self._as_computed[title].rows)


def _advance_to(number: int, rows: Iterator[tuple[int, Cells]]) -> Cells:
    return next(row for place, row in rows if place == number)


def _text(cell: ReadOnlyCell) -> str:
    return "" if cell.value is None else str(cell.value)


def _result(formula: ReadOnlyCell) -> str:
    """A formula that came to empty text is marked as text. One never calculated is not."""
    if formula.value is None and formula.data_type == "n":
        return UNSAVED_FORMULA
    return _text(formula)
