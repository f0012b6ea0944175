from pathlib import Path

import pytest
from support import write


def deck_with(line):
    return f"name: Slips\ncards:\n  - title: Ant\n    {line}\n  - title: Bee\n    copies: many\n"


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("text: Draw: two", '"Draw: two"'),
        ("text: Heal :hearts: now", '"Heal :hearts: now"'),
        ("color: #ff0000", '"#ff0000"'),
        ("colors: {ink: #fff, paper: red}", '"#fff"'),
        ("text: *star*", '"*star*"'),
        ("text: **Never** fails", '"**Never** fails"'),
        ("text: *At the end", '"*At the end"'),
        ("text: {{ x }}", '"{{ x }}"'),
        ("text: {{ x }} more", '"{{ x }} more"'),
        ("sizes: [1, {{ x }}]", '"{{ x }}"'),
        ('text: "Boo" he said', "'\"Boo\" he said'"),
        ("text: [Action] Draw", '"[Action] Draw"'),
        ("text: !Boom", '"!Boom"'),
        (r'note: "C:\Users\me"', r"'C:\Users\me'"),
        ("stats: {note: one, then two}", '"one, then two"'),
        ("stats: {ink: rgb(1, 2, 3)}", '"rgb(1, 2, 3)"'),
        ("cost: {2}{R}", '"{2}{R}"'),
        ("text: {T}: Add {R}", '"{T}: Add {R}"'),
        ("{T}: tap", '"{T}"'),
    ],
)
def test_a_slip_says_what_to_type_and_hides_no_other_problem(problems, listing, line, cure):
    slip, other = problems(deck_with(line))
    assert (slip["line"], slip["severity"], other["line"]) == (4, "error", 6)
    assert slip["hint"].endswith(cure)
    assert listing(deck_with(line.replace(cure[1:-1], cure).replace(f'"{cure}"', cure)).replace("many", "1"))


@pytest.mark.parametrize("line", ["text: Take the #1 spot", "text: &more to come", "text: [Action]"])
def test_text_that_yaml_would_drop_gets_a_warning(problems, line):
    warning, _ = problems(deck_with(line))
    assert (warning["line"], warning["severity"]) == (4, "warning") and "quotes" in warning["hint"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("cards:\n  - title: A\n\ttext: B\n", 3, "tab"),
        ("cards:\n  - title: A\n   text: B\n", 3, "same number of spaces"),
        ("cards:\n  - title:A\n", 2, "colon and space"),
        ("cards:\n  - title: A\n    text:\u00a0B\n", 3, "no-break"),
        ("cards:\n  - title: A\n\u00a0\u00a0\u00a0\u00a0text: B\n", 3, "no-break"),
        ("cards:\n  - title: A\n    text：B\n", 3, "full-width"),
        ('cards:\n  - title: "A\n  - title: B\n', 2, "never closed"),
        ("cards: [A]\n---\ncards: [B]\n", 3, "second YAML document"),
        ("```yaml\ncards: [A]\n", 1, "code fence"),
        ("cards:\n  - title: A\x07\n", 2, "U+0007"),
        ("cards:\n  - &beast {title: A}\n  - {<<: *baest}\n", 3, "*beast"),
        ("cards:\n  - &a {title: A, again: *a}\n", 2, "never ends"),
        ("cards:\n  - title: !!python/object/apply:os.getcwd []\n", 2, "quotes"),
    ],
)
def test_other_slips_name_their_cause(problems, text, line, words):
    Path("deck.yaml").write_text(text, encoding="utf-8")
    assert any(each["line"] == line and words in f"{each['message']} {each['hint']}" for each in problems("deck.yaml"))


def test_comments_are_no_slips(problems):
    assert problems("#start\ncards: # all\n  - title: A # first\n    text: |\n      B #1\n", status=0) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(listing, encoding, end):
    text = "cards:\n  - title: Café “Æ”\n    text: |\n      €1\n      Go.\n"
    Path("saved.yaml").write_bytes(text.replace("\n", end).encode(encoding))
    assert listing("saved.yaml")[0]["fields"] == {"title": "Café “Æ”", "text": "€1\nGo."}


def test_an_accent_stored_apart_is_the_same_letter(listing):
    assert listing(write("mac.yaml", "- title: Cafe\u0301")) == listing(write("other.yaml", "- title: Café"))
