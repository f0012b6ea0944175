"""One writer at a time in a folder.

The system's own lock goes with its process, so a killed command blocks nobody. Its file is removed afterwards, which
the locking libraries don't do, and a folder of output is often zipped and sent as it is.
"""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_NAME = ".writing.lock"


@contextmanager
def locked(folder: Path, made: list[Path]) -> Iterator[None]:
    """Wait for the folder. It is made if need be, and each folder that is made is added to `made`."""
    path = folder / _NAME
    while (descriptor := _try(path, made)) is None:
        pass
    try:
        yield
    finally:
        # Elsewhere the file must go while it is locked; Windows removes only a file that nobody has open.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            path.unlink()
        if sys.platform != "win32":
            os.close(descriptor)


def make_folder(folder: Path, made: list[Path]) -> None:
    for path in [*reversed(folder.parents), folder]:
        if not path.is_dir():
            path.mkdir(exist_ok=True)
            made.append(path)


def _try(path: Path, made: list[Path]) -> int | None:
    """Return None if the last writer removed the file while we waited for it."""
    make_folder(path.parent, made)
    if path.is_symlink():
        path.unlink()
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        _wait(descriptor)
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), path.stat()):
                return descriptor
    except BaseException:
        os.close(descriptor)
        raise
    os.close(descriptor)
    return None


def _wait(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        while True:
            try:
                return msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # which says that ten seconds have passed
                    raise
    else:
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        except OSError as error:
            if error.errno not in (errno.ENOLCK, errno.ENOTSUP):  # some network drives have no locks
                raise
