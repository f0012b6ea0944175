"""A folder with Python for Windows and its libraries, put together on Linux."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from uv import find_uv_bin

# The same as the Python that runs this, which can therefore compile its modules.
SERIES = f"{sys.version_info.major}.{sys.version_info.minor}"
SITE_PACKAGES = Path("Lib", "site-packages")

_UNUSED_PACKAGES = {"libsqlite", "tk", "vcomp14"}
_UNUSED_FOLDERS = {"__pycache__", "ensurepip", "idlelib", "lib2to3", "sqlite3", "test", "tkinter", "turtledemo"}
# Windows 10 has its own api-ms-win libraries.
_UNUSED_FILES = ["*.pdb", "*.ico", "*_test*.pyd", "_sqlite3.pyd", "_tkinter.pyd", "turtle.py", "api-ms-win-*"]


class Component(NamedTuple):
    """Somebody's software in the installer."""

    name: str
    version: str
    licence: str
    licence_files: dict[str, bytes]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL)


def install_python(folder: Path) -> list[Component]:
    """Take from conda-forge's Python what a program needs to run."""
    components = []
    with tempfile.TemporaryDirectory() as temporary:
        prefix = Path(temporary, "prefix")
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *source, f"python={SERIES}")
        for record in sorted(prefix.glob("conda-meta/*.json")):
            package = json.loads(record.read_text(encoding="utf-8"))
            places = {name: place for name in package["files"] if (place := _place(package["name"], name))}
            for name, place in places.items():
                (folder / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(prefix / name, folder / place)
            if places:
                licences = Path(package["extracted_package_dir"], "info", "licenses")
                texts = {path.name: path.read_bytes() for path in licences.rglob("*") if path.is_file()}
                components.append(Component(package["name"], package["version"], package["license"], texts))
    return components


def _place(package: str, name: str) -> str | None:
    """Return where a file of a conda package goes, or None if it is left out."""
    path = PurePosixPath(name)
    if package in _UNUSED_PACKAGES or _UNUSED_FOLDERS & set(path.parts) or any(map(path.match, _UNUSED_FILES)):
        return None
    if package == "python":
        return name if len(path.parts) == 1 or path.parts[0] in ("DLLs", "Lib") else None
    # Beside python.exe they are found with no help from PATH.
    return path.name if path.suffix == ".dll" and str(path.parent) in (".", "Library/bin") else None


def install_libraries(folder: Path, *requirements: str | Path) -> None:
    """Install wheels from PyPI. pip won't do: it picks the dependencies for the system that it runs on."""
    target = ["--target", str(folder / SITE_PACKAGES), "--python-platform", "x86_64-pc-windows-msvc"]
    how = ["--quiet", "--python", sys.executable, "--only-binary", ":all:", "--link-mode", "copy"]
    run(find_uv_bin(), "pip", "install", *target, *how, *requirements)
    shutil.rmtree(folder / SITE_PACKAGES / "bin")  # commands for Linux
