"""Cut files, read back by other people's libraries and laid over the manifest."""

import re
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import ezdxf.path
import pdfplumber
import pytest
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from pieces import SHAPES, apart, grown, pixel, polygon_of, shaped_deck
from PIL import Image
from printshop import RED, listing, near, read_pages, sides
from support import PT, pdf_text

OUT = Path("output/game")
PDF = OUT / "game-cards.pdf"
DECKS = [
    [{"size": size, "copies": 4, "back": "blue"} for size in SHAPES[:5]],
    [{"size": size, "copies": 4} for size in SHAPES[5:]] + [{"size": "banner", "standee": True}],
]


def sheets(kinds):
    """Yield each sheet's cut file, its page, and the lines that the manifest says to cut."""
    size_of = {id: kind["size"] for id, kind in zip("abdeh", kinds, strict=True)}
    numbers = sorted({slot["page"] for slot in sides("front")})
    for name, number in zip(listing()["files"]["cuts"], numbers, strict=True):
        cuts = [slot.get("cut") or polygon_of(slot, size_of[slot["id"]]) for slot in sides("front", number)]
        yield OUT / name, read_pages(PDF)[number - 1], cuts


class Tracer(BasePen):
    def __init__(self):
        super().__init__()
        self.points, self.closed = [], False

    def _moveTo(self, point):
        self.points.append(point)

    _lineTo = _moveTo

    def _curveToOne(self, *controls):
        points = [self.points[-1], *controls]
        for t in (n / 24 for n in range(1, 25)):
            weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
            self.points.append(tuple(sum(w * p[axis] for w, p in zip(weights, points, strict=True)) for axis in (0, 1)))

    def _closePath(self):
        self.closed = True


@pytest.mark.parametrize("kinds", DECKS)
def test_a_silhouette_s_cuts(cardgen, kinds):
    cardgen("build", shaped_deck(*kinds), "--cutter", "silhouette")
    for file, page, cuts in sheets(kinds):
        drawing = ezdxf.readfile(file)
        assert (drawing.acad_release, drawing.units, drawing.audit().errors) == ("R2010", ezdxf.units.MM, [])
        for entity, cut in zip(drawing.modelspace(), cuts, strict=True):
            assert entity.dxftype() == ("CIRCLE" if len(cut) == 180 else "POLYLINE")
            assert len(cut) == 180 or entity.is_closed
            points = [(point.x, page.height - point.y) for point in ezdxf.path.make_path(entity).flattening(0.005)]
            assert apart(points, cut) < 0.05


def test_a_dxf_has_all_that_its_version_requires(cardgen):
    """Read tag by tag, since ezdxf supplies whatever a file lacks."""
    cardgen("build", shaped_deck({"size": "poker"}), "--cutter", "silhouette")
    (file,) = OUT.rglob("*.dxf")
    lines = file.read_text().splitlines()
    tags = list(zip(map(int, lines[::2]), lines[1::2], strict=True))

    def names(kind):
        starts = [at for at, tag in enumerate(tags) if tag == (0, kind)]
        return [next(value for code, value in tags[at:] if code == 2) for at in starts]

    assert names("SECTION") == ["HEADER", "CLASSES", "TABLES", "BLOCKS", "ENTITIES", "OBJECTS"]
    assert names("TABLE") == ["VPORT", "LTYPE", "LAYER", "STYLE", "VIEW", "UCS", "APPID", "DIMSTYLE", "BLOCK_RECORD"]
    assert names("BLOCK") == names("BLOCK_RECORD") == ["*Model_Space", "*Paper_Space"]
    seed, *handles = [int(value, 16) for code, value in tags if code in (5, 105)]
    assert len(set(handles)) == len(handles) and seed > max(handles)
    assert {int(value, 16) for code, value in tags if code in (330, 350)} <= {0, *handles}
    assert not ezdxf.readfile(file).audit().fixes


@pytest.mark.parametrize(("size", "paper"), [("poker", "a4"), ("poker", "letter"), ("20mm hex", "a4"), ("tarot", "a3")])
def test_a_silhouette_s_marks_are_clear_and_their_settings_are_printed(cardgen, size, paper):
    said = cardgen(
        "build", shaped_deck({"size": size, "copies": 100}), "--cutter", "silhouette", "--paper", paper
    ).stdout
    settings = re.search(r"length (\d+) mm, thickness 0.5 mm, inset 10 mm", said)
    arm = int(settings[1])
    assert 5 <= arm <= 20 and all(settings[0] in text for text in pdf_text(PDF))
    with pdfplumber.open(PDF) as pdf:
        page = pdf.pages[0]
        width, height = page.width / PT, page.height / PT
        bars = [[bar[key] / PT for key in ("x0", "top", "x1", "bottom")] for bar in page.rects if bar["fill"]]
        letters = [(char["x0"] / PT, char["top"] / PT) for char in page.chars]
    for bar in (
        [9.75, 9.75, 15.25, 15.25],
        [width - 10 - arm, 9.75, width - 9.75, 10.25],
        [width - 10.25, 9.75, width - 9.75, 10 + arm],
        [9.75, height - 10.25, 10 + arm, height - 9.75],
        [9.75, height - 10 - arm, 10.25, height - 9.75],
    ):
        assert any(found == pytest.approx(bar, abs=0.01) for found in bars)
    for x, y in [point for slot in sides("front") for point in grown(polygon_of(slot), 1)] + letters:
        assert max(min(x, width - x), min(y, height - y)) > 10 + arm + 1.49


@pytest.mark.parametrize("kinds", DECKS)
def test_a_laser_s_cuts(cardgen, kinds):
    cardgen("build", shaped_deck(*kinds), "--cutter", "laser")
    scores = 0
    for file, page, cuts in sheets(kinds):
        root = ElementTree.parse(file).getroot()
        assert [root.get(key) for key in ("width", "height")] == [f"{page.width:.0f}mm", f"{page.height:.0f}mm"]
        assert root.get("viewBox") == f"0 0 {page.width:.0f} {page.height:.0f}"
        scores += sum(path.get("d").count("M") for path in root if path.get("stroke") == "#0000ff")
        for path, cut in zip([path for path in root if path.get("stroke") == "#ff0000"], cuts, strict=True):
            parse_path(path.get("d"), tracer := Tracer())
            assert tracer.closed and apart(tracer.points, cut) < 0.05
    assert scores == 3 * sum("standee" in kind for kind in kinds)


@pytest.mark.parametrize(("paper", "largest"), [("a4", (7.2, 10.62)), ("letter", (7.44, 9.94))])
def test_a_cricut_s_pictures(cardgen, paper, largest):
    cardgen("build", shaped_deck(*DECKS[0]), "--cutter", "cricut", "--paper", paper)
    for file, _, cuts in sheets(DECKS[0]):
        xs, ys = zip(*(point for cut in cuts for point in cut), strict=True)
        assert f"-{max(xs) - min(xs):.1f}mm-wide.png" in file.name
        with Image.open(file) as image:
            assert all(side / 300 <= most for side, most in zip(sorted(image.size), largest, strict=True))
            for cut in cuts:
                here = [(x - min(xs), y - min(ys)) for x, y in cut]
                for point in grown(here, -0.25):
                    *color, alpha = pixel(image, point, 300 / 25.4)
                    assert near(color, RED) and alpha > 240
                for x, y in grown(here, 0.25):
                    if 0 < x < max(xs) - min(xs) - 0.1 and 0 < y < max(ys) - min(ys) - 0.1:
                        assert pixel(image, (x, y), 300 / 25.4)[3] < 15


def test_cut_files_go_when_a_build_no_longer_makes_them(cardgen):
    deck = shaped_deck({"size": "poker", "copies": 10})
    cardgen("build", deck, "--cutter", "laser")
    assert listing()["files"]["cuts"] == ["game-cuts-1.svg", "game-cuts-2.svg"]
    cardgen("build", deck)
    assert "cuts" not in listing()["files"] and not list(OUT.glob("*.svg"))
    assert "leave out one" in cardgen("build", deck, "--cutter", "laser", "--layout", "fold", status=2).stderr
