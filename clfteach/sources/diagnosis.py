"""Recognise a file that is not a row for each case, and say what to do with it."""

import re
from collections.abc import Sequence

from ..arithmetic.grids import TOTAL_NAMES
from ..arithmetic.spelling import axis_key, is_fraction, is_number, key, spelling
from ..arithmetic.validation import caution
from ..writing.formats import listing
from .rows import Row, absent, is_blank

# What stands in for a workbook's formula that was saved with no value.
UNSAVED_FORMULA = "\0formula"
ID_WORDS = {"id", "idx", "index", "row", "rownum", "rownames", "unnamed", "inst", "uuid"}
COUNT_WORDS = {
    *("count", "counts", "cnt", "freq", "frequency", "n", "num", "number", "total", "size"),
    *("cases", "tally", "weight", "value", "anzahl", "nombre", "effectif", "cantidad"),
    "0",  # pandas' name for what groupby().size() gives
}


def _words_of(name: str) -> set[str]:
    """Both caseId and case_id are "case" and "id"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return set(re.findall(r"[^\W_]+", parted.casefold()))


def is_id_name(name: str) -> bool:
    return not spelling(name) or bool(_words_of(name) & ID_WORDS)


def missing_columns(file: str, readings: list[list[Row]], names: Sequence[str]) -> ValueError:
    """`readings` has the top rows of each sheet, or of each way to split the lines."""
    for rows in readings:
        refuse_grid(file, rows)
    shown = [[spelling(cell)[:40] for cell in row if cell] for rows in readings for row in rows]
    nearest = max(shown, key=lambda row: _likeness_to_a_header(row, names), default=[])
    has = f"It has {listing(nearest, 50)}" if nearest else "It is empty"
    problem = f"{file} has no column {listing(absent(names, nearest))}. {has}."
    if not all(cell.isascii() for cell in nearest):
        problem += ' If those letters are wrong, give the encoding=, such as "cp1251".'
    return ValueError(problem)


def _likeness_to_a_header(row: Row, names: Sequence[str]) -> tuple[int, int]:
    """First by how many of the names it has, and then by how many words."""
    names_found = len(names) - len(absent(names, row))
    return names_found, sum(not is_number(cell) for cell in row)


def refuse_grid(file: str, rows: Sequence[Row]) -> None:
    """Refuse a square of counts with the same classes along the top and down the side."""
    rows = [row for row in rows if not is_blank(row)]
    for place, header in enumerate(rows[:5]):  # it may have a title, or a name for each axis
        body = [row for row in rows[place + 1 :] if not is_blank(row[1:])]
        if _is_grid(header, body):
            raise ValueError(
                f"{file} is already a confusion matrix, not a row for each case. Enter it as "
                "ct.Matrix([[…], […]], labels=[…]), with a row for each actual class, or for two "
                "classes as ct.Counts(tp=, fp=, fn=, tn=). Check which axis is the actual class."
            )


def _is_grid(header: Row, body: list[Row]) -> bool:
    if len(body) < 2 or not all(is_whole(cell) for row in body for cell in row[1:]):
        return False
    width = len(body[0]) - 1
    across = {axis_key(cell) for cell in header[-width:]} - TOTAL_NAMES
    down = [axis_key(row[0]) for row in body]
    return len(set(down)) == len(down) and len(across & set(down)) >= max(2, len(across) - 1)


def is_whole(cell: str) -> bool:
    """Whether a cell could be a count."""
    is_numeral = is_number(cell) and not spelling(cell).isalpha()  # TRUE is a number to `key`
    return is_numeral and not is_fraction(cell) and "-" not in cell


def refuse_count_table(header: Row, rows: list[Row], places: list[int], has_scores: bool) -> None:
    """Catch a table with a row for each pair of classes, given without its column of counts.

    It is refused when there is little doubt, and otherwise read as cases, with a warning.
    """
    columns = [[row[place] for row in rows] for place in range(len(header))]
    spare = [place for place in range(len(header)) if place not in places]
    features = [place for place in spare if not is_id_name(header[place])]
    has_named_id = any(spelling(header[place]) for place in spare if place not in features)
    pairs_are_unique = not _repeat(columns, places)
    # Real scores seldom repeat, so it says little that a class and a score never do.
    is_telling = not has_scores or _repeat(columns, places[1:])

    for place in _count_candidates(header, columns, features):
        name = header[place]
        is_named_so = bool(_words_of(name) & COUNT_WORDS)
        advice = f"Column {name!r} looks like a count of cases for each row. "
        advice += f"If it is, add count={name!r}."
        if pairs_are_unique:
            is_likely = is_named_so and not has_named_id
            if is_likely and is_telling:
                raise ValueError(f"{advice} If each row is one case, rename or delete that column.")
            is_suspect = is_likely or not has_scores
        else:
            groups = [other for other in features if other != place]
            is_suspect = is_named_so and _is_grouped(columns, places, groups)
        if is_suspect:
            caution(f"{advice} For now, each row is one case.")
            return


def _count_candidates(header: Row, columns: list[list[str]], places: list[int]) -> list[int]:
    """Columns of whole numbers that could be counts, with those named like counts first."""
    candidates = []
    for place in places:
        if all(map(is_whole, columns[place])):
            values = [int(key(cell)) for cell in columns[place]]
            numbers_the_rows = values == list(range(values[0], values[0] + len(values)))
            is_named_so = _words_of(header[place]) & COUNT_WORDS
            if max(values) > 1 and (is_named_so or not numbers_the_rows):
                candidates.append(place)
    return sorted(candidates, key=lambda place: not _words_of(header[place]) & COUNT_WORDS)


def _combinations(columns: list[list[str]], places: list[int]) -> int:
    return len(set(zip(*(columns[place] for place in places), strict=True)))


def _repeat(columns: list[list[str]], places: list[int]) -> bool:
    """Whether any two rows agree in all of these columns."""
    return _combinations(columns, places) < len(columns[0])


def _is_grouped(columns: list[list[str]], places: list[int], groups: list[int]) -> bool:
    """Whether it has a row for each pair of classes in each of a few groups, such as folds."""
    has_few_groups = 2 * _combinations(columns, groups) <= len(columns[0])
    return bool(groups) and has_few_groups and not _repeat(columns, places + groups)
