"""The one index of where a card, a type or a field is named, other than on the cards themselves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

from cardgen.core.problems import DeckError, Mistake
from cardgen.deck.cards.ids import slug
from cardgen.deck.model import Deck
from cardgen.editor.references.deck_files import in_deck_files
from cardgen.editor.references.heirs import heirs_of, ids_changed_by
from cardgen.editor.references.jinja import GLOBAL_SCOPE, JinjaReader
from cardgen.editor.references.model import Kind, Reference, Site
from cardgen.editor.references.templates import in_templates, own_templates
from cardgen.editor.typed_deck import TypedDeck, node_at
from cardgen.editor.wording import file_name
from cardgen.playtest.people.games_file import saved_games
from cardgen.sources.kinds import MARKDOWN, PICTURE
from cardgen.sources.nodes import inside


class ReferenceIndex:
    def __init__(self, deck: Deck, references: Iterable[Reference]) -> None:
        self._deck = deck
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

    def needs_id(self, card_id: str) -> bool:
        """Whether something goes by a card's id that no rename reaches: a picture's file, results or another deck."""
        if card_id.lower() in self._ids_of_heirs or card_id in self._ids_in_results:
            return True
        pictures = self._deck.sources.under(self._deck.folder, PICTURE) if self.to("field", "id") else []
        return any(card_id in picture.stem for picture in pictures)

    @cached_property
    def _ids_in_results(self) -> set[str]:
        try:
            return {key for game in saved_games(self._deck).games for key in game.named_cards}
        except (DeckError, Mistake):
            return set()

    @cached_property
    def _ids_of_heirs(self) -> set[str]:
        ids: set[str] = set()
        for heir in heirs_of(self._deck):
            named = [card.id for card in heir.deck.cards if index_of(heir).to("card", card.id)]
            own = (typed for typed in heir.cards if not heir.is_inherited(typed))
            held = [each for typed in own for targets in heir.targets_of(typed).values() for each in targets]
            ids |= ids_changed_by(heir) | {name.lower() for name in (*named, *(each.card.id for each in held if each))}
        return ids

    def would_be_ambiguous(self, card_id: str) -> bool:
        """Whether a selector that means a type or a pile could mean a card with this id too."""
        return slug(card_id) in self._in_selectors


_INDEXES: WeakKeyDictionary[TypedDeck, ReferenceIndex] = WeakKeyDictionary()


def index_of(typed_deck: TypedDeck) -> ReferenceIndex:
    """It is made once for each reading, since every keystroke in a title asks it."""
    if typed_deck not in _INDEXES:
        deck = typed_deck.deck
        references = [*in_deck_files(typed_deck), *in_templates(deck, own_templates(deck)), *_in_rule_sheets(deck)]
        _INDEXES[typed_deck] = ReferenceIndex(deck, references)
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
        site = Site(file, text, f"The rule sheet, {file_name(file, deck.folder)}")
        yield from (Reference(mention, site) for mention in reader.read(text, GLOBAL_SCOPE, has_braces=True)[0])
