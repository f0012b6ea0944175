"""One error for a workbook that can't be read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.core.problems import Mistake, display_path


@contextmanager
def as_damage(path: Path) -> Iterator[None]:
    """The zip, XML and workbook libraries meet a damaged file with errors of every class."""
    try:
        yield
    except Mistake:
        raise
    except Exception:
        hint = "open it in a spreadsheet program, and save it again as xlsx, ods or CSV, without a password"
        raise Mistake(
            f"{display_path(path)} is damaged, or is not a workbook that cardgen reads", hint, code="unreadable-file"
        ) from None
