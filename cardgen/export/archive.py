"""Zip files that come out the same each time."""

import io
import zipfile
from collections.abc import Iterable

from cardgen.export.files import File
from cardgen.project.output.ownership import SEAL_LENGTH, seal

_PACKED = (".png", ".jpg", ".pdf")  # packing these again takes time and saves little


def zip_bytes(files: Iterable[File], *, sealed: bool = False) -> bytes:
    """A sealed zip's comment shows that cardgen wrote it, so that the next one may replace it."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files:
            entry = zipfile.ZipInfo(name, (2000, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # or they would be this computer's
            archive.writestr(entry, content, zipfile.ZIP_STORED if name.endswith(_PACKED) else zipfile.ZIP_DEFLATED)
        archive.comment = bytes(SEAL_LENGTH if sealed else 0)
    if not sealed:
        return buffer.getvalue()
    content = buffer.getvalue()[:-SEAL_LENGTH]
    return content + seal(content)
