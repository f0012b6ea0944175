"""A template's own words, in the language that the deck prints in."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardgen.core.markup import ICON, NUMBERED_ICON
from cardgen.core.phrasebook import Phrasebook
from cardgen.layout.template.cases import has_cases, outcomes
from cardgen.sources.nodes import Node, inside

_DATA = ("vars", "with")  # their keys are the author's own names
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_ICON = re.compile(f"{ICON}|{NUMBERED_ICON}")
# These have translations of their own, which may be spelt like a phrase of the first language.
_OWN_WORDS = re.compile(r"card\.(title|text|flavor)\b")


def with_phrases(node: Node, phrasebook: Phrasebook) -> Node:
    """Replace each layer's text that is one of the deck's phrases, as it is typed or once it is worked out."""
    if isinstance(node.value, list):
        return replace(node, value=[with_phrases(item, phrasebook) for item in node.value])
    if not isinstance(node.value, dict):
        return node
    entries = {key: each if key in _DATA else with_phrases(each, phrasebook) for key, each in node.value.items()}
    if text := entries.get("text"):
        entries["text"] = _translated(text, phrasebook)
    return replace(node, value=entries)


def _translated(text: Node, phrasebook: Phrasebook) -> Node:
    if has_cases(text):
        entries = dict(inside(text))
        cases = {case: _translated(each, phrasebook) for case, each in inside(entries["cases"]).items()}
        entries["cases"] = replace(entries["cases"], value=cases or entries["cases"].value)
        if "else" in entries:
            entries["else"] = _translated(entries["else"], phrasebook)
        return replace(text, value=entries)
    if not isinstance(typed := text.value, str):
        return text
    own = phrasebook.own(typed)
    if own is typed and _JINJA.search(typed) and not _OWN_WORDS.search(typed):
        own = f"{{% filter translated %}}{typed}{{% endfilter %}}"
    return replace(text, value=own)


def fixed_words(node: Node) -> Iterator[Node]:
    """Yield each layer's text that has words of its own, outside any Jinja."""
    entries = node.value.items() if isinstance(node.value, dict) else ()
    for key, each in enumerate(node.value) if isinstance(node.value, list) else entries:
        if key == "text" and (isinstance(each.value, str) or has_cases(each)):
            yield from filter(_has_words, outcomes(each) if has_cases(each) else [each])
        elif key not in _DATA:
            yield from fixed_words(each)


def _has_words(text: Node) -> bool:
    return isinstance(text.value, str) and bool(re.search(r"[^\W\d_]{2}", _ICON.sub("", _JINJA.sub("", text.value))))
