import json
from pathlib import Path

import pytest
from support import write

from cardgen.checks.run import run_checks
from cardgen.checks.scope import deck_scope
from cardgen.deck.load import load_deck

DECK = """\
name: Quests
players: {min: 2, max: 5}
values: {hand: 3, goal: {2: 10, 3: 15, 5: 20}}
effects: {steal: "Steal {{ n }}."}
types:
  quest:
    copies_per_rule: 2
    fields: {points: integer, needs: {type: list, of: tool}, effect: effect}
    cards:
      - {title: Dragon, points: 5, needs: [rope, rope, lamp], effect: {steal: 2}}
      - {title: Rat, points: 1, needs: [rope], copies: 3}
      - {title: Bat, text: Flap., colour: red}
      - {title: Ghost, points: 99, needs: [axe], copies: 0}
  tool:
    cards:
      - {title: Rope, weight: 0.1, colour: " Red", cost: 1}
      - {title: Lamp, weight: 0.2, lit: no, cost: X}
      - {title: Axe, lit: yes, size: mini}
checks:
"""
DRAGON, RAT, BAT, ROPE, LAMP, AXE, CHECK = 10, 11, 12, 16, 17, 18, 20


@pytest.fixture
def check(cardgen):
    """Run one check through the command, and return its verdict with the problems that concern it."""

    def run(*lines, extra=""):
        write("deck.yaml", DECK + "  - " + "\n    ".join([*lines, "rule: R"]) + "\n" + extra)
        result = cardgen("check", "deck.yaml", "--json", status=None)
        report = json.loads(result.stdout)
        assert result.exit_code == (0 if report["ok"] else 1)
        [verdict] = report["checks"]
        return verdict, report["problems"]

    return run


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        (["count: quest", "is: 7"], "7 quests"),
        (["count: [quest, rope, rat]", "at_least: 8", "at_most: 8"], "8 cards (at least 8 and at most 8)"),
        (["count: main", "at_least: values.hand * players.max - 5"], "10 cards in main (at least 10)"),
        (["count: all", "where: card.points <= 3", "is: 3"], "3 matching cards"),
        (["count: all", "where: card.points != 5", "is: 3"], "3 matching cards"),
        (["count: all", "where: card.points not in [5] or card.weight * 10 == 1", "is: 4"], "4 matching cards"),
        (["count: all", "where: card.needs | length < 2", "is: 3"], "3 matching cards"),
        (["count: all", "where: card.points | default(0) < 2", "is: 8"], "8 matching cards"),
        (["count: all", "where: card.lit", "is: 1"], "1 matching card"),
        (["count: all", "where: card.lit == no", "is: 1"], "1 matching card"),
        (["count: all", "where: card.effect.steal == 2", "is: 2"], "2 matching cards"),
        (["count: all", "where: \"'lamp' in card.needs\"", "is: 2"], "2 matching cards"),
        (["count: all", "where: card.cost is number and card.cost < 2", "is: 1"], "1 matching card"),
        (["count: all", "where: card.points > 9", "is: 0"], "0 matching cards"),
        (["sum: card.points", "is: 13"], "points totals 13"),
        (["sum: card.weight", "over: tool", "is: 0.1 + 0.2"], "weight totals 0.3"),
        (["sum: card.points", "at_least: 2 * players"], "with 5 players, points totals 13 (at least 10)"),
        (
            ["sum: card.points", "players: [2, 3]", "at_most: values.goal[players] + 3"],
            "with 3 players, points totals 13 (at most 18)",
        ),
        (["each: quest", "expect: '{{ card.copies >= 2 }}'"], "true of 3 quests"),
        (["each: quest", "expect: [not card.back, not card.template, card.pile == 'main']"], "true of 3 quests"),
        (["unique: card.title"], "6 cards, all different"),
        (["unique: [card.points, card.copies]", "over: quest"], "3 quests, all different"),
        (["same: card.copies", "over: tool"], "3 tools, all 1"),
        (["referenced: [rope, lamp]", "by: quest"], "2 cards, all referred to"),
        (["chance: {draw: values.hand, want: tool}", "is: 17 / 24"], "70.8% (70.83333333%)"),
        (
            ["chance: {draw: 1, want: [quest >= 1]}", "at_least: 70%", "at_most: 0.7"],
            "70.0% (at least 70% and at most 70%)",
        ),
        (["expect: count('quest') > count('tool')"], "7 (more than 3)"),
        (["expect: copies('quest') | selectattr('points') | sum(attribute='points') == 13"], "13"),
        (["expect: card_named('rat').points == 1 and chance(10, 'axe') == 1"], "1 and 100%"),
    ],
)
def test_a_check_that_holds_gives_its_figure(check, lines, found):
    verdict, problems = check(*lines)
    assert (verdict["holds"], verdict["found"], problems) == (True, found, [])


@pytest.mark.parametrize(
    ("lines", "faults"),
    [
        (["is: 8", "count: quest"], {CHECK: "7 quests, the rule says 8: add 1"}),
        (["at_most: 5", "count: quest"], {CHECK: "7 quests, the rule says at most 5: remove 2"}),
        (["at_least: 7.5", "count: quest"], {CHECK: "at least 7.5: add 1"}),
        (["count: rat", "is: 2"], {RAT: "3 rat cards, the rule says 2: remove 1"}),
        (["count: all", "where: card.weight", "is: 0"], {ROPE: '"Rope" is not allowed', LAMP: '"Lamp" is not allowed'}),
        (["at_least: 1", "count: ghost"], {CHECK: "0 ghost cards, the rule says at least 1: add 1"}),
        (
            ["at_least: 4 * players", "sum: card.points"],
            {CHECK: "with 5 players, points totals 13, the rule says at least 20: add 7 (it also fails with 4)"},
        ),
        (
            ["at_most: 4 * players", "sum: card.points"],
            {CHECK: "with 2 players, points totals 13, the rule says at most 8: remove 5"},
        ),
        (["each: quest", "expect: card.copies == 2"], {RAT: 'for "Rat", copies is 3, the rule says 2: make it 2'}),
        (
            ["each: quest", "expect: 1 <= card.needs | length <= 2"],
            {
                DRAGON: "needs is 3, the rule says at most 2: remove 1",
                BAT: "needs is 0, the rule says at least 1: add 1",
            },
        ),
        (["each: quest", "expect: card.points and card.effect"], {RAT: "effect is blank", BAT: "points is blank"}),
        (["each: quest", "expect: [true, card.points + 1 > 2]"], {RAT: "card.points + 1 is 2", BAT: "is blank"}),
        (["each: quest", "expect: card.copies <= card.points * 9"], {BAT: 'for "Bat", points is blank: fill it in'}),
        (["each: quest", "expect: in_stock(card.needs)"], {DRAGON: 'as needs is "Rope, Rope, Lamp"'}),
        (["each: tool", "expect: card.size == 'poker' or card.id != 'axe'"], {AXE: '"Axe"'}),
        (["each: quest", "expect: card.needs | select('eq', 'lamp') | length == 0"], {DRAGON: 'found "Lamp", where'}),
        (["unique: card.colour"], {ROPE: '"Rope" repeats "Red"'}),
        (["same: card.copies", "over: quest"], {RAT: "copies is 3, but 2 other cards have 2"}),
        (["referenced: tool", "by: quest"], {AXE: 'no quest refers to "Axe"'}),
        (
            ["at_least: 90%", "chance: {draw: 3, want: [tool >= 1]}"],
            {CHECK: "70.8%, the rule says at least 90%: add 4 cards matching tool, which gives 90.4%"},
        ),
        (
            ["at_least: 70.84%", "chance: {draw: 3, want: [tool >= 1]}"],
            {CHECK: "70.833%, the rule says at least 70.84%"},
        ),
        (["chance: {draw: 12, want: tool}", "at_least: 1%"], {CHECK: "10 cards, too few to draw 12: add 2"}),
        (
            ["expect: count('tool') > players"],
            {CHECK: "with 5 players, count('tool') is 3, the rule says more than 5: add 3"},
        ),
    ],
)
def test_a_failure_names_its_place_and_its_cure(check, lines, faults):
    verdict, problems = check(*lines)
    assert not verdict["holds"]
    assert [problem["line"] for problem in problems] == list(faults)
    for problem, words in zip(problems, faults.values(), strict=True):
        assert words in problem["message"]
        assert problem["message"].startswith("R: ")
    assert all(problem.forceable for problem in run_checks(load_deck("deck.yaml"))[1])


def test_a_failure_points_at_the_field_of_the_part_that_failed(check):
    _, [problem] = check("each: rat", "expect: card.title and card.copies == 2")
    assert DECK.split("\n")[RAT - 1][problem["column"] - 1 :] == "3}"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["count: qeust", "is: 0"], 'did you mean "quest"'),
        (["over: tol", "unique: card.title"], 'did you mean "tool"'),
        (["by: qeust", "referenced: tool"], 'did you mean "quest"'),
        (["expect: true or card.pionts", "each: all"], 'no card has a field "pionts"'),
        (["expect: card['pionts'] is not defined", "each: all"], 'no card has a field "pionts"'),
        (["expect: card.pionts", "each: ghost"], 'no card has a field "pionts"'),
        (["expect: not card.effect.stael", "each: all"], 'did you mean "steal"'),
        (["expect: not card.needs[0].wieght", "each: all"], 'did you mean "weight"'),
        (["expect: not cards() | selectattr('pionts')"], '"pionts"'),
        (["expect: true or cards() | rejectattr('effect.stael')"], '"stael"'),
        (["expect: true or cards() | map(attribute='pionts')"], '"pionts"'),
        (["expect: true or cards() | sum('pionts')"], '"pionts"'),
        (["expect: true or cards() | sort(attribute='title,pionts')"], '"pionts"'),
        (["expect: true or cards() | map('points')"], "map(attribute='points')"),
        (["expect: true or cards() | selectattr('points', 'bigger', 1)"], 'there is no test "bigger"'),
        (["expect: not cards() | selectattr('type', '==', 'qeust')"], 'no type is called "qeust"'),
        (["expect: true or count('qeust')"], '"qeust"'),
        (["expect: cards | length > 0"], "needs to be told which cards"),
        (["expect: true or card_named('rot')"], 'no card has the id "rot"'),
        (["expect: true or chance(2, 'qeust >= 1')"], '"qeust"'),
        (["expect: not values.hnad > 3"], 'did you mean "hand"'),
        (["expect: not deck.players.most > 3"], '"most"'),
        (["expect: not values.goal[players] > 30"], 'there is no key "4"'),
        (["expect: card.points > 0"], "use each:"),
        (["expect: count(quest) > 0"], "count('quest')"),
        (["expect: count"], "without calling it"),
        (["expect: 1 / 0"], "divides by zero"),
        (["expect: count() = 3"], "compare with =="),
        (["where: card.type == 'qeust'", "count: all", "is: 0"], 'no type is called "qeust"'),
        (["where: card.pile in ['main', 'mian']", "count: all", "is: 0"], 'no pile is called "mian"'),
        (["expect: points > 1", "each: all"], "write card.points"),
        (["where:", "count: all", "is: 10"], '"where" is empty'),
        (["at_lest: 1", "count: all"], 'did you mean "at_least"'),
        (["count: all"], "needs a figure"),
        (["each: all"], 'needs "expect"'),
        (["severity: warning"], "doesn't say what to check"),
        (["over: quest", "count: all", "is: 1"], "doesn't go with"),
        (["each: all", "count: all", "is: 1"], "a check of its own"),
        (["is: deck.name", "count: all"], "not a number"),
        (["is: 50%", "count: all"], "only a chance is a percentage"),
        (["at_least: 80", "chance: {draw: 2, want: tool}"], "with the % sign"),
        (["chance: {want: tool}", "at_least: 1%"], "chance needs draw"),
        (["chance: {draw: 2.5, want: tool}", "at_least: 1%"], "whole number"),
        (["chance: {draw: 2, want: tool, pile: mian}", "at_least: 1%"], 'did you mean "main"'),
        (["chance: {draw: 2, want: [points >= 3]}", "at_least: 1%"], "(points >= 3) >= 1"),
        (["players: many", "expect: true"], "not a number of players"),
    ],
)
def test_a_slip_is_an_error_that_force_cannot_pass(check, lines, words):
    verdict, [problem] = check(*lines)
    assert not verdict["holds"]
    assert (problem["severity"], problem["line"]) == ("error", CHECK)
    assert words in f"{problem['message']} {problem['hint']}"
    assert not run_checks(load_deck("deck.yaml"))[1][0].forceable


@pytest.mark.parametrize("lines", [["sum: card.cost", "is: 1"], ["count: all", "where: card.cost < 2", "is: 1"]])
def test_text_where_a_number_is_needed_is_an_error_at_the_card(check, lines):
    verdict, [problem] = check(*lines)
    assert not verdict["holds"]
    assert problem["line"] == LAMP
    assert 'cost "X"' in problem["message"]


def test_all_the_slips_of_a_check_are_reported_at_once(check):
    _, problems = check("count: qeust", "where: card.pionts", "at_least: values.hnad")
    assert [problem["line"] for problem in problems] == [CHECK, CHECK + 1, CHECK + 2]


@pytest.mark.parametrize(
    "lines",
    [
        ["each: ghost", "expect: false"],
        ["count: all", "where: card.points > 9", "at_most: 3"],
        ["unique: card.weight", "over: quest"],
        ["sum: card.weight", "over: quest", "at_most: 1"],
        ["chance: {draw: 2, want: ghost == 0}", "at_least: 50%"],
    ],
)
def test_a_check_that_matches_no_card_says_so(check, cardgen, lines):
    verdict, [problem] = check(*lines)
    assert (verdict["holds"], verdict["found"], problem["severity"]) == (True, "matches no card", "warning")
    cardgen("check", "deck.yaml", "--strict", status=1)
    assert check(*lines, extra="ignore: [no-match]\n")[1] == []


def test_a_warning_fails_only_when_strict_and_carries_the_designers_hint(check, cardgen):
    verdict, [problem] = check("expect: false", "severity: warning", "hint: Ask Sam.")
    assert (verdict["holds"], problem["severity"], problem["hint"]) == (False, "warning", "Ask Sam.")
    assert cardgen("check", "deck.yaml").stdout.startswith("warn  R")
    cardgen("check", "deck.yaml", "--strict", status=1)


def test_players_need_a_range(cardgen):
    write("deck.yaml", "name: X\ncards: [{title: A, text: B}]\nchecks: [{expect: count() >= players}]")
    assert "players: {min: 2, max: 4}" in cardgen("check", "deck.yaml", status=1).stderr


def test_the_scope_of_a_rule_sheet_sees_the_playable_deck():
    scope = deck_scope(load_deck(write("deck.yaml", DECK)))
    assert [card.id for card in scope["cards"]("quest")] == ["dragon", "rat", "bat"]
    assert (len(scope["copies"]("quest")), scope["count"]()) == (7, 10)
    assert (str(scope["chance"](1, "quest")), scope["chance"](1, "quest")) == ("70.0%", 0.7)


def test_a_value_that_cannot_be_read_is_one_error_though_it_breaks_a_check_too(cardgen):
    check = "checks: [{rule: Cheap, each: all, expect: card.cost <= 3}]"
    write("deck.yaml", f"fields: {{cost: integer}}\ncards: [{{title: Ash, cost: one}}]\n{check}")
    found = json.loads(cardgen("check", "deck.yaml", "--json", status=1).stdout)
    assert [problem["message"] for problem in found["problems"]] == ['"one" is not a number']


def test_a_type_named_by_an_adjective_is_counted_as_cards(folder):
    write("deck.yaml", "cards: [{title: Ace, type: suited, copies: 2}]\nchecks: [{rule: Few, count: suited, is: 1}]\n")
    assert "2 suited cards" in str(run_checks(load_deck(Path("deck.yaml"))))
