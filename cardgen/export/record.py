"""Writing an export over an earlier one. A record in the folder says which files are ours to replace or remove."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.deck.model import Deck
from cardgen.export.files import File
from cardgen.project.output.origin import Origin, is_another_deck, origin_of, read_origin
from cardgen.project.output.ownership import digest, in_the_way, read_json, read_own
from cardgen.project.output.writing import is_inside, opened

RECORD = ".cardgen-export.json"


class Written(NamedTuple):
    names: list[str]
    removed: list[str]  # files of the earlier export that this one doesn't make
    kept: list[str]  # files that the user has edited, and that would come out as they did before
    replaced: Origin | None  # the other deck whose export was there


def write_export(folder: Path, files: Iterable[File], deck: Deck) -> Written:
    with opened(folder) as output:
        record = read_json(folder / RECORD)
        stored = record.get("files") if record.get("format") == 1 else None
        earlier = stored if isinstance(stored, dict) else {}
        by_any_case = {name.casefold(): known for name, known in earlier.items()}
        # A file that has been edited since is somebody's work, and stays.
        untouched = [name for name, known in earlier.items() if known and _digest_at(folder, name) == known]
        made: dict[str, str] = {}
        kept: list[str] = []

        def recorded() -> Iterator[File]:
            for name, content in files:
                made[name], known = _digest(content), earlier.get(name, by_any_case.get(name.casefold()))
                is_taken = is_inside(folder, name) and os.path.isfile(folder / name)
                if not is_taken or ((found := _digest_at(folder, name)) and found in (made[name], known)):
                    yield name, content
                elif known == made[name]:
                    kept.append(name)
                else:
                    reason = "it has been edited, and this export has a new one" if known else "no export wrote it"
                    raise in_the_way(folder / name, reason)
            yield RECORD, json.dumps({"format": 1, "deck": origin_of(deck), "files": made}, indent=1).encode()

        output.write(recorded(), remove=untouched)
        stale = [name for name in untouched if name not in made]
        for name in stale:
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):
                    (folder / parent).rmdir()
    owner = read_origin(record.get("deck"))
    replaced = owner if owner and is_another_deck(owner, deck, earlier, made) else None
    return Written([name for name in made if name not in kept], stale, kept, replaced)


def _digest_at(folder: Path, name: str) -> str | None:
    with suppress(OSError, ValueError):
        if is_inside(folder, name) and (content := read_own(folder / name)) is not None:
            return _digest(content)
    return None


def _digest(content: bytes) -> str:
    return digest(content)[:16]
