"""The time from saving a card's text to verdicts and PDFs that hold it, in a deck that is open."""

import re
import time
from pathlib import Path

from cardgen.printing.options import PrintOptions
from cardgen.printing.printout import print_deck
from cardgen.project.project import Project


def pdf_delays(file: Path, field: str, saves: int) -> list[float]:
    """Rewrite a field of the file's first card, and return each save's delay in seconds."""
    project, options = Project.open(file.parent), PrintOptions()
    before = print_deck(project.render(), options).files
    text, found = file.read_text(encoding="utf-8"), []
    for number in range(saves):
        edited = re.sub(rf"^  {field}: .*", f"  {field}: Save number {number}.", text, count=1, flags=re.M)
        saved = time.perf_counter()
        file.write_text(edited, encoding="utf-8")
        project.reload()
        after = print_deck(project.render(), options).files
        found.append(time.perf_counter() - saved)
        if after == before:
            raise SystemExit(f"the edit to {file} didn't reach the PDF")
        before = after
    return found
