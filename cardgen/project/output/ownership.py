"""Telling the files that cardgen wrote, which it may replace, from a user's own and from those that a user has edited.

A PDF, a manifest and a zip show it themselves, so they are known in any folder and from any release. Other kinds are
known by their digests, in a list that is kept beside them.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from cardgen.core.problems import Mistake, display_path
from cardgen.core.surface import or_elsewhere
from cardgen.project.output.writing import OutputFolder, opened

_LIST = ".cardgen-files.json"
_PDF_START = re.compile(rb"%PDF-1\.\d\n%.{4} ReportLab")
_PDF_END = re.compile(rb"\nstartxref\n(\d{1,12})\n%%EOF\n\Z")
_MANIFEST_START = b'{\n  "format": 1,\n  "files": {"'
_MANIFEST_SLOTS = b'\n  "slots": [\n    {"'
_SEAL = b"cardgen "
SEAL_LENGTH = len(_SEAL) + 64


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def seal(content: bytes) -> bytes:
    """Return an ending that shows that cardgen wrote this content, for a format that can carry one."""
    return _SEAL + digest(content).encode()


def read_own(path: Path) -> bytes | None:
    """Return a plain file's bytes. A folder from a stranger may hold links and devices, which are not opened."""
    with suppress(OSError, ValueError):
        if path.is_file() and not path.is_symlink():
            return path.read_bytes()
    return None


def read_json(path: Path) -> dict[str, Any]:
    """Return the mapping in one of cardgen's hidden files, or an empty one if it is missing or damaged."""
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(read_own(path) or b"{}"), dict):
            return found
    return {}


def write_output(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, unless that would replace one of the user's."""
    with opened(folder) as output:
        replace_own(output, files)


def replace_own(output: OutputFolder, files: Mapping[str, bytes], remove: Iterable[str] = ()) -> None:
    """Names that start with a dot are cardgen's records, and always its own."""
    listed = _listed(output.path)
    shown = {name: content for name, content in files.items() if not name.startswith(".")}
    for name, content in shown.items():
        path = output.path / name
        if os.path.lexists(path) and not path.is_dir():
            old = read_own(path)
            if old is None or not (old == content or _shows_origin(old) or listed.get(name) == digest(old)):
                raise in_the_way(path, "it is not cardgen's, or has been edited")
    if added := {name: content for name, content in shown.items() if not _shows_origin(content)}:
        files = {**files, **list_of_own(output.path, added)}
    output.write(files.items(), remove)


def replace_keeping_edits(folder: Path, files: Mapping[str, bytes]) -> dict[str, str]:
    """Write the files. A user's file that is in the way is renamed; return each such name with its new one."""
    with opened(folder) as output:
        listed, renamed, copies = _listed(folder), {}, {}
        for name, content in files.items():
            old = read_own(folder / name)
            if old is not None and old != content and listed.get(name) != digest(old):
                spare = (f"{name}.{number}.bak" if number > 1 else f"{name}.bak" for number in count(1))
                renamed[name] = next(each for each in spare if not os.path.lexists(folder / each))
                copies[renamed[name]] = old
        output.write({**copies, **files, **list_of_own(folder, files)}.items())
    return renamed


def list_of_own(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the hidden file to write into the folder, by which these files are known as cardgen's."""
    digests = _listed(folder) | {name: digest(content) for name, content in files.items()}
    return {_LIST: json.dumps({"format": 1, "files": digests}, indent=1).encode()}


def _listed(folder: Path) -> dict[str, Any]:
    stored = read_json(folder / _LIST).get("files")
    return stored if isinstance(stored, dict) else {}


def in_the_way(path: Path, reason: str) -> Mistake:
    return Mistake(
        f"{display_path(path)} is in the way: {reason}, so nothing was written",
        or_elsewhere("move or rename it"),
        code="file-in-the-way",
    )


def _shows_origin(content: bytes) -> bool:
    if _PDF_START.match(content):
        # A program that edits a PDF either writes its own header, or adds a second ending.
        end = _PDF_END.search(content[-40:])
        return bool(
            end
            and content.startswith(b"xref\n0 ", int(end[1]))
            and b"/Prev" not in content[int(end[1]) :]
            and content.rfind(b"/Creator (cardgen)") > 0
        )
    if content.startswith(_MANIFEST_START):
        return _MANIFEST_SLOTS in content and content.endswith((b"]\n}\n", b"}\n}\n"))
    return content[-SEAL_LENGTH:].startswith(_SEAL) and content[-SEAL_LENGTH:] == seal(content[:-SEAL_LENGTH])
