"""The words that designers put in headers. Case, spaces and accents don't count."""

import re
import unicodedata
from functools import lru_cache

from cardgen.deck.cards.ids import words_of

LONGEST_TITLE = 5  # in words, where no header says what a text is

# The headers for each role, strongest claim first.
ROLE_NAMES = {
    "title": "title name cardtitle cardname",
    "text": "text description effect rules cardtext rulestext effecttext",
    "art": "art image icon",
    "copies": "copies qty quantity count",
    "flavor": "flavor flavour flavortext flavourtext",
    "type": "type cardtype",
    "cost": "cost",
    "id": "id",
    "pile": "pile",
}
# These may mean something else, so they count only if the cells suit the role.
ROLE_GUESSES = {
    "title": "titel titre titulo titolo tytul nom nombre nome naam nazwa название имя "
    "titles names titres titulos titoli noms nombres nomes nomi namen nazwy",
    "text": "texte texto testo tekst beschreibung descripcion descricao descrizione beschrijving opis effekt effet "
    "efecto текст описание effetto efeito efekt эффект texts descriptions effects textes textos testi teksten "
    "beschreibungen descripciones descricoes descrizioni beschrijvingen opisy effekte effets efectos effetti efeitos "
    "effecten efekty эффекты desc carddescription cardeffect",
    "art": "picture artwork illustration gameicon cardart cardimage cardicon imagefile artfile iconname "
    "bild imagen imagem immagine icone icono afbeelding obraz картинка",
    "copies": "anzahl menge quantite nombre exemplaires cantidad copias quantidade quantita copie "
    "aantal ilosc количество quantities counts quantites cantidades quantidades",
    "type": "typ tipo тип",
    "cost": "kosten cout coste costo custo koszt стоимость",
    "template": "template",
    "back": "back cardback",
}
CARD_WORDS = {
    "card",
    "cards",
    "deck",
    "karte",
    "karten",
    "carte",
    "cartes",
    "carta",
    "cartas",
    "kaarten",
    "karty",
    "карты",
}
# Words that have no role, but are far more often a header than a card's value.
_USUAL = """
    ability action age animal answer armor armour attribute author body category character challenge city class clue
    code colour color column comment condition content country creature damage dare defence defense definition detail
    difficulty duration element enemy english era event example expansion face faction file filename front goal group
    habitat header heading health hero hint home hp index info ingredient item key keyword kind label level line link
    location meaning message mission monster note number objective option outcome penalty person phase phrase place
    point power price prompt question quest quote range rank rarity requirement resource response result reward role
    rule scenario score sentence set side size skill species speed spell stat statement status strength subject subtitle
    subtype suit symbol taboo tag task term theme thing tier topic trait translation trigger unit url value vp weight
    word year card frage antwort wort karte begriff kategorie mot carte reponse categorie pregunta respuesta palabra
    carta categoria domanda parola pergunta palavra vraag woord kaart pytanie slowo karta вопрос слово карта
"""
# Not `id` or `no`, which more often mean a number.
_LANGUAGE = re.compile("ar|ca|cs|da|de|el|en|es|fi|fr|he|hu|it|ja|jp|ko|nl|pl|pt|ro|ru|sv|th|tr|uk|vi|zh")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


@lru_cache(maxsize=4096)
def squashed(header: str) -> str:
    letters = unicodedata.normalize("NFKD", header[:200].lower().replace("ł", "l"))
    return "".join(c for c in letters if c.isalnum())


def key_of(header: str) -> str:
    """Return a header in snake_case."""
    return "_".join(words_of(_CAMEL.sub(" ", header[:200]).lower()))


def words_in(header: str) -> list[str]:
    return [squashed(word) for word in key_of(header).split("_") if word]


_ROLES = {
    squashed(name): role
    for table in (ROLE_GUESSES, ROLE_NAMES)
    for role, names in reversed(table.items())
    for name in names.split()
}
_HEADER_WORDS = {*map(squashed, _USUAL.split()), *_ROLES}


def role_of(header: str) -> str:
    """Return the role that a header may stand for, or nothing."""
    return _ROLES.get(squashed(header), "")


@lru_cache(maxsize=4096)
def is_header_like(text: str) -> bool:
    """Whether a text is short, and starts or ends with a word that headers use."""
    words = [word.rstrip("0123456789") for word in words_in(text) if not word.isdigit()] if len(text) < 40 else []
    if not 0 < len(words) < 4 or text[-1] in ".!":
        return False
    return any(word in _HEADER_WORDS or word.removesuffix("s") in _HEADER_WORDS for word in (words[0], words[-1]))


def in_language(header: str) -> tuple[str, str] | None:
    """Return `text` and `en` for a header such as description_en or `Text (EN)`."""
    *words, tag = words_in(header) or [""]
    role = role_of("".join(words))
    return (role, tag) if role in ("title", "text", "flavor") and _LANGUAGE.fullmatch(tag) else None
