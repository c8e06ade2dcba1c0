"""Make a saved live view reopen as its still picture, and not as "model not found"."""

from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

LIVE = "application/vnd.jupyter.widget-view+json"
Model = dict[str, Any]


def with_stills(model: Model) -> Model:
    """A view needs the kernel that made it. Unmarked, it shows as its HTML instead."""
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook or "widgets" in notebook.get("metadata", {}):
        return model  # its owner has chosen to save the widgets' state, so they can be drawn
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if "text/html" in output.get("data", {}):
                output["data"].pop(LIVE, None)
    return model


class StillsManager(AsyncLargeFileManager):
    """Opening mends a notebook that was saved elsewhere, and saving suits any other viewer."""

    async def get(self, *args: Any, **kwargs: Any) -> Model:
        model = await super().get(*args, **kwargs)  # type: ignore[no-untyped-call]
        return with_stills(model)

    async def save(self, model: Model, path: str = "") -> Model:
        saved: Model = await super().save(with_stills(model), path)  # type: ignore[no-untyped-call]
        return saved
