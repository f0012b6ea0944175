"""A deck's own markup, read back from finished PDFs."""

import math

import pdfplumber
import pytest
from support import examples, manifest, pdf_chars, pdf_text, render, slot_texts, write

PIPS = {"pips": {"R": {"icon": "fire", "color": "#ff0000"}, "W": "#0000ff", "X": {"value": 0}}}
WORDING = {
    "replace": {"CARDNAME": "{{ card.title }}", "ATK": "attack", "ATK UP": "rage", "+>": "then"},
    "keywords": {"Flying": "Only fliers block it.", "Ward": "CARDNAME costs {{ n }} more."},
    "ignore": ["unused-keyword"],
}


def said(pdf):
    return pdf_text(pdf)[0]


def letters(pdf, test):
    return "".join(char["text"] for char in pdf_chars(pdf) if test(char)).replace(" ", "")


def bold(pdf):
    return letters(pdf, lambda char: "Bold" in char["fontname"])


def char(pdf, letter):
    return next(each for each in pdf_chars(pdf) if each["text"] == letter)


def area(pdf, color):
    """Return how many square millimetres have a colour."""
    counts = render(pdf, per_mm=6).getcolors(1 << 20)
    return sum(count for count, found in counts if math.dist(found, color) < 30) / 36


def test_none_of_it_is_on_until_a_deck_asks(printed):
    typed = '- <b>a</b> &amp; {R} 2RR ~~b~~ "c" :hearts=3: \\<'
    assert said(printed(typed, size=8)) == typed


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("CARDNAME's ATK, ATK UP", "Probe's attack, rage"),
        ("ATKS atk 2ATK a+>b", "ATKS atk 2ATK athenb"),
        (r"\CARDNAME a\nCARDNAME", "CARDNAME a Probe"),
        ("{{ card.title }}", "{{ card.title }}"),
        ("Flying", "Flying (Only fliers block it.)"),
        ("flying, Ward 2.", "flying (Only fliers block it.), Ward 2. (Probe costs 2 more.)"),
        ("It has Flying and Ward 3.", "It has Flying and Ward 3."),
    ],
)
def test_replacements_and_reminders(printed, typed, meant):
    assert said(printed(typed, deck=WORDING)) == meant


def test_keywords_are_bold_unless_escaped_or_inside_a_word(printed):
    assert bold(printed(r"Gains flying, Ward 2, Warden, \Ward.", deck=WORDING)) == "flyingWard2"


def test_an_icon_s_name_is_not_replaced(printed):
    assert said(printed("fire :fire:", deck={"replace": {"fire": "heat"}})) == "heat"


def test_a_title_is_no_keyword_and_equal_texts_get_their_own_names(cardgen):
    deck = """
        replace: {CARDNAME: "{{ card.title }}"}
        keywords: {Flying: Up it goes.}
        cards:
          - {title: Flying, text: Flying}
          - {title: Flying Fox, text: CARDNAME runs}
          - {title: Elk, text: CARDNAME runs}
        """
    cardgen("build", write("x.yaml", deck), "-o", "out")
    texts = [text for _, text in slot_texts("out")]
    assert texts == ["Flying Flying (Up it goes.)", "Flying Fox Flying Fox runs", "Elk Elk runs"]
    assert letters("out/x-cards.pdf", lambda char: "Nunito-Bold" in char["fontname"]) == "Flying"


def test_styles_colour_words_and_other_tags_stay_text(printed):
    pdf = printed(
        "a <fire>hot *b*</fire> <ice>c</ice> <fire>d", deck={"text_styles": {"fire": {"color": "red", "bold": True}}}
    )
    assert said(pdf) == "a hot b <ice>c</ice> <fire>d"
    assert bold(pdf) == letters(pdf, lambda char: tuple(char["non_stroking_color"]) == (1, 0, 0)) == "hotb"


def test_html(printed):
    typed = "<B>a</b> x<sup>2</sup><sub>3</sub><br/><font color=blue>c</font> &lt;i&gt;&#233; &nothing; <p>"
    pdf = printed(typed, deck={"markup": "html"})
    assert letters(pdf, bool) == "ax23c<i>é&nothing;<p>"
    assert bold(pdf) == "a" and tuple(char(pdf, "c")["non_stroking_color"]) == (0, 0, 1)
    assert (
        char(pdf, "2")["matrix"][5]
        > char(pdf, "x")["matrix"][5]
        > char(pdf, "3")["matrix"][5]
        > char(pdf, "c")["matrix"][5]
    )
    assert char(pdf, "2")["width"] < 0.75 * char(printed("2"), "2")["width"]


@pytest.mark.parametrize(("typed", "is_under"), [("<u>mmm</u>", True), ("<s>mmm</s>", False), ("~~mmm~~", False)])
def test_underline_and_strike(printed, typed, is_under):
    with pdfplumber.open(printed(typed, deck={"markup": ["html", "markdown"]})) as pdf:
        page = pdf.pages[0]
        first, _, last = page.chars
        [line] = [box for box in page.rects + page.curves if box["height"] < 1]
        assert (line["x0"], line["x1"]) == pytest.approx((first["x0"], last["x1"]), abs=0.2)
        assert (line["y1"] < first["matrix"][5]) == is_under


def test_small_capitals(printed):
    tall, small = pdf_chars(printed("Hh", small_caps=True))
    assert small["text"] == "H" and small["width"] == pytest.approx(0.8 * tall["width"], rel=0.02)


def test_a_list_hangs(printed):
    pdf = printed("- Alpha beta gamma delta epsilon zeta Omega\n  - Nested\n\\- plain", deck={"markup": "markdown"})
    with pdfplumber.open(pdf) as opened:
        lines = opened.pages[0].extract_text_lines()
    assert [line["text"][0] for line in (lines[0], *lines[2:])] == ["•", "•", "-"]
    assert lines[1]["x0"] == pytest.approx(char(pdf, "A")["x0"], abs=0.01)
    assert lines[0]["x0"] < char(pdf, "A")["x0"] < char(pdf, "N")["x0"]


def test_a_table_s_rows_fit_their_text(printed):
    pdf = printed("Roll | Gain\n--:|--\n1 | A very long result that must wrap\n26 | Z", deck={"markup": "markdown"})
    assert bold(pdf) == "RollGain" and "|" not in said(pdf)
    assert char(pdf, "1")["x1"] == pytest.approx(char(pdf, "6")["x1"], abs=0.01)
    assert char(pdf, "A")["x0"] == pytest.approx(char(pdf, "Z")["x0"], abs=0.01)
    assert char(pdf, "A")["bottom"] < char(pdf, "p")["bottom"] < char(pdf, "Z")["top"]


def test_a_divider_is_a_line(printed):
    with pdfplumber.open(printed("a\n---\nb", deck={"markup": "markdown"})) as pdf:
        page = pdf.pages[0]
        above, below = page.chars
        [line] = [box for box in page.rects + page.curves if box["height"] < 1]
        assert above["bottom"] < line["top"] < below["top"] and line["width"] == pytest.approx(55 / 25.4 * 72, abs=0.1)


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", '''"It's '*no*'," in the '90s, 6" \\"''', '“It’s ‘no’,” in the ’90s, 6" "'),
        ("de", '''"Geht's **so**?"''', "„Geht’s so?“"),
        ("fr", '''"l'eau"''', "« l’eau »"),
    ],
)
def test_quotes_follow_the_language(printed, language, typed, meant):
    assert said(printed(typed, size=9, deck={"smart_quotes": True, "languages": [language]})) == meant


@pytest.mark.parametrize("typed", ["2RR", "{2}{R}{R}", "{2RR}"])
def test_each_spelling_prints_the_same_pips(printed, typed):
    pdf = printed(f"Pay {typed}.", deck=PIPS)
    assert letters(pdf, bool) == "Pay2." and 12 < area(pdf, (255, 0, 0)) < 26


def test_words_are_not_pips(printed):
    assert said(printed(r"R RW 2 WAR \2RR \{R} 1.5R", deck=PIPS)) == "R RW 2 WAR 2RR {R} 1.5R"


@pytest.mark.parametrize("template", ["default", "creature", "full-art", "text-only", "token"])
def test_every_look_prints_a_cost_as_pips(cardgen, template):
    deck = f'template: {template}\npips: {{R: {{icon: fire, color: "#f00"}}}}\ncards: [{{title: Imp, cost: R}}]'
    cardgen("check", write("x.yaml", deck), "--strict")
    cardgen("build", "x.yaml", "-o", "out")
    assert slot_texts("out")[0][1] == "Imp" and area("out/x-cards.pdf", (255, 0, 0)) > 8


def test_pips_and_numbered_icons_keep_dark_letters_in_low_ink(printed, cardgen):
    assert tuple(char(printed("{W} :shield=3:", deck=PIPS), "W")["non_stroking_color"]) == (1, 1, 1)
    cardgen("build", "x.yaml", "-o", "low", "--low-ink", "--layout", "single", "--bleed", "0")
    assert max(char("low/x-cards.pdf", "W")["non_stroking_color"]) < 0.4
    assert "3" in said("low/x-cards.pdf") and area("low/x-cards.pdf", (0, 0, 255)) < 3


def test_hyphenation_follows_the_language(printed):
    def lines(**deck):
        with pdfplumber.open(printed("Die Schifffahrtsgesellschaft", box=[4, 4, 36, 80], deck=deck)) as pdf:
            return pdf.pages[0].extract_text().split("\n")

    assert lines(hyphenate=True, languages=["de"]) == ["Die Schifffahrtsge-", "sellschaft"]
    assert "-" not in "".join(lines(languages=["de"]))


def test_a_language_with_no_hyphenation_warns_once(problems):
    [problem] = problems(
        "hyphenate: true\nlanguages: [ja]\ncards: [{title: A, text: x}, {title: B, text: y}]", status=0
    )
    assert problem["code"] == "hyphenation"


def test_a_conjunct_is_one_grapheme():
    from cardgen.text.scripts import clusters

    assert clusters("aक्षिé🇩🇪🇫🇷각") == ["a", "क्षि", "é", "🇩🇪", "🇫🇷", "각"]


def test_highlight_none_draws_no_band(printed):
    pdf = printed("Deal ==3== damage.", highlight="none", highlight_color="red")
    assert area(pdf, (255, 224, 102)) == 0 and tuple(char(pdf, "3")["non_stroking_color"]) == (1, 0, 0)


def test_an_unknown_icon_prints_as_typed_when_forced(cardgen):
    result = cardgen("build", write("x.yaml", "cards: [{title: A, text: 'Gain :zzqq: now'}]"), "-o", "out", status=1)
    assert r"\:zzqq:" in result.output
    cardgen("build", "x.yaml", "-o", "out", "--force")
    assert slot_texts("out")[0][1] == "A Gain :zzqq: now ICON MISSING"


def test_a_rule_sheet_speaks_as_the_cards_do(cardgen):
    write(
        "rules.md",
        '## Ward\n\n<hot>Tap</hot> "CARDNAME" TAP `TAP` with ward 3.\n\n{{ cards()[0].text }}\n\n{{ glossary() }}',
    )
    deck = """
        rulebook: rules.md
        smart_quotes: true
        text_styles: {hot: red}
        replace: {CARDNAME: "{{ card.title }}", TAP: "**turn**"}
        keywords: {Ward: "CARDNAME costs {{ n }} more.", Armed: "Draw {{ n + 1 }}."}
        cards: [{title: Elk, text: "Ward 1\\nArmed 4"}]
        """
    cardgen("build", write("x.yaml", deck), "-o", "out")
    text = said("out/x-rules.pdf")
    assert "Tap “CARDNAME” turn TAP with ward 3." in text
    assert "Ward 1 (Elk costs 1 more.) Armed 4 (Draw 5.)" in text
    assert "Armed 2: Draw 3. Ward N: this card costs N more." in text
    assert bold("out/x-rules.pdf").startswith("turnward3Ward1")
    assert letters("out/x-rules.pdf", lambda char: tuple(char["non_stroking_color"]) == (1, 0, 0)) == "Tap"


def test_the_page_s_examples(cardgen):
    *decks, template = examples("docs/card-text.md", "yaml")
    write("templates/medal.yaml", template)
    medal = "template: medal\ncards: [{title: Hero, text: Draw a card., power: 3}]"
    expected = [
        "Ward 2 (Spells that target Storm Drake cost 2 more.)",
        "Fireball Pay",
        "cards & discard one.",
        "Worth: 3",
        "Draw a card. 3",
    ]
    for number, (deck, words) in enumerate(zip([*decks, medal], expected, strict=True)):
        cardgen("check", write(f"d{number}.yaml", deck), "--strict")
        cardgen("build", f"d{number}.yaml", "-o", f"out{number}")
        assert any(words in text for _, text in slot_texts(f"out{number}")), slot_texts(f"out{number}")
    assert {slot["id"] for slot in manifest("out3")["slots"]} == {"villager"}


def test_a_pip_s_unknown_icon_is_named_where_it_is_declared(problems):
    (problem,) = problems("cards: [Ant]\npips:\n  R: {icon: fyre}\n")
    assert (problem["code"], problem["line"], problem["column"]) == ("unknown-icon", 3, 13)


def test_a_pip_s_own_ink_has_enough_contrast_on_any_colour(problems):
    deck = "pips: {R: red, G: '#777777', B: '#0080f0'}\ncards: [{text: '{R}'}, {text: '{G}'}, {text: '{B}'}]\n"
    assert problems(deck, "--strict", status=0) == []


def test_a_pip_with_no_shape_takes_its_ink_or_the_text_s_colour(printed):
    pips = {"Q": {"shape": "none"}, "Z": {"shape": "none", "ink": "#00ff00"}}
    pdf = printed("{Q}{Z}", deck={"pips": pips}, color="#0000ff")
    assert [tuple(char(pdf, letter)["non_stroking_color"]) for letter in "QZ"] == [(0, 0, 1), (0, 1, 0)]


def test_a_field_of_pips_needs_pips(problems):
    (problem,) = problems("fields: {cost: pips}\ncards: [{title: Ant, cost: 2}]\n")
    assert problem["code"] == "unknown-pip" and "pips: {R: red}" in problem["hint"]


def test_translated_keywords_ask_for_their_language(problems):
    (problem,) = problems("keywords_de: {Fliegend: }\ncards: [Ant]\n")
    assert "languages: [en, de]" in problem["hint"]


@pytest.mark.parametrize("keys", ["", "keywords: {Draw: }"])
def test_a_card_s_lists_and_tables_are_plain_lines_in_the_rule_sheet(cardgen, keys):
    write("rules.md", "## Cards\n\n{{ card_named('a').text }}")
    text = "Choose:\\n- Draw\\n  - twice\\n---\\n| Roll | You |\\n|--|--|\\n| 6 | win |"
    write("x.yaml", f'markup: markdown\nrulebook: rules.md\n{keys}\ncards: [{{title: A, text: "{text}"}}]')
    cardgen("build", "x.yaml", "-o", "out")
    assert "Choose: • Draw • twice Roll · You 6 · win" in " ".join(said("out/x-rules.pdf").split())


def test_a_formula_s_bare_field_is_answered_with_its_full_name(problems):
    (problem,) = problems("fields: {worth: {formula: attack + health}}\ncards: [{attack: 1, health: 2}]\n")
    assert problem["hint"] == "write card.attack and card.health"


@pytest.mark.parametrize("reminder", ["Look at {{ n }}.", "Look ahead."])
def test_a_keyword_keeps_its_number_on_its_line(printed, reminder):
    pdf = printed(" ".join(f"{'i' * n} Scry 1" for n in range(1, 24)), deck={"keywords": {"Scry": reminder}}, size=9)
    with pdfplumber.open(pdf) as document:
        assert document.pages[0].extract_text().count("Scry 1") == 23


@pytest.mark.parametrize("language", ["no", "no-NO", "nb"])
def test_norwegian_is_hyphenated(printed, problems, language):
    deck = {"languages": [language], "hyphenate": True}
    path = printed("en menneskerettighetsorganisasjon", deck=deck, box=[4, 4, 40, 80])
    assert "-" in [char["text"] for char in pdf_chars(path)] and problems("x.yaml", status=0) == []


def test_a_language_with_no_plural_rule_has_a_singular(printed):
    replace = {"N": "{{ 1 | plural('charta', 'chartae') }}, {{ 2 | plural('charta', 'chartae') }}"}
    assert pdf_text(printed("N", deck={"languages": ["la"], "replace": replace})) == ["1 charta, 2 chartae"]
