"""The manual's game, taken through each of its steps, and then to an expansion and a German edition."""

import re
import shlex
import zipfile
from pathlib import Path

from support import ROOT, edit, pdf_text, write

_STEP = re.compile(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)^```", re.S | re.M)
STORM = """\
extends: ../lanterns
cards:
  - {title: Lightning, cost: 4, art: lightning-storm, text: Score 6., set: storm, copies: 2}
"""
GERMAN = """\
name: Laternen
cards:
  candle: {title: Kerze, text: Erhalte 1 Punkt.}
  lantern: {title: Laterne, text: Erhalte 3 Punkte.}
  moth: {title: Motte, text: Nimm eine ausgespielte Kerze.}
  gust: {title: Windstoß, text: Wirf eine ausgespielte Karte ab.}
"""


def follow_page(run):
    """Save each file, make each edit, and run each command, which must say what the page shows."""
    for path, kind, text in _STEP.findall((ROOT / "docs/releases.md").read_text(encoding="utf-8")):
        if kind == "diff":
            for old, new in re.findall(r"^-(.*\n)((?:\+.*\n)+)", text, re.M):
                edit(path, old, re.sub(r"^\+", "", new, flags=re.M))
        elif kind == "console":
            for command, shown in re.findall(r"^\$ cardgen (.*)\n((?:[^$].*\n)*)", text, re.M):
                result = run(*shlex.split(command))
                assert result.stderr == ""
                assert [line for line in shown.splitlines() if line not in result.stdout.splitlines()] == []
        else:
            write(path, text)


def release_in_german_too(run):
    edit("lanterns/deck.yaml", "version: 1.0", "version: 1.0\nlanguages: [en, de]\ntranslations: {de: de.yaml}")
    write("lanterns/de.yaml", GERMAN)
    write("lanterns/rules.de.md", "# Laternen\n\nWer zuerst {{ values.goal }} Punkte hat, gewinnt.\n")
    return run("release", "lanterns")


def test_a_game_goes_through_a_second_round_an_expansion_a_german_edition_and_a_release(cardgen):
    follow_page(cardgen)
    reprint = pdf_text("output/lanterns/lanterns-changed.pdf")[0]
    assert reprint.count("Score 3.") == 4 and "Candle" not in reprint and "v1.0" in reprint
    assert "cost 3 → 2" in pdf_text("output/lanterns/lanterns-diff.pdf")[0]
    write("storm/deck.yaml", STORM)
    assert "Added:\n  Lightning (2 copies)" in cardgen("diff", "lanterns", "storm").stdout
    built = cardgen("build", "storm", "--only", "set=storm")
    assert "2 cards on 1 sheet of A4 (2 pages)" in built.stdout and built.stderr == ""
    released = release_in_german_too(cardgen)
    assert "de/Letter/lanterns-de-rules-Letter-low-ink.pdf" in released.stdout and released.stderr == ""
    assert cardgen("export", "lanterns", "--to", "pcio").stderr == ""
    assert pdf_text("output/storm/storm-only.pdf")[0].count("Score 6.") == 2
    with zipfile.ZipFile("output/lanterns/lanterns-1.0.zip") as archive:
        assert len(archive.namelist()) == 30
        cards, rules, guide = (
            " ".join(pdf_text(archive.read(f"de/{name}.pdf")))
            for name in ("A4/lanterns-de-cards-A4-colour", "A4/lanterns-de-rules-A4-low-ink", "how-to-print")
        )
        assert "Score 1." in pdf_text(archive.read("en/A4/lanterns-cards-A4-colour.pdf"))[0]
    assert cards.count("Erhalte 1 Punkt.") == 7 and "Score" not in cards and "Bogen 1 von 2" in cards
    assert "9 Punkte" in rules and "Druckanleitung" in guide and "17 Karten" in guide
    assert not {"the", "sheet", "sheets", "Print"} & set(guide.split())
    assert Path("output/lanterns/pcio/lanterns.pcio").exists()


def test_a_round_that_changes_copies_rules_and_odds(cardgen):
    follow_page(cardgen)
    check = '{rule: Cheap hands, chance: {draw: 4, want: "(cost <= 1) >= 1"}, at_least: 80%}'
    edit("lanterns/deck.yaml", "cards:", f"checks: [{check}]\ncards:")
    edit("lanterns/deck.yaml", "copies: 7", "copies: 8")
    edit("lanterns/rules.md", "The first", "Deal four cards each. When the pile runs out, shuffle it. The first")
    said = cardgen("build", "lanterns", "--save-print", "friday").stdout
    assert 'Saved this print as "friday". To print what changes from here on, use --since friday.' in said
    for old, new in (("copies: 8", "copies: 7"), ("Lantern, cost: 2", "Lantern, cost: 4"), ("goal: 9", "goal: 8")):
        edit("lanterns/deck.yaml", old, new)
    assert {
        'Since the print "friday" (version 1.0): 2 cards changed.',
        "  Candle: copies 8 → 7",
        '  "... to score 9 wins." → "... to score 8 wins."',
        "  Cheap hands: 93.1% (at least 80%) → 91.2% (at least 80%)",
    } <= set(cardgen("diff", "lanterns", "--since", "friday").stdout.splitlines())
    said = cardgen("build", "lanterns", "--since", "friday").stdout
    assert "  Lantern: cost 2 → 4\n" in said and "  1 x Candle (candle): too many\n" in said
    listed = cardgen("release", "lanterns").stdout.splitlines()
    assert {"  how-to-print.pdf", "  A4/lanterns-cards-A4-colour.pdf"} <= set(listed)
