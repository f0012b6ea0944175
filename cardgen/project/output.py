"""Writing output so that a failure or an interruption leaves the earlier files whole."""

import errno
import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import Mistake, display_path

_ILLEGAL = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]+')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_LONGEST_NAME = 100  # bytes, which leaves room for endings and folders


def safe_name(text: str) -> str:
    """Return a file name that Windows, macOS and Linux all accept."""
    name = _ILLEGAL.sub("-", unicodedata.normalize("NFC", text))
    name = name.encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore").replace("?", "-").strip(" .-")
    return f"_{name}" if _DEVICE.fullmatch(name) else name or "untitled"


def write_files(
    folder: Path, files: Mapping[str, bytes] | Iterable[tuple[str, bytes]], remove: Iterable[str] = ()
) -> None:
    """Write all the files and remove the stale ones, or change nothing. Names are relative to `folder`."""
    made: list[Path] = []
    at, staging = folder, None
    try:
        _make(folder, made)
        staging = Path(tempfile.mkdtemp(prefix=".writing-", dir=folder))
        staged: dict[Path, Path | None] = {}
        for number, (name, content) in enumerate(files.items() if isinstance(files, Mapping) else files):
            at = _inside(folder, name)
            staged[at] = new = staging / f"new-{number}"
            new.write_bytes(content)
        stale = {path: None for name in remove if (path := _inside(folder, name)) not in staged and path.is_file()}
        moves: list[tuple[Path, Path]] = []
        try:
            # Stale files go first: where case is ignored, one may be the same file as a new one.
            for number, (at, source) in enumerate((stale | staged).items()):
                _swap(at, source, staging / f"old-{number}", moves, made)
        except BaseException:
            for origin, target in reversed(moves):
                with suppress(OSError):
                    os.replace(target, origin)
            raise
        made = []
    except OSError as error:
        raise Mistake(f"can't write {display_path(at)}: {_reason(error, at)}", code="unwritable-file") from None
    finally:
        if staging:
            shutil.rmtree(staging, ignore_errors=True)
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir()


def _inside(folder: Path, name: str) -> Path:
    path = folder / name
    if not Path(os.path.abspath(path)).is_relative_to(os.path.abspath(folder)):
        raise Mistake(f'"{name}" lies outside {display_path(folder)}', code="outside-output")
    return path


def _make(folder: Path, made: list[Path]) -> None:
    for path in [*reversed(folder.parents), folder]:
        if not path.is_dir():
            path.mkdir()
            made.append(path)


def _swap(path: Path, new: Path | None, old: Path, moves: list[tuple[Path, Path]], made: list[Path]) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    _make(path.parent, made)
    # Each move is noted before it is made, so that Ctrl-C can't fall between the two.
    if os.path.lexists(path):
        moves.append((path, old))
        os.replace(path, old)
    if new:
        moves.append((new, path))
        os.replace(new, path)


def _reason(error: OSError, path: Path) -> str:
    if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC)):
        return "the disk is full. Free some space, or choose another folder with -o"
    if error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY) and os.path.isfile(path):
        return "it is locked or read-only. Close it in your viewer and try again"
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "the folder is read-only. Choose another with -o"
    if error.errno in (errno.EEXIST, errno.ENOTDIR):
        return "a file is in the folder's way. Choose another folder with -o"
    if error.errno == errno.EISDIR:
        return "a folder has that name. Move it away"
    return error.strerror or str(error)
