"""Finding the cards in a YAML or JSON file that was not written for cardgen."""

from typing import NamedTuple

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Place
from cardgen.core.words import closest
from cardgen.deck.cards.ids import slug
from cardgen.deck.keys.deck_keys import DECK_KEYS
from cardgen.deck.lists.vocabulary import LONGEST_TITLE, role_of, squashed
from cardgen.sources.nodes import Node, inside

LIST_HINT = 'write a list of cards, as in "- title: Otter" with "  text: Swim." on the next line, and so for each card'
# Keys that hold cards without saying what kind they are.
MAIN_KEYS = ("cards", "card", "deck", "cardlist", "allcards", "data", "list", "results", "rows", "entries", "records")
_ASIDES = (
    "meta",
    "metadata",
    "info",
    "settings",
    "config",
    "defaults",
    "authors",
    "credits",
    "players",
    "rules",
    "tags",
)
_SHARED_KEYS = ("name", "version", "format")  # of a deck, but of most other files too
_DEEPEST = 4


class FoundList(NamedTuple):
    name: str
    cards: list[Node]
    place: Place
    type: str = ""
    renamed: bool = False  # its cards were put together from keys, so no template knows their fields yet

    @property
    def is_main(self) -> bool:
        return not self.type and squashed(self.name) in MAIN_KEYS

    @property
    def is_aside(self) -> bool:
        return squashed(self.name) in _ASIDES


def is_card_list(top: Node) -> bool:
    """Tell a list of cards from a deck file, even from one with a slip in its keys."""
    if not isinstance(top.value, dict):
        return isinstance(top.value, list)
    keys = {key: node for key, node in top.value.items() if not key.startswith("_")}
    unknown = {key: node for key, node in keys.items() if key not in DECK_KEYS}
    own = [key for key in keys if key in DECK_KEYS and key not in (*_SHARED_KEYS, "cards")]
    is_json = top.place.source.path.suffix.lower() == ".json"
    if "cards" in keys:
        if own and not is_json:
            return False
        cards = [
            card.value for group in groups_in(Node({"cards": keys["cards"]}, top.place), []) for card in group.cards
        ]
        headers = {key for card in cards if isinstance(card, dict) for key in card}
        is_foreign = "title" not in headers and any(role_of(key) not in ("", key) for key in headers)
        is_mapping = isinstance(keys["cards"].value, dict) and "file" not in keys["cards"].value and bool(headers)
        if is_json and (is_foreign or unknown):
            return bool(cards) and (is_foreign or not own)
        return not own and "file" not in headers and (is_foreign or (is_mapping and _holds_mappings(keys["cards"])))
    if any(key.lower() != "cards" and closest(key, ("cards", "types"), 0.8) for key in unknown) and not is_json:
        return False
    groups = groups_in(Node(unknown, top.place), [])
    return sum(len(group.cards) if group.renamed else 1 for group in groups) > len(own)


def groups_in(node: Node, unread: list[str], name: str = "", kind: str = "", depth: int = 0) -> list[FoundList]:
    """Return the lists of cards in a value, and add to `unread` the keys that hold none."""
    place = node.key_place or node.place
    if isinstance(node.value, list):
        items = [item for item in node.value if item.value is not None]
        if items and depth < _DEEPEST and all(map(_named_list, items)):
            return [group for item in items for group in _groups_under(item, unread, kind, depth)]
        if sum(bool(_side(item, "front")) for item in with_pauses(items)) * 2 > len(items):
            return [FoundList(name, _from_sides(items, name, unread), place, kind, renamed=True)]
        if len(items) > 0 and all(isinstance(item.value, list) for item in items):
            return _from_rows(items, name, place, kind)
        if items and all(len(inside(item)) == 1 and _holds_mappings(item) for item in items):
            entries = [each for item in items for each in inside(item).items()]
            if len({key for key, _ in entries}) > 1 or len(entries) == 1:
                return [FoundList(name, [titled(*each) for each in entries], place, kind, renamed=True)]
            return [FoundList(name, [card for _, card in entries], place, kind)]
        if depth and items and _are_texts(items):
            return [FoundList(name, from_texts(items), place, kind, renamed=True)]
        return [FoundList(name, node.value, place, kind)] if items or not depth else []
    entries_by_key = {key: entry for key, entry in inside(node).items() if not key.startswith(("_", "$"))}
    if not entries_by_key or depth >= _DEEPEST:
        return []
    return _from_mapping(entries_by_key, FoundList(name, [], place, kind, renamed=True), unread, depth)


def _from_mapping(entries: dict[str, Node], own: FoundList, unread: list[str], depth: int) -> list[FoundList]:
    """`own` takes the cards that the mapping holds under their titles."""
    if _is_columns(entries):
        rows = zip(*(node.value for node in entries.values() if isinstance(node.value, list)), strict=True)
        return [own._replace(cards=[Node(dict(zip(entries, row, strict=True)), row[0].place) for row in rows])]
    if len(entries) > 1 and all(isinstance(node.value, str) for node in entries.values()):
        is_card = any(role_of(key) or key in DECK_KEYS for key in entries)
        return [] if is_card else [own._replace(cards=[titled(*each) for each in entries.items()])]
    has_records = any(
        _holds_records(node) or (isinstance(node.value, dict))
        for key, node in entries.items()
        if squashed(key) not in _ASIDES
    )
    groups = []
    for key, node in entries.items():
        label = key.lstrip(":")
        kind = own.type if squashed(key) in MAIN_KEYS else label
        is_aside = squashed(key) in _ASIDES
        if isinstance(node.value, dict) and not is_aside and squashed(key) not in MAIN_KEYS and not _holds_cards(node):
            own.cards.append(titled(key, node))
        elif (
            _holds_records(node) or not (has_records or is_aside) or squashed(key) in MAIN_KEYS or _holds_cards(node)
        ) and (found := groups_in(node, unread, label if kind == label else own.name or label, kind, depth + 1)):
            groups += found
        elif isinstance(node.value, list) and len(node.value) > 2 and not is_aside:
            groups += groups_in(node, unread, label, kind, depth + 1) if _is_phrases(node) else []
            unread += [] if _is_phrases(node) else [label]
        elif node.value is not None:
            unread.append(label)
    # Beside lists, a lone mapping is more often their settings than a card.
    if groups and len(own.cards) == 1:
        unread.append(str(inside(own.cards.pop()).get("title", Node("a mapping", own.place)).value))
    return [own, *groups] if own.cards else groups


def _holds_mappings(node: Node) -> bool:
    return all(isinstance(entry.value, dict | list) for entry in inside(node).values()) and any(
        isinstance(entry.value, dict) or _holds_records(entry) for entry in inside(node).values()
    )


def _holds_records(node: Node) -> bool:
    return isinstance(node.value, list) and any(map(inside, node.value)) and not _are_texts(node.value)


def _are_texts(items: list[Node]) -> bool:
    return any(isinstance(item.value, str) for item in items) and all(map(_text_of, items))


def _text_of(item: Node) -> str:
    """Return a text as it was typed, though YAML takes one with a colon for a key and its value."""
    match list(inside(item).items()):
        case [(key, Node(value=str() | None) as node)] if not role_of(key):
            return f"{key}: {node.value or ''}".strip()
    return item.value if isinstance(item.value, str) else ""


def _holds_cards(node: Node) -> bool:
    """Whether a mapping is a group of cards, and not one card."""
    entries = inside(node)
    if any(squashed(key) == "cards" and isinstance(entry.value, list | dict) for key, entry in entries.items()):
        return True
    return _holds_mappings(node) and not any(map(role_of, entries))


def _is_phrases(node: Node) -> bool:
    """Whether a list of texts could be cards, as the answers in a party game are, and not just a list of names."""
    items = node.value if isinstance(node.value, list) else []
    return sum(" " in str(item.value) for item in items) * 2 > len(items)


def _named_list(item: Node) -> bool:
    """Whether an entry is a group, as `{name: Spells, cards: [...]}` and `{Spells: [...]}` are."""
    entries = inside(item)
    return any(
        _holds_records(node) and (squashed(key) == "cards" or (len(entries) == 1 and not role_of(key)))
        for key, node in entries.items()
    )


def _groups_under(item: Node, unread: list[str], kind: str, depth: int) -> list[FoundList]:
    entries = inside(item)
    names = [node.value for key, node in entries.items() if role_of(key) in ("title", "type", "id")]
    key = next(key for key in entries if squashed(key) == "cards" or len(entries) == 1)
    name = next((each for each in names if isinstance(each, str)), "" if squashed(key) == "cards" else key)
    return groups_in(entries[key], unread, name, name or kind, depth + 1)


def _is_columns(entries: dict[str, Node]) -> bool:
    """Whether each key holds a column, as in Squib's data."""
    lengths = {
        len(node.value) if isinstance(node.value, list) and not _holds_records(node) else 0 for node in entries.values()
    }
    return len(entries) > 1 and len(lengths) == 1 and 0 not in lengths and any(map(role_of, entries))


def from_texts(items: list[Node]) -> list[Node]:
    """Return a card for each text. Short ones are titles."""
    texts = list(map(_text_of, items))
    key = "text" if sum(len(text.split()) > LONGEST_TITLE for text in texts) * 10 > len(texts) else "title"
    pairs = zip(texts, items, strict=True)
    return [Node({key: Node(text, item.place, size=item.size)}, item.place, size=item.size) for text, item in pairs]


def _side(item: Node, name: str) -> Node | None:
    """Return the mapping that a card has under `front` or `back`, if it has no words outside them."""
    entries = inside(item)
    if any(role_of(key) in ("title", "text") for key in entries):
        return None
    return next((node for key, node in entries.items() if squashed(key) == name and inside(node)), None)


def _from_sides(items: list[Node], group: str, unread: list[str]) -> list[Node]:
    """Return a card for each front, and one for its back, which prints as its reverse."""
    cards = []
    for number, item in enumerate(items, 1):
        entries, front, back = inside(item), _side(item, "front"), _side(item, "back")
        if not front:
            # Such an entry only holds what the cards share through YAML's anchors.
            if len(entries) == 1 and _holds_mappings(item):
                unread += entries.keys() - unread
            else:
                cards.append(item)
            continue
        own = {key: node for key, node in entries.items() if node is not front and node is not back} | inside(front)
        cards.append(Node(own, item.place, size=item.size))
        if back:
            reverse = slug(f"back {number} {group} {item.place.source.path.stem}")
            own["back"] = Node(f"card:{reverse}", back.place)
            shown = {key: node for key, node in inside(back).items() if role_of(key) not in ("id", "copies")}
            cards.append(Node(shown | {"id": Node(reverse, back.place)}, back.place, size=back.size))
    return cards


def _from_rows(rows: list[Node], name: str, place: Place, kind: str) -> list[FoundList]:
    """Read rows under a header row, as some programs write a table in JSON."""
    header, *others = [row.value for row in rows if isinstance(row.value, list)]
    keys = [str(cell.value) for cell in header]
    if not any(map(role_of, keys)) or any(len(row) > len(keys) for row in others):
        return []
    cards = [Node(dict(zip(keys, row, strict=False)), node.place) for row, node in zip(others, rows[1:], strict=True)]
    return [FoundList(name, cards, place, kind, renamed=True)]


def titled(key: str, node: Node) -> Node:
    """Return the card that a key names. The key is its id if it has a title of its own."""
    place = node.key_place or node.place
    entries = inside(node)
    if isinstance(node.value, str):
        entries = {"copies" if node.value.isdigit() else "text": node}
    roles = set(map(role_of, entries))
    role = "title" if "title" not in roles else "id" if "id" not in roles else ""
    named = {role: Node(key.lstrip(":"), place)} if role else {}
    return Node(named | entries, place, size=node.size + 1)
