"""Break the package one way at a time, and see the tests notice: uv run tools/seed_faults.py"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
# Each fault: the file, the right text, the wrong text, and the tests that should object.
# fmt: off
FAULTS = [
    ("arithmetic/labels.py", '"fp": fp, "fn": fn', '"fp": fn, "fn": fp', "notebooks/01-*"),
    ("data/metrics.toml", 'below = ["tp", "fp"]', 'below = ["tp", "fn"]', "notebooks/03-*"),
    ("data/metrics.toml", 'above = ["tp", "tp"]', 'above = ["tp"]', "tests/arithmetic"),
    ("arithmetic/metrics.py", "c.tn - c.fp", "c.tn + c.fp", "tests/arithmetic"),
    ("arithmetic/counts.py", "fp=self.fn, fn=self.fp", "fp=self.fp, fn=self.fn", "tests/arithmetic"),
    ("arithmetic/intervals.py", "(1 + level) / 2", "level", "tests/arithmetic"),
    ("arithmetic/scores.py", '"threshold")))', '"threshold")), "right")', "tests/arithmetic"),
    ("arithmetic/scores.py", "equals[-1]", "equals[0]", "tests/arithmetic"),
    ("arithmetic/matrix.py", "fold.tp + fold.fn", "fold.tp + fold.fp", "tests/arithmetic"),
    ("markup.py", "mode: str = ROUND_HALF_UP", 'mode: str = "ROUND_HALF_EVEN"', "tests/test_markup.py"),
    ("markup.py", "{escape(text)}", "{text}", "tests/views"),
    ("sources/tables.py", "start=len(top) + 1", "start=len(top)", "tests/sources"),
    ("views/marks.py", "-(-getattr(counts, cell) //", "(getattr(counts, cell) //", "tests/widgets/test_explorer.py"),
    ("practice/answers.py", "len(digits) >= least", "len(digits) > least", "tests/practice/test_checking.py"),
    ("practice/bank.py", "operator.gt", "operator.ge", "tests/practice/test_bank.py"),
    ("practice/records.py", '"ab"', '"wb"', "tests/practice/test_progress.py"),
    ("widgets/explorer.py", "partial(self._move, cell)", "lambda _: None", "tests/widgets/test_explorer.py"),
    ("widgets/live.py", "lambda _: self._respond(handler)", "lambda _: None", "tests/widgets/test_explorer.py"),
]
# fmt: on


def caught(copy: Path, file: str, right: str, wrong: str, tests: str) -> bool:
    path = copy / "clfteach" / file
    sound = path.read_text(encoding="utf-8")
    assert right in sound, f"{file} no longer holds {right}"
    path.write_text(sound.replace(right, wrong, 1), encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(copy), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-m", "pytest", "-x", *copy.glob(tests)]
    status = subprocess.run(command, cwd=copy, env=env, capture_output=True).returncode
    path.write_text(sound, encoding="utf-8")
    return status == 1  # a test failed; any other status means that pytest itself did


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        skip = shutil.ignore_patterns(".*", "__pycache__")
        copy, missed = shutil.copytree(ROOT, Path(scratch, "copy"), ignore=skip), 0
        for fault in FAULTS:
            found = caught(copy, *fault)
            missed += not found
            print("caught" if found else "MISSED", *fault, sep="  ", flush=True)
    sys.exit(missed)
