"""Writing output so that a failure or an interruption leaves the earlier files whole."""

import errno
import os
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cardgen.core.folder_lock import locked, make_folder
from cardgen.core.problems import Mistake, display_path
from cardgen.core.surface import or_elsewhere

_ILLEGAL = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]+')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_STAGED = re.compile(r"(new|old)-\d+")
_LONGEST_NAME = 100  # bytes, which leaves room for endings and folders


def safe_name(text: str) -> str:
    """Return a file name that Windows, macOS and Linux all accept."""
    name = _ILLEGAL.sub("-", unicodedata.normalize("NFC", text))
    name = name.encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore").replace("?", "-").strip(" .-")
    return f"_{name}" if _DEVICE.fullmatch(name) else name or "untitled"


def is_safe_name(name: str, longest: int = _LONGEST_NAME) -> bool:
    """Whether Windows, macOS and Linux all accept this as the name of a file that isn't hidden."""
    is_plain = bool(name) and name.isprintable() and name == name.strip(" .") and len(name.encode()) <= longest
    return is_plain and not _ILLEGAL.search(name) and not _DEVICE.fullmatch(name)


def default_folder(deck_folder: Path, *names: str) -> Path:
    """Return `output/NAME`. A link on the way that lies in the deck's folder may have come with the deck."""
    folder = Path("output", *names)
    for path in [*reversed(folder.parents[:-1]), folder]:
        place = Path(os.path.realpath(path.parent), path.name)
        if place.is_relative_to(os.path.realpath(deck_folder)) and Path(os.path.realpath(path)) != place:
            raise Mistake(
                f"{display_path(path)} is a link to {os.path.realpath(path)}, so nothing was written",
                or_elsewhere("remove the link"),
                code="outside-output",
            )
    return folder


def is_inside(folder: Path, name: str) -> bool:
    """A name can come from a record that was tampered with, and a folder can hold links."""
    if Path(name).anchor or ".." in Path(name).parts:
        return False
    return Path(os.path.realpath((folder / name).parent)).is_relative_to(os.path.realpath(folder))


class OutputFolder:
    """A folder that no other command is writing to. See `opened`."""

    def __init__(self, path: Path, made: list[Path]) -> None:
        self.path = path
        self._made = made  # folders that go again if they stay empty

    def write(self, files: Iterable[tuple[str, bytes]], remove: Iterable[str] = ()) -> None:
        """Write all the files and remove the stale ones, or change nothing. Names are relative to the folder."""
        # Not `mkdtemp`: on Windows its folder is private, and files that are moved out of it stay so.
        at, staging = self.path, self.path / f".writing-{os.urandom(4).hex()}"
        try:
            staging.mkdir()
            staged: dict[Path, Path | None] = {}
            for number, (name, content) in enumerate(files):
                at = self._inside(name)
                staged[at] = new = staging / f"new-{number}"
                new.write_bytes(content)
            stale = {path: None for name in remove if (path := self._inside(name)) not in staged and path.is_file()}
            moves: list[tuple[Path, Path]] = []
            try:
                # Stale files go first: where case is ignored, one may be the same file as a new one.
                for number, (at, source) in enumerate((stale | staged).items()):
                    _swap(at, source, staging / f"old-{number}", moves, self._made)
            except BaseException:
                for origin, target in reversed(moves):
                    with suppress(OSError):
                        os.replace(target, origin)
                raise
            self._made.clear()
        except OSError as error:
            raise unwritable(error, at) from None
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def _inside(self, name: str) -> Path:
        if not is_inside(self.path, name):
            message = f"{display_path(self.path / name)} leads out of the output folder"
            raise Mistake(message, or_elsewhere("remove the link that leads out"), code="outside-output")
        return self.path / name


@contextmanager
def opened(folder: Path) -> Iterator[OutputFolder]:
    """Make the folder and wait for its other writers, so that what is read in it still holds when it is written."""
    made: list[Path] = []
    try:
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(folder, made))
                _remove_abandoned(folder)
            except OSError as error:
                raise unwritable(error, folder) from None
            yield OutputFolder(folder, made)
    finally:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir()


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write over whatever is there. For output that could meet a user's file, see `ownership.write_output`."""
    with opened(folder) as output:
        output.write(files.items())


def _remove_abandoned(folder: Path) -> None:
    """Nobody else is writing, so a staging folder is that of a command that was killed."""
    for path in folder.glob(".writing-" + "?" * 8):
        if path.is_dir() and all(_STAGED.fullmatch(name) for name in os.listdir(path)):
            shutil.rmtree(path, ignore_errors=True)


def _swap(path: Path, new: Path | None, old: Path, moves: list[tuple[Path, Path]], made: list[Path]) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    make_folder(path.parent, made)
    # Each move is noted before it is made, so that Ctrl-C can't fall between the two.
    if os.path.lexists(path):
        moves.append((path, old))
        os.replace(path, old)
    if new:
        moves.append((new, path))
        os.replace(new, path)


def unwritable(error: OSError, path: Path) -> Mistake:
    reason, hint, code = error.strerror or str(error), "", "unwritable-file"
    if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC)):
        reason, hint, code = "the disk is full", or_elsewhere("free some space"), "disk-full"
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EBUSY) and os.path.isfile(path):
        reason, hint, code = "it is locked or read-only", "close it in your viewer and try again", "locked-file"
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        reason, hint, code = "the folder is read-only", or_elsewhere("make it writable"), "read-only-folder"
    elif error.errno in (errno.EEXIST, errno.ENOTDIR):
        reason, hint, code = "a file is in the folder's way", or_elsewhere("move it away"), "file-in-the-way"
    elif error.errno == errno.EISDIR:
        reason, hint, code = "a folder has that name", "move it away", "file-in-the-way"
    return Mistake(f"can't write {display_path(path)}: {reason}", hint, code=code)
