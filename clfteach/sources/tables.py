"""Find two named columns in a CSV, TSV or xlsx file, as people really save them."""

import csv
import io
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from bs4.dammit import UnicodeDammit

from ..arithmetic.labels import MISSING, encode, key, spelling
from ..writing.formats import listing

File = str | PathLike[str]
Sheet = str | None
Row = Sequence[Any]
# The two columns, and the row of each case as a spreadsheet numbers it.
Columns = tuple[list[Any], list[Any], list[int]]
MOST_ROWS, MOST_BYTES, HEADER_WITHIN = 10_000_000, 1_000_000_000, 100


def read_columns(file: File, names: Row, sheet: Sheet, both_labels: bool) -> Columns:
    path = Path(file).expanduser()
    is_text = path.suffix.lower() not in (".xlsx", ".xlsm")
    if not path.is_file():
        raise ValueError(f"There is no file at {path.resolve()}. Check its name and folder.")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"{path.name} is over the limit of 1 GB. Save just the columns you need.")
    if is_text and sheet is not None:
        raise ValueError(f"{path.name} is not an xlsx workbook, so leave out sheet=.")
    # The right delimiter, or sheet, is the one that has a row with the columns asked for.
    readings = _each_delimiter(path) if is_text else _each_sheet(path, sheet)
    tops = {name: _down_to_header(rows, names) for name, rows in readings.items()}
    found = [name for name, top in tops.items() if not _absent(names, top[-1])]
    if not found:
        rows = [[spelling(c)[:40] for c in row if c != ""] for top in tops.values() for row in top]
        header = max(rows, key=lambda row: (-len(_absent(names, row)), len(row)))
        there = f"It has {listing(header, 50)}" if header else "It is empty"
        raise ValueError(f"{path.name} has no column {listing(_absent(names, header))}. {there}.")
    if len(found) > 1 and not is_text:
        raise ValueError(f"Sheets {listing(found)} all have these columns. Pick one with sheet=.")
    try:
        return _collect(tops[found[0]], readings[found[0]], names, is_text, both_labels)
    except csv.Error as error:
        raise ValueError(f"{path.name} has a stray quotation mark ({error}). Remove it.") from None


def _each_delimiter(path: Path) -> dict[str, Iterator[Row]]:
    data = path.read_bytes()
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_ROWS + HEADER_WITHIN:
        raise ValueError(f"{path.name} is over the limit of {MOST_ROWS:,} rows. Use a sample.")
    # It goes by a byte-order mark, or else by this order. Statistical guesses misread short files.
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup if data else ""
    if text is None or "\0" in text:
        raise ValueError(f"{path.name} cannot be read as text. Save it as CSV UTF-8 or as xlsx.")
    lines = io.StringIO(text, newline="").readlines()
    return {d: csv.reader(lines, delimiter=d, skipinitialspace=True, strict=True) for d in ",;\t"}


def _each_sheet(path: Path, sheet: Sheet) -> dict[str, Iterator[Row]]:
    from openpyxl import load_workbook

    try:
        book = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    except (BadZipFile, KeyError, SyntaxError, OSError):
        raise ValueError(f"{path.name} is damaged, locked or not xlsx. Save it again.") from None
    pages = [page for page in book.worksheets if sheet is None or key(page.title) == key(sheet)]
    if not pages:
        raise ValueError(f"There is no sheet {sheet!r}. Choose from {listing(book.sheetnames)}.")
    for page in pages:
        page.reset_dimensions()  # some programs record the wrong size
    return {p.title: (["" if c is None else c for c in row] for row in p.values) for p in pages}


def _absent(names: Row, row: Row) -> list[str]:
    return [name for name in names if key(name) not in map(key, row)]


def _down_to_header(rows: Iterator[Row], names: Row) -> list[Row]:
    top: list[Row] = []
    while not top or (len(top) < HEADER_WITHIN and _absent(names, top[-1])):
        try:
            top.append(next(rows, []))
        except csv.Error:  # a title may use quotation marks as it likes
            top.append([])
    return top


def _collect(top: list[Row], body: Iterator[Row], names: Row, is_text: bool, both: bool) -> Columns:
    header, wanted = top[-1], list(map(key, names))
    places = [i for name in wanted for i, cell in enumerate(header) if key(cell) == name]
    if len(places) != 2 or wanted[0] == wanted[1]:
        raise ValueError(f"{listing(names)} must be two different columns, each with its own name.")
    actual, other, numbers = [], [], []
    for number, row in enumerate(body, start=len(top) + 1):
        # In text, a spare cell means a stray delimiter, which may have shifted the others.
        if is_text and len(row) > len(header) and any(map(spelling, row[len(header) :])):
            fix = "Name every column, and quote any value that holds a comma or semicolon."
            raise ValueError(f"Row {number} has more cells than the header. {fix}")
        row = row if len(row) >= len(header) else [*row, *[""] * len(header)]
        first, second = row[places[0]], row[places[1]]
        if str(first).strip() in MISSING or str(second).strip() in MISSING:
            if any(map(spelling, row)):
                name = names[0] if spelling(first) in MISSING else names[1]
                raise ValueError(f"Row {number} has no value in {name!r}. Fill it in or delete it.")
        elif row != header:  # it repeats where two files were joined end to end
            actual.append(first)
            other.append(second)
            numbers.append(number)
        if number == 10_000:  # refuse a column of IDs before reading on
            encode(actual, f"Column {names[0]!r}")
            encode(other if both else [], f"Column {names[1]!r}")
    if not numbers:
        raise ValueError("There are no rows below the header. Add one row for each case.")
    return actual, other, numbers
