"""Saved printers: the settings that belong to a machine rather than to a deck."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.core.options import TEXT, Option, as_typed
from cardgen.core.paper import read_paper
from cardgen.core.problems import Mistake, UsageError, display_path
from cardgen.core.surface import name_of, setting, terminal
from cardgen.core.words import listed, suggest
from cardgen.printing.options import PRINTER, PRINTING, PrintOptions, check_name
from cardgen.project.output.writing import safe_name, unwritable, write_files

SETTINGS = ("offset", "margin", "paper", "flip")
SAVE = Option(
    TEXT,
    PRINTER,
    "Save as the printer",
    "Keep these settings under a name, in place of writing a sheet.",
    name="save",
    example="home",
)
CALIBRATING = {name: PRINTING[name] for name in ("printer", "paper", "flip", "margin", "offset")} | {SAVE.name: SAVE}


def printer_names() -> list[str]:
    return sorted(found.stem for found in _folder().glob("*.json"))


def read_printer(name: str) -> dict[str, Any]:
    """Return the settings that were saved, named as in PrintOptions."""
    path = _path(name, "printer")
    if not path.is_file():
        hint = suggest(name, printer_names()) or f"save it {_how_to_save(name)}"
        raise UsageError(f'no printer is called "{name}"', hint)
    try:
        return _settings(json.loads(path.read_bytes()))
    except Mistake as mistake:
        reason, cure = mistake.message, mistake.hint
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        reason, cure = "it is damaged", ""
    again = f"save it again {_how_to_save(name)}"
    raise UsageError(f"can't use {display_path(path)}: {reason}", f"{cure} (or {again})" if cure else again)


def _how_to_save(name: str) -> str:
    return terminal(f'with: cardgen calibrate --save "{name}" --offset X,Y', page="under Calibrate")


def with_printer(given: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options that were given, over the settings of the saved printer that they name."""
    saved = read_printer(given["printer"]) if "printer" in given else {}
    return {**saved, **given}


def flip_note(given: Mapping[str, Any]) -> str:
    """Return a warning if a saved offset is used with another flip than it was measured with."""
    saved = read_printer(given["printer"]) if "printer" in given else {}
    flip = saved.get("flip", "long")
    if given.get("flip", flip) != flip and "offset" not in given and any(saved.get("offset", ())):
        return f'the offset of "{given["printer"]}" is for the {flip} edge, and may not suit this flip'
    return ""


def save_printer(name: str, settings: Mapping[str, Any]) -> tuple[Path, dict[str, Any]]:
    """Add the settings to those that the printer already has. Return its file and all that it now holds."""
    path = _path(name, "save")
    if not settings:
        raise UsageError("there is nothing to save", f"give {listed(map(name_of, SETTINGS), 'or')}")
    with suppress(UsageError):  # it is new, or beyond use
        settings = {**read_printer(name), **settings}
    saved = {key: settings[key] for key in SETTINGS if key in settings}
    stored = {"format": 1, **saved}
    try:
        write_files(path.parent, {path.name: (json.dumps(stored, indent=2) + "\n").encode()})
    except Mistake as mistake:
        hint = terminal("CARDGEN_CONFIG can name another folder for the settings", page=mistake.hint)
        raise Mistake(mistake.message, hint, code=mistake.code) from None
    return path, saved


def delete_printer(name: str) -> None:
    path = _path(name, "printer")
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(error, path) from None


def described(settings: Mapping[str, Any]) -> str:
    return setting(**{name: as_typed(value) for name, value in settings.items()})


def _path(name: str, option: str) -> Path:
    check_name(option, name)
    return _folder() / f"{safe_name(name.lower())}.json"


def _folder() -> Path:
    from cardgen.core.user_folders import settings_folder

    return settings_folder() / "printers"


def _settings(stored: dict[str, Any]) -> dict[str, Any]:
    if stored.get("format", 1) != 1:  # one that was written by hand may have none
        raise Mistake("it is from a later version of cardgen", code="later-format")
    settings = {key: value for key, value in stored.items() if key != "format"}
    for key in settings:
        if key not in SETTINGS:
            raise Mistake(f'a printer has no setting "{key[:40]}"', suggest(key, SETTINGS), code="unknown-key")
    if "offset" in settings:
        right, down = settings["offset"]
        settings["offset"] = _length(right), _length(down)
    if "margin" in settings:
        settings["margin"] = _length(settings["margin"])
    if "paper" in settings:
        read_paper(settings["paper"])
    PrintOptions(**settings)
    return settings


def _length(value: Any) -> float:
    if type(value) not in (int, float) or not abs(value) < 1e6:
        message = f"{json.dumps(value)[:20]} is not a length that a printer can have"
        raise Mistake(message, "write a few millimetres, like 1.5", code="invalid-length")
    return float(value)
