import copy
import json
import random
import unicodedata
from pathlib import Path

import pytest
import yaml
from support import ROOT

from cardgen.core.problems import Mistake
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Duplicate, Insert, Move, Remove, Rename, Set
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.parse_cache import ParseCache
from cardgen.sources.spans import byte_span

TYPED = [
    *("no", "007", "a: b", "#1", "=1+1", "1.10", "null", "~", "12:30", "- x", "*star*", "&more", "{{ x }}", "[a], b"),
    *('it\'s "so"', "back\\slash", " padded ", "", "two\nlines", "ends\nso\n", "\n odd\n\n", "tab\there", "Żółw 🐢"),
    *("plain words", "3", "-1.5", "---", "<<", "a #b", "x:", "\u2028", "\x85\x07", "|", "2024-01-01", "1e3"),
]


def edit(text, *changes, name="deck.yaml"):
    return edit_document(text.encode(), Path(name), changes).decode()


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("a:   1  # why\nb: 2\n", Set(("a",), "x"), "a:   x  # why\nb: 2\n"),
        ("a: 'x'\n", Set(("a",), "it's"), "a: 'it''s'\n"),
        ("a:\nb: 2", Set(("a",), 1), "a: 1\nb: 2"),
        ("a: 1\n", Set(("a",), None), "a:\n"),
        ("a: 1\n", Set(("a",), "x\ny"), "a: |-\n  x\n  y\n"),
        ("a: 1 # c\n", Set(("a",), "x\ny"), 'a: "x\\ny" # c\n'),
        ("a: 1\n    # c\n", Set(("a",), "x\ny"), 'a: "x\\ny"\n    # c\n'),
        ("a: | # c\n  x\n\nb: 2\n", Set(("a",), "y"), "a: y # c\n\nb: 2\n"),
        ("a: 1\n", Set(("b", "c"), [1, 2]), "a: 1\nb:\n  c: [1, 2]\n"),
        ("# only this", Set(("a",), 1), "# only this\na: 1\n"),
        ("- {a: 1}\n", Set((0, "b"), "x, y"), '- {a: 1, b: "x, y"}\n'),
        ("a: &n 1\nb: *n\n", Set(("a",), 2), "a: &n 2\nb: *n\n"),
        ("a: &n 1\nb: *n\n", Set(("b",), 2), "a: &n 1\nb: 2\n"),
        ("a: &n {x: 1, y: 2}\nb: *n\n", Set(("b", "x"), 3), "a: &n {x: 1, y: 2}\nb: {<<: *n, x: 3}\n"),
        ("a: &n [1]\nb: *n\n", Insert(("b",), [2]), "a: &n [1]\nb: [1, 2]\n"),
        ("a: &n {x: 1}\nb:\n  <<: *n\n", Set(("b", "x"), 3), "a: &n {x: 1}\nb:\n  <<: *n\n  x: 3\n"),
        ("a: &n {x: 1}\nb:\n  <<: *n\n", Remove(("b", "x")), "a: &n {x: 1}\nb:\n  <<: *n\n  x:\n"),
        ("a: &n {x: 1}\nb:\n  <<: *n\n  x: 2\n", Remove(("b", "x")), "a: &n {x: 1}\nb:\n  <<: *n\n"),
        ("- a: 1\n  b: 2\n", Remove((0, "a")), "- b: 2\n"),
        ("c: # all\n- a\nd: 1\n", Remove(("c", 0)), "c: [] # all\nd: 1\n"),
        ("c: []\n", Insert(("c",), [{"a": 1, "b": 2}]), "c:\n  - a: 1\n    b: 2\n"),
        ("- a\n\n- b\n\n- c\n", Remove((1,)), "- a\n\n- c\n"),
        ("- a\n\n- b\n", Insert((), ["c"]), "- a\n\n- b\n\n- c\n"),
        ("[a, b, c]", Remove((2,)), "[a, b]"),
        ("[a, b, c]", Move((2,), 0), "[c, a, b]"),
        ("# top\n- a # 1\n# of b\n- b", Move((1,), 0), "# top\n# of b\n- b\n- a # 1"),
        ("- &n {a: 1} # c\n- *n\n", Duplicate((0,)), "- &n {a: 1} # c\n- {a: 1} # c\n- *n\n"),
        ("'a': 1\nb: 2\n", Rename(("a",), "c d"), "'c d': 1\nb: 2\n"),
    ],
)
def test_a_change_is_written_as_a_person_would(before, change, after):
    assert edit(before, change) == after


@pytest.mark.parametrize(
    ("text", "change", "words"),
    [
        ("- &n a\n- *n\n", Remove((0,)), "alias"),
        ("- &n a\n- *n\n", Move((0,), 1), "alias"),
        ("a: 1\nb: 2\n", Rename(("a",), "b"), "already"),
        ("- a\n", Set((3, "x"), 1), "no place"),
        ("a: text\n", Insert(("a",), [1]), "no place"),
        ("a: [\n", Set(("a",), 1), "not valid YAML"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(text, change, words):
    with pytest.raises(Mistake, match=words):
        edit(text, change)


@pytest.mark.parametrize("text", ["a: x\n", "a: 'x'\n", "{a: x}", "a: |\n  x\n", '{"a": "x"}'])
def test_what_is_typed_reads_back_in_another_reader(text):
    name, load = ("a.json", json.loads) if '"' in text else ("a.yaml", yaml.safe_load)
    for typed in TYPED:
        found = load(edit(text, Set(("a",), typed), Set((typed or "b",), [typed]), name=name))
        assert [str(found["a"]), *(f"{key}={value[0]}" for key, value in found.items() if key != "a")] == [
            typed,
            f"{typed or 'b'}={typed}",
        ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encoding_line_ends_and_accents_stay(encoding):
    cafe = unicodedata.normalize("NFC" if encoding == "cp1252" else "NFD", "Café")
    before = f"- {{title: {cafe}, cost: 1}}\r\n- title: Noël\r\n"
    changes = [Set((0, "cost"), "é"), Set((1, "text"), "a\nb"), Move((0,), 1)]
    after = f"- title: Noël\r\n  text: |-\r\n    a\r\n    b\r\n- {{title: {cafe}, cost: é}}\r\n"
    assert edit_document(before.encode(encoding), Path("a.yaml"), changes) == after.encode(encoding)


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_many_changes_take_few_readings(name, monkeypatch):
    cards = [{"title": f"Card {number}"} for number in range(300)]
    text = json.dumps(cards, indent=2) if name == "a.json" else yaml.safe_dump(cards)
    readings, parse = [], ParseCache.parse
    monkeypatch.setattr(ParseCache, "parse", lambda *given: readings.append(1) or parse(*given))
    changes = [Set((number, key), number) for number in range(300) for key in ("title", "cost")]
    changes += [Remove((number,)) for number in range(299, -1, -1) if number != 7]
    assert (json.loads if name == "a.json" else yaml.safe_load)(edit(text, *changes, name=name)) == [
        {"title": 7, "cost": 7}
    ]
    assert len(readings) < 10


class _Untyped(yaml.CSafeLoader):
    """PyYAML's own composer, with merges, and with every scalar as text."""

    yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # noqa: RUF012


def _spots(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*path, key), data
        yield from _spots(value, (*path, key))


def _random_change(chance, data):
    """Return a change, having made it to the data."""
    path, parent = chance.choice(list(_spots(data)))
    key, typed = path[-1], chance.choice(TYPED)
    value = chance.choice([typed, typed, [typed, "b"], {"k": typed, "more": [{"deep": typed}]}])
    kind = chance.choice(["set", "set", "remove", "add", "other", "duplicate"])
    if kind == "remove":
        del parent[key]
        return Remove(path)
    if kind == "set":
        parent[key] = value
        return Set(path, value)
    if isinstance(parent, dict):
        name = f"new {chance.random()}"
        parent[name] = value if kind == "add" else parent.pop(key)
        return Set((*path[:-1], name), value) if kind == "add" else Rename(path, name)
    at = chance.randrange(len(parent) + (kind == "add"))
    if kind == "duplicate":
        parent.insert(key, copy.deepcopy(parent[key]))
        return Duplicate(path)
    parent.insert(at, value if kind == "add" else parent.pop(key))
    return Insert(path[:-1], [value], at) if kind == "add" else Move(path, at)


FILES = [file for top in ("decks", "templates", "tests/samples") for file in sorted((ROOT / top).rglob("*.yaml"))]
FILES += sorted((ROOT / "tests/samples").rglob("*.json"))
ROUNDS = 6


def test_random_changes_to_every_bundled_file():
    chance, made, refusals = random.Random(1), 0, 0
    for file in FILES:
        cache, saved = ParseCache(), file.read_bytes()
        top, problems = cache.parse(decode(saved, file))
        if not top or problems:
            continue
        if chance.random() < 0.3:
            saved = decode(saved, file).text.replace("\n", "\r\n").encode(chance.choice(["utf-8-sig", "utf-16"]))
        for _ in range(ROUNDS):
            source = decode(saved, file)
            top = cache.parse(source)[0]
            meant = json.loads(json.dumps(yaml.load(source.text, _Untyped)))
            if not meant:
                break
            change = _random_change(chance, meant)
            nodes = [top]
            for key in change.path:
                held = nodes[-1].value
                nodes += [held[key]] if isinstance(held, list) or key in held else []
            # What aliases repeat changes with its anchor, which the examples above show.
            shared = "&" in source.text and any(
                node.alias or "&" in source.lines[node.place.line - 1] or "<<" in source.text for node in nodes
            )
            try:
                new = edit_document(saved, file, [change], cache=cache)
            except Mistake as mistake:
                assert "alias" in mistake.message or "<<" in mistake.message, (file, change, source.text)
                refusals += 1
                continue
            assert shared or yaml.load(decode(new, file).text, _Untyped) == meant, (file, change)
            if (
                isinstance(change, Set)
                and isinstance(change.value, str)
                and len(nodes) > len(change.path)
                and not shared
            ):
                _assert_only_its_bytes_changed(source, nodes[-1], new)
            else:
                _assert_only_its_lines_changed(source, nodes[: max(len(change.path), 1)][-1], new)
            saved, made = new, made + 1
    assert made > 400 and refusals < made / 50


def _assert_only_its_bytes_changed(source, node, new):
    if isinstance(node.value, str) and node.key_place and node.key_place.line == node.place.line:
        start, end = byte_span(source, node)
        assert new.startswith(source.data[:start]) and new.endswith(source.data[end:])


def _assert_only_its_lines_changed(source, parent, new):
    lines = decode(new, source.path).lines
    above = source.lines[: (parent.key_place or parent.place).line - 1]
    while above and above[-1].lstrip().startswith(("#", "-")):
        above.pop()
    below = [line for line in source.lines[parent.end[0] :] if line and not line.lstrip().startswith("#")]
    assert (
        lines[: len(above)] == above and [line for line in lines if line in below][-len(below) or len(lines) :] == below
    )
