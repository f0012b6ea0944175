"""The data in format-1 uses every key of the first release, and today's schemas still have them all."""

import json
import zipfile
from pathlib import Path

import jsonschema
import pytest
import yaml

DATA = Path(__file__).parent / "format-1"
FILES = {
    "deck": ["every-key/deck.yaml", "every-key/warned.yaml", "looks/*.yaml"],
    "cards": ["every-key/quests.yaml"],
    "template": ["every-key/templates/*.yaml"],
}
ITEM, ANY_NAME = "[]", "*"


def released_schema(kind):
    with zipfile.ZipFile(DATA / "schemas.zip") as archive:
        return json.loads(archive.read(f"{kind}.json"))


def documents(kind):
    return [yaml.safe_load(path.read_bytes()) for pattern in FILES[kind] for path in sorted(DATA.glob(pattern))]


def forms(schema, root, value=None):
    """Yield a schema and all that it refers to or offers in its place. A value narrows a layer to its own kind."""
    if not isinstance(schema, dict):
        return
    yield schema
    others = [each for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, [])]
    others += [schema.get("then"), schema.get("else")]
    kinds = schema.get("dependencies", {}) | schema.get("dependentSchemas", {})
    others += [each for kind, each in kinds.items() if value is None or (isinstance(value, dict) and kind in value)]
    if "$ref" in schema:
        others.append(root)
        for step in schema["$ref"].split("/")[1:]:
            others[-1] = others[-1][step]
    for other in others:
        yield from forms(other, root, value)


def children(form):
    found = {ITEM: form.get("items"), ANY_NAME: form.get("additionalProperties"), **form.get("properties", {})}
    return {step: child for step, child in found.items() if isinstance(child, dict)}


def declared(root):
    """Yield each part of a schema once, with the shortest path to it."""
    queue, seen = [((), root)], set()
    for path, schema in queue:
        for form in forms(schema, root):
            if id(form) not in seen:
                seen.add(id(form))
                yield path, form
                queue += [((*path, step), child) for step, child in children(form).items()]


def entries(form):
    """Return a form's keys and choices, each with its siblings: a card's keys are the same wherever a card stands."""
    names = tuple(form.get("properties") or form.get("enum", ()))
    return {(name, names) for name in names}


def used(value, schema, root):
    for form in forms(schema, root, value):
        yield from (entry for entry in entries(form) if entry[0] in (value if isinstance(value, dict) else [value]))
        below = children(form)
        if isinstance(value, list):
            for item in value:
                yield from used(item, below.get(ITEM), root)
        elif isinstance(value, dict):
            for key, item in value.items():
                if item is not None:
                    yield from used(item, below.get(key, below.get(ANY_NAME)), root)


def names_at(path, root):
    found = list(forms(root, root))
    for step in path:
        found = list({id(each): each for form in found for each in forms(children(form).get(step), root)}.values())
    return {name for form in found for name, _ in entries(form)}


@pytest.mark.parametrize("kind", FILES)
def test_the_data_uses_every_key_and_choice_of_the_release(kind):
    schema = released_schema(kind)
    wanted = {entry for _, form in declared(schema) for entry in entries(form)}
    assert wanted
    assert wanted - {entry for document in documents(kind) for entry in used(document, schema, schema)} == set()


@pytest.mark.parametrize("kind", FILES)
def test_todays_schema_has_every_key_and_choice_and_accepts_the_data(cardgen, kind):
    today = json.loads(cardgen("schema", kind).stdout)
    wanted = {}
    for path, form in declared(released_schema(kind)):
        wanted.setdefault(path, set()).update(name for name, _ in entries(form))
    assert {path: lost for path, names in wanted.items() if (lost := names - names_at(path, today))} == {}
    validator = jsonschema.validators.validator_for(today)(today)
    assert [error.message for document in documents(kind) for error in validator.iter_errors(document)] == []
