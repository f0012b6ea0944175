"""Comparing today's results with those that a release gave."""

import json
import re
from pathlib import Path

import pytest

WORDING = {"message", "hint", "found", "findings"}  # these must stay, but may say it differently


def differences(old, new, where=""):
    """List what `new` has lost or changed. Its mappings may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        lost = [f"{where}/{key} is gone" for key in old if key not in new]
        shared = [key for key in old if key in new and (key not in WORDING or (old[key] and not new[key]))]
        return lost + [each for key in shared for each in differences(old[key], new[key], f"{where}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [each for index, pair in pairs for each in differences(*pair, f"{where}/{index}")]
    same = new == (pytest.approx(old, rel=1e-9) if isinstance(old, float) else old)
    return [] if same and isinstance(old, bool) == isinstance(new, bool) else [f"{where}: {old!r} is now {new!r}"]


def reprinted(folder):
    """Return the copies that the last --changed or --since printed."""
    if not list(Path(folder).glob("*-changed.pdf")):
        return []
    slots = json.loads((Path(folder) / "manifest-changed.json").read_text(encoding="utf-8"))["slots"]
    return sorted((slot["id"], slot["copy"]) for slot in slots if slot["side"] == "front")


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


def offered(text):
    """Return the flags in a command's help, each with its choices."""
    rows = re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)(?: \[(\S+\|\S+)\])?", text, re.M)
    return {flag: choices.split("|") if choices else [] for flags, choices in rows for flag in flags.split(", ")}
