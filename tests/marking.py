"""Marking a list in an open game, as the page does."""

from cardgen.editor.editor import QUERIES


def titles(cards):
    return [card["fields"].get("title") for card in cards]


def ask(game, name, **arguments):
    game.live.refresh()
    return QUERIES[name](game.live, **arguments)


def mark(game, at=0, **marks):
    game.act("mark-sheet", mark={"sheet": ask(game, "reading")["lists"][at]["id"], **marks})


def answer(game, code, start):
    view = ask(game, "reading")
    question = next(each for each in (*view["doubts"], *view["problems"]) if each["code"] == code)
    chosen = next(each for each in question["answers"] if each["label"].startswith(start))
    game.act("mark-sheet", mark=chosen["mark"]) if "mark" in chosen else game.act("choose-reading", cure=chosen["cure"])
