"""A key's value between a template and the one line on which the inspector shows it."""

import json
import re
from pathlib import Path
from typing import Any

from cardgen.core.colors import Color, hex_of
from cardgen.core.problems import Mistake, Source
from cardgen.expressions import has_jinja
from cardgen.layout.template.readers import AUTO, Length
from cardgen.sources.editing.changes import Change, Remove, Set, data_of
from cardgen.sources.editing.spelling import Spelling
from cardgen.sources.parse_cache import ParseCache
from cardgen.sources.spans import KeyPath

_BY_FIELD = re.compile(r'\{\s*"?(by|cases)"?\s*:')
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{0,3}[1-9])?")


def is_by_field(data: Any) -> bool:
    return isinstance(data, dict) and "by" in data and "cases" in data


def is_formula(data: Any) -> bool:
    """Tell whether a value may differ from card to card."""
    if is_by_field(data):
        return True
    if isinstance(data, list | dict):
        return any(map(is_formula, data.values() if isinstance(data, dict) else data))
    return isinstance(data, str) and has_jinja(data)


def literal(text: str) -> str:
    """Return what a template must hold to give these very words, such as a file's name."""
    return f"{{{{ {text!r} }}}}" if has_jinja(text) else text


def number_text(number: float, digits: int = 2) -> str:
    return f"{number:z.{digits}f}".rstrip("0").removesuffix(".")


def text_of(data: Any) -> str:
    return Spelling("utf-8").inline(with_flags(data)) if isinstance(data, list | dict) else data or ""


def data_from(text: str, schema: dict[str, Any]) -> Any:
    """Read a line as a list or a mapping if it is written as one and the key takes one. Else it is text."""
    takes, line = schema.get("type", ()), text.strip()
    if "array" not in takes and "object" not in takes and not _BY_FIELD.match(line):
        return text
    if "array" in takes and "number" in takes and "," in line and line[0] not in "[{" and not is_formula(line):
        line = f"[{line}]"
    if line.startswith(("{{", "{%")) or not line.startswith(("[", "{")):
        return text
    top, problems = ParseCache().parse(Source(Path("value"), line))
    if not top or problems:
        hint = 'write it like [1, 2] or {linear: ["#123456", teal]}, with quotes round each # and {{ }}'
        raise Mistake("this list or mapping can't be read", hint, code="invalid-value")
    return data_of(top)


def worked_out(value: Any) -> str | None:
    """Return a setting, as it was read for one card, in words that a template could hold. Not every one has them."""
    if isinstance(value, Color):
        return hex_of(value)
    if isinstance(value, Length):
        return (
            "auto" if value is AUTO else f"{number_text(value.share * 100)}%" if value.share else number_text(value.mm)
        )
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return number_text(value)
    if type(value) is tuple:
        parts = [part for each in value if (part := worked_out(each)) is not None]
        return f"[{', '.join(parts)}]" if len(parts) == len(value) else None
    return value if isinstance(value, str) else None


def changes_to(path: KeyPath, old: Any, new: Any) -> list[Change]:
    """Return the smallest changes that make one value of another."""
    if old == new:
        return []
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [change for at in range(len(old)) for change in changes_to((*path, at), old[at], new[at])]
    if isinstance(old, dict) and isinstance(new, dict):
        inner = [change for key in new for change in changes_to((*path, key), old.get(key), new[key])]
        return [*inner, *(Remove((*path, key)) for key in old if key not in new)]
    if is_formula(old) and isinstance(new, str) and _NUMBER.fullmatch(new):
        return [Set(path, json.loads(new))]  # as text, it would keep the formula's quotes
    return [Set(path, with_flags(new))]


def with_flags(data: Any) -> Any:
    """As text, true and false would be written in quotes."""
    if isinstance(data, dict):
        return {key: with_flags(each) for key, each in data.items()}
    return list(map(with_flags, data)) if isinstance(data, list) else {"true": True, "false": False}.get(data, data)
