"""Editing a deck that extends another, and what a deletion says first."""

from pathlib import Path

import pytest
import yaml
from support import edit, write

from cardgen.core.problems import Mistake
from cardgen.editor.actions.settings import settings

BASE = """
    players: {min: 2, max: 6}
    values: {hand: 5, goal: {2: 10, 3: 15}}
    types:
      imp: {template: small, cards: [{title: Ember, flavor: Hot., copies: 4}]}
      elf: {template: tall, cards: [{title: Elf, flavor: Cool.}]}
    checks:
      - {rule: Five cards, count: all, is: 5}
      - {rule: Imps speak, each: imp, expect: card.flavor is filled}
      - {rule: Elves speak, each: elf, expect: card.flavor is filled}
    """


@pytest.fixture
def variant(session):
    write("base/deck.yaml", BASE)
    for name in ("small", "tall"):
        write(f"base/templates/{name}.yaml", 'layers: [{text: "{{ card.flavor }}"}]')
    write("more/deck.yaml", "extends: ../base\n")
    return session("more")


def own():
    keys = yaml.load(Path("more/deck.yaml").read_text(), yaml.BaseLoader)
    return {key: value for key, value in keys.items() if key != "extends"}


def state(game):
    game.live.refresh()
    game.live.finish()
    return game.live.state


def test_only_what_differs_from_the_base_is_written(variant):
    goal = settings(variant.live)["joined"]["values"]["goal"]
    variant.act("set-key", path=["values", "goal"], value={"2": "12"}, was=goal)
    variant.act("set-key", path=["players", "max"], value="4", was="")
    assert own() == {"values": {"goal": {"2": "12", "3": ""}}, "players": {"max": "4"}}
    variant.act("set-key", path=["values", "goal"], value=goal, was={"2": "12"})
    variant.act("set-key", path=["players", "max"], value="", was="4")
    assert own() == {}
    variant.act("delete-value", name="hand")
    assert list(variant.live.project.deck.values) == ["goal"]


@pytest.mark.parametrize("mistake", ["{min: 2, max: many}", "{min: 2, max: ]"])
def test_a_mistake_in_the_base_is_named_by_its_path(variant, mistake):
    edit("base/deck.yaml", "{min: 2, max: 6}", mistake)
    assert state(variant)["problems"][0]["where"].startswith("../base/deck.yaml, line ")


def test_a_deletion_from_the_base_is_refused_before_it_is_asked_about(variant):
    with pytest.raises(Mistake, match=r"^\.\./base/deck.yaml belongs"):
        variant.act("uses-of-type", name="imp")
    with pytest.raises(Mistake, match="deck that this one extends"):
        variant.act("uses-of-field", name="flavor", type="imp")


def test_a_bases_check_takes_new_words(variant):
    write("more/deck.yaml", "extends: ../base\ncards: [{title: Orc, type: imp, flavor: Big.}]\n")
    failed = state(variant)["checks"][0]
    variant.act("edit-check", key=failed["key"], check=failed["offer"]["typed"], was=failed["typed"])
    assert own()["remove"] == ["Five cards"] and own()["checks"] == [{"rule": "Six cards", "count": "all", "is": "6"}]
    assert [check["holds"] for check in state(variant)["checks"]] == [True] * 3


def test_deleting_a_field_from_one_type_names_only_what_that_affects(variant, session):
    base, before = session("base"), Path("base/deck.yaml").read_text()
    uses = base.act("uses-of-field", name="flavor", type="imp")["uses"]
    assert uses == ["The check “Imps speak”", "The template small.yaml"]
    assert len(base.act("uses-of-field", name="flavor")["uses"]) == 4
    assert Path("base/deck.yaml").read_text() == before
