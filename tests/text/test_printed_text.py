import shutil
import subprocess

import pdfplumber
import pypdf
import pytest
from support import PT, SAMPLES, examples, pdf_chars, pdf_text, render, slot_texts, write


def poppler(path):
    if not shutil.which("pdftotext"):
        pytest.skip("poppler is not installed")
    return subprocess.run(["pdftotext", "-enc", "UTF-8", path, "-"], capture_output=True, check=True).stdout.decode()


def plumber(path):
    with pdfplumber.open(path) as pdf:
        return pdf.pages[0].extract_text()


READERS = {
    "pdfium": lambda path: pdf_text(path)[0],
    "pypdf": lambda path: pypdf.PdfReader(path).pages[0].extract_text(),
    "pdfplumber": plumber,
    "poppler": poppler,
}


def fonts_of(path):
    return {char["text"]: char["fontname"].partition("+")[2] for char in pdf_chars(path)}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    "style",
    [{}, {"font": "IM Fell English"}, {"font": "Young Serif", "bold": True}, {"tracking": 0.25}, {"outline": "red"}],
    ids=str,
)
def test_text_extracts_as_typed(printed, no_installed_fonts, reader, style):
    text = "The first official AVOWAL, face-down: x<y & 2*3*4 − 5 × 6 → ★ Żółta Rồng Κουκουβάγια Лесной"
    assert " ".join(READERS[reader](printed(text, **style)).split()) == text


def test_pairs_are_kerned_and_ligatures_formed(printed):
    chars = pdf_chars(printed("AV fit", font="Crimson Text", size=30))
    assert chars[1]["x0"] < chars[0]["x1"] - 1
    assert [char["text"] for char in chars] == ["A", "V", " ", "fi", "t"]


def test_markup_chooses_the_familys_members(printed):
    fonts = fonts_of(printed("a **b** *c* ***d***"))
    assert [fonts[letter] for letter in "abcd"] == [
        f"Nunito-{cut}" for cut in ("Regular", "Bold", "Italic", "BoldItalic")
    ]
    fonts = fonts_of(printed("a *b*", italic=True))
    assert (fonts["a"], fonts["b"]) == ("Nunito-Italic", "Nunito-Regular")
    assert fonts_of(printed("a", font="nunito black"))["a"] == "Nunito-Black"


def test_a_family_without_a_bold_is_thickened(printed):
    def ink(text):
        return sum(render(printed(text, font="Young Serif", size=30)).convert("L").histogram()[:128])

    assert ink("**Hill**") > 1.15 * ink("Hill")


def test_an_icon_sits_in_the_line_in_the_colour_of_its_text(printed):
    path = printed("H:hearts: (:hearts:)", color="#0000ff", size=24, box=[4, 4, 55, 10], min_size=10)
    opening, closing = pdf_chars(path)[-2:]
    middle = (opening["x1"] + closing["x0"]) / 2 / PT, (opening["top"] + opening["bottom"]) / 2 / PT
    assert render(path).getpixel((round(middle[0] * 4), round(middle[1] * 4))) == (0, 0, 255)
    assert pdf_text(path)[0].startswith("H:hearts:")


def test_too_much_text_is_an_error_that_says_how_much(printed):
    error = printed("word " * 60, status=1, box=[4, 4, 55, 10], size=10, min_size=8).stderr
    assert "Probe" in error
    assert "6 lines (19.8 mm) too long at 8 pt" in error


@pytest.mark.parametrize(
    ("text", "style", "said"),
    [
        ("Heal :haerts:", {}, ['no icon is called "haerts"', '"hearts"']),
        ("a", {"font": "Nunitto"}, ['no font is called "Nunitto"', '"Nunito"']),
        ("a", {"font": "fonts/Mine.otf"}, ['there is no font file "fonts/Mine.otf"']),
        ("火", {}, ['no font has the character "火" (U+706B']),
        ("a\ab", {}, ["no font has the character U+0007"]),
    ],
)
def test_what_is_unknown_is_named(printed, no_installed_fonts, text, style, said):
    error = printed(text, status=1, **style).stderr
    assert all(words in error for words in said), error


def test_the_languages_sample_needs_no_installed_font(cardgen, no_installed_fonts):
    cardgen("build", SAMPLES / "languages.yaml", "-o", "out")
    texts = " ".join(text for _, text in slot_texts("out"))
    for words in ("Żółta łódź", "Κουκουβάγια", "Τράβηξε δύο κάρτες.", "Лесной дух", "Rồng lửa", "Rút hai lá bài."):
        assert words in texts


def test_the_examples_in_the_docs_build(cardgen, no_installed_fonts):
    (fonts,) = examples("docs/text.md", "yaml")
    text = r"Heal 1 :hearts:. **Never** feed a ==rival==, *ever*. Score 2*3*4, or print \*stars\*."
    write("markup.yaml", f"cards: [{{title: Sum, text: '{text}'}}]")
    cardgen("build", "markup.yaml", "-o", "out")
    assert "2*3*4, or print *stars*." in slot_texts("out")[0][1]
    write("fonts.yaml", fonts)
    cardgen("build", "fonts.yaml", "-o", "out")
    assert {"CrimsonText-Regular", "Cinzel-Bold", "Caveat-Regular"} <= {
        char["fontname"].partition("+")[2] for char in pdf_chars("out/fonts-cards.pdf")
    }
