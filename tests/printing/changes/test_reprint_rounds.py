"""A reprint holds all that has changed on paper, and nothing that is on the table already."""

import json
from pathlib import Path

import pytest
from released import reprinted
from support import edit, pdf_text, write

from cardgen.pdf import paint

DECK = """
    version: 1.0
    rulebook: rules.md
    keywords: {Flying: It cannot be blocked.}
    cards:
      - {title: Gull, text: Flying}
      - {title: Crab, text: Walk., copies: 2}
    """
RULES = Path("output/game/game-changed-rules.pdf")


@pytest.fixture
def game():
    write("game/rules.md", "## Turn\n\nDraw 1 card a turn.\n\n- Then rest.\n")
    return write("game/deck.yaml", DECK)


def difference(cardgen, *flags):
    return json.loads(cardgen("diff", "game", "--json", *flags).stdout)


def test_a_changed_rule_is_quoted_and_printed_again(cardgen, game):
    cardgen("build", game, "--save-print", "a", "--paper", "letter")
    assert "nothing has changed" in cardgen("diff", game, "--since", "a").stdout
    edit("game/rules.md", "1 card a turn.\n\n- Then rest.", "2 cards a turn.")
    said = cardgen("diff", game, "--since", "a", "--pdf").stdout
    assert 'Rule sheet:\n  "Draw 1 card a turn." → "Draw 2 cards a turn."\n  removed "Then rest."' in said
    assert "Draw 2 cards" in pdf_text("output/game/game-diff.pdf")[0]
    assert difference(cardgen)["rules"][1] == {"old": "Then rest.", "new": None}
    assert "No card is new or changed" in cardgen("build", game, "--since", "a").stdout
    assert "Draw 2 cards a turn." in pdf_text(RULES)[0] and reprinted("output/game") == []


def test_a_changed_keyword_is_named(cardgen, game):
    cardgen("build", game)
    edit(game, "It cannot", "It can")
    line = 'keywords.Flying "It cannot be blocked." → "It can be blocked."'
    assert line in cardgen("diff", game).stdout and line in cardgen("build", game, "--changed").stdout
    assert reprinted("output/game") == [("gull", 1)] and not RULES.exists()


def test_a_stamp_or_a_new_painter_does_not_change_the_rules(cardgen, game, monkeypatch):
    stamp = '{text: "v{{ deck.version }}", box: [5, 78, 30, 6], stamp: true}'
    write("game/templates/default.yaml", f"layers: [{{text: '{{{{ card.title }}}}', inset: 9}}, {stamp}]")
    write("game/rules.md", "# Game\n\n{{ figure('gull') }}")
    cardgen("build", game, "--save-print", "a")
    edit(game, "1.0", "1.1")
    assert difference(cardgen)["documents"] == []
    painter = paint.paint
    monkeypatch.setattr(
        paint, "paint", lambda *args: (old := painter(*args))._replace(operators=f"q Q {old.operators}")
    )
    assert (difference(cardgen)["documents"], difference(cardgen, "--since", "a")["documents"]) == (["rules"], [])


def test_a_changed_box_is_reported_and_printed_when_asked_for(cardgen):
    write("game/templates/lid.yaml", "background: teal")
    cardgen("build", write("game/deck.yaml", "box: lid\ncards: [{title: A, copies: 30}]"))
    edit("game/templates/lid.yaml", "teal", "navy")
    assert difference(cardgen)["documents"] == ["box"]
    assert "The box has changed. To print it, add --box." in cardgen("build", "game", "--changed").stdout
    cardgen("build", "game", "--changed", "--box")
    assert "30 cards" in pdf_text("output/game/game-changed-box.pdf")[0]


@pytest.mark.parametrize("flags", [["--changed"], ["--since", "a"]])
def test_a_changed_box_counts_as_printed_only_once_it_is(cardgen, flags):
    write("game/templates/lid.yaml", "background: teal")
    cardgen("build", write("game/deck.yaml", "box: lid\ncards: [{title: A, copies: 30}]"), "--save-print", "a")
    edit("game/templates/lid.yaml", "teal", "navy")
    assert "add --box" in cardgen("build", "game", *flags, "--mark-printed").stdout
    cardgen("build", "game", *flags, "--mark-printed", "--box")
    assert "30 cards" in pdf_text("output/game/game-changed-box.pdf")[0]
    assert "Nothing has changed" in cardgen("build", "game", *flags).stdout


def test_a_reprint_of_some_cards_tells_of_changed_rules(cardgen, game):
    cardgen("build", game)
    edit("game/rules.md", "1 card", "2 cards")
    said = cardgen("build", game, "--changed", "--only", "gull").stdout
    assert "The rule sheet has changed. To print it, leave out --only." in said and not RULES.exists()


@pytest.mark.parametrize("form", ["standee", "tiled"])
def test_a_piece_that_now_stands_or_is_tiled_is_printed_again(cardgen, form):
    flat = "size: 25x40mm\nback: back\ncards: [A]\n"
    cardgen("build", write("game/deck.yaml", flat), "--save-print", "a")
    write("game/deck.yaml", f"{flat}{form}: true")
    assert difference(cardgen)["changed"] == [{"id": "a", "fields": {form: {"old": False, "new": True}}}]
    said = cardgen("build", "game", "--since", "a").stdout
    assert f"A: {form} false → true" in said and "1 x A (a): changed" in said
    assert reprinted("output/game") == [("a", 1)]


@pytest.mark.parametrize("flags", [["--changed"], ["--since", "a"]])
@pytest.mark.parametrize("marks", [True, False])
def test_a_reprint_is_repeated_unless_it_is_marked_as_printed(cardgen, game, flags, marks):
    cardgen("build", game, "--save-print", "a")
    edit(game, "Walk.", "Run.")
    said = cardgen("build", game, *flags, *["--mark-printed"] * marks).stdout
    assert ("add --mark-printed" in said) != marks
    edit(game, "text: Flying", "text: Flying, cost: 1")
    said = cardgen("build", game, *flags).stdout
    assert {id for id, _ in reprinted("output/game")} == ({"gull"} if marks else {"gull", "crab"})
    assert ("2 x Crab" in said) != marks


def test_a_full_build_still_clears_up_after_a_marked_reprint(cardgen, game):
    cardgen("build", game)
    edit(game, "rulebook: rules.md", "")
    cardgen("build", game, "--changed", "--mark-printed")
    assert "marked as printed (version 1.0): nothing has changed" in cardgen("diff", game).stdout
    assert "Removed game-rules.pdf" in cardgen("build", game).stdout
    assert "leave out one" in cardgen("build", game, "--changed", "--mark-printed", "--only", "gull", status=2).stderr


def test_a_release_is_a_print_in_each_language(cardgen):
    cards = "[{title: Gull, title_de: Möwe}, {title: Crab, title_de: Krebs, copies: 2}]"
    deck = write("game/deck.yaml", f"version: 1.0 (beta)\nlanguages: [en, de]\ncards: {cards}")
    assert "--since release-1.0-beta`" in cardgen("release", deck).stdout
    edit(deck, "Krebs", "Krabbe")
    assert "Nothing has changed" in cardgen("build", deck, "--since", "release-1.0-beta").stdout
    cardgen("build", deck, "--since", "release-1.0-beta", "--language", "de")
    assert reprinted("output/game-de") == [("crab", 1), ("crab", 2)]
