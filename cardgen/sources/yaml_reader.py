"""YAML to Nodes, straight from the parser's events: nothing is retyped, and no limit is met by recursion."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

import yaml

from cardgen.core.problems import Place, Problem, Source
from cardgen.core.progress import tracked
from cardgen.core.words import closest
from cardgen.sources import limits
from cardgen.sources.nodes import Node
from cardgen.sources.yaml_errors import bare_color, explain, in_quotes, lost_to_comment

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SCALAR: Any = yaml.ScalarEvent
_new = tuple.__new__  # several times quicker than calling a NamedTuple
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_JSON_TEXT = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_JSON_COMMENT = re.compile(r"^[^\S\n]*+(//|/\*)", re.MULTILINE)
_JSON_ESCAPE = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq", "merge")}
# Each mended slip costs another parse.
_MOST_MENDS, _MOST_PARSED_AGAIN = 40, 2_000_000
_MOST_PROBLEMS = 1000
_LINES_PER_TICK = 2000  # of the progress bar


def parse_yaml(source: Source, problems: list[Problem], part: str = "", depth: int = 0) -> Node | None:
    """Return the top node, which is blank for an empty file, or None if it can't be read.

    `part` is read in place of the whole text: some of its lines, where they stand, `depth` levels down.
    """
    text = part or source.text
    if found := _CONTROL.search(text):
        place = Place(
            source, text.count("\n", 0, found.start()) + 1, found.start() - text.rfind("\n", 0, found.start())
        )
        problems.append(
            Problem(
                f"there is an invisible character here, U+{ord(found[0]):04X}", place, "delete it", code="yaml-syntax"
            )
        )
        return None
    if source.path.suffix.lower() == ".json" and (found := _JSON_COMMENT.search(text)):
        place = Place(source, text.count("\n", 0, found.start()) + 1, found.start(1) - found.start() + 1, 2)
        message = f"JSON has no comments, so {found[1]} can't stand here"
        problems.append(Problem(message, place, "delete this comment, and any others", code="yaml-syntax"))
        return None
    if "\\u" in text and source.path.suffix.lower() == ".json":
        text = _JSON_TEXT.sub(_joined_surrogates, text)
    lines, mended = source.lines, set()
    for _ in range(1 + min(_MOST_MENDS, _MOST_PARSED_AGAIN // (len(text) + 1))):
        composer = _Composer(source, lines, limits.MOST_LEVELS - depth)
        try:
            top = composer.compose(text)
        except limits.OverLimit as mistake:
            problems.append(mistake.at(composer.last))
            return None
        except _Stuck as stuck:
            problems += [*composer.problems, stuck.problem]
            return None
        except yaml.MarkedYAMLError as error:
            marks = [mark and Place(source, mark.line + 1, mark.column + 1) for mark in _marks(error)]
            diagnosis = explain(
                source, lines, marks[0] or Place(source, 1), marks[1], f"{error.problem} {error.context or ''}"
            )
            line = diagnosis.problem.place.line if diagnosis.problem.place else 0
            problems.append(diagnosis.problem)
            if part or diagnosis.mended is None or line in mended:
                return None
            mended.add(line)
            lines = [*lines[: line - 1], diagnosis.mended, *lines[line:]]
            text = "\n".join(lines)
        else:
            problems += composer.problems
            return top
    return None


def _joined_surrogates(text: re.Match[str]) -> str:
    """JSON escapes an emoji as two halves, and YAML as one. Spaces keep what follows in its column."""

    def joined(escape: re.Match[str]) -> str:
        return f"\\U{ord(bytes.fromhex(escape[1] + escape[2]).decode('utf-16-be')):08x}" if escape[1] else escape[0]

    return _JSON_ESCAPE.sub(joined, text[0]).ljust(len(text[0]))


def _marks(error: yaml.MarkedYAMLError) -> tuple[Any, Any]:
    return error.problem_mark, error.context_mark


class _Stuck(Exception):
    def __init__(self, message: str, place: Place, hint: str) -> None:
        self.problem = Problem(message, place, hint, code="yaml-syntax")


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    node: Node
    anchor: str | None = None
    flow: bool = False
    before: int = 0  # the count of values when it began
    height: int = 0  # the levels inside it
    key: Node | None = None
    end: tuple[int, int] = (0, 0)  # of its last `<<` entry
    merges: list[Node] = field(default_factory=list)
    strays: tuple[int, str] | None = None  # after how many entries a comma cut a value short, and that value in full


class _Composer:
    def __init__(self, source: Source, lines: list[str], levels: int) -> None:
        self.source, self.lines, self.levels = source, lines, levels
        self.commented = {number: line for number, line in enumerate(lines) if "#" in line}
        self.problems: list[Problem] = []
        self.last = Place(source)
        self.count = self.typed = 0
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused: dict[str, Place] = {}  # anchors on text, which are more often a word that starts with &
        self.documents: list[Node] = []
        self.stack = [_Open(Node(self.documents, self.last))]

    def compose(self, text: str) -> Node:
        steps = {
            yaml.ScalarEvent: self._scalar,
            yaml.MappingStartEvent: self._start,
            yaml.SequenceStartEvent: self._start,
            yaml.MappingEndEvent: self._end,
            yaml.SequenceEndEvent: self._end,
            yaml.AliasEvent: self._alias,
        }
        source, commented, stack, due = self.source, self.commented, self.stack, _LINES_PER_TICK
        progress = tracked(self.lines, f"Reading {source.path.name}", len(self.lines))
        events: Iterator[Any] = iter(_Parser(text).get_event, None)
        for event in events:
            # Nearly all of a long list is `key: short text`, which is taken here without a call for each half.
            while type(event) is _SCALAR and (parent := stack[-1]).key is None:
                held, name = parent.node.value, sys.intern(event.value)  # so that all cards share their keys
                if type(held) is not dict or not name.isidentifier() or name in held or event.anchor or event.tag:
                    break
                key, event = event, next(events)
                if type(event) is not _SCALAR or event.anchor or event.tag or not (value := event.value):
                    self._scalar(key)
                    break
                start, end, key_start, key_end = event.start_mark, event.end_mark, key.start_mark, key.end_mark
                line, column, end_column = start.line, start.column, end.column
                if line != end.line or line != key_start.line or line in commented:
                    self._scalar(key)
                    break
                size, line, key_column = 1 + len(value) // limits.LONG_TEXT, line + 1, key_start.column
                place = _new(Place, (source, line, column + 1, end_column - column, ""))
                key_place = _new(Place, (source, line, key_column + 1, key_end.column - key_column, ""))
                held[name] = Node(value, place, key_place, bool(event.style), size, None, (line, end_column + 1))
                self.count += size
                self.typed += 1
                if self.typed > limits.MOST_TYPED:
                    raise limits.too_many_typed()
                event = next(events)
            if step := steps.get(type(event)):
                step(event)
            if self.last.line > due:
                due += _LINES_PER_TICK
                next(islice(progress, _LINES_PER_TICK - 1, None), None)
        for name, place in self.unused.items():
            message = f"YAML takes &{name} for an anchor, so it is left out, and nothing uses it"
            self._report(
                Problem(message, place, "if it is text, put the value in quotes", "warning", code="yaml-anchor")
            )
        filled = [node for node in self.documents if node.value is not None]
        if len(filled) > 1:
            raise _Stuck("a second YAML document starts here", filled[1].place, "remove the --- line above it")
        return filled[0] if filled else Node(None, Place(self.source))

    def _scalar(self, event: Any) -> None:
        start, end, text = event.start_mark, event.end_mark, event.value
        line, column, last_line = start.line, start.column, end.line
        length = end.column - column if last_line == line else 200
        place = _new(Place, (self.source, line + 1, column + 1, length, ""))
        if event.style:
            node = Node(text, place, None, True)
        else:
            node = Node(text or None, place)
            if (
                last_line in self.commented
                and "#" in (typed := self.commented[last_line])[end.column : end.column + 40]
            ):
                self._report(lost_to_comment(Place(self.source, last_line + 1), typed, end.column, text))
                node.value = text or bare_color(typed, end.column)
        node.size, node.end = limits.weight(text), (last_line + 1, end.column + 1)
        if event.style in ("|", ">"):
            node.end = self._block_end(line, last_line - (not end.column))
        if event.tag:
            self._check_tag(event)
        if event.anchor:
            self.anchors[event.anchor] = (node, 0)
            self.unused[event.anchor] = place
        self.count += node.size
        self._add(node)

    def _block_end(self, first: int, last: int) -> tuple[int, int]:
        """The parser counts the blank lines after a block of text as part of it."""
        lines = self._parsed_lines
        last = next((line for line in range(min(last, len(lines) - 1), first, -1) if lines[line].strip()), first)
        return last + 1, len(lines[last]) + 1

    @cached_property
    def _parsed_lines(self) -> list[str]:
        """The parser ends a line at Unicode's line and paragraph separators too."""
        return re.split("[\n\u2028\u2029]", "\n".join(self.lines))

    def _report(self, problem: Problem | None) -> None:
        if problem:
            self.problems.append(problem)
        if len(self.problems) > _MOST_PROBLEMS:
            raise _Stuck("there are too many problems to read on", self.last, "mend these first")

    def _check_tag(self, event: Any) -> None:
        if event.tag not in _TAGS:
            raise yaml.MarkedYAMLError(problem="tags have no meaning here", problem_mark=event.start_mark)

    def _start(self, event: Any) -> None:
        mark, parent = event.start_mark, self.stack[-1]
        self.last = place = Place(self.source, mark.line + 1, mark.column + 1)
        if len(self.stack) > self.levels:
            raise limits.too_deep()
        if parent.key is None and isinstance(parent.node.value, dict):
            raise yaml.MarkedYAMLError(problem="a key must be a name", problem_mark=mark)
        if event.tag:
            self._check_tag(event)
        node = Node({} if type(event) is yaml.MappingStartEvent else [], place)
        self.stack.append(_Open(node, event.anchor, event.flow_style, self.count))
        self.count += 1

    def _end(self, event: Any) -> None:
        done = self.stack.pop()
        if done.flow:
            done.node.end = event.end_mark.line + 1, event.end_mark.column + 1
        else:  # the parser's mark is that of whatever follows
            held = done.node.value.values() if isinstance(done.node.value, dict) else done.node.value
            last = next(reversed(held or ()), None)
            done.node.end = max(done.end, last.end) if isinstance(last, Node) else done.end
        if done.merges:
            self._merge(done)
        done.node.size = self.count - done.before
        if done.anchor:
            self.anchors[done.anchor] = (done.node, done.height + 1)
        self.stack[-1].height = max(self.stack[-1].height, done.height + 1)
        self._add(done.node)

    def _alias(self, event: Any) -> None:
        mark, name = event.start_mark, event.anchor
        self.last = place = Place(self.source, mark.line + 1, mark.column + 1, len(name) + 1)
        if any(outer.anchor == name for outer in self.stack):
            raise _Stuck(f"*{name} is inside &{name}, so it never ends", place, "move it out of what it repeats")
        if name not in self.anchors:
            near, key = closest(name, self.anchors, 0.75), self.stack[-1].key
            if near or (key and key.value == "<<"):
                hint = f"did you mean *{near}?" if near else f"write &{name} on an entry above this one"
                raise _Stuck(f"no anchor is called &{name}", place, hint)
            raise yaml.MarkedYAMLError(problem=f"no anchor above it is called &{name}", problem_mark=mark)
        self.unused.pop(name, None)
        node, height = self.anchors[name]
        if len(self.stack) + height - 1 > self.levels:
            raise limits.too_deep()
        self.count += node.size
        if self.count > limits.MOST_VALUES:
            raise limits.too_many_values("YAML aliases expand this file")
        self.stack[-1].height = max(self.stack[-1].height, height)
        end = place.line, place.column + place.length
        self._add(Node(node.value, node.place, None, node.quoted, node.size, None, end, place))

    def _add(self, node: Node) -> None:
        parent = self.stack[-1]
        held, key = parent.node.value, parent.key
        if key is None and type(held) is dict:
            parent.key = node
            self.count -= 1
            return
        self.typed += 1
        if self.typed > limits.MOST_TYPED:
            raise limits.too_many_typed()
        if type(held) is list:
            held.append(node)
        elif key and type(held) is dict:
            parent.key, node.key_place, name = None, key.place, key.value
            if type(name) is not str:
                self._report(Problem("a key must be a name", key.place, "write key: value", code="yaml-syntax"))
            elif name == "<<" and not key.quoted:
                parent.end = node.end
                parent.merges += node.value if isinstance(node.value, list) else [node]
            elif name[:1].isspace() and not key.quoted:
                message = "this line is indented with no-break or wide spaces, which YAML takes for letters"
                self._report(Problem(message, key.place, "type ordinary spaces", code="yaml-syntax"))
            elif name in held:
                first = (held[name].key_place or key.place).line
                hint = f"it is also on line {first}; remove one, or start a new entry with a dash"
                self._report(Problem(f'the key "{name}" appears twice', key.place, hint, code="repeated-key"))
            elif node.value is None and parent.flow and not self._has_colon(key.place):
                self._report_stray(parent, held, name, key.place)
            else:
                held[name] = node

    def _has_colon(self, key: Place) -> bool:
        end = key.column - 1 + key.length
        return key.line <= len(self.lines) and self.lines[key.line - 1][end : end + 20].lstrip().startswith(":")

    def _report_stray(self, parent: _Open, held: dict[str, Node], name: str, place: Place) -> None:
        before = next(reversed(held.values())).value if held else None
        if isinstance(before, str) and ":" not in name:
            whole = parent.strays[1] if parent.strays and parent.strays[0] == len(held) else before
            parent.strays = len(held), f"{whole}, {name}"
            hint = f"between braces a comma ends the value, so {in_quotes(parent.strays[1])}"
            if whole is not before:  # one value with several commas is one slip
                self.problems[-1] = self.problems[-1]._replace(hint=hint)
                return
        else:
            hint = "write key: value, with a space after the colon; or, if this is text, put all of it in quotes"
        self._report(Problem(f'"{name}" is read as a key with no value', place, hint, code="yaml-syntax"))

    def _merge(self, done: _Open) -> None:
        merged: dict[str, Node] = {}
        for other in done.merges:
            if isinstance(other.value, dict):
                merged |= {name: node for name, node in other.value.items() if name not in merged}
            else:
                self._report(
                    Problem("only keys and values can be merged", other.place, "write <<: *name", code="yaml-syntax")
                )
        if isinstance(done.node.value, dict):
            done.node.value = merged | done.node.value
