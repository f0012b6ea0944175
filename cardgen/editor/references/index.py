"""The one index of where a card, a type or a field is named, other than on the cards themselves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from cardgen.core.problems import Mistake
from cardgen.deck.cards.ids import slug
from cardgen.deck.model import Deck
from cardgen.editor.references.deck_files import in_deck_files
from cardgen.editor.references.jinja import GLOBAL_SCOPE, JinjaReader
from cardgen.editor.references.model import Kind, Reference, Site
from cardgen.editor.references.templates import in_templates, own_templates
from cardgen.editor.typed_deck import TypedDeck, node_at
from cardgen.sources.kinds import MARKDOWN
from cardgen.sources.nodes import inside


class ReferenceIndex:
    def __init__(self, references: Iterable[Reference]) -> None:
        self._named: defaultdict[tuple[Kind, str], list[Reference]] = defaultdict(list)
        self._in_selectors: set[str] = set()  # the types and piles that are named with no word for their kind
        for reference in dict.fromkeys(references):
            mention = reference.mention
            self._named[mention.kind, mention.name].append(reference)
            if mention.form == "selector" and mention.kind != "card":
                self._in_selectors.add(slug(mention.name))

    def to(self, kind: Kind, name: str) -> list[Reference]:
        return self._named.get((kind, name), [])

    def uses_of(self, kind: Kind, name: str) -> list[str]:
        """Say what would need mending if this were deleted."""
        return list(dict.fromkeys(each.site.where for each in self.to(kind, name) if not each.is_removable))

    def would_be_ambiguous(self, card_id: str) -> bool:
        """Whether a selector that means a type or a pile could mean a card with this id too."""
        return slug(card_id) in self._in_selectors


_INDEXES: WeakKeyDictionary[TypedDeck, ReferenceIndex] = WeakKeyDictionary()


def index_of(typed_deck: TypedDeck) -> ReferenceIndex:
    """It is made once for each reading, since every keystroke in a title asks it."""
    if typed_deck not in _INDEXES:
        deck = typed_deck.deck
        references = [*in_deck_files(typed_deck), *in_templates(deck, own_templates(deck)), *_in_rule_sheets(deck)]
        _INDEXES[typed_deck] = ReferenceIndex(references)
    return _INDEXES[typed_deck]


def rule_files(deck: Deck) -> list[Path]:
    """Return the rule sheet, and its translations."""
    if not deck.rulebook:
        return []
    first = deck.folder / deck.rulebook.name
    others = [first.with_suffix(f".{language}{first.suffix}") for language in deck.languages]
    settings = (each for file in deck.files for each in inside(node_at(deck, file, ())).items())
    names = [str(node.value) for key, node in settings if key.partition("_")[0] == "rulebook"]
    found = []
    for name in [*(deck.sources.name_of(each) for each in others), *names]:
        with suppress(Mistake):
            found.append(deck.sources.require(name, MARKDOWN))
    return list(dict.fromkeys([first, *found]))


def _in_rule_sheets(deck: Deck) -> Iterator[Reference]:
    for file in rule_files(deck):
        text, reader = deck.sources.read_source(file).text, JinjaReader(deck)
        reader.read(text, GLOBAL_SCOPE, has_braces=True)
        site = Site(file, text, f"The rule sheet, {file.name}")
        yield from (Reference(mention, site) for mention in reader.read(text, GLOBAL_SCOPE, has_braces=True)[0])
