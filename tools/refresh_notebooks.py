"""Run the notebooks and save them in a stable form: uv run tools/refresh_notebooks.py [FILE ...]"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from clfteach.arithmetic.metrics import METRICS

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def metric_table() -> str:
    """The glossary's table, as Markdown, so that it can be read and printed with no kernel."""
    rows = ["| Metric | Formula | The question it answers | Its blind spot |", "|:--|:--|:--|:--|"]
    for metric in METRICS.values():
        question = metric.question().replace("“", "").replace("”", "")
        cells = (
            f"**{metric.name}** ({metric.other_names})",
            metric.formula(),
            question,
            metric.blind_spot,
        )
        rows.append("".join(f"| <small>{cell}</small> " for cell in cells) + "|")
    return "\n".join(rows)


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as scratch:
        os.environ["CLFTEACH_PROGRESS"] = str(Path(scratch, "progress.jsonl"))
        NotebookClient(notebook, kernel_name="python3", record_timing=False).execute(
            cwd=path.parent
        )
    # Saved widget state would reopen as "model not found", so only the stand-ins are kept.
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        if "metric-table" in cell.metadata.get("tags", []):
            cell.source = metric_table()
        for output in cell.get("outputs", []):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    everything = [*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("workshop/*.ipynb")]
    for path in sorted(map(Path, sys.argv[1:])) or sorted(everything):
        refresh(path)
