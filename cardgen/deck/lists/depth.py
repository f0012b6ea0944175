"""How far down in a YAML or JSON file the cards are: as the user says it, and the doubt where its shape can't tell."""

from collections.abc import Iterator, Sequence
from statistics import median

from cardgen.core.cures import Cure
from cardgen.core.problems import Place
from cardgen.deck.doubts import advice, doubt, or_ignore
from cardgen.deck.lists.groups import MAIN_KEYS, FoundList, from_texts, titled
from cardgen.deck.lists.vocabulary import role_of, squashed
from cardgen.deck.model import Deck
from cardgen.sources.nodes import Node, inside

_LONGEST_WORD_LIST = 8  # on one card
_LEAST_WORD_LISTS = 5  # fewer are likelier to be the types of a game


def groups_at(node: Node, depth: int, name: str = "") -> list[FoundList]:
    """Return each value that lies so many levels down as a card. Its key is its title, and the key above its type."""
    if depth > 1:
        return [group for key, child in _children(node) for group in groups_at(child, depth - 1, key or name)]
    children = [(key, child) for key, child in _children(node) if child.value is not None]
    if all(not key and isinstance(child.value, str) for key, child in children):
        cards = from_texts([child for _, child in children])
    else:
        cards = [_card(key, child) for key, child in children]
    kind = "" if squashed(name) in MAIN_KEYS else name
    return [FoundList(name, cards, node.key_place or node.place, kind, renamed=True)] if cards else []


def _card(key: str, node: Node) -> Node:
    if isinstance(node.value, list):
        node = Node({"text": node}, node.place, node.key_place, size=node.size)
    return titled(key, node) if key else node


def _children(node: Node) -> list[tuple[str, Node]]:
    if isinstance(node.value, list):
        return [("", item) for item in node.value]
    return [(key.lstrip(":"), child) for key, child in inside(node).items() if not key.startswith(("_", "$"))]


def levels(node: Node, depth: int = 0) -> Iterator[tuple[Node, int]]:
    """Yield each value within this one, with how far down it is."""
    for _, child in _children(node):
        yield child, depth + 1
        yield from levels(child, depth + 1)


def doubt_depth(deck: Deck, top: Node, groups: Sequence[FoundList]) -> bool:
    """Return whether there is a doubt."""
    if not groups or not all(group.renamed for group in groups):
        return False
    cards = [inside(card) for group in groups for card in group.cards]
    usual = median(len(group.cards) for group in groups)
    are_words = all(card.keys() == {"title"} for card in cards)
    if are_words and len(groups) >= max(_LEAST_WORD_LISTS, usual) and usual <= _LONGEST_WORD_LIST:
        message = f'each word under "{groups[0].name}" prints as a card, but they may belong on one'
        return _doubt(deck, top, groups[0].place, message)
    if cards and all(map(_holds_prompts, cards)):
        key, node = next((key, node) for key, node in cards[0].items() if not role_of(key))
        message = f'"{key}" and the texts beside it print on one card, but each may be a card'
        return _doubt(deck, top, node.key_place or node.place, message)
    return False


def _holds_prompts(card: dict[str, Node]) -> bool:
    """Whether a mapping holds only sentences, under keys that are too many or too short to be a card's fields."""
    texts = {key: node.value for key, node in card.items() if key != "title"}
    if len(texts) < 3 or any(map(role_of, texts)):
        return False
    are_sentences = all(isinstance(text, str) and len(text.split()) > 2 for text in texts.values())
    return are_sentences and (len(texts) > 5 or sum(len(key) < 3 for key in texts) * 2 > len(texts))


def _doubt(deck: Deck, top: Node, place: Place, message: str) -> bool:
    depth = next((depth for node, depth in levels(top) if node.key_place == place), 0)
    if depth:
        cure = Cure(depth=str(depth))
        hint = f"if so, {advice(deck, cure)}; {or_ignore(deck, 'card-depth')}"
        doubt(deck, "card-depth", message, place, hint, cure)
    return bool(depth)
