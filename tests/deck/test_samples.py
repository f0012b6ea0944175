"""The awkward inputs in tests/samples give the results that its README states."""

import pytest
from support import SAMPLES, slot_texts


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("semicolons.csv", [["Crème Brûlée", "0,25"]] * 3 + [["Iron Pan", "Block 1; draw 1.", "1,5"]] * 2),
        ("windows-1252.csv", [["Café Ghost", "“Boo” – costs €3."]] * 2 + [["Æther Owl", "It’s awake."]]),
        ("title-row.csv", [["Gull"]] * 4 + [["Crab"]] + [["Net"]] * 2),
        ("id-column.csv", [["Lantern"], ["Rope"], ["Map"]]),
        ("several-lines.csv", [["Choose one: Draw a card."], ["Say a number. Then roll."], ['"encore"']]),
        (
            "as-typed.yaml",
            [
                ["no", "off", "+1"],
                ["007", "1.10", "010"],
                ["12:30", "If x<y & y>z, play <b>this</b> or <img"],
                ["Score {{ 7*7 }} or 2*3*4, at odds of a:b:c."],
            ],
        ),
    ],
)
def test_a_sample_prints_its_cards(cardgen, name, printed):
    cardgen("build", SAMPLES / name, "-o", "out")
    texts = [text for _, text in slot_texts("out")]
    assert len(texts) == len(printed)
    for text, parts in zip(texts, printed, strict=True):
        assert all(part in text for part in parts), text


def test_ids_from_a_column_and_from_awkward_titles(listing):
    assert [card["id"] for card in listing(SAMPLES / "id-column.csv")] == ["101", "102", "103"]
    assert len({card["id"].lower() for card in listing(SAMPLES / "file-names.yaml")}) == 7


def test_bad_quantities(cardgen, problems, folder):
    found = problems(SAMPLES / "bad-quantities.csv")
    assert [(each["line"], each["message"][-3:-1]) for each in found] == [(2, "B2"), (3, "B3"), (4, "B4")]
    cardgen("build", SAMPLES / "bad-quantities.csv", "--force", status=1)
    assert not (folder / "output").exists()


def test_five_mistakes(problems):
    found = problems(SAMPLES / "five-mistakes.yaml")
    assert [(each["line"], each["severity"]) for each in found] == [(line, "error") for line in (7, 14, 18, 21, 23)]
    assert '"thyme"' in found[2]["hint"] and '"copies_per_rule"' in found[4]["hint"]
