"""A rename reaches all that names a field, a type or a card, and nothing that only looks like it."""

from pathlib import Path

import pytest
from support import write

DECK = """
    template: own
    rulebook: rules.md
    look: {hide: [secret], colors: {beast: green}}
    same_size: [motto]
    types:
      beast:
        fields: {twice: {formula: card.power * 2}}
        cards:
          - {title: Frog, power: 2, turn: 1, secret: Weak to salt, motto: Hop., hits: beast}
          - {title: Toad, power: 1, turn: 2, secret: None at all, motto: Sit., hits: bird}
    checks:
      - {rule: A, expect: "chance(1, '(power >= 2) >= 1') > 0"}
      - {rule: B, count: "beast and power=2", is: 1}
      - {rule: C, count: "type=beast", where: "hits == 'beast'", is: 1}
      - {rule: D, expect: "cards('frog') | selectattr('power') | map(attribute='turn') | list == [1]"}
    """
TEMPLATE = """
    vars:
      shades: {beast: "#aa0000"}
      rest: "{{ other_fields(card, 'title', 'turn', 'motto') }}"
    layers:
      - {rect: "{{ shades[card.type] }}", height: 5}
      - {for: "p in scatter(3, 1)", ellipse: grey, x: "{{ p.turn * 40 }}", y: 70, width: 2, height: 2}
      - {text: "{{ card.turn }} {{ card['motto'] }} beast", y: 10, height: 10, inset: 5, if: "card.type in ['beast']"}
      - {text: "{% for field in rest if field.name != 'hits' %}{{ field.value }} {% endfor %}", inset: 20}
    """
RULES = """
    # Pond

    {% macro many(kind) %}{{ count(kind) }}{% endmacro %}
    A beast has power. {{ many("beast") }}, {{ deck.rows.beast | length }}, {{ card_named("frog").power }}.
    {% for one in cards("all") %}{{ one.power }}{% endfor %}

    {{ figure("frog") }}
    """
FILES = {"game/deck.yaml": DECK, "game/templates/own.yaml": TEMPLATE, "game/rules.md": RULES}


@pytest.fixture
def changed(session, cardgen):
    """Run an action on the game, and return the lines that it changed."""

    def run(action, **arguments):
        before = {line for path, text in FILES.items() for line in write(path, text).read_text().splitlines()}
        game = session("game")
        game.set("frog", **arguments) if action == "set" else game.act(action, **arguments)
        cardgen("check", "game")
        return "\n".join(
            line.strip() for path in FILES for line in Path(path).read_text().splitlines() if line not in before
        )

    return run


def test_a_hidden_field_stays_hidden(changed):
    assert "hide: [weakness]" in changed("rename-field", name="secret", label="Weakness")


def test_a_field_is_followed_into_wants_selectors_filters_and_formulas(changed):
    lines = changed("rename-field", name="power", label="Might")
    assert lines.count("might") == 8 and "A beast has power." in lines and lines.count("power") == 1


def test_a_scattered_point_s_turn_is_no_field(changed):
    lines = changed("rename-field", name="turn", label="Round")
    assert "card.round" in lines and "'title', 'round'" in lines and "attribute='round'" in lines
    assert "scatter" not in lines


def test_a_field_in_brackets_and_in_same_size(changed):
    lines = changed("rename-field", name="motto", label="Cry")
    assert "same_size: [cry]" in lines and "card['cry']" in lines


def test_a_type_is_followed_where_it_is_a_type(changed):
    lines = changed("rename-type", name="beast", to="pond life")
    for followed in ("shades: {pond life:", "in ['pond life']", 'many("pond life")', "deck.rows['pond life']"):
        assert followed in lines
    for kept in ("hits == 'beast'", "}} beast", "A beast has"):
        assert kept in lines


def test_an_id_is_followed_and_a_new_title_keeps_it(changed):
    assert changed("set", id="hopper").count("hopper") == 4
    assert changed("set", title="Hopper").count("\n") == 0


def test_a_field_that_is_read_by_a_name_that_is_worked_out_gets_a_label(session):
    write("game/deck.yaml", "template: own\ncards: [{title: Frog, power: 2}]\n")
    write("game/templates/own.yaml", """layers: [{text: "{{ card['po' ~ 'wer'] | default('') }}", inset: 8}]\n""")
    session("game").act("rename-field", name="power", label="Might")
    assert Path("game/deck.yaml").read_text().endswith("power: 2}]\nfields:\n  power:\n    label: Might\n")
