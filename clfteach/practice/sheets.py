"""Printable worksheets from an instructor's own story, and their key."""

from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from ..arithmetic.cells import COLUMNS, ROWS
from ..arithmetic.costs import Costs
from ..arithmetic.counts import Counts, baselines, require_counts
from ..arithmetic.metric import Metric
from ..arithmetic.metrics import accuracy
from ..arithmetic.selection import chosen
from ..arithmetic.validation import whole_number
from ..paths import AnyPath
from ..writing.pages import render
from .mistakes import mistakes
from .variants import retold
from .verdict import working

# Every page that is written here says so, and only such a page may be replaced.
OUR_MARK = b'content="clfteach worksheets"'
MOST_WRONG_ANSWERS = 4


class Answer(NamedTuple):
    name: str
    working: str
    wrong: list[tuple[str, str]]  # likely wrong figures, each with what it means


class Sheet(NamedTuple):
    letter: str
    counts: Counts
    prices: str
    answers: list[Answer]
    judge: Metric  # what decides between the model and the baselines
    rules: dict[str, str]  # the working for each baseline
    winners: list[str]


def worksheets(
    counts: Counts,
    folder: AnyPath,
    costs: Costs | None = None,
    variants: int = 4,
    seed: int = 0,
) -> list[Path]:
    """Write sheet-A.html, sheet-B.html, … and key.html into a folder, and return their paths.

    >>> [path.name for path in ct.worksheets(ct.examples.churn, "sheets", variants=2)]
    ['sheet-A.html', 'sheet-B.html', 'key.html']
    """
    metrics = chosen(None, costs)
    variants = whole_number(variants, "variants", 1, len(ascii_uppercase))
    seed = whole_number(seed, "seed")
    sheets = []
    for place, story in enumerate(retold(require_counts(counts), variants, seed)):
        sheets.append(_work_out(ascii_uppercase[place], story, metrics, costs))
    return _write(_pages(sheets, seed), Path(folder).expanduser())


def _work_out(letter: str, counts: Counts, metrics: list[Metric], costs: Costs | None) -> Sheet:
    judge = costs or accuracy
    return Sheet(
        letter=letter,
        counts=counts,
        prices=costs.sentence(counts) if costs else "",
        answers=[_answer(metric, counts) for metric in metrics],
        judge=judge,
        rules={name: working(judge, rule) for name, rule in baselines(counts).items()},
        winners=_winners(judge, counts),
    )


def _answer(metric: Metric, counts: Counts) -> Answer:
    right = metric.format(metric(counts))
    meanings: dict[str, str] = {}
    for mistake in mistakes(metric, counts):
        figure = metric.format(mistake.value(counts))
        if figure != right:
            meanings.setdefault(figure, mistake.message)
    return Answer(metric.name, working(metric, counts), [*meanings.items()][:MOST_WRONG_ANSWERS])


def _winners(judge: Metric, counts: Counts) -> list[str]:
    rivals = {"the model": counts, **baselines(counts)}
    values = {name: judge(rival) for name, rival in rivals.items()}
    winners = []
    for name, value in values.items():
        if not any(judge.beats(other, value) for other in values.values()):
            winners.append(name)
    return winners


def _pages(sheets: list[Sheet], seed: int) -> dict[str, str]:
    """Each file's name and its text."""
    shared = {"seed": seed, "rows": ROWS, "columns": COLUMNS}
    pages = {}
    for sheet in sheets:
        title = f"sheet-{sheet.letter}"
        pages[f"{title}.html"] = render("worksheet.html", title=title, sheet=sheet, **shared)
    pages["key.html"] = render("worksheet-key.html", title="key", sheets=sheets, **shared)
    return pages


def _write(pages: dict[str, str], folder: Path) -> list[Path]:
    paths = [folder / name for name in pages]
    for path in paths:
        if path.exists() and OUR_MARK not in path.read_bytes():
            raise ValueError(f"{path} is not a worksheet, and would be lost. Use another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        path.write_text(pages[path.name], encoding="utf-8")
    return paths
