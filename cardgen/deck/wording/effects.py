"""The printed sentence of an effect is made from its data, so the two can't disagree."""

from collections.abc import Mapping, Sequence

from cardgen.core.phrasebook import PHRASEBOOK
from cardgen.core.problems import Mistake, Problem
from cardgen.deck.model import Card, Deck, Effect, Named


def write_sentences(deck: Deck, sentences: Mapping[str, Named], effects: Sequence[tuple[Effect, Card]]) -> None:
    from cardgen.expressions import template

    formulas, failed = {}, set()
    for key, sentence in sentences.items():
        try:
            formulas[key] = template(sentence.name)
        except Mistake as mistake:
            deck.problems.append(mistake.at(sentence.place))
    for effect, card in effects:
        spoken = []
        for key, value in effect.items():
            if key not in formulas or key in failed:
                card.faulty = True
                continue
            try:
                spoken.append(
                    formulas[key].text(
                        {"n": value, "effect": effect, "card": card, "values": deck.values, PHRASEBOOK: deck.phrasebook}
                    )
                )
            except Mistake as mistake:
                # Once is enough: a sentence that runs out of time would do so again for every card.
                failed.add(key)
                card.faulty = True
                message = f'{mistake.message}, in the effect of "{card.title}" ({card.place})'
                deck.problems.append(Problem(message, sentences[key].place, mistake.hint, code=mistake.code))
        effect.sentence = " ".join(filter(None, map(str.strip, spoken)))
