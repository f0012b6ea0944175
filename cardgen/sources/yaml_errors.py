"""The slips that people make in YAML, and what to type instead."""

import re
from typing import NamedTuple

from cardgen.core.cures import Cure
from cardgen.core.problems import Place, Problem, Source
from cardgen.sources.limits import too_deep

_ENTRY = re.compile(r"""\s*(?:- +)*(?:(?:[^\s"'{\[#][^:]{0,200}|"[^"]*"|'[^']*'): +)?""")
_COMMENT = re.compile(r"\s# .*")
_COLOR = re.compile(r"#(?:[0-9a-fA-F]{8}|[0-9a-fA-F]{6}|[0-9a-fA-F]{3,4})\b")
_IN_BRACKETS = re.compile(r"[\[{,:] *(#[0-9a-fA-F]{3,8}\b|\{\{.{0,200}?\}\}|\*[^,\]}]*)")
_LOOKS_ALIKE = re.compile(r"[ -]*+(?:\w++:)?[^\S \t]\s*|[ -]*+\w++：")
_PIPS = re.compile(r"(?:\{[^{}\s:,]{1,20}\})+")
_BACKSLASH = "between double quotes, YAML gives a backslash a meaning of its own"
_BARE_COLOR = "YAML takes a colour without quotes for a comment"
_OPENERS = {
    "{{": "a value that starts with {{ needs quotes",
    "{%": "a value that starts with {% needs quotes",
    "*": "YAML takes a * at the start of a value for an alias",
}


class YamlDiagnosis(NamedTuple):
    problem: Problem
    mended: str | None = None  # the line as it was meant, so that reading can go on and find the other problems


def quoted(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def in_quotes(text: str) -> str:
    return f"put it in quotes: {quoted(text)}" if len(text) < 70 else "put the whole value in quotes"


def explain(source: Source, lines: list[str], at: Place, began: Place | None, complaint: str) -> YamlDiagnosis:
    """Turn the parser's complaint about `at`, in something that it `began` earlier, into the designer's terms."""
    line = lines[at.line - 1] if at.line <= len(lines) else ""
    if "nesting" in complaint:  # the parser looks ahead, and may meet its own limit before ours
        return YamlDiagnosis(too_deep().at(at))
    if "\t" in line[: at.column] and not line[: at.column].strip(" \t-"):
        place = Place(source, at.line, line.index("\t") + 1)
        return YamlDiagnosis(
            Problem("YAML can't be indented with a tab", place, "replace each tab with two spaces", code="yaml-syntax")
        )
    if line.lstrip().startswith("```"):
        return YamlDiagnosis(
            Problem("this line is a code fence, and not YAML", at, "delete it", code="yaml-syntax"), ""
        )
    for number, above in enumerate(lines[: at.line], 1):
        if above.lstrip().startswith("//"):
            place = Place(source, number, above.index("//") + 1, 2)
            cure = Cure(ignore=["slash-comment"])
            return YamlDiagnosis(
                Problem("// starts no comment here", place, "write # in its place", code="yaml-syntax", cure=cure), ""
            )
    for number in (at.line, at.line - 1, began.line if began else 0):
        if 0 < number <= len(lines) and (diagnosis := _odd_space(Place(source, number), lines[number - 1])):
            return diagnosis
    indent = len(line) - len(line.lstrip(" "))
    if "key must be" in complaint and (key := _PIPS.match(line, indent)) and line[key.end() :].startswith(":"):
        place = Place(source, at.line, indent + 1, len(key[0]))
        return YamlDiagnosis(
            Problem("a key that starts with { needs quotes", place, in_quotes(key[0]), code="yaml-syntax"),
            line.replace(key[0], quoted(key[0]), 1),
        )
    lost = _open_comments(source, lines[: at.line - 1]) if "flow" in complaint else []
    for spot in (*lost, began, at) if "flow" in complaint or "quoted scalar" in complaint else (at,):
        if spot and spot.line <= len(lines) and (diagnosis := _needs_quotes(spot, lines[spot.line - 1], complaint)):
            return diagnosis
    if began and "quoted scalar" in complaint:
        return YamlDiagnosis(
            Problem("this quote is never closed", began, "end the text with the same kind of quote", code="yaml-syntax")
        )
    if began and "flow" in complaint:
        hint = "close it, put commas between its entries, and put quotes round any that holds : , [ ] { or }"
        return YamlDiagnosis(Problem("what this bracket opens can't be read", began, hint, code="yaml-syntax"))
    if "simple key" in complaint and began:
        return YamlDiagnosis(
            Problem("this line has no key", began, "write key: value, with a space after the colon", code="yaml-syntax")
        )
    if "mapping values" in complaint or "block" in complaint or "document start" in complaint:
        hint = "indent keys that belong together by the same number of spaces, and put a space after each colon"
        return YamlDiagnosis(Problem("this line does not fit with those above it", at, hint, code="yaml-syntax"))
    return YamlDiagnosis(
        Problem(f"this is not valid YAML: {complaint}", at, "if it is text, put it in quotes", code="yaml-syntax")
    )


def _open_comments(source: Source, above: list[str]) -> list[Place]:
    """A bracket whose end was lost in a comment, as in `{color: #fff}`, is missed only on a later line."""
    last = list(enumerate(above[-3:], max(len(above) - 2, 1)))
    return [Place(source, number, len(line)) for number, line in last if re.search(r"[\[{].* #\w", line[:300])]


def _odd_space(place: Place, line: str) -> YamlDiagnosis | None:
    """Notice what looks like YAML's own space or colon, as pasted from a web page or typed on a CJK keyboard."""
    if not (found := _LOOKS_ALIKE.match(line)):
        return None
    spot, colon = Place(place.source, place.line, found.end()), found[0].endswith("：")
    message = (
        "this is a full-width colon" if colon else "this is a no-break or wide space, which YAML takes for a letter"
    )
    mended = re.sub(r"[^\S ]", " ", found[0]).replace("：", ": ") + line[found.end() :]
    return YamlDiagnosis(
        Problem(
            message, spot, "type an ordinary colon and space" if colon else "type an ordinary space", code="yaml-syntax"
        ),
        mended,
    )


def _needs_quotes(spot: Place, line: str, complaint: str) -> YamlDiagnosis | None:
    entry = _ENTRY.match(line)
    start = entry.end() if entry else 0
    value = _COMMENT.sub("", line[start:]).rstrip()
    if not value or spot.column <= start or not line[:start].strip():
        return None
    if value[0] in "[{" and value[-1] in "]}" and value[:2] not in _OPENERS and not _PIPS.match(value):
        if not (inner := _IN_BRACKETS.search(line, start)):
            return None
        start, value = inner.start(1), inner[1].rstrip()
    elif value[0] in "[{" and value[:2] not in _OPENERS and "flow" in complaint:
        return None
    if not (reason := _reason(value, complaint)):
        return None
    place = Place(spot.source, spot.line, start + 1, len(value))
    if value[0] in "\"'" and (len(value) < 2 or value[0] not in value[1:]):
        return YamlDiagnosis(
            Problem("this quote is never closed", place, f"end the text with {value[0]}", code="yaml-syntax")
        )
    meant = value[1:-1] if reason == _BACKSLASH and value[0] == value[-1] == '"' else value
    meant = meant[1:-1] if len(meant) > 1 and meant[0] == meant[-1] == "'" else meant
    mended = line[:start] + quoted(meant) + line[start + len(value) :]
    if reason == _BARE_COLOR:
        return YamlDiagnosis(_color_slip(place, meant), mended)
    return YamlDiagnosis(Problem(reason, place, in_quotes(meant), code="yaml-syntax"), mended)


def _color_slip(place: Place, color: str) -> Problem:
    cure = Cure(ignore=["bare-color"])
    return Problem(_BARE_COLOR, place, in_quotes(color), code="bare-color", forceable=True, cure=cure)


def _reason(value: str, complaint: str) -> str:
    if reason := _OPENERS.get(value[:2]) or _OPENERS.get(value[0]):
        return reason
    if "escape" in complaint or "decimal number" in complaint:
        return _BACKSLASH
    if _COLOR.fullmatch(value):
        return _BARE_COLOR
    if value[0] in "\"'":
        return "the text goes on after its closing quote"
    if value[0] in "[]{}@`%!&|>#,?" or value[:2] in ("-", "- "):
        return f"a value that starts with {value[0]} needs quotes"
    if ": " in value or value.endswith(":"):
        return "YAML takes a colon and a space inside a value for another key"
    return ""


def bare_color(line: str, end: int) -> str | None:
    """Return the colour that follows a key in place of its value, which is what `--force` takes for the value."""
    return found[0] if (found := _COLOR.match(line[end:].lstrip())) else None


def lost_to_comment(place: Place, line: str, end: int, value: str) -> Problem | None:
    """Notice `color: #ff0000` and `text: Take the #1 spot`, where YAML drops the rest of the line."""
    rest = line[end:].lstrip()
    if rest[:1] != "#" or not rest[1:2].isalnum():
        return None
    spot = Place(place.source, place.line, len(line) - len(rest) + 1, len(rest))
    if not value and (color := _COLOR.match(rest)):
        return _color_slip(spot, color[0])
    hint = f"{in_quotes(f'{value} {rest}'.strip())}; or, if it is a comment, put a space after the #"
    return Problem(
        "YAML takes the rest of this line for a comment, so it is left out", spot, hint, "warning", code="yaml-comment"
    )
