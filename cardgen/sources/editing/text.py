"""Changing a file of plain text, such as a rule sheet."""

from difflib import SequenceMatcher
from pathlib import Path

from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import as_read, encoded
from cardgen.sources.spans import LINE_END, SavedText


def edit_text(data: bytes, path: Path, text: str, encoding: str = "") -> bytes:
    """The lines that are the same keep their bytes, and the file its encoding and line ends."""
    saved = SavedText(decode(data, path, encoding))
    starts = [0, *(found.end() for found in LINE_END.finditer(saved.text))]
    old = [saved.text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    *ended, last = as_read(text).split("\n")
    new = [*(f"{line}\n" for line in ended), last]
    lines: list[str] = []
    for what, start, end, first, after in SequenceMatcher(None, list(map(as_read, old)), new).get_opcodes():
        typed = (line.replace("\n", saved.line_end) for line in new[first:after])
        lines += old[start:end] if what == "equal" else typed
    return encoded(saved, "".join(lines))
