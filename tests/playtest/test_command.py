import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, edit, examples, pdf_chars, pdf_text, write

from cardgen import playtest


def test_the_manuals_example_finds_what_the_manual_says(picnic, cardgen):
    outputs = [
        cardgen(*shlex.split(line)[2:]).stdout
        for line in examples("docs/programming/engines.md", "console")[0].splitlines()
    ]
    report, versus, replay = (" ".join(output.split()) for output in outputs)
    assert "goes with winning, in wins per 100 games against the rest of their pile: Birthday Cake" in report
    assert "Drawn often, but never playable: Whole Ham." in report
    assert "These figures rest on a model - A thief is shooed away 25% of the time." in report
    assert "The random bot does worse than the sensible one" in versus
    assert "shooed away 50%" in versus
    assert "Round 1 Player 1" in replay


def test_the_manual_names_everything_public():
    page = (ROOT / "docs/programming/engines.md").read_text(encoding="utf-8")
    names = [name for kind in (playtest.Engine, playtest.Game, playtest.Pile) for name in vars(kind) if name[0] != "_"]
    assert [name for name in names if f"`{name}" not in page and f"`self.{name}" not in page] == []


def test_the_json_adds_up(picnic):
    found = picnic("--json", "--players", 3, games=130)
    assert (found["games"], found["players"], found["finished"], sum(found["wins_by_seat"])) == (130, 3, 130, 130)
    assert found["turns"]["median"] <= found["turns"]["p95"]
    assert [seat["wins"] for seat in found["seats"]] == found["wins_by_seat"]
    assert all(seat["low"] < seat["share"] < seat["high"] for seat in found["seats"])
    # Three cards each are dealt, and one is drawn each turn.
    assert sum(card["drawn"] for card in found["cards"]) == round(130 * (9 + found["turns"]["mean"]))
    assert found["never_playable"] == ["whole-ham"]


def test_a_seed_gives_the_same_result_on_any_number_of_cores(picnic):
    command = [sys.executable, "-m", "cardgen", "playtest", "picnic.yaml", "--engine", "picnic.py", "--json"]
    shared = subprocess.run([*command, "--games", "110", "--cores", "3"], capture_output=True, check=True)
    assert (json.loads(shared.stdout), shared.stderr) == (picnic("--json", "--cores", 1, games=110), b"")
    assert picnic("--json", "--seed", 2, games=110)["cards"] != json.loads(shared.stdout)["cards"]


def test_a_replay_is_the_game_that_was_counted(picnic):
    wins, turns = [0] * 4, 0
    for number in range(1, 6):
        words = picnic("--replay", number, "--versus", "random").stdout.splitlines()
        assert f"Player {(number - 1) % 4 + 1}: random" in words[1]
        *_, seat, _, _, length, _ = words[-1].split()
        wins[int(seat) - 1] += 1
        turns += int(length)
    found = picnic("--json", "--versus", "random", games=5)
    assert (found["wins_by_seat"], found["turns"]["mean"]) == (wins, turns / 5)


def test_a_game_that_cannot_end_stops_after_100_rounds(picnic):
    edit("picnic.yaml", "goal: 12", "goal: 9999")
    found = picnic("--json", "--pdf", games=3)
    assert (found["finished"], found["turns"]["median"], found["wins_by_seat"]) == (0, 400, [0, 0, 0, 0])
    assert found["findings"][0] == "3 of 3 games did not finish within 100 rounds. Watch one with --replay 1."


def test_winners_share_a_win(picnic):
    edit("picnic.py", "[seat])\n\n    def resolve", "[0, 2])\n\n    def resolve")
    assert picnic("--json", games=5)["wins_by_seat"] == [2.5, 0, 2.5, 0]


def test_bots_are_seated_as_named(picnic):
    found = picnic("--json", "--bots", "random, sensible")
    assert (found["players"], found["bots"]) == (2, ["random", "sensible"])
    assert "--versus tells them apart" in " ".join(found["findings"])


def test_two_versions_are_compared_in_all_three_reports(picnic):
    edit(shutil.copy("picnic.yaml", "short.yaml"), "goal: 12", "goal: 8")
    edit("short.yaml", "{steal: 2}", "{steal: 1}")
    found = picnic("--compare", "short.yaml", "--json", "--pdf")
    assert found["compare"]["turns"]["mean"] < found["turns"]["mean"] == picnic("--json")["turns"]["mean"]
    assert found["changes"] == ["values: goal from 12 to 8", "Seagull: text from steal 2 to steal 1"]
    shorter = found["differences"][0]
    assert shorter.startswith("Games are shorter in B")
    assert shorter in picnic("--compare", "short.yaml").stdout
    assert shorter in pdf_text("output/picnic/picnic-playtest.pdf")[0]
    assert len(picnic("--compare", "picnic.yaml", "--json")["differences"]) == 1


def test_a_sweep_sets_several_values_side_by_side(picnic):
    found = picnic("--sweep", "goal=8, 12,16", "--json", "--pdf")["sweep"]
    assert [each["value"] for each in found] == ["goal=8", "goal=12", "goal=16"]
    assert found[1]["turns"] == picnic("--json")["turns"]
    assert found[2]["turns"] == picnic("--value", "goal=16", "--json")["turns"]
    assert found[0]["differences"] == []
    assert found[2]["differences"][0].startswith("Games are longer in C")
    for text in (picnic("--sweep", "goal=8,12,16").stdout, pdf_text("output/picnic/picnic-playtest.pdf")[0]):
        assert all(name in text for name in ("A: goal=8", "B: goal=12", "C: goal=16"))


def test_a_sweep_may_be_over_a_setting_of_the_engine(cardgen):
    said = cardgen("playtest", "believe", "--games", "20", "--sweep", "finish_round=no,yes", "--json").stdout
    assert [each["settings"]["finish_round"] for each in json.loads(said)["sweep"]] == [False, True]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--sweep", "goal"], "like goal=10,12,15"),
        (["--sweep", "goal=5,5"], "2 to 6 different values"),
        (["--sweep", "goal=1,2,3,4,5,6,7"], "2 to 6 different values"),
        (["--sweep", "gaol=5,6"], 'did you mean "goal"'),
        (["--sweep", "goal=5,many"], "is a number"),
        (["--sweep", "goal=5,6", "--compare", "bigfoot"], "give one of them"),
    ],
)
def test_a_faulty_sweep_is_explained(cardgen, flags, said):
    assert said in cardgen("playtest", "bigfoot", *flags, status=2).stderr


def test_the_pdf_holds_the_figures_and_keeps_titles_as_text(picnic):
    title = "*A* :nothing: <b> " + "very long " * 9 + "\U0010fffd"
    more = "".join(f"  - {{title: Snack {n}, cost: 1, text: {{gain: 1}}}}\n" for n in range(60))
    edit("picnic.yaml", "  - {title: Cracker", f'{more}  - {{title: "{title}"')
    found = picnic("--json", "-o", "here", "--paper", "letter")
    path = Path("here/picnic-playtest.pdf")
    pages = pdf_text(path)
    text = " ".join(pages)
    assert all(f"{seat['share']:.1%}" in text for seat in found["seats"])
    assert all(f"Snack {n} " in text for n in range(60))
    assert "*A* :nothing: <b>" in text
    assert "[U+10FFFD]" in text
    for page in range(1, len(pages) + 1):
        assert all(char["x0"] > 30 and char["x1"] < 582 and char["bottom"] < 770 for char in pdf_chars(path, page))
    before = path.read_bytes()
    picnic("-o", "here", "--paper", "letter")
    assert path.read_bytes() == before


def test_a_single_game_of_a_single_player_still_reports(picnic):
    edit("picnic.yaml", "min: 2", "min: 1")
    result = picnic("--players", 1, "--set", "shoo=100%", "--pdf", games=1)
    assert "The game finished." in result.stdout
    assert "Wins by seat" not in result.stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--players", 5], "--players 2 to 4"),
        (["--bots", "clever"], "use sensible or random"),
        (["--versus", "clever"], "use sensible or random"),
        (["--bots", "random,random", "--players", 3], "2 bots for 3 players"),
        (["--bots", "random,sensible", "--versus", "random"], "all alike"),
        (["--set", "sho=1"], 'did you mean "shoo"'),
        (["--set", "help"], "it has shoo=0.25 (the chance"),
        (["--set", "shoo=2"], "from 0 up to 1"),
        (["--set", "shoo=nan"], "from 0 up to 1"),
        (["--replay", 1, "--pdf"], "makes no report"),
        (["--paper", "100x150mm"], "don't fit"),
    ],
)
def test_a_wrong_call_gets_its_cure(picnic, words, said):
    assert said in picnic(*words, status=2).stderr


def test_all_that_the_engine_cannot_play_is_reported_at_its_card(picnic):
    edit("picnic.yaml", "effects:", 'effects:\n  nap: "Sleep."')
    edit("picnic.yaml", "text: effect}", "text: effect, bonus: effect}")
    lines = [
        edit("picnic.yaml", "{steal: 2}", "{nap: 2}"),
        edit("picnic.yaml", "cost: 2, ", ""),
        edit("picnic.yaml", "cost: 4,", "cost: 4, bonus: {gain: 1},"),
    ]
    edit("picnic.yaml", "hand: 3, ", "")
    errors = picnic(status=1).stderr
    messages = ['know the effect "nap"', 'needs "cost" to be a whole number', 'play the "bonus"']
    for line, message in zip(lines, messages, strict=True):
        assert any(f"picnic.yaml:{line}:" in error and message in error for error in errors.splitlines())
    assert 'needs the value "hand"' in errors


def test_a_deck_cannot_make_code_run(picnic, cardgen):
    assert "names no engine" in cardgen("playtest", "picnic.yaml", status=1).stderr
    write("picnic.py", "open('ran', 'w').close()")
    for name, said in (
        ("picnic.py", "add --engine picnic.py"),
        ("picnic", "no bundled engine"),
        ("..plan", "no bundled"),
    ):
        write("deck.yaml", f"engine: {name}\n" + Path("picnic.yaml").read_text(encoding="utf-8"))
        assert said in cardgen("playtest", "deck.yaml", status=1).stderr
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("class Picnic(Engine):", "class Picnic(Engine)", "while its file was loaded: SyntaxError"),
        ("import Engine, Option", "import Engine, Opton", "while its file was loaded: ImportError"),
        ('self.cards("all")', "self.crads()", "while it read the deck: AttributeError"),
        ("hands[seat].remove(card)", "hands[seat].remove(None)", "in game 1: ValueError"),
        ("pile.discard(card)", "raise SystemExit", "in game 1: SystemExit"),
        ("game.played(seat, card)", "game.played(seat, 7)", "in game 1: AttributeError"),
    ],
)
def test_an_engines_crash_is_a_message_at_its_line(picnic, old, new, said):
    line = edit("picnic.py", old, new)
    assert f"picnic.py:{line}: error: the engine failed {said}" in picnic(status=1).stderr


def test_a_crash_in_another_process_names_a_game_that_can_be_replayed(picnic):
    edit("picnic.py", "        crumbs = [0]", '        game.say(None, "dealt")\n        crumbs = [0]')
    line = edit(
        "picnic.py",
        "        for seat in game.turns",
        "        1 / (game.chance.random() > 0.01)\n        for seat in game.turns",
    )
    alone = picnic("--cores", 1, games=1000, status=1).stderr
    number = int(alone.split("--replay ")[1].split()[0])
    assert number > 25, "the first batch is played before other processes start"
    assert f"picnic.py:{line}:" in alone
    assert picnic("--cores", 2, games=1000, status=1).stderr == alone
    assert picnic("--replay", number, status=1).stdout.endswith("dealt\n")


def test_other_faults_of_an_engine(picnic):
    edit("picnic.py", "[seat])\n\n    def resolve", "[seat + 4])\n\n    def resolve")
    assert "seats are the numbers 0 to 3" in picnic(status=1).stderr
    write("picnic.py", "x = 1")
    assert "holds no engine" in picnic(status=1).stderr


def test_what_an_engine_prints_stays_out_of_the_json(picnic):
    edit("picnic.py", "        crumbs = [0]", "        print('hello')\n        crumbs = [0]")
    assert picnic("--json", games=2)["games"] == 2


def test_an_engine_with_chance_of_its_own_is_warned(picnic):
    assert picnic().stderr == ""
    edit("picnic.py", "        crumbs = [0]", "        __import__('random').shuffle(pile.cards)\n        crumbs = [0]")
    assert "results won't repeat" in picnic().stderr
