"""Opening a workbook, which is a zip of XML files, without unpacking more than the limit."""

import io
import zipfile
from pathlib import Path

from cardgen.core.problems import Mistake, Source, display_path
from cardgen.sources.limits import MOST_BYTES, too_large
from cardgen.sources.tables.damage import as_damage
from cardgen.sources.tables.worksheet import Worksheet


def read_workbook(path: Path, data: bytes) -> list[Worksheet]:
    if data.startswith(b"version https://git-lfs"):
        raise Mistake(f"{display_path(path)} is only a Git LFS pointer", "run `git lfs pull`", code="unreadable-file")
    contents = parts_of(path, data)
    with as_damage(path):
        if "content.xml" in contents:
            from cardgen.sources.tables.ods import read_ods

            return read_ods(Source(path), contents)
        from cardgen.sources.tables.xlsx import read_xlsx

        return read_xlsx(Source(path), contents)


def parts_of(path: Path, data: bytes) -> dict[str, bytes]:
    with as_damage(path), zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_BYTES:
            raise too_large(f"unpacked, {display_path(path)}")
        return {part.filename: _unpacked(archive, part) for part in parts}


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """Refuse a part that is larger than it says, or has entities, which expand. No spreadsheet writes either."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(part.filename)
    with archive.open(part) as file:
        # Asking for a number of bytes bounds the unpacking; a part that lies then fails its checksum.
        content = file.read(part.file_size + 1)
    if not part.filename.endswith(".svg") and b"<!ENTITY" in content.replace(b"\0", b""):
        raise ValueError(part.filename)
    return content
