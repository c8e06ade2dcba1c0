"""Start the real JupyterLab on a folder, and check that it could be started."""

import json
import os
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import nbformat
from jupyter_core.paths import jupyter_path
from jupyterlab.commands import get_app_dir
from jupyterlab.labapp import LabApp
from jupyterlab_server.config import get_page_config
from nbclient import NotebookClient

from .course import FIRST, NOTEBOOKS

WIDGETS = "@jupyter-widgets/jupyterlab-manager"


def start(folder: Path, options: list[str]) -> None:
    """Our settings go in a private config file, so any option the user types replaces them."""
    with TemporaryDirectory(prefix="clfteach-") as private:
        settings = {
            "ServerApp": {"root_dir": str(folder), "allow_root": True, "answer_yes": True},
            "LabApp": {
                "default_url": f"/lab/tree/{FIRST}",
                "app_settings_dir": private,
                "workspaces_dir": str(Path(private, "workspaces")),
                # The next three would otherwise reach for the network.
                "news_url": None,
                "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
                "extension_manager": "readonly",
            },
        }
        no_pop_up = {"@jupyterlab/apputils-extension:notification": {"fetchNews": "false"}}
        Path(private, "jupyter_server_config.json").write_text(json.dumps(settings))
        Path(private, "overrides.json").write_text(json.dumps(no_pop_up))
        search_path = filter(None, [private, os.environ.get("JUPYTER_CONFIG_PATH")])
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(search_path)
        LabApp.launch_instance(options)


def problems() -> list[str]:
    """What would stop the course from working here, each with its fix."""
    found = []
    try:
        with TemporaryDirectory() as empty:
            notebook = nbformat.read(NOTEBOOKS / FIRST, as_version=4)
            NotebookClient(notebook, timeout=120).execute(cwd=empty, stderr=DEVNULL)
    except Exception as error:
        cause = getattr(error, "evalue", None) or repr(error)
        found.append(f"The first notebook failed ({cause}). Install clfteach in a new environment.")
    config = get_page_config(jupyter_path("labextensions"), str(Path(get_app_dir(), "settings")))
    if WIDGETS not in [extension["name"] for extension in config["federated_extensions"]]:
        fix = "python -m pip install --force-reinstall jupyterlab_widgets"
        found.append(f"JupyterLab has no widget extension. Run: {fix}")
    elif any(name.startswith(WIDGETS) for name in config["disabledExtensions"]):
        found.append(f"The widget extension is off. Run: jupyter labextension enable {WIDGETS}")
    return found
