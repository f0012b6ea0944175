"""What follows from the cards: verdicts, mistakes and faces. A rename must leave these as they were."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from cardgen.core.face import Face, Inset, Shape
from cardgen.core.problems import Problem
from cardgen.deck.model import Card
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, TypedDeck
from cardgen.pdf.paint import fingerprint
from cardgen.project.project import Project
from cardgen.project.render import render_deck

_MOST_ALIKE = 4  # cards with the same type, templates and fields that are drawn to compare
_MOST_DRAWN = 80
# No edit of the user's can call for these: they say that a list is no longer read as the deck's file says.
_MISREADINGS = ("invalid-column", "yaml-syntax")


def changed_result(edit: Transaction, found: TypedDeck) -> str:
    """Return what would happen that wasn't meant, in words that follow "this would"."""
    before, after = (
        [each for each in deck.problems if each.code in _MISREADINGS] for deck in (edit.start.deck, found.deck)
    )
    if effect := _new_mistake(before, after):
        return effect
    if not edit.intent.kept:
        return ""
    old, new = edit.live.project, _with_old_labels(edit)
    for was, verdict in zip(old.verdicts()[0], new.verdicts()[0], strict=False):
        if was.holds != verdict.holds:
            return f'make the check "{verdict.rule}" {"pass" if verdict.holds else "fail"}'
    by_id = {card.id: card for card in new.deck.cards}
    pairs = {typed.card: by_id[found.by_key[typed.key].card.id] for typed in _sample(edit.start)}
    if effect := _new_mistake(_problems(old, pairs.keys()), _problems(new, pairs.values())):
        return effect
    for was_card, card in pairs.items() if edit.intent.kept != "verdicts" else ():
        if _appearance(edit, old, was_card) != _appearance(edit, new, card):
            return f"change how {card.title} looks, whose template goes by the old name"
    return ""


def _with_old_labels(edit: Transaction) -> Project:
    """A renamed field prints its new label, and that is the one thing that may differ."""
    deck, labels = edit.load(), edit.start.deck.labels
    deck.labels |= {new: labels[old] for old, new in edit.intent.renamed_fields.items() if old in labels}
    return Project(deck)


def _sample(typed_deck: TypedDeck) -> list[TypedCard]:
    alike: Counter[Hashable] = Counter()
    ranks = {}
    for typed in typed_deck.cards:
        card = typed.card
        kind = card.type, card.template and card.template.name, card.back and card.back.name, frozenset(card.fields)
        alike[kind] += 1
        if alike[kind] <= _MOST_ALIKE and card.copies and not card.faulty:
            ranks[typed] = alike[kind]
    return sorted(ranks, key=ranks.__getitem__)[:_MOST_DRAWN]


def _problems(project: Project, cards: Iterable[Card]) -> list[Problem]:
    drawn = [project.render_card(card) for card in cards if not card.faulty]
    return render_deck(project.renderer, drawn, project.verdicts(), None).problems


def _new_mistake(before: list[Problem], after: list[Problem]) -> str:
    """They are counted by kind, since their words hold the names that have changed."""
    old = Counter(problem.code for problem in before if problem.severity == "error")
    errors = [problem for problem in after if problem.severity == "error"]
    added = Counter(problem.code for problem in errors) - old
    return next((f"make a new mistake: {each.message}" for each in reversed(errors) if each.code in added), "")


def _appearance(edit: Transaction, project: Project, card: Card) -> list[Hashable]:
    faces = [side.face for side in project.render_card(card).sides]
    # A type's name is printed, so of a renamed type's cards only the colours can be compared.
    return [fingerprint(face) if edit.intent.kept == "faces" else frozenset(_fills(face)) for face in faces]


def _fills(face: Face) -> Iterator[str]:
    for mark in face.marks:
        if isinstance(mark, Inset):
            yield from _fills(mark.face)
        elif isinstance(mark, Shape):
            yield repr(getattr(mark.fill, "stops", mark.fill))
