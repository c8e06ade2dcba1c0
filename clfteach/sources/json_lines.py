"""JSON Lines: one object for each case, as evaluation scripts save them."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ..arithmetic.spelling import key
from .diagnosis import missing_columns
from .rows import HEADER_WITHIN, Row, Table, absent
from .text import TextFile

Record = dict[str, object]


def json_lines_table(file: TextFile, names: Sequence[str]) -> Table:
    """Its columns are the keys that the first lines use."""
    records = _records(file)
    first = list(islice(records, HEADER_WITHIN))
    header = list(dict.fromkeys(name for record in first for name in record))
    if absent(names, header):
        raise missing_columns(file.name, [[header]], names)
    in_use = [name for name in header if key(name) in map(key, names)]
    numbered = enumerate(chain(first, records), start=1)
    return Table(header, (_row(record, number, header, in_use) for number, record in numbered), 1)


def _records(file: TextFile) -> Iterator[Record]:
    with file.lines() as lines:
        for number, line in enumerate(lines, start=1):
            try:
                record = json.loads(line) if line.strip() else {}
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise ValueError(
                    f"Row {number} of {file.name} is not one whole JSON object. Save it as JSON "
                    'Lines, with a line for each case, such as {"actual": 1, "predicted": 0}.'
                )
            yield record


def _row(record: Record, number: int, header: list[str], in_use: list[str]) -> Row:
    if not record:
        return []
    for name in in_use:
        value = record.get(name)
        if value is None:
            raise ValueError(f"Row {number} has no value in {name!r}. Fill it in or delete it.")
        if isinstance(value, list | dict):
            problem = f"Row {number} holds a {type(value).__name__} in {name!r}."
            raise ValueError(f"{problem} Save a single label or score there.")
    return [str(record.get(name, "")) for name in header]
