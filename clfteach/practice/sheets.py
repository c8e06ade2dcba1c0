"""Printable worksheets from an instructor's own story, and their key."""

from html import escape
from os import PathLike
from pathlib import Path
from string import ascii_uppercase

from ..arithmetic import Costs, Counts, Metric, baselines, chosen, require_counts
from ..arithmetic.counts import WORDS, whole_number
from ..markup import load, text_table
from .mistakes import mistakes
from .variants import retold
from .verdict import working

PAGES: dict[str, str] = load("worksheet")


def _pages(c: Counts, metrics: list[Metric], title: str) -> tuple[str, str]:
    """One sheet, and its page of the key. The verdict goes by cost, or else by accuracy."""
    judge = metrics[-1] if isinstance(metrics[-1], Costs) else metrics[0]
    fields = vars(c) | {word: escape(getattr(c, word)) for word in WORDS}
    fields |= {"title": title, "total": c.total, "positives": c.tp + c.fn, "judge": judge.name}
    prices = escape(judge.sentence(c)) if isinstance(judge, Costs) else ""
    tasks, answers = "", ""
    for metric in metrics:
        meanings: dict[str, str] = {}
        for mistake in mistakes(metric, c):
            meanings.setdefault(metric.format(mistake.value(c)), mistake.message)
        meanings.pop(metric.format(metric(c)), None)
        wrong = text_table(["Wrong", "What it means"], [*meanings.items()][:4], align="left")
        tasks += PAGES["task"].format(name=metric.name)
        answers += PAGES["answer"].format(working=working(metric, c), wrong=wrong.html)
    rules = "".join(f"<p>{escape(n)}: {working(judge, r)}</p>" for n, r in baselines(c).items())
    values = {name: judge(rival) for name, rival in {"the model": c, **baselines(c)}.items()}
    top = (min if judge.better == "lower" else max)(values.values())
    best = escape(" and ".join(name for name, value in values.items() if value == top))
    key = PAGES["key"].format(**fields, answers=answers, rules=rules, best=best)
    return PAGES["sheet"].format(**fields, prices=prices, tasks=tasks), key


def worksheets(
    counts: Counts,
    folder: str | PathLike[str],
    costs: Costs | None = None,
    variants: int = 4,
    seed: int = 0,
) -> list[Path]:
    """Write sheet-A.html, sheet-B.html, … and key.html into a folder, and return their paths."""
    metrics, folder = chosen(None, costs), Path(folder).expanduser()
    variants, seed = whole_number(variants, "variants", 1, 26), whole_number(seed, "seed")
    files, keys = {}, ""
    for i, story in enumerate(retold(require_counts(counts), variants, seed)):
        sheet, key = _pages(story, metrics, f"{ascii_uppercase[i]} <small>set {seed}</small>")
        files[folder / f"sheet-{ascii_uppercase[i]}.html"], keys = sheet, keys + key
    files[folder / "key.html"] = keys
    for path in files:
        if path.exists() and b'content="clfteach worksheets"' not in path.read_bytes():
            raise ValueError(f"{path} is not a worksheet, and would be lost. Use another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, body in files.items():
        page = PAGES["page"].format(title=path.stem, style=PAGES["style"], body=body)
        path.write_text(page, encoding="utf-8")
    return list(files)
