"""A formula gives the same value or mistake as closures as it does in Jinja's compiled code, and pays no less."""

import random

import pytest

from cardgen.expressions import FormulaMistake, budget, formula
from cardgen.expressions.loose_markers import field_value, with_loose_escaped

SCOPE = {
    "n": 3,
    "half": 0.5,
    "word": "Iron crow",
    "star": field_value("2 * 3"),
    "blank": None,
    "result": 7,
    "costs": [2, 0, 5],
    "prop": {"x": 4, "2": "two", "color": None},
    "props": [{"x": 1}, {"x": 0}],
}
ATOMS = [*SCOPE, "nobody", "prop.x", "prop.color", "prop.y", "props[0].x", "0", "2", "1.5", "'a'", "''", "true", "none"]
SIGNS = "+ - * / // % ** ~ and or == != < <= > >= in"
FILTERS = "length default(B) plural(B) join(B) round words upper map(B) select(B)"
SHAPES = [
    *(f"(A {sign} B)" for sign in SIGNS.split()),
    *(f"(A | {name})" for name in FILTERS.split()),
    *(f"(A is {name})" for name in ("filled", "not filled", "defined", "odd", "in(B)", "divisibleby(B)", "filter")),
    *("(A not in B)", "(not A)", "(-A)", "(A if B else C)", "(A if B)", "(A < B < C)", "[A, B]", "(A)[B]", "(A)[1:]"),
    *("max(A, B)", "range(A)", "(A).split()", "prop.get(A, B)", "(A)(B)", "(A | round(precision=1))"),
]
FRAMES = ["{{ A }}", "{{ A }}%", "*{{ A }} and {{ B }}*"]


def filled(shape, chance, depth):
    for letter in "ABC":
        shape = shape.replace(letter, random_expression(chance, depth)) if letter in shape else shape
    return shape


def random_expression(chance, depth):
    return filled(chance.choice(SHAPES), chance, depth - 1) if depth and chance.random() < 0.8 else chance.choice(ATOMS)


def outcome(source):
    made = formula.template.__wrapped__(source)
    try:
        with budget:
            value = made(SCOPE)
    except FormulaMistake as mistake:
        return (type(mistake), mistake.message, mistake.hint, mistake.line), 0
    escaped = isinstance(value, str) and with_loose_escaped(value)
    return (type(value), repr(value), escaped, made.reads), budget.spent


@pytest.mark.filterwarnings("ignore::SyntaxWarning")  # Python's, at compiling 2[1:]
def test_closures_and_compiled_code_agree(monkeypatch):
    chance = random.Random(1)
    sources = [filled(chance.choice(FRAMES), chance, 2) for _ in range(300)]
    quick = [outcome(source) for source in sources]
    monkeypatch.setattr(formula, "_LONGEST_CLOSURE", 0)
    for source, (result, cost) in zip(sources, quick, strict=True):
        expected, least = outcome(source)
        assert result == expected, source
        assert cost >= least, source  # the compiler works constants out beforehand


def test_common_formulas_are_not_compiled(monkeypatch):
    monkeypatch.delattr("jinja2.Environment.compile")
    source = "{{ max(prop.x, n) * 2 if prop.color or n > 2 else 0 }}% of {{ costs | length | plural('card') }}"
    assert formula.template.__wrapped__(source)(SCOPE) == "8% of 3 cards"
