"""`--sweep goal=10,12,15`: one plan for each of several values."""

from dataclasses import replace

from cardgen.core.problems import UsageError
from cardgen.deck.load import load_deck
from cardgen.playtest.engine import Option
from cardgen.playtest.loader import find_engine
from cardgen.playtest.plan import Plan, read_setting
from cardgen.playtest.report_parts import LETTERS


def swept_plans(plan: Plan, typed: str) -> dict[str, Plan]:
    """Return the plans by names like `goal=10`. The name is a value of the deck, or else a setting of its engine."""
    name, _, rest = (part.strip() for part in typed.partition("="))
    values = list(dict.fromkeys(filter(None, map(str.strip, rest.split(",")))))
    if not name or not 2 <= len(values) <= len(LETTERS):
        hint = "write it like goal=10,12,15"
        raise UsageError(f'--sweep takes a name and 2 to {len(LETTERS)} different values, not "{typed[:60]}"', hint)
    is_setting = name in plan.settings and name not in plan.deck.values
    return {f"{name}={value}": (_with_setting if is_setting else _with_value)(plan, name, value) for value in values}


def _with_setting(plan: Plan, name: str, value: str) -> Plan:
    option = Option(*find_engine(plan.deck, plan.engine_file).options[name])
    return replace(plan, settings=plan.settings | dict([read_setting(f"{name}={value}", {name: option})]))


def _with_value(plan: Plan, name: str, value: str) -> Plan:
    options = plan.deck.options
    deck = load_deck(plan.deck.path, replace(options, values={**options.values, name: value})).original
    deck.require()
    return replace(plan, deck=deck)
