"""The printed sentence of an effect is made from its data, so the two can't disagree."""

from collections.abc import Mapping, Sequence

from cardgen.core.phrasebook import PHRASEBOOK
from cardgen.core.problems import Mistake, Problem
from cardgen.deck.model import Card, Deck, Effect, Named


def write_sentences(deck: Deck, sentences: Mapping[str, Named], effects: Sequence[tuple[Effect, Card]]) -> None:
    from cardgen.expressions import as_text, template
    from cardgen.expressions.loose_markers import call_with_twins, field_value

    formulas, failed = {}, set()
    for key, sentence in sentences.items():
        try:
            formulas[key] = template(sentence.name)
        except Mistake as mistake:
            deck.problems.append(mistake.at(sentence.place))
    for effect, card in effects:
        spoken = []
        scope = {"effect": effect, "card": card, "values": deck.values, PHRASEBOOK: deck.phrasebook}
        for key, value in effect.items():
            if key not in formulas or key in failed:
                card.faulty = True
                continue
            try:
                spoken.append(call_with_twins(as_text, formulas[key](scope | {"n": field_value(value)})))
            except Mistake as mistake:
                # Once is enough: a sentence that runs out of time would do so again for every card.
                failed.add(key)
                card.faulty = True
                message = f'{mistake.message}, in the effect of "{card.title}" ({card.place})'
                deck.problems.append(Problem(message, sentences[key].place, mistake.hint, code=mistake.code))
        effect.sentence = call_with_twins(_paragraph, spoken)


def _paragraph(sentences: list[str]) -> str:
    return " ".join(filter(None, map(str.strip, sentences)))
