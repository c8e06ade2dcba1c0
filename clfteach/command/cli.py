"""Copy the clfteach course into FOLDER and open it in JupyterLab. No file is overwritten."""

import argparse
import os
import sys
from importlib.metadata import version
from pathlib import Path

from .course import copy_course

FLAGS = {
    "--copy-only": "copy the course, but do not start JupyterLab",
    "--instructor": "copy the workshop too: guide, projector notebook, handouts and keys",
    "--check": "try the first notebook and the widget extension; say ready or what to fix",
}


def parse(arguments: list[str]) -> tuple[argparse.Namespace, Path, list[str]]:
    parser = argparse.ArgumentParser(
        prog="clfteach",
        usage="clfteach [FOLDER] [options] [JupyterLab options]",
        description=__doc__,
        epilog="FOLDER is ./clfteach-lessons unless given. Other options, such as --port 8899 "
        "or --no-browser, go to JupyterLab; put FOLDER before them. Stop with Ctrl-C.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"clfteach {version('clfteach')}")
    for flag, purpose in FLAGS.items():
        parser.add_argument(flag, action="store_true", help=purpose)
    flags, options = parser.parse_known_args(arguments)
    # Only a leading word is the folder: in "--port 8899", the number belongs to the option.
    folder = options.pop(0) if options and not options[0].startswith("-") else "clfteach-lessons"
    if options and (flags.copy_only or flags.check):
        parser.error(f"JupyterLab will not start, so nothing would use {' '.join(options)}")
    return flags, Path(folder).expanduser().absolute(), options


def main() -> None:
    flags, folder, options = parse(sys.argv[1:])
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this environment's kernel, not the user's own
    if flags.check:
        from . import lab  # only where needed, since JupyterLab is slow to import

        os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # or an old kernel's debugger chatters
        problems = lab.problems()
        print("\n".join(problems) or "ready: the first notebook runs and JupyterLab has widgets.")
        sys.exit(1 if problems else 0)
    try:
        added = copy_course(folder, flags.instructor)
    except OSError as error:
        sys.exit(f"clfteach: cannot write to {folder} ({error.strerror}). Name another folder.")
    print(f"The course is in {folder} (new files: {added}).", flush=True)
    if not flags.copy_only:
        from . import lab

        lab.start(folder, options)
