"""The templates and the shipped worlds' stories, and how a story is cast."""

from functools import cache
from random import Random

import pytest

from town.world.changes.apply import changed
from town.world.changes.change import Change
from town.world.changes.limits import may_court
from town.world.files.loading import load_world
from town.world.rules import Rules
from town.world.stories.casting import cast, fits
from town.world.stories.checking import story_faults
from town.world.stories.mentions import mentions
from town.world.stories.moves import way
from town.world.stories.prospects import never_cast
from town.world.stories.schema import Role, Story
from town.world.stories.templates import newcomers, templates

shipped = cache(load_world)


def feelings_in(world):
    return {key: {to: tie.feeling for to, tie in each.ties.items()} for key, each in world.residents.items()}


def cast_in(world, story, seed=0, **options):
    return cast(story, Rules(world), feelings_in(world), Random(seed), **options)


def after(world, *changes):
    return changed(world, [Change(**change) for change in changes])


@cache
def lived_in():
    """With the couple, the offices and the absentee that some stories wait for."""
    return after(
        shipped("tattlewick"),
        {"change": "tie", "who": "thandi", "other": "femi", "kind": "sweetheart"},
        {"change": "office", "office": "keeper of the keys", "who": "jethro"},
        {"change": "office", "office": "mayor", "who": "maud"},
        {"change": "leave", "who": "otis"},
    )


def story(**fields):
    plain = {
        "title": "A Test",
        "question": "Will it?",
        "opening": "It begins.",
        "climax": {"who": "tom", "text": "It is to end"},
        "endings": {"yes": {"text": "It does."}, "no": {"text": "It does not."}},
        "otherwise": "no",
    }
    return Story.model_validate(plain | fields)


def ending_in(*changes):
    return {"yes": {"text": "It does.", "changes": changes}, "no": {"text": "It does not."}}


@pytest.mark.parametrize("key", templates())
def test_a_template_is_sound_and_can_be_cast_with_nothing_left_unfilled(key):
    template, world = templates()[key], lived_in()
    assert not list(story_faults(template, Rules(shipped("experiment-1")), ()))
    told = cast_in(world, template).story
    assert not [text for _, _, text in mentions(told) if "{" in text or "}" in text]
    assert (told.roles, told.places, told.words) == ({}, {}, {})
    assert {len(each) for each in (told.opening, told.climax.text, *(b.text for b in told.beats))} == {1}
    assert not list(story_faults(told, Rules(world), ()))
    assert all(ending.because for ending in told.endings.values())


@pytest.mark.parametrize("name", ["hamlet", "tattlewick"])
def test_every_ending_of_a_shipped_worlds_own_stories_can_happen(name):
    world = shipped(name)
    assert world.stories.keys().isdisjoint(templates())
    assert any(own.day == 1 and not own.big and not own.after for own in world.stories.values())
    for key, own in world.stories.items():
        stage = lived_in() if own.roles else world
        for ending in cast_in(stage, own).story.endings.values():
            assert (changed(stage, ending.changes) != stage) == bool(ending.changes), key


def test_every_plan_takes_four_to_six_moves_and_someone_else():
    own = [each for name in ("hamlet", "tattlewick") for each in shipped(name).stories.values()]
    for quest in (each.plan for each in (*templates().values(), *own) if each.plan):
        steps = way(quest.moves, quest.wants)
        assert 4 <= len(steps) <= 6, quest.aim
        assert any(move.other for move in quest.moves if move.name in steps), quest.aim


def test_every_sequel_is_led_to():
    named = {ending.sequel for each in templates().values() for ending in each.endings.values()}
    assert {key for key, each in templates().items() if each.sequel} <= named


def test_every_newcomer_can_arrive():
    for key, newcomer in newcomers().items():
        world = after(
            shipped("hamlet"), {"change": "arrive", "who": key, **newcomer.model_dump(exclude={"moods"})}
        )
        assert world.residents[key].voice == newcomer.voice


def test_one_seed_gives_one_cast_and_everyone_gets_a_part():
    world, template = shipped("tattlewick"), templates()["the wager"]
    assert cast_in(world, template, 3) == cast_in(world, template, 3)
    assert {key for seed in range(80) for key in cast_in(world, template, seed).residents} == {
        *world.residents
    }


def test_a_resident_with_no_appeal_is_never_drawn():
    world, template = shipped("hamlet"), templates()["the wager"]
    assert {*cast_in(world, template, appeal=lambda key: key in ("tom", "pip")).residents} == {"tom", "pip"}
    assert cast_in(world, template, appeal=lambda key: key == "tom") is None


def test_a_sequel_keeps_its_cast_and_words_while_they_still_fit():
    world = shipped("tattlewick")
    first = cast_in(world, templates()["the contest"])
    second = cast_in(world, templates()["the rematch"], 1, given=first.given)
    kept = ("champion", "challenger", "spot", "dish")
    assert [second.given[name] for name in kept] == [first.given[name] for name in kept]
    assert cast_in(world, templates()["the wedding"], given={"suitor": "gwen", "beloved": "eamon"}) is None


def test_a_name_that_looks_like_a_placeholder_stays_text():
    world = shipped("hamlet").model_copy(update={"name": "{who} \\1"})
    written = story(
        roles={"who": {"resident": "marta"}},
        words={"thing": "bun"},
        opening="{Thing}, {town}, {who.their} {who.job}, {tom.them}, {inn}.",
    )
    assert cast_in(world, written).story.opening == ("Bun, {who} \\1, her baker, him, The Last Straw.",)


def test_a_resident_who_is_they_is_named_where_a_verb_follows():
    world = after(shipped("hamlet"), {"change": "arrive", "who": "kit", "name": "Kit"})
    told = cast_in(world, story(opening="{Tom.they} is sure that {kit.they} has {kit.their} hat.")).story
    assert told.opening == ("He is sure that Kit has their hat.",)


def test_a_warm_ending_never_cools_two_who_were_warmer():
    told = cast_in(
        shipped("hamlet"), templates()["the loan"], given={"lender": "tom", "borrower": "marta"}
    ).story
    assert [told.endings[key].changes[0].feeling for key in ("shared", "kept")] == [5, -2]


def test_a_description_that_stories_keep_adding_to_stays_short():
    world = shipped("hamlet")
    for seed in range(12):
        told = cast_in(world, templates()["the record"], seed, given={"spot": "inn"}).story
        world = changed(world, told.endings["set"].changes)
    assert world.places["inn"].about.startswith(shipped("hamlet").places["inn"].about)
    assert len(world.places["inn"].about) < 200


def test_a_story_whose_big_ending_is_refused_is_not_cast():
    kin = {"change": "tie", "who": "marta", "other": "pip", "kind": "sweetheart"}
    assert cast_in(shipped("hamlet"), story(endings=ending_in(kin))) is None
    assert cast_in(shipped("hamlet"), story(endings=ending_in(kin | {"other": "tom"})))


def test_a_story_about_someone_who_has_left_is_not_cast():
    assert cast_in(lived_in(), story(climax={"who": "otis", "text": "He sings"})) is None


def test_a_template_spares_the_secrets_that_the_worlds_own_stories_turn_on():
    world, template = shipped("tattlewick"), templates()["the confession"]
    assert cast_in(world, template, given={"holder": "lionel"}) is None
    assert cast_in(world, template, given={"holder": "zofia"}).story.endings["out"].changes[0].secret == 2


@pytest.mark.parametrize(
    ("role", "who"),
    [
        ({"age_at_most": 23}, {"pip", "yeva"}),
        ({"owns": True, "sociable": False}, {"tom"}),
        ({"works": True, "colleagues_at_most": 0}, {"marta", "odile", "yeva"}),
        ({"works": False}, {"ambrose"}),
        ({"to": "pip", "tie": "kin"}, {"marta"}),
        ({"to": "pip", "tie": "none"}, {"yeva"}),
        ({"to": "pip", "works_with": True}, {"tom"}),
        ({"to": "yeva", "lives_with": True}, {"odile"}),
        ({"to": "yeva", "feels_at_most": -1}, {"ambrose"}),
        ({"to": "pip", "may_court": True, "years_apart_at_most": 14}, {"yeva"}),
    ],
)
def test_a_role_fits_those_whom_it_describes(role, who):
    world = shipped("hamlet")
    assert {
        key for key in world.residents if fits(Role(**role), key, Rules(world), feelings_in(world))
    } == who


def test_a_world_of_two_is_told_which_templates_it_can_never_cast():
    never = never_cast(Rules(shipped("experiment-1")))
    assert "the peacemaker" in never
    assert "the wager" not in never
    assert never_cast(Rules(shipped("tattlewick"))) == never_cast(Rules(shipped("hamlet"))) == []


def test_a_town_of_five_hundred_finds_a_cast():
    world = shipped("hamlet")
    crowd = {f"n{n}": world.residents["yeva"].model_copy(update={"name": f"N{n}"}) for n in range(494)}
    world = world.model_copy(update={"residents": world.residents | crowd})
    assert len(cast_in(world, templates()["the matchmaker"]).residents) == 3


def test_every_shipped_decision_has_advice_for_members_to_give():
    stories = {**templates(), **shipped("hamlet").stories, **shipped("tattlewick").stories}
    choices = {key: [e.choice for e in story.endings.values() if e.choice] for key, story in stories.items()}
    assert [key for key, story in stories.items() if not story.plan and len(set(choices[key])) < 2] == []


def test_a_pet_is_cast_in_no_open_role_and_courts_no_person():
    hamlet = shipped("hamlet")
    cat = hamlet.residents["tom"].model_copy(update={"form": "cat"})
    world = hamlet.model_copy(update={"residents": hamlet.residents | {"tom": cat}})
    feelings = {key: dict.fromkeys(world.residents, 1) for key in world.residents}
    casts = [cast(story, Rules(world), feelings, Random(1)) for story in templates().values()]
    assert {key for each in casts if each for key in each.residents} & world.residents.keys() == {
        *world.residents
    } - {"tom"}
    assert (may_court(hamlet, "tom", "marta"), may_court(world, "tom", "marta")) == (True, False)
