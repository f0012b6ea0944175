import json
import subprocess
import sys

import pytest
from support import write


def one_text(source):
    return f"layers: [{{inset: 5, text: {json.dumps(source)}}}]"


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__ }}",
        "{{ card.__class__.__init__.__globals__ }}",
        "{{ card.place.source.text }}",
        "{{ card['place'] }}",
        "{{ deck.path }}",
        "{{ range.__globals__ }}",
        "{{ '{0.place}'.format(card) }}",
        "{{ [card] | map(attribute='fields') | join }}",
        "{{ card | attr('place') }}",
        "{{ self._TemplateReference__context }}",
        "{{ cycler.__init__ }}",
        "{{ values.update({'a': 1}) }}",
        "{% include 'game.yaml' %}",
        "{% import 'game.yaml' as secret %}",
    ],
)
def test_a_template_reaches_nothing_but_the_deck(problems, source):
    (found,) = problems(one_text(source))
    assert found["severity"] == "error" and found["line"] == 1


ENDLESS = [
    one_text("{{ 9 ** (9 ** 9) }}"),
    one_text("{{ 'x' * 10 ** 12 }}"),
    one_text("{{ range(10 ** 12) | length }}"),
    one_text("{{ '%999999999999d' % 1 }}"),
    one_text("{{ ('x' * 99999) | replace('x', 'y' * 99999) }}"),
    one_text("{{ range(99999) | join('x' * 99999) }}"),
    one_text("{{ [1] | batch(10 ** 12, 0) }}"),
    one_text("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"),
    one_text("{% set n = namespace(a='x') %}{% for i in range(99) %}{% set n.a = n.a ~ n.a %}{% endfor %}"),
    one_text("{% set n = namespace(a=1) %}{% for i in range(99) %}{% set n.a = [n.a, n.a] %}{% endfor %}{{ n.a }}"),
    one_text("{% set n = namespace(a=9) %}{% for i in range(99) %}{% set n.a = n.a * n.a %}{% endfor %}"),
    one_text("{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}"),
    one_text("{{ scatter(10 ** 9) }}"),
    "layers: [{for: a in range(9999), group: [{for: b in range(9999), rect: red}]}]",
    "layers: [use: look, use: look]",
]


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with RLIMIT_AS")
def test_endless_templates_are_refused_under_a_cap_on_memory():
    for number, template in enumerate(ENDLESS):
        write(f"templates/t{number}.yaml", template.replace("look", f"t{number}"))
    write("game.yaml", "cards:\n" + "".join(f"- {{title: C{n}, template: t{n}}}\n" for n in range(len(ENDLESS))))
    capped = "import resource; resource.setrlimit(resource.RLIMIT_AS, (600 << 20,) * 2); import cardgen.cli.main as m"
    command = [sys.executable, "-c", f"{capped}; m.main()", "check", "game.yaml", "--json"]
    found = json.loads(subprocess.run(command, capture_output=True, timeout=120).stdout)["problems"]
    assert [problem["file"] for problem in found] == [f"templates/t{number}.yaml" for number in range(len(ENDLESS))]
    assert all("limit" in problem["message"] for problem in found)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("{{ 2 | plural('card') }}, {{ 1 | words | plural('die', 'dice') }}", "2 cards, one die"),
        ("{{ ['a', 'b', 'c'] | listed('or') }}", "a, b or c"),
        ("{{ '**x** :a:' | plain }}", "**x** :a:"),
        ("{{ 6 / 2 }} {{ 0.1 + 0.2 }} {{ card.cost }} {{ card.cost + 1 }}", "3 0.3 1.50 2.5"),
        ("{{ 'black' | mix('white', 0.2) }} {{ 'red' | alpha(0) }}", "#333333 #ff000000"),
        ("{{ card.gone | default('none') }} {{ sin(90) }} {{ width }}", "none 1 60"),
    ],
)
def test_filters_and_numbers_print_as_the_manual_says(draw, source, printed):
    assert draw(one_text(source), "{title: Ash, cost: 1.50}").text == printed
