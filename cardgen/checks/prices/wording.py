"""What the prices show, in a designer's words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from cardgen.checks import stats
from cardgen.checks.prices.fit import Price, PriceFit, Term, Weight, can_be_fitted
from cardgen.checks.prices.outclassed import Outclassed
from cardgen.checks.prices.strengths import Strengths
from cardgen.core.words import counted, listed, some
from cardgen.deck.model import Card, Deck

_MOST_OUTLIERS = 10
_WELL, _FAIRLY = 0.8, 0.5  # shares of the variance that is explained


def figure(number: float) -> str:
    """Return two significant digits, or all of a whole number's."""
    return f"{round(number):,}" if abs(number) >= 10 else f"{round(number, 3) + 0.0:.2g}"


def exact(number: float) -> str:
    return f"{number:,.10g}"


def usual(expected: float, fit: PriceFit) -> str:
    """Return the prices that a designer could print: `3`, or `8 or 9`."""
    step = fit.step
    steps = (expected if fit.goes_negative else max(expected, 0)) / step
    low, high = math.floor(steps + 0.25), math.ceil(steps - 0.25)
    return exact(low * step) if low >= high else f"{exact(low * step)} or {exact(high * step)}"


class PriceWording:
    def __init__(self, deck: Deck, strengths: Strengths) -> None:
        self._deck, self._strengths = deck, strengths
        self._price = self._field(strengths.price)
        self._titles = Counter(card.title for card in deck.cards)

    def card(self, card: Card) -> str:
        """Where cards share a title, their places in the list tell them apart."""
        if self._titles[card.title] == 1:
            return card.title
        place = card.place
        return f"{card.title} ({f'cell {place.cell}' if place.cell else f'line {place.line}'})"

    def _field(self, name: str) -> str:
        label = stats.label_of(self._deck, name)
        return label.lower() if label[1:].islower() else label

    def term(self, term: Term) -> str:
        match term.kind:
            case "number":
                return f"a point of {self._field(term.name)}"
            case "type":
                return f"the type {term.name}"
            case "keyword":
                return term.name
        return "any card, to start with"

    def _names(self, terms: list[Term]) -> str:
        return some(self._field(term.name) if term.kind == "number" else self.term(term) for term in terms)

    def findings(self, fit: PriceFit) -> list[str]:
        if fit.cards < fit.needed:
            cards = counted(fit.cards, "card is", "cards are")
            return [f"{cards} too few to tell what anything costs: that takes {fit.needed} or more."]
        if fit.is_repetitive:
            return [f"Too many of these {fit.cards:,} cards have the same numbers to tell what anything costs."]
        if not fit.prices:
            return [f"These cards share no other number or keyword that their {self._price} could follow."]
        if not fit.holds:
            unclear = f"The {self._price} of these {fit.cards:,} cards doesn't clearly follow their numbers or keywords"
            return [f"{unclear}, so no card is called too cheap or too dear."]
        return [*self._weights(fit), *self._outliers(fit), self._quality(fit)]

    def _weights(self, fit: PriceFit) -> Iterator[str]:
        weights = [weight for weight in fit.weights if weight.term.kind != "base"]
        adding = [weight for weight in weights if weight.is_clear and weight.value > 0]
        taking = [weight for weight in weights if weight.is_clear and weight.value < 0]
        if adding:
            yield self._sentence(adding, "costs about")
        if taking:
            yield self._sentence(taking, "takes off about")
        if unclear := [weight.term for weight in weights if not weight.is_clear]:
            yield f"These cards show no clear price for {self._names(unclear)}."
        if fit.unpriced:
            yield f"Too few cards differ in {self._names(fit.unpriced)} to put a price on that."

    def _sentence(self, weights: list[Weight], verb: str) -> str:
        first, *others = weights
        parts = [f"{self.term(first.term)} {verb} {figure(abs(first.value))}"]
        parts += [f"{self.term(weight.term)} {figure(abs(weight.value))}" for weight in others]
        words = ", and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
        return f"{words[0].upper()}{words[1:]}."

    def _outliers(self, fit: PriceFit) -> Iterator[str]:
        outliers = [price for price in furthest_first(fit) if price.is_outlier]
        yield from (f"{self.outlier(price, fit)}." for price in outliers[:_MOST_OUTLIERS])
        if len(outliers) > _MOST_OUTLIERS:
            yield f"And {counted(len(outliers) - _MOST_OUTLIERS, 'more card is', 'more cards are')} as far off."
        if not outliers:
            yield "No card is further from its usual price than chance would explain."

    def outlier(self, price: Price, fit: PriceFit) -> str:
        expected = usual(price.expected, fit)
        return f"{self.card(price.card)} costs {exact(price.price)}, where {expected} would be usual"

    def _quality(self, fit: PriceFit) -> str:
        how = "well" if fit.explained >= _WELL else "fairly well" if fit.explained >= _FAIRLY else "only loosely"
        kept = counted(sum(not price.is_outlier for price in fit.prices), "card")
        if any(price.is_outlier for price in fit.prices):
            kept = f"the other {kept}"
        explains = f"it explains {fit.explained:.0%} of the differences in {self._price} among {kept}"
        return f"The fit holds {how}: {explains}, and a card is typically {figure(fit.spread)} off."

    def outclassed(self, found: Outclassed) -> str:
        return f"{self.card(found.card.card)} is outclassed by {self.card(found.by.card)}: {self.advantages(found)}"

    def advantages(self, found: Outclassed) -> str:
        def ahead(field: str) -> str:
            is_price = field == self._strengths.price
            theirs, own = (each.price if is_price else each.numbers.get(field, 0) for each in (found.by, found.card))
            return f"{self._field(field)} {exact(theirs)} against {exact(own)}"

        return ", ".join(map(ahead, found.fields))

    def limits(self) -> list[str]:
        """Say what was not looked at."""
        strengths = self._strengths
        found = ["This can't read rules text, so a card that seems too dear or too cheap may be paying for its words."]
        high = [name for name in strengths.numbers if name not in strengths.better_low]
        for word, names in (("More", high), ("Less", sorted(strengths.better_low))):
            if names:
                found.append(f"{word} is taken to be better in {listed(map(self._field, names))}.")
        if variable := [self.card(card) for card in strengths.variable]:
            found.append(f"{some(variable)} can't be priced: a word such as X stands in place of a number.")
        if plain := len(strengths.cards) - len(can_be_fitted(strengths.cards)):
            found.append(f"{counted(plain, 'card has', 'cards have')} no other number, and can't be priced.")
        for name, amounts in strengths.amounts.items():
            typed, number = max(amounts.items(), key=lambda amount: len(amount[0]))
            found.append(f'In {self._field(name)}, "{typed}" is read as {number:.10g}.')
        for name, why in strengths.partly_read.items():
            found.append(f"Only the plain numbers of {self._field(name)} are read: {why}.")
        left_out = strengths.left_out | strengths.unread
        found += [f"The field {self._field(name)} is left out: {why}." for name, why in left_out.items()]
        return found


def furthest_first(fit: PriceFit) -> list[Price]:
    return sorted(fit.prices, key=lambda price: (not price.is_outlier, -round(abs(price.price - price.expected), 6)))
