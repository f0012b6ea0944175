import random
import unicodedata
from pathlib import Path

import pytest
import yaml

from cardgen.sources.decoding import decode
from cardgen.sources.parse_cache import ParseCache
from cardgen.sources.spans import byte_span, key_path

CARDS = """\
- title: Ant  # first
  text: |
    Two
    lines

- {title: Bee, tags: [a, b]}
# between
- title: "Café"
  tags:
    - x
    - y
  cost:
- Dog
-
  title: Eel
- title: Fox
  text: a long
    way round
"""
INDENTED = "".join(f"    {line}\n" for line in CARDS.splitlines())
FILES = [
    CARDS,
    f"name: X\ncards:\n{CARDS}size: mini\n",
    f"types:\n  a:\n    cards:\n{INDENTED}  b:\n    cards:\n{INDENTED}",
]
TYPED = [
    "x",
    " ",
    "\n",
    "- ",
    "\n- New\n",
    "\n  n: 1\n",
    ": ",
    '"',
    "#",
    "[",
    "&a ",
    "*a",
    "|+",
    "\n...\n",
    "\nk: v\n",
    "\u2028",
]


def source(text):
    return decode(text.encode(), Path("deck.yaml"))


def whole(node):
    if node is None:
        return None
    value = node.value
    if isinstance(value, list | dict):
        value = [(key, whole(each)) for key, each in (value.items() if isinstance(value, dict) else enumerate(value))]
    return value, node.place[1:], node.key_place and node.key_place[1:], node.end, node.quoted, node.size


@pytest.mark.parametrize("text", FILES)
def test_reading_a_part_gives_what_reading_the_whole_does(text):
    chance, kept = random.Random(1), 0
    for _ in range(600):
        cache, at = ParseCache(), chance.randrange(len(text) + 1)
        cache.parse(source(text))
        edited = source(text[:at] + chance.choice(["", *TYPED]) + text[at + chance.choice([0, 0, 1, 5, 30]) :])
        (top, problems), (fresh, faults) = cache.parse(edited), ParseCache().parse(edited)
        assert whole(top) == whole(fresh), edited.text
        assert list(map(str, problems)) == list(map(str, faults))
        kept += bool(cache._files[edited.path].revisions)
    assert kept > 60


def test_the_other_items_are_not_parsed_again():
    cache = ParseCache()
    old = cache.parse(source(CARDS))[0].value
    new = cache.parse(source(CARDS.replace("Bee", "Wasp")))[0].value
    assert [first is second for first, second in zip(old, new, strict=True)] == [True, False, True, True, True, True]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_span_is_the_bytes_of_its_value(encoding, end):
    def saved(text):
        return unicodedata.normalize("NFC" if encoding == "cp1252" else "NFD", text).replace("\n", end)

    values = ["Café é", "'Noël'", "|\n  é\n  ü", "[é,\n  {ö: 1}]", "&a déjà", "*a", "", "é\n  ü"]
    text = (
        "".join(f"é{number}: {value}".rstrip() + "\n\n" for number, value in enumerate(values)) + "z:\n- é\n- ü # end\n"
    )
    assert len(yaml.safe_load(text)) == 9
    read = decode(saved(text).encode(encoding), Path("deck.yaml"))
    top, _ = ParseCache().parse(read)
    codec = {"utf-16": "utf-16-le", "utf-8-sig": "utf-8"}.get(encoding, encoding)
    spans = [read.data[slice(*byte_span(read, node))].decode(codec) for node in top.value.values()]
    assert spans == [saved(value) for value in (*values, "- é\n- ü")]
    assert key_path(top, top.value["é3"].value[1].value["ö"].place) == ("é3", 1, "ö")
    assert key_path(top, top.value["é5"].place) == ("é4",)
