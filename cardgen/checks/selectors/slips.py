"""Other languages' ways to join and compare, which a selector doesn't have."""

import re

from cardgen.checks.clauses import TOKEN
from cardgen.checks.deck_names import HOW_TO_JOIN, DeckNames
from cardgen.checks.selectors.shorthand import is_string
from cardgen.core.problems import Mistake

_MEANT = {"&": "and", "&&": "and", "||": "or", "AND": "and", "OR": "or", "NOT": "not", "!": "not"}
_MEANT |= {"=>": ">=", "=<": "<=", "<>": "!="}
_FOREIGN = re.compile(r"&&?|\|\||\b(?:AND|OR|NOT)\b|!(?!=)|=[<>]|<>")
_BRACKETED = re.compile(r"[(\[{].*[)\]}]", re.DOTALL)


def slip_in_condition(source: str, names: DeckNames) -> Mistake | None:
    """`source` can't be read as Jinja."""
    bare = TOKEN.sub(lambda token: "''" if is_string(token[0]) else token[0], source)
    if found := _FOREIGN.search(bare):
        return Mistake(f'a selector has no "{found[0]}"', f"write `{_MEANT[found[0]]}`", code="expression")
    if found := re.search("[,;]", _BRACKETED.sub("", bare)):
        return Mistake(f'"{found[0]}" joins nothing in a selector', HOW_TO_JOIN, code="expression")
    if names.meanings(name := bare.partition(" card.")[0]) and name != bare and re.fullmatch(r"[\w: -]+", name):
        return Mistake(f'nothing joins "{name}" to the condition', f"write `{name} and ...`", code="expression")
    return None
