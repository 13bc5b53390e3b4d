"""Slips in a world file's own story."""

import pytest

from tests.world.test_loading_checks import HAMLET
from town.errors import TownError
from town.mind.planning.schemes import cheapest
from town.society.stories import Progress
from town.stories.quests import scheme_of
from town.world.files.loading import parse_world
from town.world.stories.moves import way

TOWN = HAMLET.partition("\nstories:\n")[0]
STORY = """
stories:
  the goose:
    title: The Goose
    question: Will {tamer} tame it?
    roles:
      tamer:
      helper: {to: tamer, tie: friend}
    words:
      bait: [cake, cheese]
    opening: "{tamer} has some {bait}."
    beats:
      - {who: tamer, meets: Tom, at: green, text: It hisses.}
    climax: {who: tamer, text: It is to be tamed}
    plan:
      who: tamer
      aim: tame the goose
      wants: a goose
      moves:
        - {name: get bait, verb: borrow, other: helper, gives: bait, text: Got.}
        - {name: lure it, verb: give, needs: bait, gives: a goose, text: Lured.}
    endings:
      tamed:
        text: It is tamed.
        success: yes
        changes: {change: office, office: gooseherd, who: tamer}
      bitten: {text: It is not.}
    otherwise: bitten
"""


def test_a_story_may_be_written_as_loosely_as_the_rest_of_the_file():
    story = parse_world((TOWN + STORY).encode(), "town.yaml").stories["the goose"]
    assert story.beats[0].meets == ("tom",)
    assert story.endings["tamed"].changes[0].office == "gooseherd"


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("Will {tamer}", "Will {tamr}", "{tamr} stands for nothing; did you mean 'tamer'?"),
        ("Will {tamer}", "Will {tamer.hat}", "use {tamer}, {tamer.they}"),
        ("Will {tamer}", "Will {tamer", "has a brace that is not closed"),
        ("meets: Tom", "meets: Tomm", "there is no role or resident 'tomm'; did you mean 'tom'?"),
        ("at: green", "at: gren", "there is no place 'gren'"),
        ("text: It hisses.", "txt: It hisses.", "is not a field; did you mean 'text'?"),
        ("climax: {who", "climax: {woh: x, who", "climax > woh: is not a field"),
        ("to: tamer, tie", "to: helper, tie", "there is no earlier role or resident 'helper'"),
        ("to: tamer, tie", "tie", "is about two residents; name the other in `to`"),
        ("tie: friend}", "tie: freind}", "did you mean 'friend'?"),
        ("[cake, cheese]", '["{tamer}"]', "needs a list of plain words"),
        ("needs: bait", "needs: bate", "no move gives 'bate'"),
        ("name: lure it", "name: get bait", "another move has the same name"),
        ("other: helper", "other: tamer", "is the one who makes the plan"),
        ("office: gooseherd, ", "", "office: is missing"),
        ("change: office, office: gooseherd", "change: arrive", "tamer is here already"),
        ("office, office: gooseherd, who: tamer", "reveal, who: tom, secret: 2", "has no secret number 2"),
        ("change: office", "change: death", "should be 'tie', 'job'"),
        ("{text: It is not.}", "{text: No., sequel: the wedign}", "did you mean 'the wedding'?"),
        ("otherwise: bitten", "otherwise: biten", "there is no ending 'biten'"),
        ("otherwise: bitten", "otherwise: tamed", "names an ending that changes a life"),
    ],
)
def test_a_slip_in_a_story_is_told_with_its_line(old, new, told):
    line = (TOWN + STORY[: STORY.index(old)]).count("\n") + 1
    with pytest.raises(TownError) as caught:
        parse_world((TOWN + STORY.replace(old, new, 1)).encode(), "town.yaml")
    assert any(f"line {line}," in fault and told in fault for fault in str(caught.value).splitlines())


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("gives: bait,", "needs: a goose, gives: bait,", "no order of the moves gets there"),
        ("        success: yes\n", "", "none is for a plan that works"),
        ("      bitten: {text: It is not.}\n", "", "endings: needs at least 2"),
        ("      tamer:\n", "      tamer: {stranger: new}\n", "tamer is not here yet"),
    ],
)
def test_a_story_that_could_not_be_run_is_refused(old, new, told):
    with pytest.raises(TownError, match=told):
        parse_world((TOWN + STORY.replace(old, new, 1)).encode(), "town.yaml")


def test_the_checker_and_a_running_story_agree_on_what_a_move_spends():
    used_up = STORY.replace("needs: bait", "spends: bait").replace(
        "other: helper, gives: bait", "spends: a goose, gives: bait"
    )
    with pytest.raises(TownError, match="no order of the moves"):
        parse_world((TOWN + used_up).encode(), "town.yaml")
    spent = parse_world((TOWN + STORY.replace("needs: bait", "spends: bait")).encode(), "town.yaml")
    quest = spent.stories["the goose"].plan
    in_play = cheapest(scheme_of(quest, Progress(), [*spent.residents, "helper"]))
    assert way(quest.moves, quest.wants) == in_play == ("get bait", "lure it")
