import csv
import hashlib
import json
import random
import re
from collections import Counter
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from support import SAMPLES, render, write

from cardgen.export import raster, record, targets

# Every side is one flat colour, so a pixel tells which card it is. A white corner marks the top left.
TEMPLATE = 'background: "{{ card.%s }}"\nlayers: [{rect: white, box: [1, 1, 5, 5]}]'
GAME = """
    name: Game
    template: front
    piles: {main: {back: back}, coins: {back: back}, board: {}}
    defaults: {reverse: "#0000ff", pile: main}
    cards:
      - {title: Red, color: "#ff0000", copies: 3, pile: main}
      - {title: Green, color: "#00ff00", copies: 2, pile: main}
      - {title: Gone, color: "#000000", copies: 0, pile: main}
    types:
      coin:
        size: 30mm round
        pile: coins
        cards:
          - {title: Gold, color: "#ffff00", reverse: "#808000", copies: 4}
          - {title: Silver, color: "#c0c0c0", reverse: "#404040"}
      map:
        size: tarot landscape
        pile: board
        cards: [{title: Map, color: "#00ffff"}]
""".replace(", pile: main}\n    cards", "}\n    cards")
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SIDES = {
    "Red": (RED, BLUE),
    "Green": (GREEN, BLUE),
    "Gold": ((255, 255, 0), (128, 128, 0)),
    "Silver": ((192, 192, 192), (64, 64, 64)),
    "Map": ((0, 255, 255), WHITE),
}


@pytest.fixture(autouse=True)
def game():
    write("templates/front.yaml", TEMPLATE % "color")
    write("templates/back.yaml", TEMPLATE % "reverse")
    write("game.yaml", GAME)


def plain(cards, size="poker"):
    head = f"name: A\nsize: {size}\ntemplate: front\nback: back\ndefaults: {{reverse: blue, color: red}}\n"
    return write("plain.yaml", f"{head}cards: {json.dumps(cards)}")


def rows(folder="out"):
    with open(Path(folder, "quantities.csv"), encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def files(folder="out"):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def picture(path):
    with Image.open(path) as image:
        return image.copy()


def cell_color(path, columns=1, lines=1, index=0):
    image = picture(path)
    assert max(image.size) <= 4096 and image.width % columns == image.height % lines == 0
    point = (index % columns + 0.5) * image.width / columns, (index // columns + 0.5) * image.height / lines
    return image.getpixel(point)[:3]


def test_png_has_each_face_once_a_table_and_a_contact_sheet(cardgen):
    assert "11 pieces, 5 different" in cardgen("export", "game.yaml", "--to", "png").stdout
    out = Path("output/game/png")
    for row in rows(out):
        assert (cell_color(out / row["front"]), cell_color(out / row["back"]) if row["back"] else WHITE) == SIDES[
            row["title"]
        ]
    assert [row["quantity"] for row in rows(out)] == ["3", "2", "4", "1", "1"]
    assert sorted(path.name for path in out.glob("backs/*")) == ["gold.png", "main.png", "silver.png"]
    red, gold = picture(out / "fronts/red.png"), picture(out / "fronts/gold.png")
    assert red.size == (750, 1050) and red.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert red.getpixel((0, 0)) == red.getpixel((749, 1049)) == RED
    assert gold.size == (354, 354) and gold.getpixel((350, 350))[3] == 0
    on_sheet = {color for _, color in picture(out / "contact-sheet.png").getcolors(1 << 20)}
    assert on_sheet >= {color for sides in SIDES.values() for color in sides}


def test_png_can_be_numbered_in_the_decks_order(cardgen):
    cardgen("export", "game.yaml", "--to", "png", "--dpi", 10, "--numbered", "-o", "out")
    names = ["001-red.png", "002-green.png", "003-gold.png", "004-silver.png", "005-map.png"]
    assert sorted(path.name for path in Path("out/fronts").iterdir()) == names
    assert [row["front"] for row in rows()] == [f"fronts/{name}" for name in names]


@pytest.mark.parametrize(
    ("only", "titles"),
    [
        (["set=tides"], "BC"),
        (["cost >= 2"], "CD"),
        (["set = tides", "a"], "ABC"),
        (["card.set == 'tides' and cost < 2"], "B"),
        (["main where set != tides"], "A"),
        (["a or d"], "AD"),
        (["set"], "ABC"),
    ],
)
def test_only_takes_conditions_in_export_and_in_build(cardgen, only, titles):
    sets = [{"set": "base"}, {"set": "tides"}, {"set": "tides"}, {}]
    deck = plain([{"title": title, "cost": cost, **sets[cost]} for cost, title in enumerate("ABCD")])
    flags = [f"--only={each}" for each in only]
    cardgen("export", deck, "--to", "png", "--dpi", 10, "-o", "out", *flags)
    assert "".join(row["title"] for row in rows()) == titles
    cardgen("build", deck, "-o", "print", "--layout", "fronts", *flags)
    slots = json.loads(Path("print/manifest-only.json").read_bytes())["slots"]
    assert "".join(slot["id"] for slot in slots) == titles.lower()


@pytest.mark.parametrize(
    ("only", "said"), [("set=tidez", "no card meets"), ("sett=tides", '"set"'), ("cost >", "only")]
)
def test_a_condition_that_picks_nothing_is_a_wrong_call(cardgen, only, said):
    deck = plain([{"title": "A", "set": "tides", "cost": 1}])
    assert said in cardgen("export", deck, "--to", "png", "--only", only, status=2).stderr


def test_the_game_crafters_name_for_a_size_is_said(cardgen):
    said = cardgen("export", plain([{"title": "A"}], "square"), "--to", "tgc", "-o", "out").stdout
    assert re.search("square/: .* Euro Square", said) and Path("out/square/fronts/001-a.png").exists()


def test_a_target_is_one_line_in_the_table():
    assert all(callable(target.load()) for target in targets.TARGETS.values())


def test_png_at_another_dpi_with_bleed(cardgen):
    cardgen("export", "game.yaml", "--to", "png", "--dpi", 254, "--bleed", "3mm", "-o", "out")
    red = picture("out/fronts/red.png")
    assert red.size == (695, 949) and red.getpixel((0, 0)) == red.getpixel((694, 948)) == RED
    assert [red.getpixel((at, at)) for at in (38, 42, 88, 92)] == [RED, WHITE, WHITE, RED]


def test_a_png_of_a_photo_is_smaller_than_its_pixels(cardgen):
    grain = Image.frombytes("RGB", (40, 40), random.Random(1).randbytes(4800))
    grain.resize((300, 300), Image.Resampling.BILINEAR).save("photo.png")
    write("templates/front.yaml", "layers: [{picture: photo.png}]")
    cardgen("export", plain([{"id": "a"}], "1x1in"), "--to", "png", "-o", "out")
    assert picture("out/fronts/a.png").size == (300, 300)
    assert Path("out/fronts/a.png").stat().st_size < 3 * 300 * 300


def test_a_fine_png_keeps_a_pictures_detail(cardgen):
    Image.frombytes("L", (1200, 1200), b"\0\0\0\xff\xff\xff" * 240_000).save("lines.png")
    write("templates/front.yaml", "layers: [{picture: lines.png}]")
    cardgen("export", plain([{"id": "a"}], "1x1in"), "--to", "png", "--dpi", 1200, "-o", "out")
    assert picture("out/fronts/a.png").convert("L").crop((600, 600, 606, 601)).getextrema() == (0, 255)


def test_any_title_makes_a_legal_file_of_its_own_and_no_formula(cardgen):
    cardgen("export", SAMPLES / "file-names.yaml", "--to", "png", "--dpi", 50, "-o", "out")
    fronts = {name: content for name, content in files().items() if name.startswith("fronts/")}
    assert len({name.lower() for name in fronts}) == len(set(fronts.values())) == 7
    assert all(re.fullmatch(r"fronts/(?!con\.)[\w-]+\.png", name) for name in fronts)
    assert "'=1+1" in [row["title"] for row in rows()]


def test_ids_that_differ_only_as_file_systems_ignore_get_files_of_their_own(cardgen):
    ids = ["a:b", "A?B", "a-b-2", "../x", "x", "nul", "a" * 300, "a" * 301, "@sum", "b;=1"]
    cardgen("export", plain([{"id": name} for name in ids]), "--to", "png", "--dpi", 10, "-o", "out")
    assert len({path.name.lower() for path in Path("out/fronts").iterdir()}) == len(ids)
    assert [row["id"] for row in rows()][-2:] == ["'@sum", "b;'=1"]


def tts_sides(card, folder):
    sheet = card["CustomDeck"][str(card["CardID"] // 100)]
    grid = sheet["NumWidth"], sheet["NumHeight"], card["CardID"] % 100
    assert sheet["BackIsHidden"] and 2 <= grid[0] <= 10 and 2 <= grid[1] <= 7
    front, back = (Path(folder, sheet[key].rpartition("/")[2]) for key in ("FaceURL", "BackURL"))
    return cell_color(front, *grid), cell_color(back, *grid) if sheet["UniqueBack"] else cell_color(back)


def test_tts_has_a_deck_for_each_pile_with_every_copy_on_its_own_back(cardgen, folder):
    cardgen("export", "game.yaml", "--to", "tts", "-o", "out")
    main, coins, board = json.loads(Path("out/game.json").read_bytes())["ObjectStates"]
    assert [state["Name"] for state in (main, coins, board)] == ["Deck", "Deck", "CardCustom"]
    cards = [*main["ContainedObjects"], *coins["ContainedObjects"], board]
    assert Counter(card["Nickname"] for card in cards) == {"Red": 3, "Green": 2, "Gold": 4, "Silver": 1, "Map": 1}
    assert all(tts_sides(card, "out") == SIDES[card["Nickname"]] for card in cards)
    assert main["DeckIDs"] == [100, 100, 100, 101, 101] and main["Transform"]["rotZ"] == 180
    assert coins["CustomDeck"]["2"]["Type"] == 4 and coins["Transform"]["scaleX"] == pytest.approx(30 / 88.9, abs=0.001)
    assert main["CustomDeck"]["1"]["FaceURL"].startswith(f"file:///{folder.as_posix().lstrip('/')}/out/")
    assert {picture(path).mode for path in Path("out").glob("*.png")} == {"RGB"}


@pytest.mark.parametrize(("count", "sheets"), [(70, 1), (141, 3)])
def test_tts_splits_large_piles_and_takes_a_base_url(cardgen, count, sheets):
    deck = plain([{"title": f"[b]{n}", "color": f"#{n:02x}0000"} for n in range(count)], "14x16mm")
    cardgen("export", deck, "--to", "tts", "--base-url", "https://example.org/my-game", "-o", "out")
    (pile,) = json.loads(Path("out/plain.json").read_bytes())["ObjectStates"]
    assert len(pile["CustomDeck"]) == sheets and pile["DeckIDs"] == [
        card["CardID"] for card in pile["ContainedObjects"]
    ]
    assert [tts_sides(card, "out") for card in pile["ContainedObjects"]] == [((n, 0, 0), BLUE) for n in range(count)]
    assert pile["CustomDeck"]["1"]["BackURL"].startswith("https://example.org/my-game/main-back")
    assert "[b]" not in pile["ContainedObjects"][0]["Nickname"]


def test_screentop_says_which_cell_is_which_card(cardgen):
    cardgen("export", "game.yaml", "--to", "screentop", "-o", "out")
    assert [row["title"] for row in rows()] == list(SIDES)
    for row in rows():
        front = cell_color(Path("out", row["front"]), int(row["columns"]), int(row["rows"]), int(row["index"]) - 1)
        grid = map(int, re.search(r"-(\d+)x(\d+)-", row["back"]).groups())
        assert (front, cell_color(Path("out", row["back"]), *grid, int(row["back index"]) - 1)) == SIDES[row["title"]]


@pytest.mark.parametrize(
    ("shop", "size", "pixels", "bleed"),
    [
        ("mpc", "poker", (822, 1122), 36),
        ("mpc", "63x88mm", (816, 1110), 36),
        ("mpc", "tarot", (897, 1497), 36),
        ("tgc", "poker", (825, 1125), 37.5),
        ("tgc", "us-game", (750, 1125), 44.3),
        ("tgc", "mini", (600, 825), 37.5),
        ("tgc", "square", (900, 900), 36.6),
    ],
)
def test_shops_get_their_exact_pixels_with_the_card_at_its_true_size(cardgen, shop, size, pixels, bleed):
    cardgen("export", plain([{"title": "A", "copies": 3}], size), "--to", shop, "-o", "out")
    (row,) = rows()
    front, back = picture(Path("out", row["front"])), picture(Path("out", row["back"]))
    assert (front.size, back.size, front.mode, row["quantity"]) == (pixels, pixels, "RGB", "3")
    assert front.getpixel((0, 0)) == front.getpixel((-1, -1)) == RED and back.getpixel((0, 0)) == BLUE
    left, _, right, _ = front.getchannel("G").getbbox()
    assert (left, right) == pytest.approx((bleed + 11.8, bleed + 70.9), abs=1)


def test_a_size_that_a_shop_lacks_is_named_and_the_rest_is_exported(cardgen):
    said = cardgen("export", "game.yaml", "--to", "mpc", "-o", "out").stderr
    assert re.search('30 mm round .* "Gold" and "Silver" are left out', said) and "no back for 1 card" in said
    assert [(row["title"], row["size"]) for row in rows()] == [("Red", "poker"), ("Green", "poker"), ("Map", "tarot")]
    said = cardgen("export", plain([{"title": "Odd"}], "50x50mm"), "--to", "tgc", "-o", "none", status=1).stderr
    assert "50 x 50 mm" in said and not Path("none").exists()


def test_a_landscape_card_is_turned_with_its_back_upright_behind_it(cardgen):
    cardgen("export", plain([{"title": "A"}], "poker landscape"), "--to", "tgc", "-o", "out")
    front, back = (picture(Path("out", rows()[0][side])) for side in ("front", "back"))
    assert front.size == back.size == (825, 1125)
    # The front's top lies along the right edge, which is the left edge as seen from behind.
    assert front.getpixel((745, 80)) == back.getpixel((80, 1045)) == WHITE


def test_drivethru_is_cmyk_within_the_ink_limit_with_each_back_first(cardgen):
    colors = [("#b2432f", 2), ("#000000", 1), ("#100030", 1)]
    deck = plain([{"title": color, "color": color, "reverse": "#3a6b8a", "copies": copies} for color, copies in colors])
    cardgen("export", deck, "--to", "drivethru", "-o", "out")
    content, pages = Path("out/plain-poker.pdf").read_bytes(), pypdf.PdfReader("out/plain-poker.pdf").pages
    assert len(pages) == 8 and b"RGB" not in content
    assert content.count(b"/DeviceCMYK") == 4
    inks = []
    for page in pages:
        assert (page.mediabox, page.trimbox) == ([0, 0, 198, 270], [9, 9, 189, 261])
        (image,) = [found.get_object() for found in page["/Resources"]["/XObject"].values()]
        pixels = Image.frombytes("CMYK", (825, 1125), image.get_data())
        assert max(sum(color) for _, color in pixels.getcolors(9999)) <= 2.4 * 255
        inks.append(pixels.getpixel((400, 500)))
    assert len(set(inks[::2])) == 1 and inks[1] == inks[3] and inks[5] == (0, 0, 0, 255)
    for page, color in [(1, (0x3A, 0x6B, 0x8A)), (2, (0xB2, 0x43, 0x2F))]:
        assert render("out/plain-poker.pdf", page).getpixel((100, 100)) == pytest.approx(color, abs=8)


def test_an_export_is_the_playable_deck_and_credits_its_icons(cardgen):
    write("a.yaml", "name: A\ntypes: {t: {copies_per_rule: 3, cards: [{title: Foot, art: footprint}]}}")
    cardgen("export", "a.yaml", "--to", "png", "--dpi", 20, "-o", "out")
    assert rows()[0]["quantity"] == "3" and "Icons made by Lorc" in Path("out/credits.txt").read_text()


def test_each_distinct_face_is_drawn_once(cardgen, monkeypatch):
    drawn, page_for = [], raster.page_for
    monkeypatch.setattr(raster, "page_for", lambda *shot: drawn.append(shot) or page_for(*shot))
    deck = plain([{"title": "A", "copies": 9}, {"title": "Like A"}, {"title": "B", "color": "teal"}])
    for target in ("png", "tts", "screentop", "mpc", "drivethru"):
        drawn.clear()
        cardgen("export", deck, "--to", target)
        assert len(drawn) == 3, target


@pytest.mark.parametrize("blend", ["normal", "multiply"])
def test_a_card_drawn_over_a_shared_background_is_as_it_would_be_alone(cardgen, blend):
    layers = [
        {"rect": "red", "box": [0, 0, 30, 30]},
        {"rect": "#00ff0080", "box": [10, 10, 30, 30], "if": "card.cost > 1"},
        {"ellipse": "#0000ff80", "box": [5, 5, 30, 30]},
        {"rect": "{{ card.color }}", "box": [20, 20, 5, 5], "blend": blend},
    ]
    write("templates/front.yaml", json.dumps({"layers": layers}))
    cards = [{"id": f"c{n}", "cost": cost, "color": f"#{n}0f"} for n, cost in enumerate([1, 2, 2, 2, 1, 1, 2])]
    words = ["export", plain(cards), "--to", "png", "--dpi", 40]
    cardgen(*words, "-o", "all")
    for card in cards:
        cardgen(*words, "-o", "one", "--only", card["id"])
        assert files("one")[name := f"fronts/{card['id']}.png"] == files("all")[name]


def test_the_bytes_are_the_same_on_one_core_and_on_two(cardgen, monkeypatch):
    deck = plain([{"title": str(n), "color": f"#{n}0f"} for n in range(9)], "mini")
    monkeypatch.setattr(raster, "_WORTH_SHARING", 0)
    monkeypatch.setattr(raster, "_BATCH", 4)
    for cores in (1, 2):
        monkeypatch.setattr(raster, "usable_cores", lambda cores=cores: cores)
        cardgen("export", deck, "--to", "png", "--dpi", 40, "-o", cores)
    assert files("1") == files("2") and len(files("1")) == 13


def export(cardgen, *titles, status=0):
    deck = plain([{"title": title} for title in titles])
    return cardgen("export", deck, "--to", "png", "--dpi", 10, "-o", "out", status=status)


def test_our_stale_files_go_and_other_peoples_stay(cardgen):
    export(cardgen, "old", "edited", "kept")
    write("out/fronts/mine.png", "mine")
    write("out/fronts/edited.png", "retouched")
    assert "Removed 1 file" in export(cardgen, "kept", "new").stdout
    assert sorted(path.stem for path in Path("out/fronts").iterdir()) == ["edited", "kept", "mine", "new"]


def test_somebody_elses_file_is_not_overwritten_and_a_failure_changes_nothing(cardgen):
    export(cardgen, "old")
    write("out/fronts/mine.png", "mine")
    before = files()
    assert "mine.png is in the way" in export(cardgen, "new", "mine", status=1).stderr
    assert files() == before


def test_a_tampered_record_removes_nothing_outside_the_folder(cardgen):
    victim = write("elsewhere/notes.txt", "notes")
    Path("out").mkdir()
    try:
        Path("out/link").symlink_to(victim.parent.resolve(), target_is_directory=True)
    except OSError:
        pytest.skip("this account can't make links")
    names = ["../elsewhere/notes.txt", str(victim.resolve()), "link/notes.txt", "", ".", "a\0b", "\ud800"]
    digests = dict.fromkeys(names, hashlib.sha256(b"notes").hexdigest()[:16])
    for content in (json.dumps({"format": 1, "files": digests}), "[]", "{"):
        Path("out", record.RECORD).write_text(content)
        export(cardgen, "card")
        assert victim.read_text() == "notes"


def test_a_deck_with_mistakes_needs_force(cardgen):
    write("a.yaml", "name: A\ncards: [{title: Lost, art: lost.png}]")
    cardgen("export", "a.yaml", "--to", "png", "--dpi", 20, "-o", "out", status=1)
    assert not Path("out").exists()
    assert "lost.png" in cardgen("export", "a.yaml", "--to", "png", "--dpi", 20, "-o", "out", "--force").stderr
    assert Path("out/fronts/lost.png").exists()


def test_a_deck_with_no_copies_is_an_error(cardgen):
    cardgen("export", plain([{"title": "A", "copies": 0}]), "--to", "png", "-o", "out", status=1)
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "words",
    [
        "mpc --dpi 600",
        "png --base-url https://a.org",
        "tts --base-url a.org",
        "png --bleed 99",
        "png --dpi 9000",
        "gif",
    ],
)
def test_wrong_calls(cardgen, words):
    cardgen("export", "game.yaml", "--to", *words.split(), status=2)
    assert not Path("output").exists()
