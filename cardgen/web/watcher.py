"""Noticing saves. Editors save by writing a new file and renaming it, so folders are watched rather than files."""

import os
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import aclosing, suppress
from pathlib import Path

from watchfiles import awatch

from cardgen.sources.kinds import ENDINGS

_MOST_FOLDERS = 200
_QUIET_MS = 8  # a save is over when its events pause this long
_LOOK_AGAIN_MS = 400

Stamp = tuple[int, int] | None


async def saves(folder: Path, files: Callable[[], Collection[Path]]) -> AsyncIterator[None]:
    """Yield whenever something that the deck reads, or might, has changed.

    Between events the files' times are compared too, since network drives and containers may send none.
    """
    stamps = {path: _stamp(path) for path in files()}
    missed = False  # files may land in a new folder before it is watched
    while True:
        folders = _folders(folder, files())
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
                    before, stamps = stamps, {path: _stamp(path) for path in files()}
                    moved = any(stamp != before.get(path, stamp) for path, stamp in stamps.items())
                    if missed or moved or any(_matters(Path(path)) for _, path in changes):
                        yield
                    missed = any(os.path.isdir(path) and _matters(Path(path)) for _, path in changes)
                    if (missed or not changes) and _folders(folder, files()) != folders:
                        break


def _stamp(path: Path) -> Stamp:
    with suppress(OSError):
        found = path.stat()
        return found.st_mtime_ns, found.st_size
    return None


def _matters(path: Path) -> bool:
    if path.name.startswith((".", "~")) or path.name == "output":
        return False
    return path.suffix.lower() in ENDINGS or os.path.isdir(path)


def _folders(folder: Path, files: Collection[Path]) -> set[Path]:
    """Return the folders of the files, and those near the deck, where a missing picture or template may turn up."""
    near = [Path(os.path.abspath(folder))]
    for parent in near:
        if len(parent.parts) - len(near[0].parts) < 3 and len(near) < _MOST_FOLDERS:
            with suppress(OSError):
                near += [path for path in sorted(parent.iterdir()) if os.path.isdir(path) and _matters(path)]
    found = {*near[:_MOST_FOLDERS], *(Path(os.path.abspath(file)).parent for file in files)}
    return {path for path in found if os.path.isdir(path)} or {Path(near[0].anchor)}
