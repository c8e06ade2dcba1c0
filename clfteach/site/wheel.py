"""Pack the installed clfteach as a wheel for the browser."""

import json
from hashlib import sha256
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..paths import PACKAGE

KERNEL = Path(__file__).with_name("kernel")
# An installed package carries the whole course, with the workshop's keys.
LEFT_OUT = {"notebooks", "docs", "command", "course", "site"}
IPYTHON_CONFIG = b'c.InteractiveShellApp.extensions = ["clfteach_browser"]\n'
WHEEL = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write_wheel(folder: Path, notes: dict[str, object]) -> Path:
    release = version("clfteach")
    stem = f"clfteach-{release}"
    metadata = f"Metadata-Version: 2.1\nName: clfteach\nVersion: {release}\n"
    members = {
        **_package_files(),
        "clfteach_browser.py": (KERNEL / "clfteach_browser.py").read_bytes(),
        "clfteach_browser.json": json.dumps(notes).encode(),
        f"{stem}.data/data/etc/ipython/ipython_config.py": IPYTHON_CONFIG,
        f"{stem}.dist-info/METADATA": metadata.encode(),
        f"{stem}.dist-info/WHEEL": WHEEL,
    }
    record = f"{stem}.dist-info/RECORD"
    members[record] = "".join(f"{name},,\n" for name in [*members, record]).encode()
    content = _zipped(members)
    # The build tag, which must begin with a digit, gives changed code a new address.
    wheel = folder / f"{stem}-0{sha256(content).hexdigest()[:12]}-py3-none-any.whl"
    wheel.write_bytes(content)
    return wheel


def _package_files() -> dict[str, bytes]:
    paths = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*") if path.is_file())
    kept = [path for path in paths if _belongs(path)]
    return {f"clfteach/{path.as_posix()}": (PACKAGE / path).read_bytes() for path in kept}


def _belongs(path: Path) -> bool:
    is_litter = any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    return path.parts[0] not in LEFT_OUT and not is_litter


def _zipped(members: dict[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            # A bare ZipInfo has a fixed date, so the same code always gives the same bytes.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()
