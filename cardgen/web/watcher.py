"""Noticing saves. Editors save by writing a new file and renaming it, so folders are watched rather than files."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import aclosing, suppress
from pathlib import Path

from watchfiles import awatch

from cardgen.sources.kinds import ENDINGS

_MOST_FOLDERS = 200
_QUIET_MS = 8  # a save is over when its events pause this long
_LOOK_AGAIN_MS = 400


async def chances_of_change(files: Callable[[], Collection[Path]]) -> AsyncIterator[bool]:
    """Yield True after a save beside one of the files, and False now and then.

    The files are then to be compared all the same: network drives and containers may send no events, and a folder that
    doesn't exist yet can't be watched.
    """
    while True:
        if not (folders := _folders(files())):
            await asyncio.sleep(_LOOK_AGAIN_MS / 1000)
            yield False
            continue
        events = awatch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            rust_timeout=_LOOK_AGAIN_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        with suppress(FileNotFoundError):
            async with aclosing(events):
                async for changes in events:
                    yield any(Path(path).suffix.lower() in ENDINGS for _, path in changes)
                    if not changes and _folders(files()) != folders:
                        break


def _folders(files: Collection[Path]) -> set[Path]:
    parents = dict.fromkeys(Path(os.path.abspath(file)).parent for file in files)
    return set([folder for folder in parents if os.path.isdir(folder)][:_MOST_FOLDERS])
