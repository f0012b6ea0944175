"""All that check, odds and stats print for one small game, to the letter."""

import shlex

import pytest
from support import write

DECK = """\
name: Tiny Quests
players: {min: 2, max: 4}
values: {hand: 3, goal: 6}
back: back
types:
  quest:
    copies_per_rule: 2
    fields:
      points: {type: integer}
      needs: {type: list, of: tool}
    cards:
      - {title: Cellar Rats, text: Clear them out., points: 2, needs: [lamp]}
      - {title: Lost Goat, text: Bring her down., points: 3, needs: [rope]}
      - {title: The Old Well, text: See what glints., points: 6, needs: [rope, lamp]}
  tool:
    copies_per_rule: 3
    cards:
      - {title: Rope, text: Climb anything.}
      - {title: Lamp, text: Light the way.}
checks:
  - rule: Six quests
    count: quest
    is: 6
  - rule: Enough easy quests
    count: quest
    where: card.points <= 3
    at_least: 4
  - rule: Somebody can reach the goal
    sum: card.points
    over: quest
    at_least: (values.goal - 1) * players + 1
  - rule: A quest needs one or two tools
    each: quest
    expect: 1 <= card.needs | length <= 2
  - rule: No two texts alike
    unique: card.text
  - rule: One back for all
    same: card.back
  - rule: Every tool is needed
    referenced: tool
    by: quest
  - rule: Most hands hold a quest
    chance: {draw: values.hand, want: [quest >= 1]}
    at_least: 90%
  - rule: A full table can be dealt
    expect: count('all') >= values.hand * players
"""
WITH_FILTERS = """\
  - rule: No quest needs more of a tool than there is
    each: quest
    expect: in_stock(card.needs)
  - rule: Every quest but the best has a better one
    each: quest
    where: card.points < values.goal
    expect: cards('quest') | selectattr('points', '>', card.points)
  - rule: The two best quests win the game
    expect: (copies('quest') | map(attribute='points') | sort(reverse=true))[:2] | sum >= values.goal
"""
TRANSCRIPT = """\
$ cardgen check quests.yaml
ok    Six quests                      6 quests
ok    Enough easy quests              4 matching quests (at least 4)
ok    Somebody can reach the goal     with 4 players, points totals 22 (at least 21)
ok    A quest needs one or two tools  true of 3 quests
ok    No two texts alike              5 cards, all different
ok    One back for all                5 cards, all "back"
ok    Every tool is needed            2 tools, all referred to
ok    Most hands hold a quest         90.9% (at least 90%)
ok    A full table can be dealt       with 4 players, 12 (at least 12)
Tiny Quests is ready to print: 12 cards, 9 of 9 checks hold.
$ cardgen odds quests.yaml --draw 4 --want "quest>=1" --want "tool>=2"
Drawing 4 of the 12 cards in the pile "main", and wanting
  at least 1 of quest (6 cards)
  at least 2 of tool (6 cards)

Chance: 69.70%, exactly 23/33

   Cards  Chance
       1      0%
       2      0%
       3  40.91%  ############
>      4  69.70%  #####################
       5  87.12%  ##########################
       6  95.89%  #############################
       7  99.24%  ##############################
$ cardgen odds quests.yaml --draw 3 --want the-old-well --want "tool>=2" --turns 3 --mulligan 1 --keep "quest>=1"
Drawing 3 of the 12 cards in the pile "main", then 1 on each of 3 turns, and wanting
  at least 1 of the-old-well (2 cards)
  at least 2 of tool (6 cards)
with up to 1 mulligan for a hand that lacks
  at least 1 of quest (6 cards)

Chance: 74.63%, exactly 7585/10164

    Turn  Chance
       0  14.88%  ####
       1  36.55%  ###########
       2  58.20%  #################
>      3  74.63%  ######################
$ cardgen stats quests.yaml --by points --only quest
Tiny Quests: 6 cards, 3 different.

Points  Cards  Share
2           2    33%  ##############################
3           2    33%  ##############################
4           0     0%
5           0     0%
6           2    33%  ##############################
$ cardgen stats quests.yaml --by needs --against points --only quest
Tiny Quests: 6 cards, 3 different.

Needs \\ Points  2  3  4  5  6  All
Lamp            2  .  .  .  2    4
Rope            .  2  .  .  2    4
"""


@pytest.mark.parametrize("run", TRANSCRIPT.split("$ cardgen ")[1:], ids=lambda run: run.split()[0])
def test_a_command_prints_just_this(cardgen, run):
    write("quests.yaml", DECK)
    command, output = run.split("\n", 1)
    assert cardgen(*shlex.split(command)).stdout == output


def test_checks_that_use_functions_and_filters_hold(cardgen):
    assert "12 of 12 checks hold" in cardgen("check", write("quests.yaml", DECK + WITH_FILTERS), "--strict").stdout
