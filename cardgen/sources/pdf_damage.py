"""Damage that readers pass over in silence, drawing what is left. It runs in the worker of `pdf_file.py`."""

from __future__ import annotations

import zlib
from typing import Any

from cardgen.sources.pdf_objects import DRAWING_KEYS, TABLES_OF_NAMES
from cardgen.sources.pdf_worker import OpenPdf

_AT_ONCE = 16_384  # packed bytes, which unpack to 17 MB at most


def first_damaged_page(pdf: OpenPdf) -> int | None:
    """Return the first page that needs an object which is lost, or a stream that doesn't unpack."""
    from pypdf.generic import IndirectObject

    seen: set[int] = set()
    for number, page in enumerate(pdf.reader.pages, 1):
        waiting: list[tuple[str, Any]] = [(key, page.get(key)) for key in ("/Contents", "/Resources")]
        while waiting:
            key, value = waiting.pop()
            if isinstance(value, IndirectObject) and value.idnum not in seen:
                seen.add(value.idnum)
                value = value.get_object()
                if value is None or _fails_to_unpack(value):
                    return number
            if isinstance(value, list):
                waiting += [("", item) for item in value]
            elif isinstance(value, dict) and key in TABLES_OF_NAMES:
                waiting += [("", item) for item in value.values()]
            elif isinstance(value, dict):
                waiting += [item for item in value.items() if item[0] in DRAWING_KEYS or item[0] in TABLES_OF_NAMES]
    return None


def _fails_to_unpack(value: Any) -> bool:
    """One that merely stops short of its checksum passes, since some programs write them so."""
    if not hasattr(value, "get_data") or value.get("/Filter") not in ("/FlateDecode", ["/FlateDecode"]):
        return False
    packed, unpacker = value._data, zlib.decompressobj()
    try:
        for start in range(0, len(packed), _AT_ONCE):
            unpacker.decompress(packed[start : start + _AT_ONCE])
            if unpacker.eof:
                break
    except zlib.error:
        return True
    return False
