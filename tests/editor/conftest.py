import pytest

from cardgen.deck.find import find_deck
from cardgen.deck.options import NO_OPTIONS
from cardgen.editor.editor import ACTIONS, UPLOADS, Editor
from cardgen.editor.live import LiveDeck


class Session:
    """The editor with no server or browser, for tests of what its actions do to the files."""

    def __init__(self, target, home):
        self.live = LiveDeck(editing=True)
        self.live.open(find_deck(target), NO_OPTIONS)
        self.live.read()
        self.editor = Editor(self.live, home)

    def card(self, id):
        self.live.refresh()
        return next(card for card in self.live.state["cards"] if card["id"] == id)

    def act(self, action, /, tab="", merge="", **arguments):
        return self.editor.act((ACTIONS | UPLOADS)[action], arguments, tab, merge)

    def set(self, card, /, tab="", merge="", **values):
        entry = self.card(card)
        edits = [
            {"key": entry["key"], "field": name, "value": value, "was": entry["values"].get(name)}
            for name, value in values.items()
        ]
        return self.act("set-values", tab, merge, edits=edits)

    def on(self, action, *ids):
        return self.act(action, keys=[self.card(id)["key"] for id in ids])

    def undo(self, tab=""):
        return self.editor.go(tab, back=True)["label"]

    def redo(self, tab=""):
        return self.editor.go(tab, back=False)["label"]


@pytest.fixture
def session(folder):
    return lambda target: Session(target, folder)
