"""Values as YAML or JSON text that any reader takes for what was typed."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import yaml

from cardgen.sources.editing.changes import Alias, as_data, as_read

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|-?(?:0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")
_UNSAFE = re.compile(r"""\A(?:[-?:,\[\]{}#&*!|>'"%@`\s]|\.\.\.)|:(?:\s|\Z)|\s#|\s\Z|\A\Z|\A[-+.0-9][-+.0-9_eEoxX]*\Z""")
_UNSAFE_IN_FLOW = re.compile(r"[,\[\]{}:?]")
_WIDEST_FLOW = 80


class Spelling(NamedTuple):
    codec: str
    is_json: bool = False
    blocks: bool = True  # several lines may be written under a `|`

    def key(self, name: Any) -> str:
        return self._text(as_read(str(name)), True, "", number=not self.is_json)

    def inline(self, value: Any, flow: bool = False, quote: str = "") -> str:
        """Return a value on one line. `quote` is the kind of quotes that the value before it had."""
        if isinstance(value, Mapping):
            pairs = [
                f"{'<<' if key == '<<' and isinstance(each, Alias) else self.key(key)}: {self.inline(each, True)}"
                for key, each in value.items()
            ]
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, list | tuple):
            return f"[{', '.join(self.inline('' if item is None else item, True) for item in value)}]"
        if value is None:
            return "null" if self.is_json else ""
        if isinstance(value, Alias | bool):
            return str(as_data(value))
        return self._text(as_data(value), flow, quote if isinstance(value, str) else "")

    def block(self, value: Any, column: int, *, item: bool = False, quote: str = "") -> str:
        """Return all that follows a key's colon or an item's dash, where that key or dash is at a column."""
        indent = "\n" + " " * (column + 2)
        if isinstance(value, Mapping | list | tuple) and self._is_long(value):
            if isinstance(value, Mapping):
                lines = [f"{self.key(key)}:{self.block(each, column + 2)}" for key, each in value.items()]
            else:
                lines = [f"-{self.block('' if each is None else each, column + 2, item=True)}" for each in value]
            return (" " if item else indent) + indent.join(lines)
        if isinstance(value, str) and not quote and self._fits_block(text := as_read(value)):
            lines = [indent + line if line else "\n" for line in text.removesuffix("\n").split("\n")]
            return (" |" if text.endswith("\n") else " |-") + "".join(lines)
        return f" {self.inline(value, quote=quote)}".rstrip(" ")

    def _is_long(self, value: Any) -> bool:
        if isinstance(value, Mapping):
            return bool(value) and not isinstance(value.get("<<"), Alias)
        return any(isinstance(item, Mapping) for item in value) or len(self.inline(value)) > _WIDEST_FLOW

    def _fits_block(self, text: str) -> bool:
        lines = text.removesuffix("\n").split("\n")
        ends_are_text = len(lines) > 1 and bool(lines[0][:1].strip() and lines[-1])
        return self.blocks and ends_are_text and all(self._is_plain(line) and line == line.rstrip() for line in lines)

    def _is_plain(self, text: str) -> bool:
        return text.isprintable() and text.encode(self.codec, "replace").decode(self.codec) == text

    def _text(self, text: str, flow: bool, quote: str, number: bool = True) -> str:
        if not quote and number and _NUMBER.fullmatch(text):
            return text
        if self._is_plain(text) and not self.is_json:
            unsafe = _UNSAFE.search(text) or (flow and _UNSAFE_IN_FLOW.search(text))
            if not quote and not unsafe and _reads_as_text(text):
                return text
            if quote == "'":
                return "'" + text.replace("'", "''") + "'"
        return "".join(map(self._escaped, json.dumps(text, ensure_ascii=False)))

    def _escaped(self, letter: str) -> str:
        if self._is_plain(letter) or (ord(letter) > 0xFFFF and self.is_json):
            return letter
        return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def _reads_as_text(text: str) -> bool:
    """cardgen retypes nothing, but other programs take `no` for false and `12:30` for 750."""
    patterns = yaml.resolver.Resolver.yaml_implicit_resolvers.get(text[0], [])
    return not any(pattern.match(text) for _, pattern in patterns)
