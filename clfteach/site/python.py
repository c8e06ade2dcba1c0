"""Add Python to a site: the runtime, the wheels, and the list that the browser loads them by."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

from .parts import PINS
from .wheel import write_wheel

LOCK = "pyodide-lock.json"


def add_python(site: Path, parts: Path, files: list[Path]) -> dict[str, object]:
    """Returns the kernel's settings. An address changes with its content, so no cache is stale."""
    runtime = f"pyodide-{PINS['pyodide']}"
    shutil.copytree(parts / "runtime", site / runtime, ignore=shutil.ignore_patterns(LOCK))
    wheels = site / "wheels"
    shutil.copytree(parts / "at_start", wheels)
    write_wheel(wheels, _kernel_notes(parts, files))
    packages = {_name(wheel): _lock_entry(wheel) for wheel in sorted(wheels.iterdir())}
    shutil.copytree(parts / "on_demand", wheels, dirs_exist_ok=True)

    stock_lock = json.loads((parts / "runtime" / LOCK).read_bytes())
    lock = json.dumps({"info": stock_lock["info"], "packages": packages}).encode()
    (wheels / LOCK).write_bytes(lock)
    return {
        "pyodideUrl": f"./{runtime}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "lockFileURL": f"./wheels/{LOCK}?v={sha256(lock).hexdigest()[:12]}",
            "packages": list(packages),
        },
    }


def _kernel_notes(parts: Path, files: list[Path]) -> dict[str, object]:
    """What kernel/clfteach_browser.py needs to know about this site."""
    on_demand = sorted((parts / "on_demand").iterdir())
    return {
        "wheels": {package: wheel.name for wheel in on_demand for package in _packages(wheel)},
        "files": [path.as_posix() for path in files if path.suffix != ".ipynb"],
    }


def _packages(wheel: Path) -> list[str]:
    with ZipFile(wheel) as archive:
        paths = [name.split("/") for name in archive.namelist()]
    return [path[0] for path in paths if path[1:] == ["__init__.py"]]


def _name(wheel: Path) -> str:
    return wheel.name.split("-")[0].lower().replace("_", "-")


def _lock_entry(wheel: Path) -> dict[str, object]:
    return {
        "name": _name(wheel),
        "version": wheel.name.split("-")[1],
        "file_name": wheel.name,
        "sha256": sha256(wheel.read_bytes()).hexdigest(),
        "package_type": "package",
        "install_dir": "site",
        # All of them load together at the start, so none has to call for another.
        "imports": [],
        "depends": [],
    }
