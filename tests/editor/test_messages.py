from typing import Literal, NotRequired, TypedDict

import pytest

from cardgen.core.problems import UsageError
from cardgen.editor.messages import Data, call, from_address


class Edit(TypedDict):
    key: int
    value: Data
    was: NotRequired[Data]


def action(
    first, edits: list[Edit], side: Literal["front", "back"] = "front", zoom: float | None = None, name: str = ""
):
    return first, edits, side, zoom, name


def test_a_message_that_fits_its_annotations_arrives_as_it_was_sent():
    edits = [{"key": 1, "value": {"draw": ["1", None]}}, {"key": 2, "value": "x", "was": None}]
    assert call(action, "deck", {"edits": edits, "zoom": 2}) == ("deck", edits, "front", 2, "")


def nested(depth):
    return [nested(depth - 1)] if depth else "x"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({}, "edits"),
        ({"edits": [], "colour": "red"}, "colour"),
        ({"edits": [], "first": "another deck"}, "first"),
        ({"edits": "all"}, "edits must be a list"),
        ({"edits": [{"key": True, "value": ""}]}, "edits.0.key must be a whole number"),
        ({"edits": [{"key": 1}]}, "edits.0 lacks the key value"),
        ({"edits": [{"key": 1, "value": "", "row": 3}]}, "edits.0 has no key row"),
        ({"edits": [{"key": 1, "value": [{"a": 1}]}]}, "edits.0.value must be"),
        ({"edits": [{"key": 1, "value": nested(300)}]}, "edits.0.value must be"),
        ({"edits": [], "side": "edge"}, "side must be front or back"),
        ({"edits": [], "zoom": float("nan")}, "zoom must be"),
        ({"edits": [], "name": None}, "name must be"),
    ],
)
def test_any_other_is_refused_by_its_place(arguments, said):
    with pytest.raises(UsageError, match=said):
        call(action, "deck", arguments)


def test_in_an_address_text_stays_text_and_the_rest_is_json():
    texts = {"edits": '[{"key": 1, "value": "2"}]', "zoom": "1.5", "name": "007", "side": "back"}
    wanted = {"edits": [{"key": 1, "value": "2"}], "zoom": 1.5, "name": "007", "side": "back"}
    assert from_address(action, texts) == wanted
