"""Writing an export over an earlier one. A record in the folder says which files are ours to replace or remove."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import Mistake, display_path
from cardgen.export.files import File
from cardgen.project.output import write_files

RECORD = ".cardgen-export.json"


def write_export(folder: Path, files: Iterable[File]) -> tuple[list[str], list[str]]:
    """Return the names of the files that were written, and of the stale ones that went."""
    earlier = _read_record(folder)
    replaceable = {name.casefold() for name in earlier}
    # A file that has been edited since is somebody's work, and stays.
    untouched = [name for name, digest in earlier.items() if digest and _digest_at(folder, name) == digest]
    written: dict[str, str] = {}

    def recorded() -> Iterator[File]:
        for name, content in files:
            written[name] = _digest(content)
            if not _is_inside(folder, name):
                raise Mistake(
                    f"{display_path(folder / name)} leads out of the output folder",
                    "choose another with -o",
                    code="outside-output",
                )
            is_taken = name.casefold() not in replaceable and os.path.isfile(folder / name)
            if is_taken and _digest_at(folder, name) != written[name]:
                raise Mistake(
                    f"{display_path(folder / name)} is in the way, and no export wrote it",
                    "move it, or choose another folder with -o",
                    code="file-in-the-way",
                )
            yield name, content
        yield RECORD, json.dumps({"format": 1, "files": written}, indent=1).encode()

    write_files(folder, recorded(), remove=untouched)
    stale = [name for name in untouched if name not in written]
    for name in stale:
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    return list(written), stale


def _read_record(folder: Path) -> dict[str, object]:
    try:
        record = json.loads((folder / RECORD).read_bytes()) if (folder / RECORD).is_file() else None
    except (OSError, ValueError, RecursionError):
        return {}
    files = record.get("files") if isinstance(record, dict) and record.get("format") == 1 else None
    return files if isinstance(files, dict) else {}


def _is_inside(folder: Path, name: str) -> bool:
    """A record can be tampered with, and a folder can hold links."""
    parts = Path(name)
    if parts.anchor or ".." in parts.parts:
        return False
    return (folder / name).parent.resolve().is_relative_to(folder.resolve())


def _digest_at(folder: Path, name: str) -> str | None:
    with suppress(OSError, ValueError, RuntimeError):
        if _is_inside(folder, name) and (path := folder / name).is_file() and not path.is_symlink():
            return _digest(path.read_bytes())
    return None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
