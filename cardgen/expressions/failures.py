"""Python's complaints about a formula's values, in a designer's words."""

import re

from cardgen.expressions.metering import FormulaMistake

TEXT_AGAINST_NUMBER = "text can't be compared with a number"

_TEXT, _NUMBER = "text", "a number"
_NOUNS = (
    dict.fromkeys(["str", "LooseText", "Flag", "CardField"], _TEXT)
    | dict.fromkeys(["int", "float", "Whole", "Real", "Chance", "Cost"], _NUMBER)
    | dict.fromkeys(["list", "tuple", "Records"], "a list")
    | dict.fromkeys(["Card", "SeenCard"], "a card")
    | {"dict": "a mapping", "Effect": "an effect", "bool": "yes or no", "NoneType": "none"}
)
_COMPARED = re.compile(r"'\S+' not supported between instances of '(\w+)' and '(\w+)'")
_COMPUTED = re.compile(r"unsupported operand type\(s\) for ([^\w\s:]+).*: '(\w+)' and '(\w+)'")
_ADDED = re.compile(r'can only concatenate (\w+) \(not "(\w+)"\) to \w+')
_HINT = "see that numbers are numbers and text is text; join text with ~ rather than +"


class TextAsNumberMistake(FormulaMistake):
    """Text, such as a cost of X, stands where a number must."""


def explained_failure(error: Exception) -> FormulaMistake:
    said = str(error)[:200]
    if found := _COMPARED.fullmatch(said):
        kinds = sorted(map(_noun, found.groups()), reverse=True)
        message = f"{kinds[0]} can't be compared with {kinds[1]}"
    elif found := _COMPUTED.fullmatch(said):
        kinds = [_noun(found[2]), _noun(found[3])]
        message = f"{found[1]} doesn't work on {kinds[0]} and {kinds[1]}"
    elif found := _ADDED.fullmatch(said):
        kinds = [_noun(found[1]), _noun(found[2])]
        message = f"+ doesn't work on {kinds[0]} and {kinds[1]}"
    else:
        return FormulaMistake(f"this can't be worked out: {said}", _HINT)
    is_text_as_number = _TEXT in kinds and set(kinds) <= {_TEXT, _NUMBER}
    return (TextAsNumberMistake if is_text_as_number else FormulaMistake)(message, _HINT)


def _noun(type_name: str) -> str:
    return _NOUNS.get(type_name, "another kind of value")
