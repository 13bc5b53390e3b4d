import pytest
from hypothesis import given
from hypothesis import strategies as st

from town.world.names import Directory

PEOPLE = Directory({name: (name,) for name in ("Élodie", "Ольга", "Will", "May", "Marta", "Tom", "小明")})


@pytest.mark.parametrize(
    ("text", "addressed"),
    [
        ("Élodie", ["Élodie"]),
        ("elodie, any bread?", ["Élodie"]),
        ("Ольга, привет", ["Ольга"]),
        ("привет Ольга", ["Ольга"]),
        ("小明，你好", ["小明"]),
        ("小明你好吗", ["小明"]),
        ("may I sit? it will rain", []),
        ("Will you come?", []),
        ("Will, may I sit?", ["Will"]),
        ("hi may!", ["May"]),
        ("marta what's for lunch", ["Marta"]),
        ("Marta is the oven lit?", ["Marta"]),
        ("Marta can you help?", ["Marta"]),
        ("Marta do you have bread", ["Marta"]),
        ("how are you marta", ["Marta"]),
        ("good morning tom how are things", ["Tom"]),
        ("what do you think, Tom?", ["Tom"]),
        ("I wonder, Tom, whether it will rain", ["Tom"]),
        ("can @Tom fix this", ["Tom"]),
        ("Tom, have you seen Marta?", ["Tom"]),
        ("Can I have some bread Marta?", ["Marta"]),
        ("What do you think Marta?", ["Marta"]),
        ("Marta can you help me", ["Marta"]),
        ("marta did you bake today", ["Marta"]),
        ("Marta and Tom, come here", ["Marta", "Tom"]),
        ("Élodıe, hello", ["Élodie"]),
        ("Marta and Tom are friends", []),
        ("have you seen Marta?", []),
        ("Marta told you that", []),
        ("Marta is so grumpy today", []),
        ("Marta's bread is great", []),
        ("Tom said he would come", []),
        ("did anyone see Marta?", []),
        ("I like tomatoes", []),
    ],
)
def test_a_resident_is_addressed_only_when_spoken_to(text, addressed):
    assert PEOPLE.addressed(text) == addressed


def test_an_everyday_word_is_a_name_only_where_it_is_used_as_one():
    assert PEOPLE.mentioned("may I sit? it will rain") == []
    assert PEOPLE.mentioned("I think Will likes May") == ["Will", "May"]


@pytest.mark.parametrize(
    ("text", "key"), [("the CAFE", "cafe"), ("Cafè", "cafe"), ("old mil", "mill"), ("moon", None)]
)
def test_near_matches_resolve_and_inventions_do_not(text, key):
    assert Directory({"cafe": ("Café",), "mill": ("The Old Mill",)}).resolve(text) == key


@given(st.text())
def test_any_text_names_only_known_people_and_those_addressed_are_mentioned(text):
    assert set(PEOPLE.addressed(text)) <= set(PEOPLE.mentioned(text))
    assert PEOPLE.find(text) in (None, "Élodie", "Ольга", "Will", "May", "Marta", "Tom", "小明")
