"""A link that holds a whole file, so that it works on any server and on none."""

from base64 import b64encode

from markupsafe import Markup

from .markup import tag


def download_link(text: str, file_name: str, content: bytes) -> Markup:
    address = "data:application/octet-stream;base64," + b64encode(content).decode()
    return tag("a", text, href=address, download=file_name, style="text-decoration:underline")
