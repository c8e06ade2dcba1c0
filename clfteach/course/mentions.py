"""Find the names in a notebook that could be files."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from nbformat import NotebookNode

LINKS = [
    re.compile(r"\]\(\s*<([^>\n]+)>"),  # [text](<two words.png>)
    re.compile(r"\]\(\s*((?:[^\s()]|\([^\s()]*\))+)"),  # [text](name.png)
    re.compile(r"^ {0,3}\[[^\]\n]+\]:\s*(\S+)", re.MULTILINE),  # [label]: name.png
    re.compile(r"""\b(?:src|href)\s*=\s*["']([^"'\n]+)"""),  # <img src="name.png">
]
WRITERS = {"save", "savefig", "savetxt", "export", "to_csv", "to_excel", "to_html", "to_json"}
PATH_WRITERS = {"write_text", "write_bytes"}


def mentioned(notebook: NotebookNode) -> set[str]:
    """Every string in the code, and the target of every link and picture in the text."""
    names = {name for tree in _code(notebook) for name in _strings(tree)}
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            names.update(_link_targets(cell.source))
    return names


def written(notebook: NotebookNode) -> set[str]:
    """The names that the code saves to. Such a file is a result, and may hold private data."""
    nodes = [node for tree in _code(notebook) for node in ast.walk(tree)]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    return {name for call in calls for name in _destinations(call)}


def _link_targets(text: str) -> list[str]:
    addresses = [address for link in LINKS for address in link.findall(text)]
    return [unquote(re.split("[#?]", address)[0]) for address in addresses]


def _code(notebook: NotebookNode) -> Iterator[ast.AST]:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            yield from _parse(cell.source)


def _parse(source: str) -> list[ast.AST]:
    with suppress(SyntaxError, ValueError):
        return [ast.parse(source)]
    # A cell with a magic, or a blank for the learner to fill, still has lines that parse.
    trees: list[ast.AST] = []
    for line in source.splitlines():
        with suppress(SyntaxError, ValueError):
            trees.append(ast.parse(line.strip()))
    return trees


def _strings(tree: ast.AST) -> list[str]:
    constants = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    return [value for value in constants if isinstance(value, str)]


def _destinations(call: ast.Call) -> list[str]:
    name = ast.unparse(call.func).rpartition(".")[2]
    if name in PATH_WRITERS:
        return _strings(call.func)
    if name in WRITERS:
        # In ct.report(ct.read_counts("in.csv")).save("out.html"), only the last is written.
        arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
        return [text for node in arguments if _is_path(node) for text in _strings(node)]
    if name == "open" and any(re.fullmatch("[wx][bt+]*", text) for text in _strings(call)):
        return _strings(call)
    return []


def _is_path(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) or ast.unparse(node).startswith("Path(")
