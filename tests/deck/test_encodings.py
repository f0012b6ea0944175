"""A deck's `encoding` holds for each of its text files, and without one each old file is a doubt."""

import json
from pathlib import Path

import pytest
from support import edit, pdf_text, write

from cardgen.project.project import Project

WORDS = "Żółć gęślą jaźń"


def save(name, text):
    write(name, "").write_bytes(text.encode("cp1250"))


@pytest.fixture(autouse=True)
def files(folder):
    save("rules.md", f"# Zasady\n\n{WORDS}")
    save("templates/t.yaml", f"layers: [{{text: {WORDS}, inset: 5}}]")


@pytest.mark.parametrize("target", ["deck.yaml", "variant.yaml"])
@pytest.mark.parametrize(("key", "flags"), [("encoding: cp1250", []), ("", ["--encoding", "cp1250"])])
def test_it_holds_for_the_rules_the_template_and_a_base(cardgen, target, key, flags):
    save("deck.yaml", f"{key}\nname: Żaba\nrulebook: rules.md\ntemplate: t\ncards: [Frog]")
    write("variant.yaml", "extends: deck.yaml\nname: Żaba")
    assert "Windows-1252" not in cardgen("build", target, "-o", "out", *flags).output
    assert all(WORDS in pdf_text(path)[0] for path in Path("out").glob("*.pdf"))
    assert len(list(Path("out").glob("*.pdf"))) == 2


def test_without_it_each_file_is_a_doubt(cardgen):
    write("deck.yaml", "rulebook: rules.md\ntemplate: t\ncards: [Frog]")
    doubts = json.loads(cardgen("check", "deck.yaml", "--json").stdout)["doubts"]
    assert sorted(Path(doubt["file"]).name for doubt in doubts) == ["rules.md", "t.yaml"]
    assert {doubt["code"] for doubt in doubts} == {"old-encoding"}


def test_old_credits_stop_a_release(cardgen):
    save("CREDITS.md", WORDS)
    write("deck.yaml", "cards: [Frog]")
    assert "CREDITS.md" in cardgen("release", "deck.yaml", status=1).output


def test_an_open_deck_follows_a_new_encoding():
    project = Project.open(write("deck.yaml", "template: t\ncards: [Frog]"))
    project.render()
    edit("deck.yaml", "cards:", "encoding: cp1250\ncards:")
    project.reload()
    (run,) = project.render().pieces[0].front.marks
    assert "".join(word.text for word in run.words) == WORDS and not project.deck.doubts


@pytest.mark.parametrize("title", ["カードを１枚引く。", "ゴブリン", "火竜と敵に三点", "ねこ"])
def test_shift_jis_is_suggested(cardgen, listing, title):
    Path("cards.csv").write_bytes(f"title\n{title}\n".encode("shift_jis"))
    assert "add --encoding cp932" in cardgen("list", "cards.csv", status=None).stderr
    assert listing("cards.csv", "--encoding", "cp932")[0]["fields"]["title"] == title
