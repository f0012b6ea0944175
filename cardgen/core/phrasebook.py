"""A language as it prints: its plurals, its number words, and its version of cardgen's and a deck's fixed words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cardgen.core.words import listed

# The key of a Phrasebook among a formula's names. Nobody can type it, so it hides no name of a template's.
PHRASEBOOK = "the phrasebook"
NUMBERS = "no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"

_SLOT = re.compile(r"\{(\w+)\}")
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")  # Unicode's names for a language's plural forms
_PLURAL_IN_S = ("en", "fr", "es", "pt", "ca", "gl")


@dataclass(frozen=True)
class Phrasebook:
    language: str = "en"
    phrases: dict[str, str] = field(default_factory=dict)  # the deck's own, which win over the bundled ones

    @property
    def base(self) -> str:
        """`pt` for pt-BR."""
        return re.split("[-_]", self.language)[0].lower()

    def own(self, text: str) -> str:
        """Return the deck's version of a whole text, or the text."""
        return self.phrases.get(text.strip(), text)

    def say(self, english: str, **slots: object) -> str:
        """Return one of the sentences in `core/phrases.py`, with each `{slot}` filled."""
        text = self.phrases.get(english) or self.bundled.get(english, english)
        return _SLOT.sub(lambda found: str(slots.get(found[1], found[0])), text)

    def count(self, number: float, english: str) -> str:
        """Return `80 cards` for `card|cards`."""
        digits = f"{number:,}" if self.base == "en" else str(number)
        return f"{digits} {self.form(number, self.say(english).split('|'))}"

    def percentage(self, english: str) -> str:
        """Return `74,5 %` for `74.5%`, and likewise for `over 99.9%` and `under 0.1%`."""
        bound, _, digits = english.removesuffix("%").rpartition(" ")
        share = self.say("{number}%", number=digits.replace(".", self.say("0.5").strip("05") or "."))
        return self.say(f"{bound} {{share}}", share=share) if bound else share

    def listed(self, items: Iterable[object], word: str = "and") -> str:
        return listed(items, self.say(word))

    def form(self, number: Any, forms: Sequence[str]) -> str:
        """Choose a noun's form: the singular and the plural, or all that the language has, in Unicode's order."""
        if len(forms) == 1:
            forms = [forms[0], forms[0] + "s" * (self.base in _PLURAL_IN_S)]
        if self.base == "en" or not isinstance(number, int | float) or not (rule := _plural_rule(self.language)):
            return forms[0 if number == 1 else 1]
        category = rule(int(number) if isinstance(number, int) else float(number))
        if len(forms) == 2:
            return forms[0 if category == "one" else 1]
        used = [each for each in _CATEGORIES if each in rule.tags or each == "other"]
        return forms[min(used.index(category), len(forms) - 1)]

    @property
    def numbers(self) -> list[str]:
        """The words for 0 to 12. A language that has none here prints digits."""
        words = self.say(NUMBERS)
        return words.split("|") if words != NUMBERS or self.base == "en" else []

    @property
    def bundled(self) -> Mapping[str, str]:
        return {} if self.base == "en" else _bundled(self.base)


ENGLISH = Phrasebook()


@cache
def _bundled(language: str) -> dict[str, str]:
    from cardgen.core.phrases import LANGUAGES, PHRASES

    if language not in LANGUAGES:
        return {}
    return {english: versions[LANGUAGES.index(language)] for english, versions in PHRASES.items()}


@cache
def _plural_rule(language: str) -> Any:
    from babel import Locale, UnknownLocaleError

    for tag in (language.replace("-", "_"), re.split("[-_]", language)[0]):
        try:
            rule = Locale.parse(tag).plural_form
        except (UnknownLocaleError, ValueError):
            continue
        # Babel has an empty rule for a language such as Latin, as for one with no plural, whose nouns have one form.
        return rule if rule.tags else None
    return None
