"""The picture of what is being typed, which is drawn before the gate has read the deck."""

import gc
import weakref
from pathlib import Path

import pytest
from PIL import Image
from support import write

from cardgen.core.pauses import during_pauses
from cardgen.editor.draft_front import draft_front


def open_deck(session, head="", count=3):
    cards = "".join(f"- {{title: Card {n}, cost: {n % 5}, text: Number {n}.}}\n" for n in range(count))
    write("game/deck.yaml", f"{head}\ncards:\n{cards}")
    opened = session("game")
    opened.live.finish()
    return opened


@pytest.mark.parametrize(
    "head",
    [
        "",
        "template: prototype",
        "fields: {cost: {type: integer}, text: {type: text}}",
        "keywords: {Flying: It can't be blocked.}\nreplace: {GOLD: ':two-coins:'}",
    ],
)
def test_it_is_the_front_that_saving_gives_and_changes_nothing(session, head):
    game = open_deck(session, head)
    card, content = game.card("card-1"), Path("game/deck.yaml").read_bytes()
    values = {"text": "Flying\nGain **2** GOLD.", "cost": "4"}
    front = draft_front(game.live, card["key"], values)
    assert front != card["front"] and game.live.pictures.png(front["name"], 100, paled=False).startswith(b"\x89PNG")
    assert Path("game/deck.yaml").read_bytes() == content
    assert game.live.cards[card["key"]].fields["text"] == "Number 1."
    game.set("card-1", **values)
    assert game.card("card-1")["front"] == front


@pytest.mark.parametrize("values", [{"text": " "}, {"cost": "lots"}, {"cost": "10"}, {"cost": "7"}])
def test_there_is_none_for_a_blank_or_a_mistake(session, values):
    write("game/templates/share.yaml", "layers: [{text: '{{ 6 / (7 - card.cost) }}', box: [5, 5, 50, 20]}]")
    game = open_deck(session, "template: share\nfields: {cost: {type: integer, max: 9}}")
    assert draft_front(game.live, game.card("card-1")["key"], {"cost": "6"})
    assert draft_front(game.live, game.card("card-1")["key"], values) is None


def test_there_is_none_for_a_card_that_is_gone(session):
    assert draft_front(open_deck(session).live, 99, {"text": "Gone."}) is None


def test_drawing_in_every_pause_of_an_edit_changes_no_result(session):
    game = open_deck(session, count=210)
    key, fronts = game.card("card-1")["key"], []
    token = during_pauses.set(lambda: fronts.append(draft_front(game.live, key, {"text": "Later."})))
    try:
        game.set("card-1", text="Now.")
        game.live.finish()
    finally:
        during_pauses.reset(token)
    fresh = session("game")
    fresh.live.finish()
    assert game.live.state["cards"] == fresh.live.state["cards"]
    game.set("card-1", text="Later.")
    assert len(fronts) > 10 and all(front == game.card("card-1")["front"] for front in fronts)


def test_a_keystroke_s_reading_is_freed_without_the_cycle_collector(session):
    Path("game").mkdir()
    Image.new("RGB", (600, 400), "green").save("game/green.png")
    game = open_deck(session, "defaults: {art: green.png}")
    gc.disable()
    try:
        game.set("card-1", merge="typing", text="A")
        reading = weakref.ref(game.live.project.deck)
        game.set("card-1", merge="typing", text="An")
        assert reading() is None
    finally:
        gc.enable()
