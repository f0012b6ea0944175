"""The folders that modules may come from. This runs before the others are shut out, so it imports only what Python
has loaded by itself."""

import os
import sys

_OWN_FOLDER = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


def trusted_import_path() -> list[str]:
    """Return `sys.path` without the folders where a deck may lie.

    Those are the working folder, the folder of the script that was run, and any that is named by a relative path.
    """
    # Python has made these absolute in `sys.path`. An empty one means the working folder.
    relative = [entry for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if not os.path.isabs(entry)]
    script = getattr(sys.modules.get("__main__"), "__file__", None) or ""
    doubtful = {_identity(folder) for folder in (os.curdir, os.path.dirname(script), *relative)}
    # Code from these is running already.
    doubtful -= {_identity(_OWN_FOLDER), _identity(os.path.dirname(os.__file__))}

    entries = [os.fspath(entry) for entry in sys.path]
    trusted = [entry for entry in entries if os.path.isabs(entry) and _identity(entry) not in doubtful]
    return trusted if _OWN_FOLDER in trusted else [*trusted, _OWN_FOLDER]


def _identity(folder: str) -> tuple[int, int] | str:
    """Return what is the same for every spelling of a folder, and for every link to it."""
    try:
        status = os.stat(folder or os.curdir)
    except OSError:
        return folder
    # Some network drives give their files no numbers.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(os.path.realpath(folder))
